"""The mouse with Card Dragging on, and the faults that players report of it elsewhere."""

import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QFocusEvent, QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.model.cards import parse_card
from solitaire_qt.view.table.marks import Mark
from tests.ui.player import RIGHT


@pytest.fixture
def player(launch):
    piles = {"t1": "#2C 9S 8H 7C", "t2": "TD", "t3": "TH", "t4": "AS", "t5": "5D", "t6": "8D"}
    return launch(animation="normal").arrange("klondike", **piles)


def test_a_run_moves_and_the_card_beneath_turns_up(player):
    player.drag("t1", "t2", place=1)
    assert (player.pile("t1"), player.pile("t2")) == ("2C", "TD 9S 8H 7C")
    player.assert_table_matches_model()


def test_the_piles_that_would_take_the_cards_light_up(player):
    start, areas = player.grip("t1", 1), player.table.arrangement.card_area
    player.press(start)
    assert player.table.marks.shown[Mark.TARGET] == [areas("t2"), areas("t3")]
    player.move(start + player.way("t1", "t3", 1))
    assert player.table.marks.shown[Mark.AIM] == [areas("t3")]
    player.release(start + player.way("t1", "t3", 1))
    assert not any(player.table.marks.shown.values())


@pytest.mark.parametrize(("share", "target"), [(0.35, "t2"), (0.65, "t3")])
def test_the_drop_goes_to_the_legal_pile_that_is_overlapped_most(player, share, target):
    player.drag_by("t1", player.way("t1", "t2", 1) + player.way("t2", "t3") * share, place=1)
    assert player.last_step() == f"t1-{target}:3"


def test_a_legal_drop_holds_though_the_pointer_is_over_another_pile(player):
    way = player.way("t1", "t3", 1) + player.way("t3", "t4") * 0.7
    assert player.table.arrangement.pile_near((player.grip("t1", 1) + way).toPointF()).name == "t4"
    player.drag_by("t1", way, place=1)
    assert player.last_step() == "t1-t3:3"


def test_a_drop_below_a_short_column_counts_for_it(player):
    player.drag_by("t1", player.way("t1", "t3", 1) + QPoint(0, 230), place=1)
    assert player.last_step() == "t1-t3:3"


def test_an_illegal_drop_glides_back_and_says_why(player):
    player.settle()
    player.drag("t1", "t5")
    assert player.table.cards.moving
    assert player.status == "The seven of clubs needs a red eight. Free Play allows any move."
    player.assert_table_matches_model()
    player.drag("t1", "f1")
    assert player.status == "This foundation starts with an ace."
    assert player.session.cursor == 1


def test_a_drop_on_its_own_pile_is_no_error(player, qtbot):
    with qtbot.assertNotEmitted(player.controller.refused):
        player.drag_by("t1", QPoint(25, 10), place=1)
    assert player.session.cursor == 1
    player.assert_table_matches_model()


def test_the_amigas_click_sends_a_card_home_and_nowhere_else(player):
    player.menu("Options", "Click to Foundation Only")
    player.click("t1")
    assert player.session.cursor == 1
    player.click("t4")
    assert player.pile("f1") == "AS"


@pytest.mark.parametrize(("click", "left"), [("foundation", "AS"), ("usual", "")])
def test_only_the_amigas_click_must_be_quicker_than_the_systems_double_click(player, click, left):
    player.controller.preferences.change(click=click)
    hints = QGuiApplication.styleHints()
    usual = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(20)
    try:
        player.press(player.grip("t4"))
        player.release(player.grip("t4"), delay=60)
    finally:
        hints.setMouseDoubleClickInterval(usual)
    assert player.pile("t4") == left


def test_a_double_click_plays_one_card_not_two(launch):
    player = launch().arrange("klondike", t1="2S AS")
    player.double_click("t1", 1)
    assert (player.pile("t1"), player.pile("f1")) == ("2S", "AS")


def test_every_click_of_a_fast_triple_click_turns_the_stock(launch):
    player = launch("klondike", 1, animation="slow")
    player.double_click("stock")
    player.click("stock")
    assert player.line() == "turn turn turn"
    player.assert_table_matches_model()


def test_a_card_can_be_played_while_it_is_still_flying(launch):
    player = launch(animation="slow").arrange("klondike", stock="#AH", t1="KS", rest="waste")
    player.click("stock")
    assert player.table.cards.moving
    player.click("waste")
    assert player.pile("f1") == "AH"
    player.assert_table_matches_model()


@pytest.mark.parametrize("key", ["Ctrl+Z", "Ctrl+N", "D", "Escape", "P", "Ctrl+E", "Ctrl+C"])
def test_a_command_during_a_drag_puts_the_cards_back(player, key):
    player.click("stock")
    start = player.grip("t1", 1)
    end = start + player.way("t1", "t2", 1)
    player.press(start)
    player.move(end)
    player.key(key)
    player.move(end + QPoint(3, 3))
    player.release(end)
    assert "t1-t2:3" not in player.line().split()[-2:]
    player.controller.set_paused(False)
    player.assert_table_matches_model()


def test_losing_the_focus_during_a_drag_puts_the_cards_back(player):
    player.press(player.grip("t1", 1))
    player.move(player.grip("t2"))
    QApplication.sendEvent(player.table, QFocusEvent(QEvent.Type.FocusOut))
    player.assert_table_matches_model()
    player.release(player.grip("t2"))
    assert player.session.cursor == 1


def test_a_second_button_does_not_end_a_drag(player):
    start = player.grip("t1", 1)
    player.press(start)
    player.move(player.grip("t5"))
    player.click_at(player.grip("t5"), RIGHT)
    assert len(player.table.cards.carried) == 3
    player.release(start + player.way("t1", "t2", 1))
    assert player.last_step() == "t1-t2:3"


def test_the_right_button_shows_a_covered_card_whole(player):
    items = player.table.cards.items
    nine, seven = items[parse_card("9S")].item, items[parse_card("7C")].item
    player.press(player.grip("t1", 1), RIGHT)
    assert nine.zValue() > seven.zValue()
    player.release(player.grip("t1", 1), RIGHT)
    player.assert_table_matches_model()


def test_touch_drags_like_the_mouse(player):
    finger, handle = QTest.createTouchDevice(), player.window.windowHandle()
    start = player.table.viewport().mapTo(player.window, player.grip("t1", 1))
    end = start + player.way("t1", "t2", 1)
    for action, point in (("press", start), ("move", start + QPoint(30, 0)), ("move", end)):
        getattr(QTest.touchEvent(handle, finger, False), action)(0, point, handle).commit()
    QTest.touchEvent(handle, finger, False).release(0, end, handle).commit()
    assert player.last_step() == "t1-t2:3"


def test_whole_runs_pick_up_the_top_card_or_all_of_them(launch):
    player = launch().arrange("klondike", {"runs": "whole"}, t1="#2C 9S 8H 7C", t2="TD", t3="8D")
    player.drag("t1", "t3")
    assert "all of its face-up cards" in player.status
    player.drag_by("t1", player.way("t1", "t2", 1), place=2)
    assert player.last_step() == "t1-t2:3"


def test_with_manual_flipping_a_click_turns_the_card(launch):
    player = launch().arrange("klondike", {"flip": "manual"}, t1="#2C AS")
    player.click("t1")
    assert player.pile("t1") == "#2C"
    player.click("t1")
    assert player.pile("t1") == "2C"


@pytest.mark.parametrize(
    ("source", "target"), [("r1", "r2"), ("r2", "r1"), ("r1", "f3"), ("r2", "f3")]
)
def test_a_pair_is_dropped_on_its_partner_or_on_its_place(launch, source, target):
    player = launch().arrange("queens-audience", r1="JH", r2="AH")
    player.drag(source, target)
    assert player.pile("f3" if target == "f3" else "f1") == "AH JH"


def test_the_status_bar_explains_the_pile_under_the_pointer(player):
    player.move(player.grip("t2"))
    assert player.status.startswith("Column 2: Build down in alternate colours.")
    player.move(QPoint(2, player.table.height() - 2))
    assert player.status == ""


def test_the_wheel_does_not_scroll_the_table(player):
    at = player.table.viewport().mapTo(player.window, player.grip("t2")).toPointF()
    QTest.wheelEvent(player.window.windowHandle(), at, QPoint(0, -600))
    assert player.table.mapToScene(0, 0).isNull()
