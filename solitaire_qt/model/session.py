"""One deal as it has been played: its steps, the place among them, and the time taken."""

import os
from collections.abc import Iterable
from typing import NamedTuple

from solitaire_qt.model import engine, scoring
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.options import Options
from solitaire_qt.model.position import Position


class Step(NamedTuple):
    """One gesture with the conveniences that followed it: what a single undo takes back."""

    moves: tuple[Move, ...]
    at: float = 0.0  # the clock when it was made, for Standard scoring's time penalty


class _State(NamedTuple):
    """What holds after a step. Keeping it makes undo, the score and the counts free."""

    position: Position
    moves: int
    timed_points: int
    at: float
    free_play: bool
    won: bool


class Session:
    def __init__(
        self, game: Game, deal: int, options: Options | None = None, pack: Pile | None = None
    ) -> None:
        self.id = os.urandom(16).hex()
        self.result_id = self.id  # shared by restarts, so that a game yields at most one result
        self.game = game
        self.deal = deal
        self.start_options = game.full_options(options)
        self.pack = game.pack(deal, options) if pack is None else pack
        self.steps: list[Step] = []
        self.cursor = 0  # steps in force; those beyond it can be redone
        # These three stay outside undo.
        self.seconds = 0.0
        self.timed = True  # false once the timer has been off or restarted
        self.aids: set[str] = set()  # "undo", "restart", "view-stack", "hint", "solver"
        start = game.lay_out(self.pack, options)
        self._states = [_State(start, 0, 0, 0.0, False, engine.is_won(game, start))]

    @property
    def position(self) -> Position:
        return self._states[self.cursor].position

    def position_at(self, cursor: int) -> Position:
        return self._states[cursor].position

    @property
    def board(self) -> Board:
        return Board(self.game, self.position)

    @property
    def move_count(self) -> int:
        """Single moves up to the cursor, not counting changes of option."""
        return self.moves_at(self.cursor)

    def moves_at(self, cursor: int) -> int:
        return self._states[cursor].moves

    @property
    def started(self) -> bool:
        """Whether the player has moved a card, even if that has been undone."""
        return self._states[-1].moves > 0

    @property
    def used_free_play(self) -> bool:
        """Whether a card was moved with the rules off, on the way to this position."""
        return self._states[self.cursor].free_play

    @property
    def won(self) -> bool:
        return self._states[self.cursor].won

    def restarted(self) -> "Session":
        """A new attempt at the same cards, under the options now in force."""
        again = Session(self.game, self.deal, dict(self.position.options), self.pack)
        again.result_id = self.result_id
        again.aids = self.aids | {"restart"} if self.started else set(self.aids)
        return again

    def moves(self) -> list[Move]:
        """The line from the deal to the cursor."""
        return [move for step in self.steps[: self.cursor] for move in step.moves]

    def add_step(self, moves: Iterable[Move], at: float | None = None) -> None:
        """Play a step at the cursor, in place of any that were undone.

        An illegal move raises InputError and changes nothing.
        """
        step = Step(tuple(moves), self.seconds if at is None else at)
        position, count, points, since, free_play, _won = self._states[self.cursor]
        points = scoring.add_points(points, [scoring.time_penalty(since, step.at)])
        for move in step.moves:
            before, position = position, engine.play(self.game, position, [move])
            if move.kind is not Kind.SET:
                count += 1
                free_play = free_play or before.free_play
            if "scoring" in self.start_options:
                boards = Board(self.game, before), Board(self.game, position)
                points = scoring.add_points(
                    points, scoring.standard_events(boards[0], move, boards[1])
                )
        self.steps[self.cursor :] = [step]
        self.cursor += 1
        won = engine.is_won(self.game, position)
        self._states[self.cursor :] = [_State(position, count, points, step.at, free_play, won)]

    def score(self) -> int:
        """The score as the player sees it: with time penalties and bonus, where they apply."""
        state = self._states[self.cursor]
        if not self.timed or state.position.option("scoring") != "standard":
            return engine.score(self.game, state.position)
        penalty = scoring.time_penalty(state.at, self.seconds)
        bonus = scoring.time_bonus(self.seconds) if self.won else 0
        return scoring.add_points(state.timed_points, [penalty]) + bonus
