"""Positions of a pooled game with one pass, bundled where they differ only in their wastes."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import HOME, STOCK, TABLEAU, TURN
from solitaire_qt.solver.core.nodes import Node
from solitaire_qt.solver.core.pile_space import PileNode, PileSpace
from solitaire_qt.solver.core.pruning import Pruning
from solitaire_qt.solver.core.stacks import Stack, Stacks
from solitaire_qt.solver.core.wastes import ENTRY_BYTES, Wastes, WasteSets

if TYPE_CHECKING:
    from mypy_extensions import i64

_TURN_COST: Final = 512  # more than all other moves together


class Bundle(PileNode):
    def __init__(self, key: i64, piles: list[Stack], wastes: Wastes) -> None:
        super().__init__(None, 0, key, piles)
        self.wastes = wastes


class BundleSpace(PileSpace):
    """Proves losses, and keeps no lines. The waste pile stays empty: a bundle has a set of them.

    Moves raise the cost, so a bundle has met nearly all its wastes by the time it is expanded.
    """

    def __init__(
        self,
        stacks: Stacks,
        heuristic: Heuristic,
        pruning: Pruning,
        cards: list[bytes],
        passes: i64,
    ) -> None:
        layout = stacks.layout
        waste = cards[layout.waste]
        cards = [b"" if place == layout.waste else pile for place, pile in enumerate(cards)]
        super().__init__(stacks, heuristic, pruning, cards, passes)
        self.sets = WasteSets(waste + cards[layout.stock][::-1])
        self.wastes = self.sets.bare  # of the move being tried
        for card in waste:
            self.wastes = self.sets.covered(self.wastes, card)
        self.start_wastes = self.wastes
        # By the size of the stock, and then by key.
        self.bundles: list[dict[int, Bundle]] = [
            {} for _size in range(len(cards[layout.stock]) + 2)
        ]

    def root(self) -> Node:
        self.working.lay_out(self.start)
        return self._bundle(self.start_wastes)

    def extra_bytes(self, waiting: i64) -> i64:
        entries = self.sets.entries() + sum(map(len, self.bundles))
        return super().extra_bytes(waiting) + entries * ENTRY_BYTES

    def expand(self, node: Node) -> None:
        assert isinstance(node, Bundle)
        if passed := self.bundles[node.piles[self.layout.stock].size + 1]:
            self.forgotten += len(passed)  # no move leads back to a larger stock
            passed.clear()
            self.sets.forget_results()
        self.wastes = node.wastes
        super().expand(node)

    def _use_stock(self, node: PileNode) -> None:
        wastes, working = self.wastes, self.working
        stock = working.start[self.layout.stock]
        if stock.size:
            working.put(self.layout.stock, stock.below)
            self.wastes = self.sets.covered(wastes, stock.card)
            self._offer(node, TURN)
        while wastes.place >= 0:
            if self.wanted >> wastes.card & 1:
                self.wastes = wastes.beneath
                self._play_drawn(node, wastes.card)
            wastes = wastes.others

    def _send_home_as(self, node: PileNode, source: i64, home: i64, card: i64) -> None:
        wastes = self.wastes
        self.wastes = self.sets.without(wastes, card)
        if self.wastes is not self.sets.none:
            super()._send_home_as(node, source, home, card)
        self.wastes = wastes

    def _arrive(self, parent: PileNode, move: i64) -> None:
        known = self._known().get(self.working.key)
        if known is None:
            self.fresh.append(self._bundle(self.wastes))
            return
        wastes = self.sets.union(known.wastes, self.wastes)
        if not known.expanded:
            known.wastes = wastes
        elif wastes is not known.wastes:
            self.fresh.append(self._bundle(wastes))

    def _known(self) -> dict[int, Bundle]:
        return self.bundles[self.working.piles[self.layout.stock].size]

    def _bundle(self, wastes: Wastes) -> Bundle:
        working = self.working
        bundle = self._known()[working.key] = Bundle(working.key, working.piles.copy(), wastes)
        gain: i64 = 0
        cost: i64 = 0
        for stack in working.piles:
            use = stack.kind.use
            gain += stack.gain
            if use == HOME:
                cost += 8 * stack.size
            elif use == STOCK:
                cost -= _TURN_COST * stack.size
            elif use == TABLEAU and stack.size:
                cost += 4 * stack.size - 2
        bundle.cost = cost
        bundle.won = gain == self.layout.goal_gain
        return bundle
