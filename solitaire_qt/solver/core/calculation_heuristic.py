"""The heuristic of Calculation and Sir Tommy, whose four foundations ignore suits."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import TABLEAU, CompiledLayout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_STEP: Final = 16  # the time from one place of a foundation to the next
_MOST_KEPT: Final = 20_000


class Schedule:
    """When each place of each foundation is likely to be filled, by 13 * foundation + place."""

    def __init__(self, times: list[int], end: i64) -> None:
        self.times = times
        self.end = end


class CalculationHeuristic(Heuristic):
    """Books each waiting card a place in one of the foundations.

    Going up a pile, a card takes the latest free place that comes before those of the cards
    beneath. It costs if there is none.
    """

    def __init__(self, weights: Weights, layout: CompiledLayout) -> None:
        super().__init__(weights)
        self.stock = layout.stock
        self.homes = bytes([place for place, kind in enumerate(layout.kinds) if kind.series])
        series = [layout.kinds[home].series for home in self.homes]
        self.ranks = bytes([rank for ranks in series for rank in ranks])
        self.places = bytes([ranks.index(rank) for rank in range(13) for ranks in series])
        self.schedules: dict[int, Schedule] = {}
        self.schedule = Schedule([], 0)
        self.taken: i64 = 0
        self.first_places: i64 = 0  # the earliest booked in the pile, by foundation
        self.total: i64 = 0

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        taken: i64 = 0  # 13 bits for each foundation
        heights: i64 = 0  # and here 4
        home: i64 = 0
        while home < 4:
            size = min(13, piles[self.homes[home]].size)
            taken |= (_ONE << size) - 1 << 13 * home
            heights |= size << 4 * home
            home += 1
        self.taken, self.total = taken, 0
        stock = piles[self.stock]
        key: int = stock.size << 16 | heights
        schedule = self.schedules.get(key)
        if schedule is None:
            if len(self.schedules) >= _MOST_KEPT:
                self.schedules.clear()
            schedule = self.schedules[key] = self._schedule(stock, heights)
        self.schedule = schedule
        for stack in piles:
            if stack.kind.use == TABLEAU:
                earliest = self._book(stack)
                self.total -= earliest * self.weights.room // _STEP
        return self.total + super().cost(piles, passes)

    def _schedule(self, stock: Stack, heights: i64) -> Schedule:
        """The tallest foundation has the first card of each rank to come, and so on down."""
        weights = self.weights
        used = bytearray(13)  # by rank: the copies that are home, or promised to a taller one
        for home in range(4):
            for place in range(heights >> 4 * home & 15):
                used[self.ranks[13 * home + place]] += 1
        turns = bytearray(52)  # by 4 * rank + copy: until it comes; 0 once it has
        rest = stock
        while rest.size:
            to_come: i64 = rest.tally >> (rest.card & 60) & 15
            turns[(rest.card & 60) + max(0, 4 - to_come)] = stock.size - rest.size + 1
            rest = rest.below
        order = sorted([(13 - (heights >> 4 * home & 15)) * 4 + home for home in range(4)])
        times = [0] * 52
        longest: i64 = 0
        for behind, each in enumerate(order):
            home, height = each & 3, 13 - (each >> 2)
            wait: i64 = 0
            for place in range(height, 13):
                rank = self.ranks[13 * home + place]
                wait = max(wait, turns[4 * rank + min(3, used[rank])])
                used[rank] += 1
                delay = weights.foresight * wait // 4 + weights.stagger * behind
                longest = max(longest, delay)
                times[13 * home + place] = _STEP * place - weights.pace * height + delay
        return Schedule(times, 12 * _STEP + longest)

    def _book(self, stack: Stack) -> i64:
        """Returns the earliest time booked in the pile."""
        if stack.size == 0:
            self.first_places = 0xFFFF
            return self.schedule.end
        limit = self._book(stack.below)
        weights, times = self.weights, self.schedule.times
        rank = stack.card >> 2
        best: i64 = -1
        best_cost: i64 = DEAD
        best_time: i64 = limit
        home: i64 = 0
        while home < 4:
            place: i64 = self.places[4 * rank + home]
            if not self.taken >> 13 * home + place & 1:
                time: i64 = times[13 * home + place]
                cost = (limit - time) * weights.slack // 64
                if time > limit:
                    cost = weights.stuck + (time - limit) * weights.overdue // _STEP
                if place > self.first_places >> 4 * home & 15:
                    cost += weights.deadlock
                if cost < best_cost:
                    best, best_cost, best_time = home, cost, time
            home += 1
        if best < 0:
            return limit
        place = self.places[4 * rank + best]
        self.taken |= _ONE << 13 * best + place
        first = self.first_places >> 4 * best & 15
        if place < first:
            self.first_places -= first - place << 4 * best
        self.total += best_cost
        return min(limit, best_time)
