"""The main window: menus, a dockable toolbar, the table and the status bar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QEvent, QMargins, QSize, Qt, QTimer
from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from solitaire_qt.controller.controller import Controller
from solitaire_qt.view import platforms
from solitaire_qt.view.shell.margins import cache_margins, cached_margins
from solitaire_qt.view.shell.notices import Notices
from solitaire_qt.view.shell.title import window_title
from solitaire_qt.view.table.table import TableView
from solitaire_qt.view.theme.theme import Theme

if TYPE_CHECKING:
    from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
    from PySide6.QtWidgets import QDialog

_SETTLING_MS = 500  # for the bars to find their sizes
_FIRST_SIZE = QSize(1180, 840)


class Window(QMainWindow):
    """Its parts know it only as a `Shell` (see `protocol.py`)."""

    def __init__(self, controller: Controller, notices: Notices, table_first: bool = False) -> None:
        """With `table_first`, the first frame has only the cards, and `complete` follows it."""
        super().__init__()
        self.controller = controller
        self.preferences = controller.preferences
        self.records = controller.records
        self.notices = notices
        self.theme = Theme(self.preferences, self)
        self.theme.failed.connect(notices.tell)
        self._is_complete = False
        self._told = ""
        controller.told.connect(self._keep_for_status_bar)

        self._middle = QWidget(self)
        self.setCentralWidget(self._middle)
        self.column = QVBoxLayout(self._middle)
        self.column.setSpacing(0)
        self.table = TableView(controller, self.theme, self)
        self.column.addWidget(self.table, 1)
        self.setWindowTitle(window_title(controller))
        self._restore_place()
        if table_first and (margins := cached_margins()) is not None:
            self.column.setContentsMargins(margins)  # so that the table need not move for the bars
            self.table.first_painted.connect(self.complete)
        else:
            self.complete()
        self.table.setFocus()
        notices.attach(self)

    def _keep_for_status_bar(self, text: str) -> None:
        self._told = text

    def complete(self) -> None:
        """Add all that the first frame goes without. That has no text, so it loads no fonts."""
        if self._is_complete:
            return
        self._add_bars()
        self._add_commands()
        self.restoreState(QByteArray.fromBase64(self.preferences.now.window_state.encode()))
        self._is_complete = True
        self.setAcceptDrops(True)
        self.table.begin_showing_slots()
        self.table.after_first_frame(self.toolbar.mind_floating)
        QTimer.singleShot(_SETTLING_MS, self, self._remember_margins)
        self.controller.told.disconnect(self._keep_for_status_bar)
        if self._told:
            self.status.say(self._told)

    def _add_bars(self) -> None:
        from solitaire_qt.view.shell.commands import Commands
        from solitaire_qt.view.shell.status_bar import StatusBar
        from solitaire_qt.view.shell.toolbar import Toolbar

        self.column.setContentsMargins(0, 0, 0, 0)
        self.status = StatusBar(self.controller, self, self.table)
        self.setStatusBar(self.status)
        self.status.resize(self.width(), self.status.height())  # which decides its rows
        self.table.hovered.connect(self.status.explain_pile)
        self.table.explained.connect(self.status.spell_out)
        self.table.touched.connect(self.status.fold)
        self.commands = Commands(self)
        self.toolbar = Toolbar(self, self.commands)
        self.addToolBar(self.toolbar)
        for bar in (self.menuBar(), self.toolbar, self.status):
            bar.show()

    def _add_commands(self) -> None:
        from solitaire_qt.controller.adviser import Adviser
        from solitaire_qt.view.accessibility.accessibility import Accessibility
        from solitaire_qt.view.audio.sounds import Sounds
        from solitaire_qt.view.menus import cheats, game, help, moves, options, view
        from solitaire_qt.view.menus import window as window_menu
        from solitaire_qt.view.menus.advice import Advice
        from solitaire_qt.view.menus.files import Files
        from solitaire_qt.view.shell.dialog_watch import DialogWatch
        from solitaire_qt.view.table.end_panels import EndPanels
        from solitaire_qt.view.table.flash import Flash
        from solitaire_qt.view.table.mode_notice import ModeNotice

        controller = self.controller
        self.selection = self.table.selection
        self.adviser = Adviser(controller)
        DialogWatch(self, controller.timekeeper)
        self.flash = Flash(self.table)
        self.mode_notice = ModeNotice(self.table, self._foot_is_taken)
        self.files = Files(self)
        self.accessibility = Accessibility(self)
        game.add_menu(self)
        moves.add_menu(self)
        options.add_menu(self)
        cheats.add_menu(self)
        self.advice = Advice(self)
        view.add_menu(self)
        if platforms.has_window_menu():
            window_menu.add_menu(self)
        help.add_menu(self)
        self.toolbar.fill()
        self.end_panels = EndPanels(self)
        self.sounds = Sounds(self)

        self.commands.starting.connect(self.table.interrupt)
        self.commands.finished.connect(self.mode_notice.tell)
        self.toolbar.actionTriggered.connect(self.table.paint_changes)
        self.selection.picked_up.connect(self.status.drop_passing_notice)
        self.table.rescaled.connect(self.commands.ink_icons)
        controller.changed.connect(self._refresh)
        controller.pause_changed.connect(self._refresh)
        controller.midnight.passed.connect(self._refresh)
        self.preferences.changed.connect(self._refresh)
        self._refresh()

    def _foot_is_taken(self) -> bool:
        return bool(self.end_panels.banner or self.status.covers_table)

    @property
    def widget(self) -> QMainWindow:
        return self

    def _restore_place(self) -> None:
        self.setMinimumSize(560, 420)
        stored = self.preferences.now
        if not self.restoreGeometry(QByteArray.fromBase64(stored.geometry.encode())):
            self.resize(_FIRST_SIZE.boundedTo(self.screen().availableSize() * 0.92))

    def _remember_margins(self) -> None:
        """Not while a panel is open, which no start shows."""
        from PySide6.QtWidgets import QDockWidget

        if self.isVisible() and not any(
            dock.isVisible() for dock in self.findChildren(QDockWidget)
        ):
            inner, outer = self._middle.geometry(), self.rect()
            right, bottom = outer.right() - inner.right(), outer.bottom() - inner.bottom()
            cache_margins(QMargins(inner.x(), inner.y(), right, bottom))

    def _refresh(self) -> None:
        if (title := window_title(self.controller)) != self.windowTitle():
            self.setWindowTitle(title)
        self.commands.refresh()
        self.toolbar.offer_way_back(bool(self.controller.daily))

    def open_dialog(self, dialog: QDialog) -> None:
        """Show it over the window, and delete it afterwards. No nested event loop is run."""
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if dialog.inherits("QFileDialog"):
            dialog.open()  # macOS would put off an application-modal one until `exec`
        else:
            dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
            dialog.show()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.WindowStateChange:
            self.table.interrupt()
            self.controller.set_away(self.isMinimized())
            if self._is_complete:
                self.commands.refresh()
        elif event.type() == QEvent.Type.PaletteChange and self._is_complete:
            self.commands.ink_icons()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._is_complete:
            self.toolbar.fit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _can_be_opened(event):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if _can_be_opened(event):
            event.acceptProposedAction()
            self.files.open_data(event.mimeData())

    def closeEvent(self, event: QCloseEvent) -> None:
        self.complete()
        self.adviser.stop()
        self.end_panels.clear()
        self.theme.close()
        self.sounds.close()
        self._remember_margins()
        self.preferences.change(
            geometry=bytes(self.saveGeometry().toBase64().data()).decode(),
            window_state=bytes(self.saveState().toBase64().data()).decode(),
        )
        self.controller.close()
        super().closeEvent(event)


def _can_be_opened(event: QDropEvent) -> bool:
    data = event.mimeData()
    return any(url.isLocalFile() for url in data.urls()) if data.hasUrls() else data.hasText()
