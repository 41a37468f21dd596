"""Pyramid made easier: every card of the stock and the waste is always within reach."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import ALONE, partner_ranks
from solitaire_qt.solver.core.layout import FACE, STOCK, TABLEAU, WASTE, CompiledLayout
from solitaire_qt.solver.core.nodes import Node, scramble
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.talon import count_of, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1


class OpenStockNode(Node):
    def __init__(self, key: i64, filled: i64, spare: i64) -> None:
        super().__init__(None, 0, key)
        self.filled = filled  # a bit for each card of the tableau that is left
        self.spare = spare  # the other cards of each rank, in four bits
        self.cost = 2 * count_of(filled)
        self.won = filled == 0


class OpenStockSpace(Space):
    """Proves losses, and keeps no lines. Only the tableau, of up to 52 cards, must be cleared."""

    def __init__(self, layout: CompiledLayout, cards: list[bytes], partners: list[int]) -> None:
        super().__init__()
        places = [n for n, kind in enumerate(layout.kinds) if kind.use == TABLEAU and cards[n]]
        self.ranks = bytes([(cards[place][0] & FACE) >> 2 for place in places])
        self.partners = partner_ranks(partners)
        self.alone: i64 = sum(
            1 << place for place, rank in enumerate(self.ranks) if self.partners[rank] == ALONE
        )
        self.covers = [
            sum(1 << places.index(cover) for cover in set(layout.blockers[place]) & set(places))
            for place in places
        ]
        self.pairs_with_cover = any(kind.pairs_with_cover for kind in layout.kinds)
        self.spare: i64 = 0
        for place, kind in enumerate(layout.kinds):
            if kind.use in (STOCK, WASTE):
                for card in cards[place]:
                    self.spare += _ONE << (card & 60)

    def root(self) -> Node:
        return OpenStockNode(0, (_ONE << len(self.ranks)) - 1, self.spare)

    def expand(self, node: Node) -> None:
        assert isinstance(node, OpenStockNode)
        filled, spare = node.filled, node.spare
        free = self._covered_by(filled, 0)
        if alone := free & self.alone:
            self._offer(filled ^ alone, spare)
            return
        while free:
            one = lowest(free)
            free &= free - 1
            bit = _ONE << one
            rank: i64 = self.partners[self.ranks[one]]
            if spare >> 4 * rank & 15:
                self._offer(filled ^ bit, spare - (_ONE << 4 * rank))
            others = free | (self._covered_by(filled, bit) if self.pairs_with_cover else 0)
            while others:
                two = lowest(others)
                others &= others - 1
                if self.ranks[two] == rank:
                    self._offer(filled ^ bit ^ _ONE << two, spare)

    def _covered_by(self, filled: i64, cards: i64) -> i64:
        """The cards that have just these on them."""
        found: i64 = 0
        bit: i64 = 1
        for each in self.covers:
            covers: i64 = each
            if covers & filled == cards:
                found |= bit
            bit <<= 1
        return found & filled

    def _offer(self, filled: i64, spare: i64) -> None:
        key = scramble(scramble(filled) ^ spare)
        if self.seen.is_new(key, 0):
            self.fresh.append(OpenStockNode(key, filled, spare))
