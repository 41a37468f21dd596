"""The Help menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.i18n import _

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    add = window.commands.add
    menu = window.menuBar().addMenu(_("&Help"))
    tip = _("The rules of this game, beside the table")
    rules = add(
        menu, "help", _("How to &Play"), tip, lambda: _show(window, "game"), "F1", icon="help"
    )
    rules.setIconText(_("Help"))
    add(
        menu,
        "help-controls",
        _("&Mouse and Keys"),
        _("Every gesture and key"),
        lambda: _show(window, "controls"),
    )
    add(
        menu,
        "help-glossary",
        _("&Glossary"),
        _("The words of patience"),
        lambda: _show(window, "glossary"),
    )


def _show(window: Shell, page: str) -> None:
    from solitaire_qt.view.help.dock import show_help

    show_help(window, page)
