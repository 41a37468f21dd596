"""The Options menu: the Amiga's options, the games' own, and the conveniences."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _
from solitaire_qt.model import options
from solitaire_qt.model.options import AMIGA_RULES, Option

if TYPE_CHECKING:
    from solitaire_qt.view.window import Window


def add_menu(window: Window) -> None:
    menu = window.menuBar().addMenu(_("&Options"))
    tip = _("Flash the table softly at an illegal move")
    add_switch(window, menu, "error_flash", _("Error &Flash"), tip, "Ctrl+F")
    tip = _("On, you drag cards; off, you click a card and then its place")
    add_switch(window, menu, "dragging", _("&Card Dragging"), tip, "Ctrl+C")
    tip = _("Show the clock; switched on again, it starts from zero")
    add_switch(window, menu, "timer", _("Game &Timer"), tip, "Ctrl+T")
    menu.addSeparator()
    tip = _("How many cards a click on the stock turns")
    _add_choice(window, menu, options.DRAW, _("Flip &By"), tip, {"1": "Ctrl+1", "3": "Ctrl+3"})
    tip = _("How often you may go through the stock")
    _add_choice(window, menu, options.PASSES, _("Times Thru &Deck"), tip)
    tip = _("Whether part of a run may move to another column")
    _add_choice(window, menu, options.RUNS, _("&Runs Between Columns"), tip)
    tip = _("Whether a foundation's top card may return to a column")
    _add_choice(window, menu, options.TAKE_BACK, _("Cards Bac&k From Foundations"), tip)
    tip = _("Whether an uncovered card turns up by itself")
    _add_choice(window, menu, options.FLIP, _("&Uncovered Cards"), tip)
    _add_amiga_rules(window, menu)
    tip = _("How the game is scored; Vegas also limits the passes")
    scoring = _add_choice(window, menu, options.SCORING, _("Scor&ing"), tip)
    scoring.addSeparator()
    tip = _("Carry the Vegas balance from one game to the next")
    add_switch(window, scoring, "vegas_cumulative", _("&Cumulative Vegas"), tip)
    tip = _("Start the cumulative balance again from nothing")
    window.commands.add(
        scoring, "reset-balance", _("&Reset Balance…"), tip, lambda: _ask_to_reset(window)
    )
    tip = _("How many suits the pack has; a change deals a new game")
    _add_choice(window, menu, options.SUIT_COUNT, _("&Number of Suits"), tip)
    menu.addSeparator()
    tip = _("Play cards to the foundations whenever that cannot cost you the game")
    add_switch(window, menu, "auto_home", _("Send Safe Cards &Home"), tip)
    tip = _("Play out the rest once the game is plainly won")
    add_switch(window, menu, "auto_finish", _("Finish &Won Games"), tip)
    menu.addSeparator()
    tip = _("All of the settings in one place")
    action = window.commands.add(
        menu, "settings", _("&Settings…"), tip, lambda: _settings(window), "Ctrl+,"
    )
    action.setMenuRole(QAction.MenuRole.PreferencesRole)


def add_switch(window: Window, menu: QMenu, setting: str, text: str, tip: str, *keys: str) -> None:
    """A command that switches one of the settings on and off."""

    def is_on() -> bool:
        return bool(getattr(window.preferences.now, setting))

    def toggle() -> None:
        window.preferences.change(**{setting: not is_on()})

    window.commands.add(menu, setting, text, tip, toggle, *keys, checked=is_on)


def _add_choice(
    window: Window,
    menu: QMenu,
    option: Option,
    text: str,
    tip: str,
    keys: Mapping[str, str] | None = None,
) -> QMenu:
    """A submenu for an option of the rules, disabled in games that lack it."""
    controller = window.controller

    def applies() -> bool:
        return option.name in controller.game.all_options

    def add(value: str, title: str) -> QAction:
        return window.commands.add(
            submenu,
            f"{option.name}={value}",
            title,
            tip,
            lambda: controller.set_options({option.name: value}),
            *([keys[value]] if keys else []),
            enabled=applies,
            checked=lambda: controller.session.position.option(option.name) == value,
        )

    submenu = menu.addMenu(text)
    submenu.menuAction().setStatusTip(tip)
    window.commands.on_refresh(lambda: submenu.menuAction().setEnabled(applies()))
    group = QActionGroup(submenu)
    for value, title in option.values.items():
        group.addAction(add(value, title))
    return submenu


def _add_amiga_rules(window: Window, menu: QMenu) -> None:
    controller = window.controller

    def in_force() -> bool:
        return AMIGA_RULES.items() <= controller.options.items()

    def toggle() -> None:
        modern = {name: controller.game.option(name).default for name in AMIGA_RULES}
        controller.set_options(modern if in_force() else AMIGA_RULES)

    window.commands.add(
        menu,
        "amiga",
        _("&Amiga Rules"),
        _("Whole runs only, no cards back from the foundations, and you turn cards up yourself"),
        toggle,
        enabled=lambda: AMIGA_RULES.keys() <= controller.options.keys(),
        checked=in_force,
    )


def _ask_to_reset(window: Window) -> None:
    from PySide6.QtWidgets import QMessageBox

    question = _("Start your Vegas balance again from nothing?")
    box = QMessageBox(QMessageBox.Icon.Question, _("Reset Balance"), question, parent=window)
    box.setInformativeText(_("Only the deal on the table will count. This cannot be undone."))
    box.addButton(_("&Reset"), QMessageBox.ButtonRole.AcceptRole)
    box.setDefaultButton(box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole))
    box.accepted.connect(lambda: _reset_balance(window))
    window.open_dialog(box)


def _reset_balance(window: Window) -> None:
    window.controller.records.reset_vegas_balance()
    window.status.show_figures()


def _settings(window: Window) -> None:
    from solitaire_qt.view.settings import SettingsDialog

    window.open_dialog(SettingsDialog(window.preferences, window))
