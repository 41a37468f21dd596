"""What is on the table, for all that show it. Only the controller changes it."""

from PySide6.QtCore import QObject

from solitaire_qt.model.board import Board
from solitaire_qt.model.daily import Daily, daily_of
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.model.session import Session


class TableState(QObject):
    session: Session

    def __init__(self) -> None:
        super().__init__()
        self.paused = False
        self.replay_cursor: int | None = None
        self._replayed: Session | None = None

    @property
    def game(self) -> Game:
        return self.session.game.under(self.session.start_options)

    @property
    def daily(self) -> Daily | None:
        return daily_of(self.session.result_id)

    @property
    def position(self) -> Position:
        """The position on view: in a replay, not the one being played."""
        cursor = self.replay_cursor
        return self.session.position if cursor is None else self.on_view.position_at(cursor)

    @property
    def on_view(self) -> Session:
        """The game being played, unless a replay shows another play of its deal."""
        return self._replayed if self._replayed and self.replay_cursor is not None else self.session

    @property
    def cursor_on_view(self) -> int:
        return self.session.cursor if self.replay_cursor is None else self.replay_cursor

    @property
    def board(self) -> Board:
        return Board(self.game, self.position)

    @property
    def options(self) -> dict[str, str]:
        return dict(self.session.position.options)

    @property
    def free_play(self) -> bool:
        """Of the game being played, whatever a replay shows."""
        return self.session.position.free_play

    @property
    def accepts_moves(self) -> bool:
        """A won game is over, unless there are no rules to say so."""
        over = self.session.won and not self.free_play
        return not (self.paused or self.replay_cursor is not None or over)

    @property
    def can_undo(self) -> bool:
        return self.session.cursor > 0

    @property
    def can_redo(self) -> bool:
        return self.session.cursor < len(self.session.steps)
