"""A score that runs along with the game: for moves, removals, streaks, peaks and rows."""

from typing import TYPE_CHECKING, Annotated

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Tally
from solitaire_qt.model.rules.requirements import (
    lacks_tableau,
)
from solitaire_qt.model.rules.scores import Scoring
from solitaire_qt.model.rules.settings import Points
from solitaire_qt.model.values import Spelling

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game

Prizes = Annotated[tuple[int, ...], Spelling("prizes")]  # for the first time, the second...


class RunningScore(Scoring, tag="running"):
    """It is kept while out of force, for a later switch.

    Only getting further than ever before earns, so a card that was put back earns nothing again.
    """

    meaning = N_(
        "Points for each move, each removal, each earlier removal since the stock was turned, "
        "each complete foundation, each emptied pile of the tableau's top row, and each emptied "
        "row. A removal is a discard or, with no discard pile, a gain on the goal. Only getting "
        "further than before earns, and Free Play earns nothing."
    )

    start: Points = 0
    move: Points = 0
    removal: Points = 0  # a move that discards or, with no discard pile, gains on the goal
    streak: Points = 0  # more, for each removal before it since the stock was turned
    foundation: Points = 0
    peaks: Prizes = ()  # piles of the tableau's highest row
    rows: Prizes = ()

    def score(self, board: Board) -> int:
        return self.start + board.tally.points

    def next_removal(self, board: Board) -> int:
        return self.removal + self.streak * board.tally.streak

    def tally_after(self, before: Board, move: Move, after: Board) -> Tally:
        points, streak, furthest = before.tally
        # A position that was typed in has got somewhere without a tally.
        old = furthest or self._reached(before)
        new = tuple(map(max, old, self._reached(after)))
        moved = move.kind is not Kind.SET
        if before.free_play and moved:
            return Tally(points, 0, new)
        # Each slice runs from the earlier count to the new one.
        removed, foundations, peaks, rows = map(slice, old, new)
        points += self.move * moved + self.foundation * (foundations.stop - foundations.start)
        points += sum(self.peaks[peaks]) + sum(self.rows[rows])
        if move.kind in (Kind.TURN, Kind.REDEAL):
            streak = 0
        elif removed.stop > removed.start:
            points, streak = points + self.next_removal(before), streak + 1
        return Tally(points, streak, new)

    def _reached(self, board: Board) -> tuple[int, ...]:
        game, piles = board.game, board.piles
        removed = complete = 0
        if self.removal or self.streak:
            discards = game.named(Role.DISCARD)
            removed = board.count(Role.DISCARD) if discards else game.goal.progress(board)
        if self.foundation:
            complete = sum(
                spec.series.is_complete(board.base, piles[spec.name])
                for spec in game.piles
                if spec.series
            )
        rows = game.tableau_rows
        peaks = sum(not piles[name] for name in rows[0]) if self.peaks else 0
        cleared = sum(not any(piles[name] for name in row) for row in rows) if self.rows else 0
        return removed, complete, peaks, cleared

    def mistake(self, game: "Game") -> str | None:
        if sum(isinstance(each, RunningScore) for each in game.all_scoring) > 1:
            return _("a game has only one running score")
        return lacks_tableau(game) if self.peaks or self.rows else None

    def table(self, board: Board) -> list[tuple[int, str]]:
        pairs = any(spec.pairs for spec in board.game.piles)
        removal = _("Each pair or lone card removed") if pairs else _("Each card played")
        if any(rule.tag == "attack" for rule in board.game.all_rules()):
            removal = _("Each attack")
        rows = [
            (self.start, _("At the deal")),
            (self.move, _("Each move, a turn of the stock included")),
            (self.removal, removal),
            (self.streak, _("More, for each one before it since the stock was last turned")),
            (self.foundation, _("Each foundation completed")),
            *(
                (points, _("Peak {number} cleared").format(number=number))
                for number, points in enumerate(self.peaks, 1)
            ),
            *(
                (points, _("Row {number} from the bottom cleared").format(number=number))
                for number, points in enumerate(self.rows, 1)
            ),
        ]
        return [row for row in rows if row[0]]

    def describe(self, board: Board) -> str:
        order = [_("Peaks count in the order in which you clear them.")] if self.peaks else []
        return paragraph([*order, _("Undo gives back the earlier score.")])
