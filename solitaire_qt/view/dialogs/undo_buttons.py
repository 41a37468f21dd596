"""Undo and Redo for a dialog in which something is edited."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut, QUndoStack
from PySide6.QtWidgets import QApplication, QDialog, QHBoxLayout, QToolButton, QWidget

from solitaire_qt.i18n import _
from solitaire_qt.view.accessibility.focus import on_focus_change
from solitaire_qt.view.platforms import key_name
from solitaire_qt.view.theme.icons import icon

_UNDO, _REDO = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo


class UndoButtons(QWidget):
    """Their keys are the dialog's, even in a text field, which has a history of its own."""

    def __init__(self, stack: QUndoStack, dialog: QDialog, finish: Callable[[], None]) -> None:
        """`finish` takes in whatever has just been typed."""
        super().__init__(dialog)
        self._finish = finish
        QHBoxLayout(self).setContentsMargins(0, 0, 0, 0)
        self.undo = self._add("undo", _("Undo"), _UNDO, stack.undo)
        self.redo = self._add("redo", _("Redo"), _REDO, stack.redo)
        stack.canUndoChanged.connect(self.undo.setEnabled)
        stack.canRedoChanged.connect(self.redo.setEnabled)
        on_focus_change(self._watch)

    def _add(
        self, name: str, title: str, key: QKeySequence.StandardKey, step: Callable[[], None]
    ) -> QToolButton:
        def run() -> None:
            self._finish()
            step()

        button = QToolButton(self, autoRaise=True)
        button.setIcon(icon(name))
        button.setText(title)
        button.setToolTip(f"{title} ({key_name(QKeySequence(key))})")
        button.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        button.setEnabled(False)
        button.clicked.connect(run)
        QShortcut(key, self.window()).activated.connect(run)
        layout = self.layout()
        assert layout
        layout.addWidget(button)
        return button

    def _watch(self) -> None:
        focused = QApplication.focusWidget()
        if focused and focused.window() is self.window():
            focused.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            return event.matches(_UNDO) or event.matches(_REDO)
        return False
