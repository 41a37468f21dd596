"""What a family adds to the search: the part of its heuristic that looks across piles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import HOME, STOCK, TABLEAU, Layout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_NEVER: Final = 16 * 12


class Judge:
    """Counts the cards that lie on those which the foundations want now."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def cost(self, piles: list[Stack]) -> i64:
        """DEAD only for a position that cannot be won."""
        if not self.weights.dig:
            return 0
        wanted: i64 = 0
        for stack in piles:
            if stack.kind.use == HOME:
                wanted |= stack.wants
        above: i64 = 0
        for stack in piles:
            if stack.holds & wanted and stack.kind.use != STOCK:
                size = stack.size
                while stack.holds & wanted:
                    if stack.bit & wanted:
                        above += size - stack.size
                    stack = stack.below
        return above * self.weights.dig


class Timetable(Judge):
    """For foundations that ignore suits: books each waiting card a place in one of them.

    Going up a pile, a card takes the latest free place that comes before those of the cards
    beneath. It costs if there is none.
    """

    def __init__(self, weights: Weights, layout: Layout) -> None:
        super().__init__(weights)
        self.homes = bytes([place for place, kind in enumerate(layout.kinds) if kind.series])
        series = [layout.kinds[home].series for home in self.homes]
        self.places = bytes([ranks.index(rank) for rank in range(13) for ranks in series])
        self.taken: i64 = 0
        self.heights: i64 = 0
        self.first_places: i64 = 0  # the earliest booked in the pile, by foundation
        self.total: i64 = 0

    def cost(self, piles: list[Stack]) -> i64:
        taken: i64 = 0  # 13 bits for each foundation
        heights: i64 = 0  # and here 4
        one: i64 = 1
        home: i64 = 0
        while home < 4:
            size = min(13, piles[self.homes[home]].size)
            taken |= (one << size) - 1 << 13 * home
            heights |= size << 4 * home
            home += 1
        self.taken, self.heights = taken, heights
        self.total = 0
        for stack in piles:
            if stack.kind.use == TABLEAU:
                earliest = self._book(stack)
                self.total -= earliest * self.weights.reserve // 16
        return self.total + super().cost(piles)

    def _book(self, stack: Stack) -> i64:
        """Returns the earliest time booked in the pile."""
        if stack.size == 0:
            self.first_places = 0xFFFF
            return _NEVER
        limit = self._book(stack.below)
        weights = self.weights
        rank = stack.card >> 2
        best: i64 = -1
        best_cost: i64 = DEAD
        best_time: i64 = limit
        home: i64 = 0
        while home < 4:
            place: i64 = self.places[4 * rank + home]
            if not self.taken >> 13 * home + place & 1:
                time = 16 * place - weights.mixed * (self.heights >> 4 * home & 15)
                cost = (limit - time) * weights.hidden // 64
                if time > limit:
                    cost = weights.stuck + (time - limit) * weights.waste_gap // 16
                if place > self.first_places >> 4 * home & 15:
                    cost += weights.waste_block
                if cost < best_cost:
                    best, best_cost, best_time = home, cost, time
            home += 1
        if best < 0:
            return limit
        one: i64 = 1
        place = self.places[4 * rank + best]
        self.taken |= one << 13 * best + place
        first = self.first_places >> 4 * best & 15
        if place < first:
            self.first_places -= first - place << 4 * best
        self.total += best_cost
        return min(limit, best_time)
