"""What a family adds to the search: the part of its heuristic that looks across piles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import HOME, STOCK
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64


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
