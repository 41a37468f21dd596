"""The Amiga's menus, the conveniences, and the settings."""

import json

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialogButtonBox, QMenu, QMessageBox

from solitaire_qt.model.cards import code
from solitaire_qt.storage.savefile import write_save
from solitaire_qt.storage.settings import Settings
from solitaire_qt.view.dialogs.pile_dialog import PileDialog
from solitaire_qt.view.dialogs.settings import SettingsDialog
from tests.ui.player import LEFT, PLAIN


def suit(letter, ranks="A23456789TJQK"):
    return " ".join(rank + letter for rank in ranks)


def test_options_change_in_mid_game_and_new_game_keeps_them(launch):
    player = launch("klondike", 1)
    player.key("D", "Ctrl+3", "D")
    assert len(player.pile("waste").split()) == 4
    player.menu("Options", "Times Thru Deck", "5 (4 Redeals)")
    player.menu("Options", "Amiga Rules")
    chosen = {"draw": "3", "passes": "5", "runs": "whole", "take_back": "off", "flip": "manual"}
    assert chosen.items() <= player.controller.options.items()
    player.key("Ctrl+N")
    assert player.session.deal != 1 and player.figure("pass") == "Pass 1 of 5"
    assert chosen.items() <= player.controller.options.items()
    player.menu("Options", "Uncovered Cards", "Turn up")
    assert not player.window.commands["amiga"].isChecked()
    player.key("Ctrl+1", "D")
    assert len(player.pile("waste").split()) == 1


@pytest.mark.parametrize("visitor", ["daily", "pasted", "file"])
def test_a_deal_with_options_of_its_own_leaves_the_players_alone(launch, tmp_path, visitor):
    player = launch("klondike", 1)
    player.key("Ctrl+Shift+C")
    write_save(tmp_path / "one.solitaire", player.session)
    player.key("Ctrl+3")
    if visitor == "daily":
        player.menu("Game", "Deal of the Day")
    elif visitor == "pasted":
        player.key("Ctrl+Shift+V")
    else:
        player.window.files.open_path(str(tmp_path / "one.solitaire"))
    player.key("D", "Ctrl+Z", "Ctrl+R")
    assert player.controller.options["draw"] == "1"
    player.menu("Options", "Times Thru Deck", "5 (4 Redeals)")
    player.window.close()
    player = launch()
    player.key("Ctrl+N")
    assert {"draw": "3", "passes": "5"}.items() <= player.controller.options.items()


def test_new_game_keeps_what_was_set_on_the_command_line_but_not_what_was_undone(launch):
    player = launch("klondike", 1, {"passes": "5"})
    player.key("D", "Ctrl+3", "Ctrl+Z", "Ctrl+N")
    assert {"draw": "1", "passes": "5"}.items() <= player.controller.options.items()


def test_options_that_a_game_lacks_are_disabled(launch):
    player = launch("spider", 1)
    commands = player.window.commands
    assert not {"draw=3", "passes=1", "amiga"} & commands.actions.keys()
    player.key("Ctrl+3")
    assert not player.session.steps
    player.menu("Options", "Number of Suits", "Four")
    assert len({card & 3 for card in player.session.pack}) == 4


def test_error_flash_is_single_soft_and_optional(launch, qtbot):
    player = launch().arrange("klondike", t1="5S", t2="5H")
    veil = player.window.flash.veil
    player.key("Ctrl+F")
    player.drag("t1", "t2")
    assert not veil.isVisible()
    player.key("Ctrl+F")
    player.drag("t1", "t2")
    assert veil.isVisible() and veil.brush().color().alphaF() < 0.25


def test_a_second_error_at_once_does_not_flash_again(launch, qtbot, monkeypatch):
    player = launch().arrange("klondike", t1="5S", t2="5H")
    monkeypatch.setattr("solitaire_qt.view.table.flash._LEAST_PAUSE", 3600)
    player.drag("t1", "t2")
    qtbot.waitUntil(lambda: not player.window.flash.veil.isVisible())
    player.drag("t1", "t2")
    assert not player.window.flash.veil.isVisible()


def test_the_timer_hides_and_then_starts_from_zero(launch):
    player = launch("klondike", 1)
    player.key("D")
    player.session.seconds = 100
    player.key("Ctrl+T")
    assert player.figure("time") == ""
    player.key("Ctrl+T")
    assert player.figure("time") == "Time 0:00"
    assert not player.session.timed


def test_undo_last_move_undoes_the_undo(launch):
    player = launch("klondike", 1)
    player.key("D", "Ctrl+U")
    assert player.line() == ""
    player.key("Ctrl+U", "D")
    for line in ("turn", "turn turn", "turn"):
        player.menu("Cheats", "Undo Last Move")
        assert player.line() == line


def test_view_stack_shows_a_piles_face_down_cards(launch):
    player = launch().arrange("klondike", t1="#2C #9S #4H KD", t2="5S")
    player.key("Ctrl+V")
    assert player.status.startswith("Choose the pile")
    player.key("Escape")
    assert player.status == "" and player.table.selection.asking is None
    player.key("Ctrl+V")
    player.click("t2")
    assert player.status == "Column 2 has no face-down cards."
    assert not player.session.aids
    player.menu("Cheats", "View Stack")
    player.click("t1")
    assert [code(card) for card in player.dialog(PileDialog).cards] == ["#2C", "#9S", "#4H"]
    assert player.session.aids == {"view-stack"}


def test_safe_cards_go_home_only_when_asked_and_as_part_of_the_step(launch):
    player = launch().arrange("klondike", t1="3S 2S", t2="AS", t3="2H", t4="AC AD 9C")
    player.key("D")
    assert player.pile("f1") == ""
    player.menu("Options", "Send Safe Cards Home")
    assert player.pile("f1") == ""
    player.key("D")
    assert (player.pile("f1"), player.pile("t1")) == ("AS 2S", "3S")
    player.key("Ctrl+Z")
    assert player.pile("t1") == "3S 2S"


@pytest.mark.parametrize("finishing", [True, False])
def test_a_plainly_won_game_is_finished(launch, finishing):
    homes = {
        "f1": suit("C"),
        "f2": suit("D"),
        "f3": suit("H", "A23456789T"),
        "f4": suit("S", "A23456789T"),
    }
    player = launch(auto_finish=finishing).arrange(
        "klondike", t1="KH QS JH", t2="KS QH JS", **homes
    )
    player.click("t1")
    assert player.session.won == finishing


def settings_file(home):
    return home / "config" / "settings.json"


def test_the_settings_window_applies_at_once_and_restores_defaults(launch, home):
    player = launch(favourites=["golf"])
    player.menu("Options", "Settings")
    dialog = player.dialog(SettingsDialog)
    QTest.mouseClick(dialog.controls["dragging"], LEFT, PLAIN, QPoint(8, 8))
    QTest.keyClick(dialog.controls["animation"], Qt.Key.Key_Up)
    assert not player.window.commands["dragging"].isChecked()
    assert json.loads(settings_file(home).read_text())["animation"] == "fast"
    buttons = dialog.findChild(QDialogButtonBox)
    QTest.mouseClick(buttons.button(QDialogButtonBox.StandardButton.RestoreDefaults), LEFT)
    assert player.controller.preferences.now == Settings(favourites=("golf",))
    assert dialog.controls["dragging"].isChecked()


@pytest.mark.parametrize("area", list(Qt.ToolBarArea)[1:5], ids=lambda area: area.name)
def test_the_window_and_its_toolbar_come_back_where_they_were(launch, area):
    player = launch(size=(700, 560))
    assert player.window.toolbar.isFloatable() and player.window.toolbar.isAreaAllowed(area)
    player.window.addToolBar(area, player.window.toolbar)
    player.key("Ctrl+Q")
    assert not player.window.isVisible()
    again = launch(size=None).window
    assert again.toolBarArea(again.toolbar) == area
    assert (again.width(), again.height()) == (700, 560)


def test_damaged_settings_fall_back_value_by_value_and_say_so(launch):
    player = launch(dragging="perhaps", colour="sea", timer=False, geometry="AAAA")
    now = player.controller.preferences.now
    assert (now.dragging, now.colour, now.timer) == (True, Settings().colour, False)
    assert player.dialog(QMessageBox).text().endswith("defaults: dragging, colour.")


def test_every_command_explains_itself_and_no_two_share_a_key(launch):
    player = launch()
    actions = player.window.commands.actions.values()
    assert all(action.statusTip() for action in actions)
    keys = [key.toString() for action in actions for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    # Not through QAction.menu, after which PySide 6.9 deletes the menu.
    bar = player.window.menuBar()
    for menu in (each for each in bar.findChildren(QMenu) if each.menuAction() in bar.actions()):
        letters = [a.text().partition("&")[2][:1].lower() for a in menu.actions() if a.text()]
        assert len(letters) == len(set(letters)), menu.title()
    button = player.window.toolbar.widgetForAction(player.window.commands["restart"])
    QTest.mouseMove(player.window.windowHandle(), button.mapTo(player.window, QPoint(9, 9)))
    assert player.status == "Play the same cards again from the start"
