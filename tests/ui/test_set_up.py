"""Setting up, copying and pasting a position."""

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMessageBox

from solitaire_qt.model.cards import parse_card
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.setting_up import laying
from solitaire_qt.view.dialogs.set_up.dialog import SetUpDialog
from solitaire_qt.view.dialogs.set_up.sketch_view import PACK
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from solitaire_qt.view.dialogs.which_game import WhichGameDialog
from tests.storage.test_positions import BOARD, MID_GAME
from tests.ui.player import LEFT, PLAIN, choose_in_menu, type_text


def set_up(player):
    player.menu("Game", "Set Up Position")
    return player.dialog(SetUpDialog)


def grip(dialog, name, pile=PACK):
    card = parse_card(name)
    area = next(each.area for each in dialog.table.cards if (each.pile, each.card) == (pile, card))
    return (area.topLeft() + QPointF(6, 6)).toPoint()


def drag(dialog, start, end):
    QTest.mousePress(dialog.table, LEFT, PLAIN, start)
    QTest.mouseMove(dialog.table, end)
    QTest.mouseRelease(dialog.table, LEFT, PLAIN, end)


def corner(dialog, pile):
    return (dialog.table.outlines[pile].topLeft() + QPointF(8, 8)).toPoint()


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.key("Ctrl+Shift+V")


def test_cards_are_dragged_and_clicked_onto_piles_and_back(launch):
    player = launch("freecell", 1)
    dialog = set_up(player)
    fields = dialog.piles.fields
    drag(dialog, grip(dialog, "KS"), corner(dialog, "t3"))
    QTest.mouseClick(dialog.table, LEFT, PLAIN, grip(dialog, "QH"))
    drag(dialog, grip(dialog, "3D"), corner(dialog, "f1"))
    assert fields["t3"].text() == "KS QH"
    assert dialog.message.text().startswith("47 cards are missing: AC 2C")
    drag(dialog, grip(dialog, "KS", "t3"), corner(dialog, "c1"))
    drag(dialog, grip(dialog, "QH", "t3"), grip(dialog, "2C"))
    QTest.mouseClick(dialog.table, Qt.MouseButton.RightButton, PLAIN, grip(dialog, "KS", "c1"))
    assert (fields["t3"].text(), fields["c1"].text()) == ("", "#KS")
    player.key("Ctrl+Z", "Ctrl+Z")
    assert (fields["t3"].text(), fields["c1"].text()) == ("QH", "KS")


def test_a_typed_position_with_unknown_cards_is_played_and_its_verdict_is_a_guess(launch, qtbot):
    player = launch("klondike", 1)
    dialog = set_up(player)
    for line in ("as", "? 10h", "2x? king of clubs", "3x? 4d", "4x? 5d", "5x? 6d", "6x? 7d"):
        type_text(line)
        player.key("Return")
    assert dialog.piles.fields["t3"].text() == "2x? king of clubs"
    player.key("Alt+R")
    qtbot.waitUntil(lambda: "guess" in dialog.message.text())
    QTest.mouseClick(dialog.play, LEFT)
    player.return_to_table()
    assert player.pile("t2").startswith("#")
    assert player.pile("t2").endswith(" TH")
    player.window.commands["verdict"].trigger()
    qtbot.waitUntil(lambda: "guess" in player.status, timeout=60_000)
    player.key("D")
    position = player.session.position
    player.window.close()
    assert launch().session.position == position


@pytest.mark.parametrize(("text", "words"), [("as 1x", "'1x' is not a card"), ("as as", "doubled")])
def test_an_impossible_one_is_not_played(launch, text, words):
    player = launch("klondike", 1)
    dialog = set_up(player)
    type_text(text)
    QTest.mouseClick(dialog.play, LEFT)
    assert dialog.isVisible()
    assert words in dialog.message.text()
    assert dialog.piles.fields["t1"].text() == text
    assert player.session.deal == 1


def test_the_game_in_play_gives_no_hidden_card_away(launch):
    player = launch("klondike", 1)
    dialog = set_up(player)
    choose_in_menu(dialog.start, "The Game in Play")
    assert dialog.piles.fields["t7"].text() == "6×#? " + player.pile("t7")[-2:]
    assert dialog.piles.fields["stock"].text() == "24×?"


def test_every_game_can_be_shown_empty_and_as_dealt(launch, long_run):
    dialog = set_up(launch("klondike", 1))
    for game in map(get_game, GAME_IDS if long_run else GAME_IDS[::9]):
        for sketch in (laying.empty(game, {}), laying.as_seen(game, game.start(1))):
            dialog.revisions.push(sketch)
            assert not dialog.table.grab().isNull()
        assert dialog.sketch.problem() is None, game


def test_a_copied_position_is_pasted_won_and_counted_apart(launch):
    player = launch("freecell", 1)
    paste(player, MID_GAME)
    player.key("Ctrl+Shift+P")
    position = player.session.position
    player.controller.switch_to(get_game("golf"))
    player.key("Ctrl+Shift+V")
    assert player.session.position == position
    while not player.session.won:
        cursor = player.session.cursor
        player.click_at(player.felt(), Qt.MouseButton.RightButton)
        if player.session.cursor == cursor:
            player.drag("t1", "c1")
    assert "freecell" not in player.window.records.summaries()
    player.key("Ctrl+I")
    dialog = player.dialog(StatisticsDialog)
    assert dialog.rules.currentText() == "Set-up positions"
    dialog.tabs.setCurrentWidget(dialog.history)
    assert dialog.history.model().rowCount() == 1


def test_a_board_that_does_not_fit_the_table_asks_for_its_game(launch):
    player = launch("klondike", 1)
    paste(player, BOARD)
    assert player.dialog(WhichGameDialog).games.currentItem().text() == "FreeCell"
    player.key("Return")
    assert player.pile("t1") == BOARD.splitlines()[0]


def test_a_refused_one_leaves_the_table_alone(launch):
    player = launch("freecell", 1)
    paste(player, MID_GAME.replace("JS", "QS"))
    assert "doubled" in player.dialog(QMessageBox).text()
    assert player.session.deal == 1
