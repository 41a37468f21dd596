"""Free Play's shuffling, squaring and fanning, its drops, and the way back to the rules."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.player import LEFT, PLAIN, RIGHT

CTRL = Qt.KeyboardModifier.ControlModifier


@pytest.fixture
def player(launch):
    return launch("klondike", 1, {"rules": "off"})


def choose(player, pile, text):
    player.click(pile, button=RIGHT)
    menu = QApplication.activePopupWidget()
    (action,) = (each for each in menu.actions() if each.iconText() == text)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
    player.return_to_table()


def length(player, pile):
    """In cards."""
    arrangement = player.table.arrangement
    return arrangement.pile_area(pile).height() / arrangement.layout.card.height()


def test_shuffles_squares_and_fans_survive_undo_and_a_restart_of_the_program(player, launch):
    dealt = player.pile("stock")
    choose(player, "stock", "Shuffle Pile")
    shuffled = player.pile("stock")
    assert shuffled != dealt and sorted(shuffled.split()) == sorted(dealt.split())
    player.key("Ctrl+Z")
    choose(player, "stock", "Shuffle Pile")
    choose(player, "stock", "Fan Pile Out")
    choose(player, "t7", "Square Pile Up")
    player.window.close()
    again = launch()
    assert again.pile("stock") == shuffled
    assert length(again, "t7") < 1.1 and length(again, "stock") > 1.5
    areas = again.table.arrangement.pile_area
    assert not areas("stock").intersects(areas("t1"))
    again.assert_table_matches_model()
    again.key("Ctrl+Z", "Ctrl+Z")
    assert length(again, "t7") > 1.3 and length(again, "stock") < 1.1


def test_the_keys_do_the_same_on_a_loose_pile_too(player):
    player.key("Q", "H", "Ctrl+Space", "B", "V")
    assert length(player, "l1") < 1.1
    player.key("S", "V")
    assert player.line().endswith("square:l1 shuffle:l1 fan:l1")
    player.assert_table_matches_model()


def test_a_long_fan_lands_on_the_pile_under_the_pointer(player):
    player.drag("stock", "t4", keys=CTRL)
    cards, start = player.pile("t4"), player.grip("t4")
    stock = player.table.arrangement.card_area("stock").center().toPoint()
    player.drag_by("t4", stock - start, keys=CTRL)
    assert player.pile("stock") == cards and not player.session.position.loose


def test_back_to_the_rules_is_one_step_and_sheds_no_loss(launch):
    player = launch("klondike", 1)
    player.key("D")
    ruled = player.session.position
    player.key("Ctrl+E")
    player.drag("t7", "f1")
    player.drag_by("t1", QPoint(0, 300))
    player.menu("Move", "Back to the Rules")
    assert player.session.position == ruled and not player.session.used_free_play
    assert "undo" in player.session.aids and player.controller.can_redo
    assert player.controller.store.loss_if_left(player.session)
    player.key("Ctrl+N")
    assert not player.controller.free_play


def test_a_game_begun_in_free_play_goes_back_to_its_deal(player):
    player.drag("t7", "f1")
    player.key("Ctrl+Shift+E")
    assert player.session.position == player.session.game.start(1, player.controller.options)
    assert not player.controller.free_play
