"""The one search: best first over any space of positions, until it wins or runs out of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.nodes import DEAD, NO_LEVEL, Node, Queue, Seen, scramble

if TYPE_CHECKING:
    from mypy_extensions import i64

_NODE_BYTES: Final = 160


class Space:
    """The positions that can be reached from one start."""

    def __init__(self) -> None:
        self.seen = Seen()
        self.fresh: list[Node] = []
        self.extra_work: i64 = 0  # of the last expansion, in nodes, if it was slow

    def root(self) -> Node:
        raise NotImplementedError

    def expand(self, node: Node) -> None:
        """Add to `fresh` the positions one move on, but for those seen before or proved lost."""
        raise NotImplementedError

    def extra_bytes(self, waiting: i64) -> i64:
        """The memory held beyond that of bare nodes, when so many wait to be expanded."""
        return 0


class Search:
    """Takes the cheapest position of all, and then the cheapest of each level in turn.

    The first dives for a win; the second keeps early alternatives alive. Of every eight
    expansions, `spread` are by level. `stride` is the cost of a move, which keeps lines short.
    `noise` bounds a cost added at random, and `salt` seeds it.
    """

    def __init__(
        self, space: Space, spread: i64 = 0, stride: i64 = 0, noise: i64 = 0, salt: i64 = 0
    ) -> None:
        self.space = space
        self.spread = spread
        self.stride = stride
        self.noise = noise
        self.salt = salt
        self.overall = Queue(True)
        self.levels: list[Queue] = []
        self.added: i64 = 0
        self.turn: i64 = 0
        self.expansions: i64 = 0
        self.exhausted = False
        self.longest: i64 = DEAD  # no line is followed further, so that exhaustion proves nothing
        self.best = space.root()
        if self.best.cost < DEAD:
            self._add(self.best)

    def run(self, count: i64) -> i64:
        """Look at about so many more positions, and say how many it was."""
        space = self.space
        fresh = space.fresh
        work: i64 = 0
        while work < count and not self.best.won:
            node = self._next_by_level() if self.expansions & 7 < self.spread else None
            if node is None:
                node = self.overall.pop()
            if node is None:
                self.exhausted = True
                break
            node.expanded = True
            self.expansions += 1
            space.expand(node)
            work += 1 + len(fresh) + space.extra_work
            for child in fresh:
                self._add(child)
            fresh.clear()
        return work

    def bytes_held(self) -> int:
        extra = self.space.extra_bytes(self.added - self.expansions)
        for queue in self.levels:  # large weights spread the nodes over very many buckets
            extra += 8 * len(queue.buckets)
        return self.added * _NODE_BYTES + self.space.seen.size * 16 + extra

    def line(self) -> list[int]:
        """The moves to the win or else to the most promising position, without plain detours."""
        path = path_to(self.best)
        places = {node.key: place for place, node in enumerate(path)}
        space = self.space
        kept, space.seen = space.seen, Seen()
        node = space.root()
        place = 0
        while place < len(path) - 1:
            space.seen = Seen()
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
            path = path_to(node)
        return [each.move for each in path[1:]]

    def _add(self, node: Node) -> None:
        if node.depth > self.longest:
            return
        if not self.best.won and (node.won or node.cost < self.best.cost):
            self.best = node
        rank: i64 = node.cost + node.depth * self.stride
        if self.noise:
            rank += scramble(node.key ^ self.salt) % self.noise
        self.added += 1
        if self.spread < 8 or node.level == NO_LEVEL:
            self.overall.push(node, rank >> 1)
        if self.spread > 0 and node.level != NO_LEVEL:
            while len(self.levels) <= node.level:
                self.levels.append(Queue(False))
            self.levels[node.level].push(node, rank >> 1)

    def _next_by_level(self) -> Node | None:
        count: i64 = len(self.levels)
        tried: i64 = 0
        while tried < count:
            tried += 1
            self.turn = self.turn + 1 if self.turn + 1 < count else 0
            node = self.levels[self.turn].pop()
            if node is not None:
                return node
        return None


def path_to(end: Node) -> list[Node]:
    path = [end]
    node = end.parent
    while node is not None:
        path.append(node)
        node = node.parent
    path.reverse()
    return path
