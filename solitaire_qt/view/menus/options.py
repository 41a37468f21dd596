"""The Options menu: the Amiga's options, the games' own, and the conveniences."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _
from solitaire_qt.view.menus.game_options import GameOptions

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    menu = window.menuBar().addMenu(_("&Options"))
    tip = _("Flash the table softly at an illegal move")
    add_switch(window, menu, "error_flash", _("Error &Flash"), tip, "Ctrl+F")
    tip = _("On, you drag cards; off, you click a card and then its place")
    add_switch(window, menu, "dragging", _("&Card Dragging"), tip, "Ctrl+C")
    window.commands["dragging"].setProperty("tip_when_off", _("Click a card, and then its place"))
    tip = _("Show the clock; switched on again, it starts from zero")
    add_switch(window, menu, "timer", _("Game &Timer"), tip, "Ctrl+T")
    menu.addSeparator()
    game_options = GameOptions(window.controller, window.commands, menu, menu.addSeparator())
    tip = _("Carry the Vegas balance from one game to the next")
    add_switch(window, menu, "vegas_cumulative", _("&Cumulative Vegas"), tip)
    tip = _("Start the cumulative balance again from nothing")
    window.commands.add(
        menu, "reset-balance", _("&Reset Balance…"), tip, lambda: _ask_to_reset(window)
    )
    game_options.money = [window.commands[name] for name in ("vegas_cumulative", "reset-balance")]
    _add_foundation_click(window, menu)
    _add_auto_home(window, menu)
    tip = _("Play out the rest once the game is plainly won")
    add_switch(window, menu, "auto_finish", _("Finish &Won Games"), tip)
    menu.addSeparator()
    tip = _("All of the settings in one place")
    action = window.commands.add(
        menu, "settings", _("&Settings…"), tip, lambda: _settings(window), "Ctrl+,"
    )
    action.setMenuRole(QAction.MenuRole.PreferencesRole)


def add_switch(window: Shell, menu: QMenu, setting: str, text: str, tip: str, *keys: str) -> None:
    """A command that switches one of the settings on and off."""

    def is_on() -> bool:
        return bool(getattr(window.preferences.now, setting))

    def toggle() -> None:
        window.preferences.change(**{setting: not is_on()})

    window.commands.add(menu, setting, text, tip, toggle, *keys, checked=is_on)


def _add_foundation_click(window: Shell, menu: QMenu) -> None:
    controller, preferences = window.controller, window.preferences

    def is_on() -> bool:
        return preferences.clicks_to_foundation(controller.game, controller.options)

    def toggle() -> None:
        preferences.change(click="best" if is_on() else "foundation")

    tip = _("The Amiga's click: a card goes to a foundation, and to no other place")
    text = _("Click to F&oundation Only")
    window.commands.add(menu, "foundation-click", text, tip, toggle, checked=is_on)


def _add_auto_home(window: Shell, menu: QMenu) -> None:
    controller, preferences = window.controller, window.preferences

    def is_on() -> bool:
        return preferences.sends_safe_cards_home(controller.game)

    def toggle() -> None:
        preferences.change(**{preferences.auto_home_switch(controller.game): not is_on()})

    tip = _("Play cards to the foundations whenever that cannot cost you the game")
    window.commands.add(menu, "auto_home", _("Send Safe Cards &Home"), tip, toggle, checked=is_on)


def _ask_to_reset(window: Shell) -> None:
    from PySide6.QtWidgets import QMessageBox

    question = _("Start your Vegas balance again from nothing?")
    box = QMessageBox(QMessageBox.Icon.Question, _("Reset Balance"), question, parent=window.widget)
    box.setInformativeText(_("Only the deal on the table will count. This cannot be undone."))
    box.addButton(_("&Reset"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.accepted.connect(lambda: _reset_balance(window))
    window.open_dialog(box)


def _reset_balance(window: Shell) -> None:
    window.records.reset_vegas_balance()
    window.status.show_figures()


def _settings(window: Shell) -> None:
    from solitaire_qt.view.dialogs.settings import SettingsDialog

    window.open_dialog(SettingsDialog(window.preferences, window.widget))
