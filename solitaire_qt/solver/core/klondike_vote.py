"""Chooses the way to Klondike's next face-down card, by solving guesses at all of them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_cards import KlondikeNode
from solitaire_qt.solver.core.klondike_space import KlondikeSpace
from solitaire_qt.solver.core.nodes import Node, Seen
from solitaire_qt.solver.core.search import Search, path_to

if TYPE_CHECKING:
    from mypy_extensions import i64

_LISTING_NODES: Final = 94  # for each choice wanted
_NODES_EACH: Final = 500
_WIN: Final = 3 * _NODES_EACH  # less the work: a win that is hard to find is hard to play


class Candidate:
    """Moves among known cards, the last of which uncovers a face-down one."""

    def __init__(self, end: Node) -> None:
        self.moves: list[int] = [node.move for node in path_to(end)[1:]]
        self.votes: i64 = 0

    def put_to_vote(self, guess: KlondikeSpace) -> i64:
        guess.begin_after(self.moves)
        search = Search(guess, stride=3)
        work = search.run(_NODES_EACH)
        if search.best.won:
            self.votes += _WIN - min(work, _NODES_EACH)
        elif not search.exhausted:
            self.votes += _NODES_EACH
        return work


def choices(space: KlondikeSpace, wanted: int) -> list[Candidate]:
    return [Candidate(way) for way in ways_to_uncover(space, wanted, wanted * _LISTING_NODES)]


def ways_to_uncover(space: KlondikeSpace, wanted: int, nodes: int) -> list[KlondikeNode]:
    """The shortest ways to each face-down card. The space must not look beneath one."""
    space.seen = Seen()
    found: list[KlondikeNode] = []
    ways = [0] * 52
    queue = [space.root()]
    for node in queue:
        if len(found) >= wanted or len(queue) > nodes:
            break
        assert isinstance(node, KlondikeNode)
        space.expand(node)
        for child in space.fresh:
            assert isinstance(child, KlondikeNode)
            card: i64 = child.move & 63
            if not (node.heads & space.covers) >> card & 1:
                queue.append(child)
            elif ways[card] < wanted * 3 // 8:
                ways[card] += 1
                found.append(child)
        space.fresh.clear()
    return found
