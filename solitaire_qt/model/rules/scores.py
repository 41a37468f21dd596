"""Systems of scoring. The first of a game's that is in force gives the score."""

from collections.abc import Iterable
from typing import Annotated, ClassVar, NamedTuple

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.options import Varying, value_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.settings import Points
from solitaire_qt.model.values import Spelling

_LEAST_BONUS_SECONDS = 30


class Scoring(Rule):
    shown: ClassVar[bool] = True

    def score(self, board: Board) -> int:
        """Without what the clock costs or earns."""
        return board.game.goal.progress(board)

    def table(self, board: Board) -> list[tuple[int, str]]:
        """For the help: the points of each event."""
        return []


class Progress(Scoring, tag="progress"):
    """What the goal counts. It is the score of a game that has no other."""

    meaning = N_("What the goals count, or only the first.")

    first_goal: bool = False  # further goals add nothing

    def score(self, board: Board) -> int:
        goal = board.game.goal
        return (goal.parts(board.options)[0] if self.first_goal else goal).progress(board)

    def describe(self, board: Board) -> str:
        return _("The score counts the {things}.").format(things=board.game.goal.measure)


class NoScore(Scoring, tag="none"):
    meaning = N_("No score.")
    shown = False

    def score(self, board: Board) -> int:
        return 0

    def describe(self, board: Board) -> str:
        return _("No score is kept.")


class Wager(Scoring, tag="wager"):
    """Money: a deal costs a stake, and each step towards the goal pays."""

    meaning = N_("Money: `pays` for each thing that the goal counts, less the stake.")

    stake: Points = 52
    pays: Points = 5

    def score(self, board: Board) -> int:
        return self.pays * board.game.goal.progress(board) - self.stake

    def describe(self, board: Board) -> str:
        if any(spec.series for spec in board.game.piles):
            text = _("A deal costs {stake}, and each card on a foundation pays {pays}.")
        else:
            text = _("A deal costs {stake}, and each of the {things} pays {pays}.")
        return text.format(stake=self.stake, pays=self.pays, things=board.game.goal.measure)


class MovePoints(NamedTuple):
    source: Role
    target: Role
    points: int


class EventPoints(Scoring, tag="points"):
    """Points for events, never below 0. They are kept while out of force, for a later switch."""

    meaning = N_(
        "Points for events, from 0 to `most`. `redeal` is charged after `free_passes`; a timed "
        "win of 30 s or more earns `bonus` divided by its seconds."
    )

    moves: Annotated[tuple[MovePoints, ...], Spelling("move points")] = ()
    turn_up: Points = 0
    redeal: Annotated[Varying[int], Spelling("points", by_option=True)] = 0
    free_passes: Annotated[Varying[int], Spelling("count", by_option=True)] = 1
    # Without a ceiling, a card carried back in Free Play could be scored again for ever.
    most: Points = 1_000_000
    ten_seconds: Points = 0
    bonus: Points = 0

    def score(self, board: Board) -> int:
        return board.points

    def events(self, before: Board, move: Move, after: Board) -> list[int]:
        """The points of each event in a move."""
        if before.free_play:
            return []
        if move.kind is Kind.REDEAL:
            free = after.passes <= value_of(self.free_passes, before.options)
            return [0 if free else value_of(self.redeal, before.options)]
        events = [self.turn_up] * (_face_down_in_tableau(before) - _face_down_in_tableau(after))
        if move.kind is Kind.SHIFT:
            roles = (before.game.specs[move.source].role, before.game.specs[move.target].role)
            events.insert(0, next((each.points for each in self.moves if each[:2] == roles), 0))
        return events

    def add(self, points: int, events: Iterable[int]) -> int:
        for event in events:
            points = max(0, min(points + event, self.most))
        return points

    def time_penalty(self, since: float, until: float) -> int:
        """The charge for the clock between two readings, as an event."""
        return self.ten_seconds * max(0, int(until // 10) - int(since // 10))

    def time_bonus(self, seconds: float) -> int:
        return self.bonus // int(seconds) if seconds >= _LEAST_BONUS_SECONDS else 0

    def table(self, board: Board) -> list[tuple[int, str]]:
        def kind(role: Role) -> str:
            return next((spec.kind for spec in board.game.piles if spec.role is role), "")

        free = value_of(self.free_passes, board.options)
        rows = [
            *(
                (points, _("{source} to {target}").format(source=kind(source), target=kind(target)))
                for source, target, points in self.moves
            ),
            (self.turn_up, _("A column's card turned up")),
            (
                value_of(self.redeal, board.options),
                _("Each redeal after pass {count}").format(count=free)
                if free > 1
                else _("Each redeal"),
            ),
            (self.ten_seconds, _("Every ten seconds on the timer")),
        ]
        return [row for row in rows if row[0]]

    def describe(self, board: Board) -> str:
        bonus = _(
            "A timed win that takes {least} seconds or more earns a bonus of {bonus:,} divided by"
            " its seconds."
        ).format(least=_LEAST_BONUS_SECONDS, bonus=self.bonus)
        return paragraph([_("The score never falls below 0."), *([bonus] if self.bonus else [])])


def _face_down_in_tableau(board: Board) -> int:
    columns = board.game.named(Role.TABLEAU)
    return sum(not is_up(card) for name in columns for card in board.piles[name])
