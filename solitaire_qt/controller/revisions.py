"""The successive values of something that is being edited, on Qt's undo stack."""

from typing import Generic, TypeVar

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

T = TypeVar("T")


class Revisions(QObject, Generic[T]):
    changed = Signal()

    def __init__(self, first: T, parent: QObject) -> None:
        super().__init__(parent)
        self.stack = QUndoStack(self)
        self._values = [first]
        self._author: object = None
        self.stack.indexChanged.connect(self._moved)

    @property
    def now(self) -> T:
        return self._values[self.stack.index()]

    def continues(self, author: object) -> bool:
        """Whether that author made the last step, so that its next value will replace it."""
        return author is not None and author == self._author

    def before(self, author: object) -> T:
        """The value that this author's next step starts from."""
        return self._values[self.stack.index() - self.continues(author)]

    def push(self, value: T, author: object = None) -> None:
        """What is typed into one field, its `author`, is one step."""
        if self.continues(author):
            self._values[-1] = value
            self.changed.emit()
        elif value != self.now:
            self._values[self.stack.index() + 1 :] = [value]
            self.stack.push(QUndoCommand())
            self._author = author

    def end_step(self) -> None:
        self._author = None

    def _moved(self) -> None:
        self._author = None
        self.changed.emit()
