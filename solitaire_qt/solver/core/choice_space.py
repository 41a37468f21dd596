"""The positions of a game in which the player has yet to settle one of its rules."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.nodes import DEAD, Node
from solitaire_qt.solver.core.pile_space import PileNode, PileSpace
from solitaire_qt.solver.core.search import Space

if TYPE_CHECKING:
    from mypy_extensions import i64


class ChoiceSpace(Space):
    """The first move is the number of a branch: a space in which the rule is settled."""

    def __init__(self, branches: list[PileSpace]) -> None:
        super().__init__()
        self.branches = branches
        for number, branch in enumerate(branches):
            branch.branch = number
            branch.fresh = self.fresh

    def root(self) -> Node:
        node = Node(None, 0, 0)
        for branch in self.branches:
            cost = branch.root().cost
            if node.cost <= cost < DEAD:
                node.cost = cost + 1  # so that any branch is more promising
        return node

    def expand(self, node: Node) -> None:
        if isinstance(node, PileNode):
            branch = self.branches[node.branch]
            branch.seen = self.seen
            branch.expand(node)
            return
        for branch in self.branches:
            branch.seen = self.seen
            start = branch.root()
            start.parent, start.move, start.depth = node, branch.branch, 1
            if start.cost < DEAD:
                self.fresh.append(start)

    def extra_bytes(self, waiting: i64) -> i64:
        total: i64 = 0
        for branch in self.branches:
            total += branch.extra_bytes(waiting // len(self.branches))
        return total
