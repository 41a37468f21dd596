"""Deals, the clock, resuming, files, replay and results, as the window handles them."""

import json
import re
import sys

import pytest
from PySide6.QtCore import QLocale, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QInputDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
)

from solitaire_qt.model.errors import Quotes, quoted
from solitaire_qt.model.games import get_game
from solitaire_qt.model.intents import stock_move
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from solitaire_qt.view.shell.replay_bar import ReplayBar
from tests.ui.player import LEFT, PLAIN
from tests.ui.test_winning import DATA

WIN = next(
    w for w in json.loads((DATA / "wins.json").read_text()) if w["game"] == "queens-audience"
)


def record(player):
    summary = player.controller.store.summary()
    return summary.played, summary.won


def clock_runs(player):
    player.controller.store_now()
    before = player.session.seconds
    player.qtbot.wait(20)
    player.controller.store_now()
    return player.session.seconds > before


def test_the_title_and_the_figures(launch):
    player = launch("klondike", 617)
    player.key("D")
    assert player.window.windowTitle() == "Klondike #617 - Solitaire Qt"
    figures = [player.figure(name) for name in ("deal", "left", "pass", "moves", "score")]
    assert figures == ["Deal 617", "Cards left 23", "Pass 1", "Moves 1", "Score 0"]


def test_deal_number_and_restart_give_the_same_cards(launch):
    player = launch("freecell", 5, animation="fast")
    player.key("Ctrl+L")
    player.dialog(QInputDialog)
    player.key("1", "Return")
    player.return_to_table()
    assert player.pile("t1") == "JD KD 2S 4C 3S 6D 6S"
    assert player.table.cards.moving
    player.drag("t1", "c1")
    player.button("restart")
    assert player.pile("t1") == "JD KD 2S 4C 3S 6D 6S" and not player.session.steps
    player.assert_table_matches_model()


def test_the_clock_runs_only_during_play(launch):
    player = launch("klondike", 1)
    assert not clock_runs(player)
    player.key("D")
    assert clock_runs(player)
    player.window.showMinimized()
    assert not clock_runs(player)
    player.window.showNormal()
    player.return_to_table()
    assert clock_runs(player)
    player.key("P")
    assert not clock_runs(player)
    assert not any(each.item.isVisible() for each in player.table.cards.items.values())
    player.click("stock")
    player.qtbot.waitUntil(lambda: not player.controller.paused)
    assert clock_runs(player) and player.line() == "turn"
    player.assert_table_matches_model()


def test_the_program_opens_on_the_same_game_with_its_undo_and_redo(launch):
    player = launch("klondike", 1)
    player.key("D", "D", "D", "Ctrl+Z")
    player.session.seconds = 61
    player.window.close()
    again = launch()
    assert (again.line(), again.figure("time")) == ("turn turn", "Time 1:01")
    again.key("Ctrl+Y")
    assert again.line() == "turn turn turn"
    again.key(*["Ctrl+Z"] * 4)
    assert again.line() == ""
    assert record(again) == (0, 0)


def test_each_game_keeps_its_position(launch):
    player = launch("klondike", 1)
    player.key("D")
    player.controller.switch_to(get_game("golf"))
    player.key("D", "D")
    player.window.close()
    assert launch("klondike").line() == "turn"
    again = launch("golf")
    assert (again.line(), record(again)) == ("turn turn", (0, 0))


def test_a_game_left_for_another_deal_is_a_loss_until_it_is_reopened_and_won(launch):
    player = launch(WIN["game"], WIN["deal"], animation="fast", auto_finish=True)
    first, rest = WIN["moves"].split(" ", 1)
    player.play(first)
    player.key("Ctrl+N")
    assert record(player) == (1, 0)
    player.menu("Game", "Recent Games", "Queen's Audience #1, 1 move")
    player.play(rest)
    assert record(player) == (1, 1), "stored before the last cards have flown home"
    assert not clock_runs(player)
    assert player.banner() and player.window.end_panels.celebration
    player.key("Ctrl+Z")
    assert not player.window.end_panels.celebration and not player.window.end_panels.banner
    player.assert_table_matches_model()
    player.key("Ctrl+Y", "Ctrl+R", "D", "Ctrl+N")
    assert record(player) == (1, 1)
    player.key("Ctrl+I")
    assert player.dialog(StatisticsDialog)


def test_asking_for_the_deal_that_is_on_the_table_is_a_restart_and_no_loss(launch):
    player = launch("klondike", 1)
    player.menu("Game", "Deal of the Day")
    player.key("D")
    player.menu("Game", "Deal of the Day")
    assert not player.session.steps and record(player) == (0, 0)
    player.key("D", "Ctrl+N")
    assert record(player) == (1, 0)


def test_a_game_with_no_move_left_says_so_and_offers_a_way_on(launch):
    player = launch().arrange("golf", t1="5S", stock="#KH", rest="waste")
    player.click("stock")
    banner = player.banner()
    assert banner.title == "No more moves"
    assert [button.text() for button in banner.buttons[:3]] == ["Undo", "Restart", "New Game"]
    QTest.mouseClick(banner.buttons[0], LEFT)
    assert player.pile("stock") == "#KH" and player.window.end_panels.banner is None


def test_cumulative_vegas_carries_the_balance(launch):
    player = launch("klondike", 1, {"scoring": "vegas"})
    player.key("D", "Ctrl+N")
    assert player.figure("score") == "Score -$52"
    player.menu("Options", "Scoring", "Cumulative Vegas")
    assert player.figure("score") == "Balance -$52"
    player.key("Ctrl+N")
    assert player.figure("score") == "Balance -$104"
    player.menu("Options", "Scoring", "Reset Balance")
    QTest.mouseClick(player.dialog(QMessageBox).buttons()[0], LEFT)
    assert player.figure("score") == "Balance -$52"


def test_each_player_has_their_own_game(launch):
    player = launch("klondike", 1)
    first = player.controller.store.player
    player.key("D")
    player.controller.switch_player("Second")
    assert player.line() == ""
    player.controller.switch_player(first)
    assert (player.session.deal, player.line()) == (1, "turn")


def test_each_player_has_their_own_options(launch):
    player = launch("klondike", 1)
    first = player.controller.store.player
    player.controller.switch_player("Second")
    player.key("Ctrl+3", "Ctrl+Q")
    player = launch()
    player.key("Ctrl+N")
    assert player.controller.options["draw"] == "3"
    player.controller.switch_player(first)
    player.key("Ctrl+N")
    assert player.controller.options["draw"] == "1"


def choose_file(player, path):
    dialog = player.dialog(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    player.key("Return")
    player.return_to_table()


def test_save_open_and_recent_files(launch, tmp_path):
    name = "&lt;mine" if sys.platform == "win32" else "<b>mine"  # markup that a name may hold
    player = launch("klondike", 1)
    player.key("D", "Ctrl+S")
    choose_file(player, tmp_path / name)
    player.key("D", "Ctrl+S")
    assert player.status == f"Saved as {name}.solitaire."
    player.key("Ctrl+N", "Ctrl+O")
    choose_file(player, tmp_path / f"{name}.solitaire")
    assert (player.session.deal, player.line()) == (1, "turn turn")
    player.key("Ctrl+N")
    player.menu("Game", "Recent Files", f"{name}.solitaire".replace("&", ""))
    assert player.session.deal == 1
    assert launch(file=tmp_path / f"{name}.solitaire").line() == "turn turn"


def drop_file(player, path):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    at, copy = player.window.rect().center(), Qt.DropAction.CopyAction
    handle = player.window.windowHandle()
    QApplication.sendEvent(handle, QDragEnterEvent(at, copy, data, LEFT, PLAIN))
    QApplication.sendEvent(handle, QDropEvent(QPointF(at), copy, data, LEFT, PLAIN))


# Qt 6.9 has only the constructor that later versions deprecate.
@pytest.mark.filterwarnings("ignore:.*QDragEnterEvent")
def test_a_dropped_file_opens_and_a_bad_one_leaves_the_game(launch, tmp_path):
    player = launch("golf", 1)
    sample = next((DATA / "formats").glob("*.solitaire"))
    cut = tmp_path / "cut.solitaire"
    cut.write_bytes(sample.read_bytes()[:200])
    drop_file(player, cut)
    box = player.dialog(QMessageBox)
    assert "cut.solitaire" in box.text() and player.controller.game.id == "golf"
    box.close()
    drop_file(player, sample)
    assert player.session.steps


def test_a_deal_is_shared_as_a_line_of_text(launch):
    player = launch("klondike", 617)
    player.key("Ctrl+3", "Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == "Solitaire Qt: klondike #617 draw=3"
    player.controller.switch_to(get_game("golf"))
    player.key("Ctrl+Shift+V")
    assert (player.session.deal, player.controller.options["draw"]) == (617, "3")
    QGuiApplication.clipboard().setText("hello")
    player.key("Ctrl+Shift+V")
    assert "not a deal" in player.dialog(QMessageBox).text()


@pytest.mark.parametrize("take_up", [True, False])
def test_replay_looks_without_changing_the_game(launch, take_up):
    player = launch("klondike", 1)
    player.key("D", "D", "D")
    player.menu("Move", "Replay")
    bar = player.window.findChild(ReplayBar)
    assert player.pile("waste") == ""
    player.key("Right")
    player.click("stock")
    assert len(player.pile("waste").split()) == 1 and player.session.cursor == 3
    assert player.figure("moves") == "Moves 1" and "This is a replay" in player.status
    player.assert_table_matches_model()
    QTest.mouseClick(bar.take_up if take_up else bar.done, LEFT)
    assert player.session.cursor == len(player.pile("waste").split()) == (1 if take_up else 3)
    assert len(player.session.steps) == 3


def test_a_running_replay_does_not_end_a_pause(launch, qtbot, monkeypatch):
    monkeypatch.setattr("solitaire_qt.view.shell.replay_bar._STEP_MS", 20)
    player = launch("klondike", 1)
    player.key(*["D"] * 20, "Ctrl+Shift+R")
    QTest.mouseClick(player.window.findChild(ReplayBar).play_button, LEFT)
    player.key("P")
    qtbot.wait(100)
    assert player.controller.paused


def test_the_title_names_any_player_but_the_first(launch):
    player = launch("golf", 1)
    assert player.window.windowTitle().endswith("Solitaire Qt")
    player.controller.switch_player("Zoë")
    assert player.window.windowTitle().endswith("Solitaire Qt (Zoë)")


def test_recent_games_has_a_game_that_was_left_for_another(launch):
    player = launch("golf", 2)
    player.key("D")
    player.controller.switch_to(get_game("klondike"))
    player.menu("Game", "Recent Games", "Golf #2, 1 move")
    assert (player.session.title, player.line(), record(player)) == ("Golf #2", "turn", (0, 0))
    player.menu("Game", "Recent Games")
    assert [each.text() for each in QApplication.activePopupWidget().actions()] == ["None yet"]
    player.key("Escape", "Escape")


def test_counts_are_grouped_as_the_locale_does(launch):
    player = launch("klondike", 12345)
    player.key("D")
    usual = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        while player.session.move_count < 1000:
            player.session.add_step([stock_move(player.controller.board)])
        player.key("D")
        assert (player.figure("moves"), player.figure("deal")) == ("Moves 1.001", "Deal 12345")
        player.key("Ctrl+N")
        player.menu("Game", "Recent Games", "Klondike #12345, 1.001 moves")
        player.window.commands["replay"].trigger()
        labels = [each.text() for each in player.window.findChild(ReplayBar).findChildren(QLabel)]
        assert labels == ["Step 0 of 1.001"]
    finally:
        QLocale.setDefault(usual)


def test_a_files_error_is_a_sentence_with_real_quotation_marks(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(Quotes, "typographic", True)  # as `run` does
    player = launch("golf", 1)
    player.window.files.open_path(str(tmp_path / "Zoë's.solitaire"))
    assert re.fullmatch(r"Cannot open “Zoë's.solitaire”: .*\.", player.dialog(QMessageBox).text())
    assert quoted("a\n" + "b" * 99) == f"“a\\n{'b' * 34}…”"
