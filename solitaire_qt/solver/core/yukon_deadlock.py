"""Dead ends of the games in which a card moves with whatever lies on it, or only alone."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import ALL_CARDS, DOWN, FACE, HOME, STOCK, TABLEAU, WASTE
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64


class YukonDeadlock(Heuristic):
    """Finds cards that wait for each other. For one pack.

    It supposes that a card, once it could be uncovered, stays free to take any other. A card that
    cannot reach its place even so never will.
    """

    def __init__(self, weights: Weights, builds: list[int], before: list[int]) -> None:
        super().__init__(weights)
        self.builds = builds
        self.before = before
        self.has_homes = False
        self.feeds_waste = False  # the stock's cards reach a column only by being played there
        self.waste_pass: i64 = 0  # from this pass on, the waste's cards leave only from its top
        self.last_pass: i64 = 0  # before it, a redeal may undo any deadlock
        # Sets of cards, which only grow while a position is rated.
        self.bared: i64 = 0
        self.wanted: i64 = 0  # by a card that could be bared, or by a column that could be emptied
        self.home: i64 = 0
        self.stuck: i64 = 0  # out of place, and as yet unable to leave

    def is_lost(self, piles: list[Stack], passes: i64) -> bool:
        if passes < self.last_pass:
            return False
        self.bared = self.wanted = self.home = 0
        for stack in piles:
            if stack.kind.use == HOME:
                self.has_homes = True
                self.home |= stack.holds
        while True:
            bared, wanted, home = self.bared, self.wanted, self.home
            self.stuck = 0
            for stack in piles:
                if stack.kind.use == TABLEAU:
                    self._go_down(stack)
                elif self.feeds_waste and stack.kind.use in (STOCK, WASTE):
                    self._play_out(stack, stack.kind.use == WASTE and 0 < self.waste_pass <= passes)
                elif stack.kind.use == STOCK or stack.kind.gives:
                    while stack.size:
                        self._bare(stack)
                        stack = stack.below
            if self.home | self.bared == ALL_CARDS if self.has_homes else self.stuck == 0:
                return False
            if bared == self.bared and wanted == self.wanted and home == self.home:
                return True

    def _bare(self, stack: Stack) -> None:
        if not self.bared & stack.bit:
            builds: i64 = self.builds[stack.card & FACE]
            self.bared |= stack.bit
            self.wanted |= builds
        self._send_home(stack)

    def _play_out(self, stack: Stack, in_order: bool) -> None:
        """Such a card can be built on only once it has a place itself."""
        while stack.size:
            if self.wanted & stack.bit:
                self._bare(stack)
            else:
                self._send_home(stack)
            if in_order and not (self.wanted | self.home) & stack.bit:
                return
            stack = stack.below

    def _send_home(self, stack: Stack) -> None:
        if self.has_homes and not self.home & stack.bit:
            before: i64 = self.before[stack.card & FACE]
            if not before & ~self.home:
                self.home |= stack.bit

    def _go_down(self, stack: Stack) -> None:
        uncovered = True
        load: i64 = 0  # the card on this one, if all that lies on that could go or be carried
        while stack.size:
            if uncovered:
                self._bare(stack)
            may_move = uncovered
            if load and stack.kind.carries and not (uncovered or stack.card & DOWN):
                carried: i64 = stack.kind.carries[stack.card & FACE]
                may_move = carried & load != 0
            load = stack.bit if may_move else 0
            uncovered = may_move and (self.wanted | self.home) & stack.bit != 0
            if not (uncovered or stack.below.wants & stack.bit):
                self.stuck |= stack.bit
            stack = stack.below
        if uncovered:
            self.wanted |= stack.wants
