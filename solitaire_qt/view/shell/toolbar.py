"""The dockable toolbar, with words beside as many of its icons as there is room for."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtWidgets import QToolBar, QWidget

from solitaire_qt.i18n import _
from solitaire_qt.view.shell.commands import Commands
from solitaire_qt.view.theme.resources import ICON_SIZE

_GROUPS = (
    ("new", "restart", "choose", "calendar"),
    ("undo", "redo", "hint"),
    ("free-play", "pause"),
    ("deck", "statistics", "help"),
)
_WAY_BACK = "own-game"
# The icons that are hardest to guess come first, and keep their words longest.
_NEEDING_WORDS = (
    *(_WAY_BACK, "new", "choose", "free-play", "calendar", "hint", "restart", "deck"),
    *("statistics", "undo", "redo", "pause", "help"),
)
_ICON_ONLY = QAction.Priority.LowPriority
_GAP = 4  # that QToolButton leaves between icon and words, besides a space at each end


class Toolbar(QToolBar):
    def __init__(self, window: QWidget, commands: Commands) -> None:
        self._words: dict[QAction, int] = {}
        self._bare_width = 0
        super().__init__(_("Toolbar"), window, iconSize=QSize(ICON_SIZE, ICON_SIZE))
        self._window = window
        self._commands = commands
        self.setObjectName("toolbar")
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.orientationChanged.connect(self._measure)

    def fill(self) -> None:
        for group in _GROUPS:
            if self.actions():
                self.addSeparator()
            self.addActions([self._commands[name] for name in group])
        self._commands.ink_icons()
        self._measure()

    def offer_way_back(self, wanted: bool) -> None:
        """My Game is here only while a daily deal is on the table."""
        back, actions = self._commands[_WAY_BACK], self.actions()
        if wanted == (back in actions):
            return
        if wanted:
            self.insertAction(actions[actions.index(self._commands["calendar"]) + 1], back)
        else:
            self.removeAction(back)
        self._measure()

    def _measure(self) -> None:
        """What each button's words add, and the width without any."""
        metrics, shown = self.fontMetrics(), self.actions()
        self._words = {
            action: metrics.horizontalAdvance(f" {action.iconText()} ") + _GAP
            for name in _NEEDING_WORDS
            if (action := self._commands[name]) in shown
        }
        worded = (width for each, width in self._words.items() if each.priority() != _ICON_ONLY)
        # With a pixel to spare for each button's rounding.
        self._bare_width = self.sizeHint().width() - sum(worded) + len(self._words)
        self.fit()

    def fit(self) -> None:
        is_level = self.orientation() is Qt.Orientation.Horizontal
        room = self._window.width() - self._bare_width if is_level else -1
        for action, width in self._words.items():
            room -= width
            action.setPriority(QAction.Priority.NormalPriority if room >= 0 else _ICON_ONLY)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if self._words and event.type() in (QEvent.Type.FontChange, QEvent.Type.StyleChange):
            QTimer.singleShot(0, self, self._measure)  # once the buttons have changed too
        elif event.type() == QEvent.Type.PaletteChange and (layout := self.layout()):
            layout.invalidate()  # which asks the style anew for the overflow button's arrows

    def mind_floating(self) -> None:
        """Call it once the window is on screen."""
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.focusWindowChanged.connect(self._return_the_keys)
        # Restored, it may have come on screen before the window did, and lie beneath it.
        if self.isFloating() and self.isVisible():
            self.hide()
            self.show()

    def _return_the_keys(self) -> None:
        """A floating toolbar has no use for the keyboard, which it takes at every click."""
        focused = QGuiApplication.focusWindow() if self.isFloating() else None
        if focused and focused is self.windowHandle():
            self._window.activateWindow()
