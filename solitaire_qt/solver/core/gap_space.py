"""The positions of games in which rows of single cards are sorted through their gaps."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import TURN, pack_move
from solitaire_qt.solver.core.nodes import Node, scramble
from solitaire_qt.solver.core.row_space import RowNode, key_of
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

GAP: Final = 63
_KINGS: Final = 48  # the first of them; it and all above have no successor


class GapNode(RowNode):
    def __init__(self, parent: Node | None, move: i64, key: i64, row: bytes, passes: i64) -> None:
        super().__init__(parent, move, key, row)
        self.passes = passes


class GapRules:
    """All rows are `width` long, and start with the rank `first`, counted from 0."""

    def __init__(self, width: i64, first: i64, fixed: bool, pass_limit: i64) -> None:
        self.width = width
        self.first = first
        self.fixed = fixed  # a sorted card stays in its place
        self.pass_limit = pass_limit  # 0 is none


class GapSpace(Space):
    """A position is the rows end to end, and a move's piles are places in that.

    `redeal` gives the position after a shuffle, from the one before it and the passes begun.
    """

    def __init__(
        self,
        start: bytes,
        passes: i64,
        rules: GapRules,
        redeal: Callable[[bytes, int], bytes],
        weights: Weights,
    ) -> None:
        super().__init__()
        self.start = start
        self.start_passes = passes
        self.rules = rules
        self.redeal = redeal
        self.weights = weights

    def root(self) -> Node:
        key = _key(self.start, self.start_passes)
        self.seen.is_new(key, 0)
        return self._node(None, 0, key, self.start, self.start_passes)

    def extra_bytes(self, waiting: i64) -> i64:
        return self.seen.count * (48 + len(self.start))

    def expand(self, node: Node) -> None:
        assert isinstance(node, GapNode)
        cards, rules = node.row, self.rules
        size: i64 = len(cards)
        is_stuck = True
        place: i64 = 0
        while place < size:
            if cards[place] == GAP:
                if place % rules.width == 0:
                    is_stuck = False
                    for suit in range(4):
                        self._fill(node, place, 4 * rules.first + suit)
                elif cards[place - 1] < _KINGS:
                    is_stuck = False
                    self._fill(node, place, cards[place - 1] + 4)
            place += 1
        if is_stuck and not 0 < rules.pass_limit <= node.passes:
            self._redeal(node)

    def _fill(self, node: GapNode, gap: i64, card: i64) -> None:
        cards, rules = node.row, self.rules
        source: i64 = 0
        size: i64 = len(cards)
        while source < size and cards[source] != card:
            source += 1
        if source == size:
            return
        column = source % rules.width
        if not (rules.fixed and column < self._sorted_length(cards, source - column)):
            after = bytearray(cards)
            after[gap], after[source] = card, GAP
            self._offer(node, pack_move(source, gap, 1, -1), bytes(after), node.passes)

    def _redeal(self, node: GapNode) -> None:
        """A shuffle depends only on which cards are sorted, so each such set is tried once."""
        cards = node.row
        key: i64 = node.passes
        for start in range(0, len(cards), self.rules.width):
            length = self._sorted_length(cards, start)
            suit: i64 = cards[start] & 3 if length else 0
            key = scramble(key ^ scramble(length << 2 | suit))
        if self.seen.is_new(key, 0):
            self._offer(node, TURN, self.redeal(cards, node.passes), node.passes + 1)

    def _sorted_length(self, cards: bytes, start: i64) -> i64:
        wanted: i64 = 4 * self.rules.first + (cards[start] & 3)
        length: i64 = 0
        while length < self.rules.width and wanted < 52 and cards[start + length] == wanted:
            length += 1
            wanted += 4
        return length

    def _offer(self, parent: GapNode, move: i64, cards: bytes, passes: i64) -> None:
        key = _key(cards, passes)
        if self.seen.is_new(key, 0):
            self.fresh.append(self._node(parent, move, key, cards, passes))

    def _node(self, parent: Node | None, move: i64, key: i64, cards: bytes, passes: i64) -> Node:
        node = GapNode(parent, move, key, cards, passes)
        rules, weights = self.rules, self.weights
        size: i64 = len(cards)
        cost: i64 = passes * weights.redeal
        gain: i64 = 0
        start: i64 = 0
        while start < size:
            length = self._sorted_length(cards, start)
            gain += length
            cost += weights.uneven * length * length // 4
            left: i64 = GAP
            column = length
            while column < rules.width:
                card: i64 = cards[start + column]
                if card == GAP:
                    is_dead = column > length and left >= _KINGS
                    cost += weights.stuck if is_dead else 0
                else:
                    cost += 0 if card == left + 4 else weights.loose
                    cost += weights.gap * abs((card >> 2) - rules.first - column)
                left = card
                column += 1
            start += rules.width
        node.cost = cost - gain * weights.gain
        node.level = gain // 4 + 13 * min(2, passes - self.start_passes)
        node.won = gain == size // rules.width * (13 - rules.first)
        return node


def _key(cards: bytes, passes: i64) -> i64:
    return scramble(key_of(cards) ^ passes)
