"""The Window menu, which macOS expects."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence

from solitaire_qt.i18n import _

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    menu, add = window.menuBar().addMenu(_("&Window")), window.commands.add
    tip = _("Put the window in the Dock, and stop the clock")
    # Set apart, because `add` keeps every other command off the system's keys.
    add(menu, "minimize", _("&Minimize"), tip, window.widget.showMinimized).setShortcut(
        QKeySequence("Ctrl+M")
    )
    add(
        menu,
        "zoom",
        _("&Zoom"),
        _("Make the window as large as it can be, or put it back"),
        lambda: window.widget.setWindowState(
            window.widget.windowState() ^ Qt.WindowState.WindowMaximized
        ),
    )
    tip = _("Leave; the game will be here when you come back")
    add(menu, "close", _("&Close"), tip, window.widget.close, "Ctrl+W")
