"""Finds where a game was lost."""

import time
from collections.abc import Sequence
from itertools import groupby

from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Move
from solitaire_qt.model.position import Position
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.protocol import Review
from solitaire_qt.solver.solve import UNKNOWN, WINNABLE, examine

_FIRST_NODES = 5000


class _Stretch:
    """Positions under one set of rules. Among them, the winnable ones all precede the lost."""

    def __init__(self, places: list[int]) -> None:
        self.first, self.last = places[0], places[-1]
        self.won = self.first - 1
        self.lost = self.last + 1
        self.keep: Move | None = None

    @property
    def is_settled(self) -> bool:
        return self.won + 1 == self.lost

    def narrow(self, game: Game, history: Sequence[Position], nodes: int, deadline: float) -> None:
        """Bisect, starting from the end, and taking what stays unknown for lost."""
        end = self.lost
        place = end - 1
        while self.won < place and time.process_time() < deadline:
            found = examine(game, history[place], nodes, deadline)
            if found.outcome == WINNABLE:
                self._follow(history, place, found.steps)
            else:
                end = place
                if found.outcome != UNKNOWN:
                    self.lost = place
            place = (self.won + end) // 2

    def _follow(self, history: Sequence[Position], place: int, line: Sequence[Step]) -> None:
        """Where the player came onto the winning line, the game was winnable too."""
        positions = [history[place], *(after for _move, after in line)]
        moves = [*(move for move, _after in line), None]
        keeps = {
            position._replace(points=0): move
            for position, move in zip(positions, moves, strict=True)
        }
        for later in range(place, self.lost):
            if (position := history[later]._replace(points=0)) in keeps:
                self.won, self.keep = later, keeps[position]


def review(game: Game, history: Sequence[Position], seconds: float) -> Review:
    deadline = time.process_time() + seconds
    start = _start_of_play(history)
    runs = groupby(range(start, len(history)), lambda place: history[place].options)
    stretches = [_Stretch(list(places)) for _options, places in runs]
    stretches = [each for each in reversed(stretches) if not history[each.first].free_play]
    nodes = _FIRST_NODES
    while time.process_time() < deadline and not all(each.is_settled for each in stretches):
        for count, stretch in enumerate(stretches, 1):
            stretch.narrow(game, history, nodes, deadline)
            if stretch.won >= stretch.first:
                stretches = stretches[:count]  # no earlier win can be the last
                break
        nodes *= 4
    lost = {place for each in stretches for place in range(each.lost, each.last + 1)}
    for stretch in stretches:
        if stretch.won >= stretch.first:
            rules_changed = stretch.won == stretch.last < len(history) - 1
            keep = None if rules_changed else stretch.keep
            return Review(stretch.won, stretch.won + 1 in lost, keep)
    return Review(None, start in lost, None)


def _start_of_play(history: Sequence[Position]) -> int:
    """Options that were chosen before a card moved are the game's own, and no mistake."""
    moved = (place for place, each in enumerate(history) if each.piles != history[0].piles)
    return next(moved, len(history)) - 1
