"""The View menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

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
    tip = _("A black table, strong outlines, and large four-colour cards")
    add_switch(window, menu, "high_contrast", _("High &Contrast"), tip)
    add_switch(
        window, menu, "sound", _("&Sound"), _("Play quiet sounds as the cards move"), "Ctrl+M"
    )
