"""The undo stack. The session keeps the steps, already validated; a command moves its cursor."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoCommand, QUndoStack

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.session import Session


class _StepCommand(QUndoCommand):
    def __init__(self, session: Session, index: int) -> None:
        super().__init__()
        self._session = session
        self._index = index

    def redo(self) -> None:
        self._session.cursor = self._index + 1

    def undo(self) -> None:
        self._session.cursor = self._index


class History(QUndoStack):
    """So that a long game opens quickly, it starts with only the two steps beside the cursor."""

    undo_title_changed = Signal(str)
    redo_title_changed = Signal(str)

    def __init__(self, parent: QObject, session: Session) -> None:
        super().__init__(parent)
        self.open(session)

    def open(self, session: Session) -> None:
        self._session = session
        self._load(max(0, session.cursor - 1), min(session.cursor + 1, len(session.steps)))
        self._announce_titles()

    def step_added(self) -> None:
        self.push(_StepCommand(self._session, self._session.cursor - 1))
        self._announce_titles()

    def go_to(self, cursor: int) -> None:
        if self.count() < len(self._session.steps):
            self._load(0, len(self._session.steps))
        self.setIndex(cursor)
        self._announce_titles()

    def _load(self, first: int, end: int) -> None:
        cursor = self._session.cursor
        self.blockSignals(True)
        self.clear()
        for index in range(first, end):
            self.push(_StepCommand(self._session, index))
        self.setIndex(cursor - first)
        self.blockSignals(False)
        self.indexChanged.emit(self.index())
        self.canUndoChanged.emit(self.canUndo())
        self.canRedoChanged.emit(self.canRedo())

    # Qt's own titles join "Undo" to a command's text, which no inflected language can translate.

    def undo_title(self) -> str:
        return self._titles(self._session.cursor - 1)[0] if self.canUndo() else _("&Undo")

    def redo_title(self) -> str:
        return self._titles(self._session.cursor)[1] if self.canRedo() else _("&Redo")

    def _announce_titles(self) -> None:
        # Not at `indexChanged`, which the stack also emits while it is being destroyed.
        self.undo_title_changed.emit(self.undo_title())
        self.redo_title_changed.emit(self.redo_title())

    def _titles(self, index: int) -> tuple[str, str]:
        from solitaire_qt.controller.step_titles import step_titles

        session = self._session
        before = Board(session.game, session.position_at(index))
        return step_titles(before, session.steps[index].moves)
