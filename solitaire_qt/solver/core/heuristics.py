"""What a family adds to the search: the part of its heuristic that looks across piles."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import HOME, STOCK, TABLEAU, CompiledLayout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.talon import count_of
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_NEVER: Final = 16 * 12


class Heuristic:
    """Counts the cards that lie on those which the foundations want now."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights

    def cost(self, piles: list[Stack], passes: i64) -> i64:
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


class SpiderHeuristic(Heuristic):
    """For Spider. The stock is lost if too few cards are left to fill every space before a deal."""

    def __init__(self, weights: Weights, layout: CompiledLayout) -> None:
        super().__init__(weights)
        self.stock = layout.stock
        self.wanted: i64 = len(set(layout.dealt_to))

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        if piles[self.stock].size:
            in_play: i64 = 0
            for stack in piles:
                if stack.kind.gives:
                    in_play += stack.size
            if in_play < self.wanted:
                return DEAD
        return super().cost(piles, passes)


class Lost(Heuristic):
    """For a start that is known to be lost."""

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        return DEAD


class CalculationHeuristic(Heuristic):
    """For foundations that ignore suits: books each waiting card a place in one of them.

    Going up a pile, a card takes the latest free place that comes before those of the cards
    beneath. It costs if there is none.
    """

    def __init__(self, weights: Weights, layout: CompiledLayout) -> None:
        super().__init__(weights)
        self.homes = bytes([place for place, kind in enumerate(layout.kinds) if kind.series])
        series = [layout.kinds[home].series for home in self.homes]
        self.places = bytes([ranks.index(rank) for rank in range(13) for ranks in series])
        self.taken: i64 = 0
        self.heights: i64 = 0
        self.first_places: i64 = 0  # the earliest booked in the pile, by foundation
        self.total: i64 = 0

    def cost(self, piles: list[Stack], passes: i64) -> i64:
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
                self.total -= earliest * self.weights.room // 16
        return self.total + super().cost(piles, passes)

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
                time = 16 * place - weights.pace * (self.heights >> 4 * home & 15)
                cost = (limit - time) * weights.slack // 64
                if time > limit:
                    cost = weights.stuck + (time - limit) * weights.overdue // 16
                if place > self.first_places >> 4 * home & 15:
                    cost += weights.deadlock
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


class GolfHeuristic(Heuristic):
    """For Golf's family, where each card of the layout must follow a neighbour onto the waste.

    A card serves as one neighbour only. So a position is lost if some ranks, taken at every second
    place, hold more cards of the layout than their neighbours can lead to.
    """

    def __init__(self, weights: Weights, wraps: bool, prunes: bool) -> None:
        super().__init__(weights)
        self.wraps = wraps
        self.prunes = prunes

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        waiting: i64 = 0
        leaders: i64 = 0
        tall: i64 = 0
        for stack in piles:
            leaders += stack.tally
            if stack.kind.use == TABLEAU:
                waiting += stack.tally
                tall += stack.size * stack.size
        tight: i64 = 0
        short: i64 = 0  # of the worst stretch of ranks that ends two ranks back
        short_other: i64 = 0
        rank: i64 = 0
        while rank < 13:
            below = leaders >> 4 * (rank - 1 if rank else 12) & 15 if rank or self.wraps else 0
            above = leaders >> 4 * ((rank + 1) % 13) & 15 if rank < 12 or self.wraps else 0
            wanted = waiting >> 4 * rank & 15
            lack = wanted - above + (max(-below, short) if rank > 1 else -below)
            if lack > 0 and self.prunes:
                return DEAD
            if wanted:
                tight += max(0, lack + 3) * max(0, lack + 3)
            short, short_other = short_other, lack
            rank += 1
        return tight * self.weights.stuck + tall * self.weights.dig


class PyramidHeuristic(Heuristic):
    """For Pyramid. A card is lost if its last partners all cover it, or lie under it."""

    def __init__(
        self,
        weights: Weights,
        layout: CompiledLayout,
        start: list[bytes],
        partners: list[int],
        prunes: bool,
    ) -> None:
        super().__init__(weights)
        self.layout = layout
        self.prunes = prunes
        self.ranks = bytearray([13] * 13)  # by rank: its partner's, or 13 if it goes alone
        for rank in range(13):
            if partners[4 * rank]:
                other = (partners[4 * rank].bit_length() - 1) // 4
                self.ranks[rank], self.ranks[other] = other, rank
        covers = [0] * len(start)
        for place in reversed(range(len(start))):
            for blocker in layout.blockers[place]:
                if start[blocker]:  # Free Play can leave a gap, which holds nothing back
                    covers[place] |= 1 << blocker | covers[blocker]
        covering = any(kind.pairs_with_cover for kind in layout.kinds)
        self.mates = [0] * len(start)  # by pile: those whose card it could be paired with
        for one, cards in enumerate(start):
            for two, others in enumerate(start):
                apart = not (covers[one] >> two & 1 or covers[two] >> one & 1)
                if covering and (two in layout.blockers[one] or one in layout.blockers[two]):
                    apart = True
                if apart and cards and others and self.ranks[cards[0] >> 2] == others[0] >> 2:
                    self.mates[one] |= 1 << two

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        filled: i64 = 0
        bit: i64 = 1
        for stack in piles:
            if stack.size and stack.kind.use == TABLEAU:
                filled |= bit
            bit <<= 1
        spare = piles[self.layout.stock].tally + piles[self.layout.waste].tally
        cost: i64 = 0
        for place, stack in enumerate(piles):
            if stack.size and stack.kind.use == TABLEAU:
                rank: i64 = self.ranks[stack.card >> 2]
                if rank < 13:
                    mates: i64 = self.mates[place]
                    choices = count_of(mates & filled) + (spare >> 4 * rank & 15)
                    if choices == 0 and self.prunes:
                        return DEAD
                    cost += self.weights.stuck // max(1, choices)
        return cost
