"""What counts in the records, by each route that the window offers."""

import pytest
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from solitaire_qt.storage.savefile import write_save
from solitaire_qt.view.dialogs.pile_dialog import PileDialog
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from tests.storage.playing import deal, play, recorded, winnable, winning_line
from tests.ui.player import LEFT

VEGAS = ("Options", "Scoring", "Vegas")
STANDARD = ("Options", "Scoring", "Standard")
CUMULATIVE = ("Options", "Scoring", "Cumulative Vegas")


def outcomes(player):
    return [(each.won, each.aids) for each in recorded(player.controller.store)]


@pytest.mark.parametrize("route", ["command line", "paste", "history"])
def test_asking_again_for_the_deal_on_the_table_is_no_loss(launch, route):
    player = launch("klondike", 617)
    if route == "history":
        player.key("D", "Ctrl+N")
        player.window.close()
        player = launch("klondike", 617)
    before = outcomes(player)
    player.key("D")
    if route == "command line":
        player.window.close()
        player = launch("klondike", 617)
    elif route == "paste":
        QGuiApplication.clipboard().setText("Solitaire Qt: klondike #617")
        player.key("Ctrl+Shift+V")
    else:
        player.key("Ctrl+I")
        dialog = player.dialog(StatisticsDialog)
        dialog.tabs.setCurrentWidget(dialog.history)
        QTest.mouseClick(dialog.play_button, LEFT)
        player.return_to_table()
    assert (player.session.deal, player.line(), outcomes(player)) == (617, "", before)
    player.key("Ctrl+N")
    assert outcomes(player) == [*before, (False, "restart")]


def test_looking_at_a_friends_save_is_no_loss_of_either_game(launch, tmp_path):
    write_save(tmp_path / "friend.solitaire", play(deal(number=5), "turn turn"))
    player = launch("klondike", 1)
    player.key("D", "Ctrl+Q")
    player = launch(file=tmp_path / "friend.solitaire")
    player.key("Ctrl+Z", "Ctrl+Y")
    player.menu("Game", "Recent Games", "Klondike #1, 1 move")
    assert (player.line(), outcomes(player)) == ("turn", [])


def test_an_earlier_attempt_keeps_the_aids_and_the_clock(launch):
    player = launch("klondike", 1)
    player.key("D", "Ctrl+R", "D", "D", "Ctrl+V")
    player.click("t7")
    player.dialog(PileDialog).close()
    player.session.seconds = 900
    player.window.close()
    player = launch()
    player.menu("Game", "Recent Games", "Klondike #1, 1 move")
    assert player.figure("time").startswith("Time 15:0")
    player.key("Ctrl+N")
    assert outcomes(player) == [(False, "restart view-stack")]


def test_a_free_play_move_dodges_no_loss(launch):
    player = launch("klondike", 1)
    player.key("D", "Ctrl+E")
    player.drag("t1", "t2")
    assert player.session.used_free_play
    player.key("Ctrl+N")
    assert outcomes(player) == [(False, "")]


def test_finishing_in_free_play_a_game_begun_by_the_rules_says_what_it_costs(launch):
    *line, last = winning_line("klondike")
    player = launch()
    player.controller.open(play(winnable(), " ".join(line)))
    player.key("Ctrl+E")
    player.play(last)
    assert player.banner().title == "Finished in Free Play" and "a loss" in player.banner().text
    player.key("Ctrl+N")
    assert outcomes(player) == [(False, "")]


def test_show_mes_win_is_not_recorded_but_the_players_next_is(launch, tmp_path, qtbot, monkeypatch):
    monkeypatch.setattr("solitaire_qt.controller.adviser._SHOW_MS", 1)
    line = winning_line("beleaguered-castle")
    path = tmp_path / "late.solitaire"
    write_save(path, play(winnable("beleaguered-castle"), " ".join(line[:-2])))
    player = launch(file=path)
    player.menu("Solver", "Show Me")
    qtbot.waitUntil(lambda: player.session.won, timeout=60_000)
    assert player.banner().title == "Show Me has finished"
    player.key("Ctrl+Z", "Ctrl+Y", "Ctrl+Q")
    assert outcomes(launch()) == []
    player = launch(file=path)
    player.play(" ".join(line[-2:]))
    assert outcomes(player) == [(True, "solver undo")]


@pytest.mark.parametrize("route", ["menus", "old save", "command line"])
def test_options_before_the_first_move_are_no_steps(launch, tmp_path, route):
    if route == "old save":
        write_save(tmp_path / "old.solitaire", play(deal(), "set:draw=3 set:scoring=vegas"))
        player = launch(file=tmp_path / "old.solitaire")
    elif route == "command line":
        launch("klondike", 1).window.close()
        player = launch(options={"draw": "3", "scoring": "Vegas"})
    else:
        player = launch("klondike", 1)
        player.key("Ctrl+3")
        player.menu(*VEGAS)
    assert not player.window.commands["undo"].isEnabled()
    player.key("D", "Ctrl+Z", "Ctrl+Z", "Ctrl+Q")
    player = launch()
    assert (len(player.session.steps), player.figure("pass")) == (1, "Pass 1 of 3")
    player.key("Ctrl+N")
    assert player.figure("pass") == ("Pass 1" if route == "old save" else "Pass 1 of 3")


def test_review_does_not_blame_the_choice_of_vegas(launch, qtbot):
    player = launch("klondike", 390615170)
    player.key("Ctrl+3")
    player.menu(*VEGAS)
    player.key(*["D"] * 26, "Ctrl+B")
    qtbot.waitUntil(lambda: not player.status.startswith("Thinking"), timeout=60_000)
    assert player.status == "This deal could not be won, however it was played."
    assert player.controller.options["scoring"] == "vegas"


def test_leaving_vegas_refunds_nothing_and_late_vegas_books_nothing(launch):
    player = launch("klondike", 1, vegas_cumulative=True)
    for choice in (VEGAS, STANDARD, VEGAS, STANDARD):
        player.menu(*choice)
    player.key("Ctrl+N", "D")
    player.menu(*VEGAS)
    assert player.figure("score") == "Score -$52"
    player.key("Ctrl+N")
    assert player.figure("score") == "Balance -$104"


def test_only_a_command_that_asks_resets_the_balance(launch):
    player = launch("klondike", 1, {"scoring": "vegas"}, vegas_cumulative=True)
    player.key("Ctrl+N")
    player.menu(*CUMULATIVE)
    player.key("Ctrl+N", "Ctrl+N", "Ctrl+Q")
    player = launch()
    player.menu(*CUMULATIVE)
    assert player.figure("score") == "Balance -$156"
    player.menu("Options", "Scoring", "Reset Balance")
    player.dialog(QMessageBox)
    player.key("Return")  # the default is to cancel
    player.return_to_table()
    player.key("D")
    assert player.figure("score") == "Balance -$156"
    player.menu("Options", "Scoring", "Reset Balance")
    box = player.dialog(QMessageBox)
    QTest.mouseClick(next(each for each in box.buttons() if "Reset" in each.text()), LEFT)
    assert player.figure("score") == "Balance -$52"
