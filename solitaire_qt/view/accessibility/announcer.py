"""Gets words spoken, by putting them before the name of whatever has the focus.

Not every screen reader speaks an announcement event or a status bar. Orca speaks that name.
VoiceOver may not, so it gets an announcement too.
"""

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from solitaire_qt.i18n import paragraph
from solitaire_qt.view import platforms
from solitaire_qt.view.accessibility.accessible_piles import AccessiblePile, AccessiblePiles
from solitaire_qt.view.accessibility.focus import on_focus_change
from solitaire_qt.view.accessibility.keyboard import Keyboard
from solitaire_qt.view.table.table import TableView

_RESIZE_PAUSE_MS = 150
# Orca misses a new name that comes while it is still busy with the focus's arrival.
_ARRIVAL_MS = 400


class Announcer(QObject):
    def __init__(self, table: TableView, keyboard: Keyboard) -> None:
        super().__init__(table)
        self.accessible_piles = AccessiblePiles(table, keyboard)
        self._table = table
        self._waiting: list[str] = []
        self._aside = self._afterword = ""
        self._last = ""
        self._borrowed: tuple[QWidget, str, str] | None = None  # with its own and its heard name
        self._arriving = QDeadlineTimer()
        # All that one key brings about is said together.
        self._speak_timer = QTimer(self, singleShot=True)
        self._speak_timer.timeout.connect(self._speak)
        table.arranged.connect(self._arranged)
        table.selection.changed.connect(self._soon)
        table.controller.pause_changed.connect(self._soon)
        keyboard.cursor.moved.connect(self._soon)
        on_focus_change(self._focus_changed)
        self._soon()

    def say(self, text: str) -> None:
        if text and text not in self._waiting:
            self._waiting.append(text)
            self._soon()

    def add(self, text: str) -> None:
        """Say this after all else that comes of the same key."""
        self._afterword = text
        self._soon()

    def mention(self, text: str) -> None:
        """Say this only if nothing else comes of the same key."""
        self._aside = text
        self._soon()

    def _soon(self) -> None:
        self._speak_timer.start(0)

    def _arranged(self) -> None:
        if not self._speak_timer.isActive() or self._speak_timer.interval() == _RESIZE_PAUSE_MS:
            self._speak_timer.start(_RESIZE_PAUSE_MS)

    def _focus_changed(self) -> None:
        self._arriving.setRemainingTime(_ARRIVAL_MS)
        self._give_back()
        self._soon()  # or old news would be read out again when the focus returns

    def _give_back(self) -> None:
        if self._borrowed:
            widget, name, _heard = self._borrowed
            self._borrowed = None
            if isValid(widget):
                widget.setAccessibleName(name)

    def _speak(self) -> None:
        news = paragraph(filter(None, [*(self._waiting or [self._aside]), self._afterword]))
        if news and self.accessible_piles.cursor_has_focus() and not self._arriving.hasExpired():
            self._speak_timer.start(self._arriving.remainingTime())
            return
        self._waiting, self._aside, self._afterword = [], "", ""
        if news:
            # A name that stays the same is not spoken again.
            self._last = news = f"{news} " if news == self._last else news
        table = self._table
        focused = table.window().focusWidget()
        on_table = focused is table or isinstance(focused, AccessiblePile)
        self.accessible_piles.update(news if on_table else "")
        if news and (not on_table or table.controller.paused):
            self._borrow(table if on_table else focused, news)
        if news and platforms.needs_announcements():
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(table, news))

    def _borrow(self, widget: QWidget | None, news: str) -> None:
        if widget is None:
            return
        if self._borrowed is None or self._borrowed[0] is not widget:
            self._give_back()
            heard = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            self._borrowed = (widget, widget.accessibleName(), heard)
        widget.setAccessibleName(f"{news} {self._borrowed[2]}")
