"""Klondike's scores, under the names that the first release gave their parts."""

from collections.abc import Iterable

from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import Move
from solitaire_qt.model.rules.scores import EventPoints, Scoring, Wager

_KLONDIKE = get_game("klondike")
_POINTS = _KLONDIKE.event_points or EventPoints()
VEGAS_STAKE = next(each.stake for each in _KLONDIKE.all_scoring if isinstance(each, Wager))
VEGAS_PASSES = {
    draw: _KLONDIKE.redeal.limit(_KLONDIKE.bare_table({"draw": draw, "scoring": "vegas"}))
    for draw in _KLONDIKE.option("draw").values
}


def klondike_scoring(game: Game) -> tuple[Scoring, ...]:
    """A game made in Python is scored like Klondike if it has that game's option for it."""
    return _KLONDIKE.all_scoring if "scoring" in game.all_options else ()


def standard_events(before: Board, move: Move, after: Board) -> list[int]:
    points = before.game.event_points
    return points.events(before, move, after) if points else []


def add_points(points: int, events: Iterable[int]) -> int:
    return _POINTS.add(points, events)


def time_penalty(since: float, until: float) -> int:
    return _POINTS.time_penalty(since, until)


def time_bonus(seconds: float) -> int:
    return _POINTS.time_bonus(seconds)
