"""Makes the keys work under a layout that lacks Latin letters, or has its digits behind Shift.

Such a key counts as the one that an American keyboard has in its place. It still types its own
character. Qt does a part of this, but only for shortcuts, and only beside a Latin layout.
"""

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QWidget
from shiboken6 import isValid

from solitaire_qt.view import platforms
from solitaire_qt.view.accessibility.focus import on_focus_change

_OTHER_SCRIPTS = range(0x370, Qt.Key.Key_Escape)  # from Greek, up to the keys that type nothing
# Greek and Hebrew have fewer letters, and put punctuation in these places.
_SPARE_PLACES = {"Q": ";:/", "W": "'"}
_KEY_EVENTS = (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride)


def latin_key(event: QKeyEvent) -> int:
    key, place = event.key(), platforms.key_place(event)
    if not place or key >= _OTHER_SCRIPTS.stop:
        return key
    if place.isdigit():
        foreign = Qt.KeyboardModifier.ShiftModifier not in event.modifiers()
        foreign = foreign and not ord("0") <= key <= ord("9")
    else:
        foreign = key in _OTHER_SCRIPTS or chr(key) in _SPARE_PLACES.get(place, "")
    return ord(place) if foreign else key


class LatinKeys(QObject):
    """Watches whichever widget has the focus, in the window and in its dialogs."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._watched: QWidget | None = None
        on_focus_change(self._follow_focus)
        self._follow_focus()

    def _follow_focus(self) -> None:
        if self._watched is not None and isValid(self._watched):
            self._watched.removeEventFilter(self)
        self._watched = QApplication.focusWidget()
        if self._watched is not None:
            self._watched.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QKeyEvent) or event.type() not in _KEY_EVENTS:
            return False
        key = latin_key(event)
        if key == event.key():
            return False

        def taken(kind: QEvent.Type) -> bool:
            latin = QKeyEvent(kind, key, event.modifiers(), event.text(), event.isAutoRepeat())
            QApplication.sendEvent(watched, latin)
            return latin.isAccepted()

        # In Qt's own order: the widget may claim the key, then a shortcut, then the widget.
        claimed = taken(QEvent.Type.ShortcutOverride)
        if event.type() == QEvent.Type.ShortcutOverride:
            event.setAccepted(claimed)
            return True
        keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(key)))
        if claimed or not _run_shortcut(keys):
            taken(QEvent.Type.KeyPress)
        event.accept()
        return True


def _run_shortcut(keys: QKeySequence) -> bool:
    """Qt has no call for this."""
    window = QApplication.activeWindow()
    if window is None:
        return False
    for action in window.findChildren(QAction):
        if keys in action.shortcuts() and action.isEnabled() and _shows_in(action, window):
            action.trigger()
            return True
    for shortcut in window.findChildren(QShortcut):
        if keys in shortcut.keys() and shortcut.isEnabled() and _shows_in(shortcut, window):  # noqa: SIM118
            shortcut.activated.emit()
            return True
    return False


def _shows_in(part: QObject | None, window: QWidget) -> bool:
    while part is not None and not isinstance(part, QWidget):
        part = part.parent()
    return part is not None and part.isVisible() and part.window() is window
