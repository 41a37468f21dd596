"""The View menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _
from solitaire_qt.view.menus.options import add_switch

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    menu = window.menuBar().addMenu(_("&View"))
    toolbar = window.toolbar.toggleViewAction()
    toolbar.setText(_("&Toolbar"))
    toolbar.setStatusTip(
        _("Show the toolbar; drag its handle to float it or to dock it on any side")
    )
    menu.addAction(toolbar)
    window.commands.add(
        menu,
        "full-screen",
        _("&Full Screen"),
        _("Give the table the whole screen"),
        lambda: window.widget.setWindowState(
            window.widget.windowState() ^ Qt.WindowState.WindowFullScreen
        ),
        "F11",
        checked=window.widget.isFullScreen,
    )
    menu.addSeparator()
    add_switch(window, menu, "left_handed", _("&Left-Handed Layout"), _("Mirror the table"))
    _add_appearances(window, menu.addMenu(_("&Appearance")))
    tip = _("A black table, large four-colour cards, and strong outlines everywhere")
    add_switch(window, menu, "high_contrast", _("High &Contrast"), tip)
    add_switch(
        window, menu, "sound", _("&Sound"), _("Play quiet sounds as the cards move"), "Ctrl+M"
    )


def _add_appearances(window: Shell, menu: QMenu) -> None:
    preferences, group = window.preferences, QActionGroup(menu)

    def is_chosen(value: str) -> bool:
        return preferences.now.appearance == value

    for value, text, tip in (
        ("system", _("As the &System"), _("Be light or dark as the rest of the desktop is")),
        ("light", _("&Light"), _("Light menus, bars and dialogs")),
        ("dark", _("&Dark"), _("Dark menus, bars and dialogs")),
    ):
        choose, chosen = partial(preferences.change, appearance=value), partial(is_chosen, value)
        group.addAction(
            window.commands.add(menu, f"appearance-{value}", text, tip, choose, checked=chosen)
        )
