"""Goals that are judged on the whole table, and not pile by pile."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import FACE
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64


class Goal:
    def __init__(self, places: list[int]) -> None:
        self.places = places

    def gain(self, piles: list[Stack]) -> i64:
        raise NotImplementedError

    def cost(self, piles: list[Stack], weights: Weights) -> i64:
        return 0


class RankSets(Goal):
    def __init__(self, places: list[int], sizes: list[int]) -> None:
        super().__init__(places)
        self.sizes = sizes  # by rank

    def gain(self, piles: list[Stack]) -> i64:
        total: i64 = 0
        for place in self.places:
            stack = piles[place]
            rank = stack.card & 60
            is_pure = stack.tally == stack.size << rank and not stack.hidden
            if is_pure and stack.size == self.sizes[rank >> 2]:
                total += stack.size
        return total


class InOrder(Goal):
    """`after` has each card's successors."""

    def __init__(self, places: list[int], after: list[int]) -> None:
        super().__init__(places)
        self.after = after

    def gain(self, piles: list[Stack]) -> i64:
        total: i64 = 0
        wanted: i64 = 15  # an ace
        for place in self.places:
            stack = piles[place]
            if stack.size:
                if stack.bit & wanted:
                    total += 1
                wanted = self.after[stack.card & FACE]
        return total

    def cost(self, piles: list[Stack], weights: Weights) -> i64:
        """Sorted cards at the start of the line are done with, and gaps inside a run are idle."""
        cost: i64 = 0
        wanted: i64 = 15
        gaps: i64 = 0
        is_start = True
        for place in self.places:
            stack = piles[place]
            if stack.size == 0:
                gaps += 1
                continue
            if stack.bit & wanted:
                cost += gaps * weights.stuck - (weights.footing if is_start else 0)
            else:
                is_start = False
            wanted, gaps = self.after[stack.card & FACE], 0
        return cost
