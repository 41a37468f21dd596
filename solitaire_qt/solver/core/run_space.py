"""Rainbow and its kin made easier: of the columns, only the bottom cards have fixed places.

Runs in any suit can trade their upper parts, so it seldom matters which card lies on which. Here
no move only does that. Sets of cards are rebased, as in waste_deadlines.py.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.heuristics import Guide
from solitaire_qt.solver.core.klondike_sets import next_home
from solitaire_qt.solver.core.layout import ALL_CARDS, FACE, RESERVE, STOCK, WASTE
from solitaire_qt.solver.core.nodes import KEY_MASK, Node, scramble
from solitaire_qt.solver.core.rank_counts import (
    by_rank,
    cards_counted,
    excess,
    lowered,
    raised,
    rebased,
    total,
)
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.stacks import STACK_BYTES, Stack, Stacks
from solitaire_qt.solver.core.talon import count_of
from solitaire_qt.solver.core.waste_deadlines import WasteDeadlines, cards_at_home
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64


class RunNode(Node):
    """Its `move` names the cards' places, for `RunGuide`."""

    def __init__(
        self, parent: Node | None, places: i64, key: i64, stock: Stack, waste: Stack, reserve: Stack
    ) -> None:
        super().__init__(parent, places, key)
        self.stock = stock
        self.waste = waste
        self.reserve = reserve
        self.home: i64 = 0
        self.bottoms: i64 = 0  # the first cards of the runs
        self.tops: i64 = 0  # the runs that end at each rank


class RunSpace(Space):
    """With `splits`, a card of the columns may fill a space once the reserve is empty."""

    def __init__(
        self, stacks: Stacks, deadlines: WasteDeadlines, piles: list[Stack], splits: bool
    ) -> None:
        super().__init__()
        self.stacks = stacks
        self.deadlines = deadlines
        self.piles = piles
        self.splits = splits
        self.base = stacks.base
        self.columns: i64 = len(stacks.layout.columns)
        self.dealt: i64 = piles[stacks.layout.stock].size
        # Of the move being tried.
        self.stock = piles[stacks.layout.stock]
        self.waste = piles[stacks.layout.waste]
        self.reserve = piles[stacks.layout.reserves[0]]

    def root(self) -> Node:
        layout, piles = self.stacks.layout, self.piles
        self.stock, self.waste = piles[layout.stock], piles[layout.waste]
        self.reserve = piles[layout.reserves[0]]
        bottoms: i64 = 0
        for place in layout.columns:
            stack = piles[place]
            while stack.size > 1:
                stack = stack.below
            bottoms |= self._top(stack)
        self._offer(None, cards_at_home(piles, self.base), bottoms)
        return self.fresh.pop()

    def extra_bytes(self, waiting: i64) -> i64:
        return self.stacks.made * STACK_BYTES + self.deadlines.bytes_held()

    def expand(self, node: Node) -> None:
        assert isinstance(node, RunNode)
        stock, waste, reserve = node.stock, node.waste, node.reserve
        home, bottoms, tops = node.home, node.bottoms, node.tops
        if self.deadlines.is_late(waste, stock.size, reserve.size, home):
            return
        self.stock, self.waste, self.reserve = stock, waste, reserve
        has_space = reserve.size == 0 and total(tops) < self.columns
        bare = ALL_CARDS if has_space and self.splits else cards_counted(tops)
        cards = self._built(reserve, home) & bare & next_home(home)
        while cards:
            card = cards & -cards
            cards ^= card
            self._offer(node, home | card, bottoms & ~card)
        fitting = cards_counted(lowered(tops))
        if reserve.size:
            self._join_runs(node, bottoms, bottoms & fitting)
            self.reserve = reserve.below
            self._play(node, self._top(reserve), fitting, False)
            self.reserve = reserve
        if waste.size:
            self.waste = waste.below
            self._play(node, self._top(waste), fitting, has_space)
            if not (reserve.size or has_space):  # till then, runs are better left apart
                self._join_runs(node, bottoms | self._top(waste), bottoms & fitting)
        if stock.size:
            self.stock, self.waste = stock.below, self.stacks.push(waste, stock.card & FACE)
            self._offer(node, home, bottoms)

    def _play(self, node: RunNode, card: i64, fitting: i64, has_space: bool) -> None:
        if card & next_home(node.home):
            self._offer(node, node.home | card, node.bottoms)
        if has_space:  # from which it can still go to a parent
            self._offer(node, node.home, node.bottoms | card)
        elif card & fitting:
            self._offer(node, node.home, node.bottoms)

    def _join_runs(self, node: RunNode, bottoms: i64, movable: i64) -> None:
        while movable:
            card = movable & -movable
            movable ^= card
            self._offer(node, node.home, bottoms ^ card)

    def _top(self, stack: Stack) -> i64:
        return rebased(stack.bit, self.base)

    def _built(self, reserve: Stack, home: i64) -> i64:
        away = self.stock.holds | self.waste.holds | reserve.holds
        return ALL_CARDS & ~(rebased(away, self.base) | home)

    def _tops(self, reserve: Stack, home: i64, bottoms: i64) -> i64:
        """Runs that can be split again are taken as joined."""
        built = self._built(reserve, home)
        counts = by_rank(built)
        if self.splits and reserve.size == 0:
            return excess(counts, raised(counts))
        return counts - raised(by_rank(built & ~bottoms))

    def _offer(self, parent: RunNode | None, home: i64, bottoms: i64) -> None:
        stock, waste, reserve = self.stock, self.waste, self.reserve
        while reserve.size and count_of(bottoms) < self.deadlines.early_columns:
            bottoms |= self._top(reserve)
            reserve = reserve.below
        if self.splits and reserve.size == 0:
            bottoms = 0
        places = _places(stock.holds | reserve.holds, waste.holds, home)
        key = scramble(places ^ bottoms)
        if self.seen.is_new(key, 0) or parent is None:
            node = RunNode(parent, places, key, stock, waste, reserve)
            node.home, node.bottoms, node.tops = home, bottoms, self._tops(reserve, home, bottoms)
            node.won = home == ALL_CARDS
            gain, weights = count_of(home), self.stacks.weights
            node.cost = stock.cost + waste.cost + reserve.cost
            node.cost += total(node.tops) * weights.used - gain * weights.gain
            node.level = self.dealt - stock.size + (0 if stock.size else gain // 4)
            self.fresh.append(node)


class RunGuide(Guide):
    """Leaves the real game only the runs to arrange."""

    def __init__(self, weights: Weights, easier: RunSpace, moves: list[int]) -> None:
        super().__init__(weights, [_places_of(easier.piles, easier.base), *moves])
        self.base = easier.base

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        return self.cost_at(_places_of(piles, self.base))


def _places_of(piles: list[Stack], base: i64) -> i64:
    undealt: i64 = 0
    waste: i64 = 0
    for stack in piles:
        if stack.kind.use in (STOCK, RESERVE):
            undealt |= stack.holds
        elif stack.kind.use == WASTE:
            waste = stack.holds
    return _places(undealt, waste, cards_at_home(piles, base))


def _places(undealt: i64, waste: i64, home: i64) -> i64:
    return scramble(scramble(undealt) ^ waste) + scramble(home) & KEY_MASK
