"""Dead ends of the games in which cards only go home, from a waste or the places that it fills."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import FACE, CompiledLayout, inverted
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.talon import count_of, lowest
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64


class ReserveOverflow(Heuristic):
    """Digs through the waste, as if the stock's cards were all to hand and took no room.

    A card that waits for one deeper in the waste needs a place. If there are too few, all is lost.
    """

    def __init__(self, weights: Weights, layout: CompiledLayout, before: list[int]) -> None:
        super().__init__(weights)
        self.layout = layout
        ranks = {rank for kind in layout.kinds for rank in kind.series}
        self.needed: i64 = sum(15 << 4 * rank for rank in ranks)  # no other card need be dug out
        waits_for = list(before)
        for kind in layout.kinds:
            for one, partners in enumerate(kind.partners):
                if partners:
                    waits_for[one] |= partners
                    waits_for[lowest(partners)] |= 1 << one
        self.waiters = inverted(waits_for)

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        held: i64 = 0
        for place in self.layout.refilled:
            held |= piles[place].holds
        waste = piles[self.layout.waste]
        if self._waiting(waste, held | waste.holds) < 0:
            return DEAD
        return super().cost(piles, passes)

    def _waiting(self, waste: Stack, cards: i64) -> i64:
        """Those of the cards that wait for one in this waste; -1 if they ever lack room."""
        if waste.size == 0:
            return 0
        waiting = self._waiting(waste.below, cards)
        if waiting < 0:
            return waiting
        waiters: i64 = self.waiters[waste.card & FACE]
        waiting |= waiters & cards
        overflows = count_of(waiting & ~waste.holds) > len(self.layout.refilled)
        return -1 if overflows and waste.holds & self.needed else waiting
