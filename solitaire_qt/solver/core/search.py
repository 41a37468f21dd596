"""The one search: best first over any space of positions, until it wins or runs out of them."""

from __future__ import annotations

from heapq import heappop, heappush
from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

KEY_MASK: Final = (1 << 60) - 1
DEAD: Final = 1 << 30  # the cost of a position that is proved lost
_HALF: Final = (1 << 30) - 1
_PLACES: Final = (1 << 24) - 1
_NODE_BYTES: Final = 310  # measured, with its entries in the table and the heaps


def scramble(value: i64) -> i64:
    """A one-to-one mixing of 60 bits, from which position keys are made."""
    low: i64 = value & _HALF
    high: i64 = (value >> 30) & _HALF
    high ^= ((low + 1) * 0x9E3779B1 >> 17) & _HALF
    low ^= ((high + 2) * 0x85EBCA6B >> 19) & _HALF
    high ^= ((low + 3) * 0xC2B2AE35 >> 18) & _HALF
    low ^= ((high + 4) * 0xA7D4EB2F >> 20) & _HALF
    return high << 30 | low


class Node:
    def __init__(self, parent: Node | None, move: i64, key: i64) -> None:
        self.parent = parent
        self.move = move
        self.key = key
        self.depth: i64 = 0 if parent is None else parent.depth + 1
        self.cost: i64 = 0  # the heuristic: less is more promising
        self.level: i64 = 0  # positions of one level have come equally far
        self.won = False
        self.expanded = False


class Space:
    """The positions that can be reached from one start."""

    def __init__(self) -> None:
        self.seen: dict[int, int] = {}
        self.fresh: list[Node] = []

    def root(self) -> Node:
        raise NotImplementedError

    def expand(self, node: Node) -> None:
        """Add to `fresh` the positions one move on, but for those seen before or proved lost."""
        raise NotImplementedError

    def extra_bytes(self, waiting: i64) -> i64:
        """The memory held beyond that of bare nodes, when so many wait to be expanded."""
        return 0

    def is_new(self, key: i64, passes: i64) -> bool:
        """Note a position. One met before counts as new only if it now has more passes left."""
        boxed: object = key
        before = self.seen.get(boxed)  # type: ignore[call-overload]
        if before is not None and before <= passes:
            return False
        self.seen[boxed] = passes  # type: ignore[index]
        return True


class Search:
    """Takes the cheapest position of all, and then the cheapest of each level in turn.

    The first dives for a win; the second keeps early alternatives alive. Of every eight
    expansions, `spread` are by level. `stride` is the cost of a move, which keeps lines short.
    """

    def __init__(self, space: Space, spread: i64, stride: i64, noise: i64, salt: i64) -> None:
        self.space = space
        self.spread = spread
        self.stride = stride
        self.noise = noise
        self.salt = salt
        self.nodes: list[Node] = []
        self.overall: list[int] = []
        self.levels: list[list[int]] = []
        self.turn: i64 = 0
        self.expansions: i64 = 0
        self.exhausted = False
        self.best = space.root()
        self._add(self.best)

    def run(self, count: i64) -> i64:
        """Look at about so many more positions, and say how many it was."""
        space = self.space
        fresh = space.fresh
        work: i64 = 0
        while work < count and not self.best.won:
            node = self._next_by_level() if self.expansions & 7 < self.spread else self._next()
            if node is None:
                self.exhausted = True
                break
            node.expanded = True
            self.expansions += 1
            space.expand(node)
            work += 1 + len(fresh)
            for child in fresh:
                self._add(child)
            fresh.clear()
        return work

    def bytes_held(self) -> int:
        size: i64 = len(self.nodes)
        met: i64 = len(self.space.seen)
        return (
            size * _NODE_BYTES + (met - size) * 120 + self.space.extra_bytes(size - self.expansions)
        )

    def line(self) -> list[int]:
        """The moves to the win or else to the most promising position, without plain detours."""
        path = _path(self.best)
        places = {node.key: place for place, node in enumerate(path)}
        space = self.space
        kept, space.seen = space.seen, {}
        node = space.root()
        place = 0
        while place < len(path) - 1:
            space.seen.clear()
            space.expand(node)
            reached = place
            for child in space.fresh:
                if places.get(child.key, 0) > reached:
                    node, reached = child, places[child.key]
            space.fresh.clear()
            if reached == place:  # a key that blurs suits has led off the path
                break
            place = reached
        space.seen = kept
        if place == len(path) - 1 and node.won == self.best.won:
            path = _path(node)
        return [each.move for each in path[1:]]

    def _add(self, node: Node) -> None:
        if not self.best.won and (node.won or node.cost < self.best.cost):
            self.best = node
        rank: i64 = node.cost + node.depth * self.stride
        if self.noise:
            rank += scramble(node.key ^ self.salt) % self.noise
        place: i64 = len(self.nodes)
        entry: object = rank * (_PLACES + 1) + _PLACES - place  # the newest of equals comes first
        self.nodes.append(node)
        if self.spread < 8:
            heappush(self.overall, entry)  # type: ignore[misc]
        if self.spread > 0:
            while len(self.levels) <= node.level:
                self.levels.append([])
            heappush(self.levels[node.level], entry)  # type: ignore[misc]

    def _next(self) -> Node | None:
        return self._pop(self.overall)

    def _next_by_level(self) -> Node | None:
        count: i64 = len(self.levels)
        tried: i64 = 0
        while tried < count:
            tried += 1
            self.turn = self.turn + 1 if self.turn + 1 < count else 0
            node = self._pop(self.levels[self.turn])
            if node is not None:
                return node
        return None

    def _pop(self, heap: list[int]) -> Node | None:
        while heap:
            entry: i64 = heappop(heap)
            node = self.nodes[_PLACES - (entry & _PLACES)]
            if not node.expanded:
                return node
        return None


def _path(end: Node) -> list[Node]:
    path = [end]
    node = end.parent
    while node is not None:
        path.append(node)
        node = node.parent
    path.reverse()
    return path
