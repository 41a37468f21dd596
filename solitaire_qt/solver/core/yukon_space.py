"""Yukon made easier: a card that is built lies on whichever of its parents suits the player.

Most of Yukon's moves only carry a load from one parent to the other. Here none does, and every
move is for good: a card leaves the place where it was dealt, or goes home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import ALL_CARDS, DOWN, FACE, HOME, CompiledLayout, inverted
from solitaire_qt.solver.core.nodes import Node, scramble
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.talon import count_of, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_NONE: Final = 255


class YukonNode(Node):
    def __init__(self, key: i64, left: i64, home: i64, uncovered: i64) -> None:
        super().__init__(None, 0, key)
        self.left = left  # the cards that are built, or home
        self.home = home
        self.uncovered = uncovered  # nothing lies on them but what is built there
        self.cost = -2 * count_of(left) - 2 * count_of(home)
        self.won = left == ALL_CARDS


class YukonSpace(Space):
    """Proves losses, and keeps no lines. A space counts as a parent of the cards that start one."""

    def __init__(self, layout: CompiledLayout, cards: list[bytes], before: list[int]) -> None:
        super().__init__()
        column = layout.kinds[layout.columns[0]]
        self.before = before
        self.starts = column.starts
        self.columns: i64 = len(layout.columns)
        self.children = column.onto
        self.parents = inverted(column.onto)
        self.rivals = [
            sum(1 << other for other in range(52) if self.parents[other] == self.parents[face])
            for face in range(52)
        ]
        self.face_up: i64 = 0
        self.bottoms: i64 = 0
        left, home, uncovered = 0, 0, ALL_CARDS
        beneath, above = bytearray([_NONE] * 52), bytearray([_NONE] * 52)
        for place, pile in enumerate(cards):
            for depth, card in enumerate(pile):
                face, under = card & FACE, pile[depth - 1]
                self.face_up |= 0 if card & DOWN else _ONE << face
                if layout.kinds[place].use == HOME:
                    home |= 1 << face
                elif depth == 0:
                    left |= 1 << face & self.starts
                    self.bottoms |= _ONE << face
                elif not under & DOWN and column.onto[under] >> face & 1:
                    left |= 1 << face
                else:
                    beneath[face], above[under & FACE] = under & FACE, face
                    uncovered &= ~(1 << (under & FACE))
        self.beneath, self.above = bytes(beneath), bytes(above)
        self.start = YukonNode(0, left | home, home, uncovered)

    def root(self) -> Node:
        start = self.start
        return YukonNode(0, start.left, start.home, start.uncovered)

    def expand(self, node: Node) -> None:
        assert isinstance(node, YukonNode)
        if not self._rests_on_table(node) or self._is_deadlocked(node):
            return
        built, bare = node.left & ~node.home, node.uncovered & ~node.home
        going: i64 = 0
        cards = bare
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            before: i64 = self.before[card]
            children: i64 = self.children[card]
            if before & ~node.home:
                continue
            if not children & ~node.home:  # nothing needs it
                self._offer(node, card, _ONE << card)
                return
            parents: i64 = self.parents[lowest(children)]
            if count_of(children & built) < count_of(parents & bare):
                going |= _ONE << card
        cards = (self.face_up | node.uncovered) & ~node.left
        while cards:
            card = lowest(cards)
            cards &= cards - 1
            if self._has_room(card, node.left, built, node.uncovered, bare):
                self._offer(node, card, 0)
        while going:
            card = lowest(going)
            going &= going - 1
            self._offer(node, card, _ONE << card)

    def _has_room(self, card: i64, left: i64, built: i64, uncovered: i64, bare: i64) -> bool:
        if self.starts >> card & 1:
            return count_of(self.bottoms & ~left | self.starts & built) < self.columns
        parents: i64 = self.parents[card]
        parents &= bare
        if not parents:
            return False
        rivals: i64 = self.rivals[card]
        is_own_load = parents == _ONE << self._top_of(card, uncovered)
        return not is_own_load and count_of(rivals & built) < count_of(parents)

    def _top_of(self, card: i64, uncovered: i64) -> i64:
        while not uncovered >> card & 1:
            card = self.above[card]
        return card

    def _rests_on_table(self, node: YukonNode) -> bool:
        """A card cannot be built on its own load, nor two cards each on the other's."""
        floating = node.left & ~node.home
        resting = self.bottoms & ~node.left | floating & self.starts
        floating &= ~resting
        while resting and floating:
            children: i64 = self.children[self._top_of(lowest(resting), node.uncovered)]
            resting &= resting - 1
            resting |= floating & children
            floating &= ~children
        return floating == 0

    def _is_deadlocked(self, node: YukonNode) -> bool:
        """Whether some card could never leave, even if no move were to use a parent up."""
        left, home, uncovered = node.left, node.home, node.uncovered
        built = left & ~home
        while left != ALL_CARDS:
            old_left, old_home = left, home
            cards = uncovered & ~home
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                before: i64 = self.before[card]
                if not before & ~home:
                    home |= _ONE << card
            cards = (self.face_up | uncovered) & ~left
            while cards:
                card = lowest(cards)
                cards &= cards - 1
                bare = uncovered & ~node.home
                if home >> card & 1 or self._has_room(card, left, built & ~home, uncovered, bare):
                    left |= _ONE << card
                    under: i64 = self.beneath[card]
                    if under != _NONE:
                        uncovered |= _ONE << under
            if left == old_left and home == old_home:
                return True
        return False

    def _offer(self, node: YukonNode, card: i64, going_home: i64) -> None:
        left, home = node.left | _ONE << card, node.home | going_home
        key = scramble(scramble(left) ^ home)
        if self.seen.is_new(key, 0):
            under: i64 = self.beneath[card]
            uncovered = node.uncovered if under == _NONE else node.uncovered | _ONE << under
            self.fresh.append(YukonNode(key, left, home, uncovered))
