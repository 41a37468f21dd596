"""Methods that the window no longer needs, reached only through `old_names`."""

from solitaire_qt.model.board import Board
from solitaire_qt.view.table.layout import TableLayout
from solitaire_qt.view.table.slots import Slots, slot_marks


def show_board(slots: Slots, board: Board | None, layout: TableLayout) -> None:
    slots.show(slot_marks(board, layout) if board else {}, layout)
