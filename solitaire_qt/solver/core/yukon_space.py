"""Yukon made easier: a card that is built lies on whichever of its parents suits the player.

Most of Yukon's moves only carry a load from one parent to the other. Here none does, and every
move is for good: a card leaves the place where it was dealt, or goes home.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import Guide
from solitaire_qt.solver.core.layout import ALL_CARDS, DOWN, FACE, HOME, CompiledLayout, inverted
from solitaire_qt.solver.core.nodes import NO_LEVEL, Node, scramble
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.talon import count_of, lowest
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_TO_HOME: Final = 64  # a move is a card, with this if it goes home
_AFLOAT: Final = 400  # the cost of a line through a position that no table could hold


class YukonCard:
    """A card's relations, each a set of cards."""

    def __init__(self, before: i64, children: i64, parents: i64) -> None:
        self.before = before  # in its foundation
        self.children = children
        self.parents = parents
        self.rivals: i64 = 0  # those with the same parents, and itself
        self.twins: i64 = 0  # and with the same children
        self.beneath: i64 = 0  # as dealt, unless it was dealt built
        self.above: i64 = 0


class YukonNode(Node):
    def __init__(self, parent: Node | None, move: i64, key: i64) -> None:
        super().__init__(parent, move, key)
        self.left: i64 = 0  # the cards that are built, or home
        self.home: i64 = 0
        self.uncovered: i64 = 0  # nothing lies on them but what is built there


class YukonSpace(Space):
    """A space counts as a parent of the cards that start one."""

    def __init__(self, layout: CompiledLayout, cards: list[bytes], before: list[int]) -> None:
        super().__init__()
        column = layout.kinds[layout.columns[0]]
        self.starts = column.starts
        self.columns: i64 = len(layout.columns)
        parents = inverted(column.onto)
        self.cards = [YukonCard(before[n], column.onto[n], parents[n]) for n in range(52)]
        for card in self.cards:
            for face, other in enumerate(self.cards):
                card.rivals |= _ONE << face if other.parents == card.parents else 0
                card.twins |= _ONE << face if other.children == card.children else 0
        self.face_up: i64 = 0
        self.bottoms: i64 = 0
        self.left: i64 = 0  # these three are of the start
        self.home: i64 = 0
        self.uncovered: i64 = ALL_CARDS
        for place, pile in enumerate(cards):
            for depth, dealt in enumerate(pile):
                bit, under = _ONE << (dealt & FACE), pile[depth - 1]
                self.face_up |= 0 if dealt & DOWN else bit
                if layout.kinds[place].use == HOME:
                    self.home |= bit
                    self.left |= bit
                elif depth == 0:
                    self.left |= bit & self.starts
                    self.bottoms |= bit
                elif not under & DOWN and self.cards[under].children & bit:
                    self.left |= bit
                else:
                    self.cards[dealt & FACE].beneath = _ONE << (under & FACE)
                    self.cards[under & FACE].above = bit
                    self.uncovered &= ~(_ONE << (under & FACE))
        # The moves of the position being expanded.
        self.leaving: i64 = 0
        self.going: i64 = 0

    def root(self) -> Node:
        root = YukonNode(None, 0, 0)
        root.left, root.home, root.uncovered = self.left, self.home, self.uncovered
        root.won = self.left == ALL_CARDS
        return root

    def expand(self, node: Node) -> None:
        assert isinstance(node, YukonNode)
        rounds = self._rounds(node)
        if rounds < 0:
            return
        built, bare = node.left & ~node.home, node.uncovered & ~node.home
        self.leaving = self.going = 0
        rest = bare
        while rest:
            bit = rest & -rest
            rest ^= bit
            card = self.cards[lowest(bit)]
            if card.before & ~node.home:
                continue
            if not card.children & ~node.home:  # nothing needs it
                self._offer(node, bit, _TO_HOME, rounds)
                return
            if _can_be_bared(card, built, bare):
                self.going |= bit
        rest = (self.face_up | node.uncovered) & ~node.left
        while rest:
            bit = rest & -rest
            rest ^= bit
            if self._room(bit, node.left, built, node.uncovered, bare) > 0:
                self.leaving |= bit
        self._offer_fewest(node, rounds)

    def _offer_fewest(self, node: YukonNode, rounds: i64) -> None:
        leaving, going = self.leaving, self.going
        rest = self.leaving
        while rest:
            bit = rest & -rest
            rest ^= bit
            leaving, going = self._stubborn_set(node, bit, leaving, going)
        while leaving:
            self._offer(node, leaving & -leaving, 0, rounds)
            leaving &= leaving - 1
        while going:
            self._offer(node, going & -going, _TO_HOME, rounds)
            going &= going - 1

    def _stubborn_set(
        self, node: YukonNode, first: i64, best_leaving: i64, best_going: i64
    ) -> tuple[i64, i64]:
        """The moves that must be tried beside that of `first`, if they are fewer than the best.

        With each move that can be made now come all that it could hinder. With each that cannot
        come some of which one must go before it. Any win can then be reordered to begin with a
        move of the set, so the others can wait.
        """
        left, home, uncovered = node.left, node.home, node.uncovered
        built, bare = left & ~home, uncovered & ~home
        most = count_of(best_leaving) + count_of(best_going)
        leaving = first
        going: i64 = 0
        leaving_done: i64 = 0
        going_done: i64 = 0
        while leaving != leaving_done or going != going_done:
            covers: i64 = 0  # the cards that may have to get out of the way, by either move
            if leaving != leaving_done:
                bit = (leaving ^ leaving_done) & -(leaving ^ leaving_done)
                leaving_done |= bit
                card = self.cards[lowest(bit)]
                if bit & self.leaving:
                    most -= 1
                    rivals = card.rivals & ~left
                    if self._room(bit, left, built, uncovered, bare) < count_of(rivals):
                        leaving |= rivals
                    going |= card.parents & ~home
                elif not bit & (self.face_up | uncovered):
                    covers = card.above
                elif bit & self.starts:
                    covers = self.bottoms & ~left
                    going |= self.starts & built
                else:
                    covers = self._covers(card.parents & ~uncovered)
                    going |= card.rivals & built
                    if card.parents & bare:
                        load = self._load(bit, uncovered)
                        covers |= load if card.parents & bare & load else 0
            else:
                bit = (going ^ going_done) & -(going ^ going_done)
                going_done |= bit
                card = self.cards[lowest(bit)]
                missing = card.before & ~home
                if bit & self.going:
                    most -= 1
                    leaving |= card.children & ~left
                    going |= card.twins & ~home
                elif missing:
                    going |= 0 if missing & going else missing & -missing
                elif not bit & uncovered:
                    covers = card.above
                else:
                    covers = self._covers(card.twins & ~uncovered)
                    going |= card.children & built
            if most <= 0:
                return best_leaving, best_going
            leaving |= covers
            going |= covers
        return leaving & self.leaving, going & self.going

    def _covers(self, cards: i64) -> i64:
        covers: i64 = 0
        while cards:
            covers |= self.cards[lowest(cards)].above
            cards &= cards - 1
        return covers

    def _load(self, bit: i64, uncovered: i64) -> i64:
        """The cards that were dealt on this one, and still lie there."""
        load: i64 = 0
        while not bit & uncovered:
            bit = self.cards[lowest(bit)].above
            load |= bit
        return load

    def _room(self, bit: i64, left: i64, built: i64, uncovered: i64, bare: i64) -> i64:
        """How many places are free for the card."""
        if bit & self.starts:
            return self.columns - count_of(self.bottoms & ~left | self.starts & built)
        card = self.cards[lowest(bit)]
        parents = card.parents & bare
        if not parents:
            return 0
        room = count_of(parents) - count_of(card.rivals & built)
        return room if room <= 0 or parents & ~self._load(bit, uncovered) else 0

    def _rests_on_table(self, node: YukonNode) -> bool:
        """A card cannot be built on its own load, nor two cards each on the other's."""
        floating = node.left & ~node.home
        resting = self.bottoms & ~node.left | floating & self.starts
        floating &= ~resting
        while resting and floating:
            top = resting & -resting
            resting ^= top
            card = self.cards[lowest(top)]
            while not top & node.uncovered:
                top = card.above
                card = self.cards[lowest(top)]
            resting |= floating & card.children
            floating &= ~card.children
        return floating == 0

    def _rounds(self, node: YukonNode) -> i64:
        """The rounds in which every card leaves, if no move uses a parent up; or -1 for never."""
        left, home, uncovered = node.left, node.home, node.uncovered
        built = left & ~home
        rounds: i64 = 0
        while left != ALL_CARDS:
            rounds += 1
            old_left, old_home = left, home
            rest = uncovered & ~home
            while rest:
                bit = rest & -rest
                rest ^= bit
                card = self.cards[lowest(bit)]
                is_next = not card.before & ~home
                if is_next and _can_be_bared(card, built & ~home, uncovered & ~node.home):
                    home |= bit
            rest = (self.face_up | uncovered) & ~left
            while rest:
                bit = rest & -rest
                rest ^= bit
                bare = uncovered & ~node.home
                if bit & home or self._room(bit, left, built & ~home, uncovered, bare) > 0:
                    left |= bit
                    uncovered |= self.cards[lowest(bit)].beneath
            if left == old_left and home == old_home:
                return -1
        return rounds

    def _offer(self, parent: YukonNode, bit: i64, to_home: i64, rounds: i64) -> None:
        left, home = parent.left | bit, parent.home | (bit if to_home else 0)
        key = _key(left, home)
        if self.seen.is_new(key, 0):
            node = YukonNode(parent, lowest(bit) | to_home, key)
            node.left, node.home = left, home
            node.uncovered = parent.uncovered | self.cards[lowest(bit)].beneath
            node.won = left == ALL_CARDS
            node.level = count_of(left)
            node.cost = 2 * (rounds - node.level - count_of(node.uncovered & ~self.face_up))
            # It cannot be dropped: putting moves off may have led a real win through it.
            if parent.level == NO_LEVEL or not self._rests_on_table(node):
                node.cost += _AFLOAT
                node.level = NO_LEVEL
            self.fresh.append(node)


class YukonGuide(Guide):
    """Leaves the real game only the loads to carry."""

    def __init__(self, weights: Weights, easier: YukonSpace, moves: list[int]) -> None:
        left, home = easier.left, easier.home
        line: list[int] = [_key(left, home)]
        for each in moves:
            move: i64 = each
            left |= _ONE << (move & FACE)
            home |= _ONE << (move & FACE) if move & _TO_HOME else 0
            line.append(_key(left, home))
        super().__init__(weights, line)

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        left: i64 = 0
        home: i64 = 0
        for stack in piles:
            if stack.kind.use == HOME:
                home |= stack.holds
            while stack.size:
                left |= stack.bit & stack.below.wants
                stack = stack.below
        if left | home == ALL_CARDS:
            return self.cost_past_end(count_of(home))
        return self.cost_at(_key(left | home, home))


def _can_be_bared(card: YukonCard, built: i64, bare: i64) -> bool:
    """Whether what is built on it or on its twin has room without it."""
    return count_of(card.children & built) < count_of(card.twins & bare)


def _key(left: i64, home: i64) -> i64:
    return scramble(scramble(left) ^ home)
