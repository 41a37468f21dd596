"""The positions of games played in one row. Dealing never hurts, so the whole stock is in it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import pack_move
from solitaire_qt.solver.core.nodes import Node, scramble
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

BENEATH: Final = 64  # marks a card that lies under the one before it in the row
_MISSING: Final = 30  # what a covered card adds to its rank's distance from the end


class RowNode(Node):
    def __init__(self, parent: Node | None, move: i64, key: i64, row: bytes) -> None:
        super().__init__(parent, move, key)
        self.row = row


class RowSpace(Space):
    """Two cards match if `alike[52 * one + other]`, and lie one of `reaches` apart.

    With an `ending`, the cards between them are discarded until the row is that; without,
    the right one covers the left until one is left. A move's piles are places in the row.
    """

    def __init__(
        self, row: bytes, alike: bytes, reaches: bytes, ending: bytes, weights: Weights
    ) -> None:
        super().__init__()
        self.start = row
        self.alike = alike
        self.reaches = reaches
        self.ending = ending
        self.weights = weights
        self.heaped = any(card & BENEATH for card in row)  # only Free Play does this

    def root(self) -> Node:
        return self._node(None, 0, key_of(self.start), self.start)

    def extra_bytes(self, waiting: i64) -> i64:
        return self.seen.count * 64

    def expand(self, node: Node) -> None:
        assert isinstance(node, RowNode)
        row = node.row
        tops = bytes([card for card in row if not card & BENEATH]) if self.heaped else row
        size: i64 = len(tops)
        for each in self.reaches:
            reach: i64 = each
            left: i64 = 0
            while left + reach < size:
                right: i64 = left + reach
                one: i64 = tops[left]
                other: i64 = tops[right]
                if self.alike[52 * one + other]:
                    if self.ending:
                        move = pack_move(left + 1, 0, 1, left + 2 if reach == 3 else -1)
                        self._offer(node, move, self._discard(row, left + 1, right))
                    else:
                        after = bytearray(row[:right] + row[right + 1 :])
                        after[left] = other
                        self._offer(node, pack_move(right, left, 1, -1), bytes(after))
                left += 1

    def _discard(self, row: bytes, first: i64, end: i64) -> bytes:
        if not self.heaped:
            return row[:first] + row[end:]
        kept = bytearray()
        place: i64 = -1
        bared = False
        for card in row:
            if card & BENEATH:
                kept.append(card ^ BENEATH if bared else card)
                bared = False
            else:
                place += 1
                bared = first <= place < end
                if not bared:
                    kept.append(card)
        return bytes(kept)

    def _offer(self, parent: RowNode, move: i64, row: bytes) -> None:
        key = key_of(row)
        if self.seen.is_new(key, 0):
            self.fresh.append(self._node(parent, move, key, row))

    def _node(self, parent: RowNode | None, move: i64, key: i64, row: bytes) -> RowNode:
        node = RowNode(parent, move, key, row)
        node.won = row == self.ending if self.ending else len(row) == 1
        node.level = len(self.start) - len(row)
        node.cost = len(row) * self.weights.gain
        if not self.heaped:
            node.cost += self._strangers(row) if self.ending else self._sweepers(row)
            node.cost -= self._matches(row) * self.weights.loose
        return node

    def _sweepers(self, row: bytes) -> i64:
        """Four cards of one rank near the end can sweep up all the rest."""
        size: i64 = len(row)
        best: i64 = 4 * _MISSING
        tried: i64 = 0
        last: i64 = size - 1
        while last >= 0 and last >= size - 4:
            rank: i64 = row[last] >> 2
            if not tried >> rank & 1:
                tried |= 1 << rank
                distance: i64 = 4 * _MISSING
                place: i64 = last
                while place >= 0:
                    card: i64 = row[place]
                    if card >> 2 == rank:
                        distance += min(size - 1 - place, _MISSING - 1) - _MISSING
                    place -= 1
                best = min(best, distance)
            last -= 1
        return best * self.weights.stuck

    def _strangers(self, row: bytes) -> i64:
        """The cards that do not match the one that must end the row."""
        last: i64 = self.ending[-1]
        count: i64 = 0
        for card in row:
            count += 1 - self.alike[52 * last + card]
        return count * self.weights.stuck

    def _matches(self, row: bytes) -> i64:
        count: i64 = 0
        size: i64 = len(row)
        for each in self.reaches:
            right: i64 = each
            left: i64 = 0
            while right < size:
                one: i64 = row[left]
                other: i64 = row[right]
                count += self.alike[52 * one + other]
                left += 1
                right += 1
        return count


def key_of(row: bytes) -> i64:
    key: i64 = 0
    word: i64 = 1
    for each in row:
        card: i64 = each
        word = word << 7 | card
        if word >> 56:
            key = scramble(key ^ word)
            word = 1
    return scramble(key ^ word)
