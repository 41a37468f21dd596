"""Scores: each game's natural one, and Klondike's Standard and Vegas."""

from collections.abc import Iterable

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role

VEGAS_STAKE = 52
VEGAS_PASSES = {"1": 1, "3": 3}  # by the size of the draw
# All that one game's moves can earn. Without this ceiling, a card carried back in Free Play
# could be scored again for ever.
_MOST_POINTS = 745
_SHIFT_POINTS = {
    (Role.WASTE, Role.TABLEAU): 5,
    (Role.WASTE, Role.FOUNDATION): 10,
    (Role.TABLEAU, Role.FOUNDATION): 10,
    (Role.FOUNDATION, Role.TABLEAU): -15,
}


def standard_events(before: Board, move: Move, after: Board) -> list[int]:
    """The points of each event in a move. They are kept under any system, for a later switch."""
    if "scoring" not in before.options or before.free_play:
        return []
    if move.kind is Kind.REDEAL:
        return [-100 if before.options["draw"] == "1" else -20 if after.passes >= 4 else 0]
    events = [5] * (_face_down_in_tableau(before) - _face_down_in_tableau(after))
    if move.kind is Kind.SHIFT:
        specs = before.game.specs
        events.insert(0, _SHIFT_POINTS.get((specs[move.source].role, specs[move.target].role), 0))
    return events


def _face_down_in_tableau(board: Board) -> int:
    columns = board.game.named(Role.TABLEAU)
    return sum(not is_up(card) for name in columns for card in board.piles[name])


def add_points(points: int, events: Iterable[int]) -> int:
    for event in events:
        points = max(0, min(points + event, _MOST_POINTS))
    return points


def time_penalty(since: float, until: float) -> int:
    """Standard scoring's charge for the clock between two readings, as a negative event."""
    return -2 * max(0, int(until // 10) - int(since // 10))


def time_bonus(seconds: float) -> int:
    return 700_000 // int(seconds) if seconds >= 30 else 0


def score(board: Board) -> int:
    """The score without time penalties and bonuses."""
    system = board.options.get("scoring")
    if system == "standard":
        return board.points
    if system == "none":
        return 0
    progress = board.game.goal.progress(board)
    return 5 * progress - VEGAS_STAKE if system == "vegas" else progress
