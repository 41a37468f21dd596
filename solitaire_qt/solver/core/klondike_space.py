"""Klondike's own space, whose positions are sets of cards and ignore where the runs lie."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_cards import (
    BARE,
    COLUMNS,
    TO_HOME,
    KlondikeCards,
    KlondikeNode,
)
from solitaire_qt.solver.core.klondike_relaxation import KlondikeRelaxation
from solitaire_qt.solver.core.klondike_sets import (
    KINGS,
    PACK,
    fitting,
    next_home,
    other_colour,
    rank_of,
    spare,
    twins,
)
from solitaire_qt.solver.core.nodes import DEAD, Node, Seen, scramble
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.talon import count_of, lowest
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1


class KlondikeSpace(Space):
    """A move is a step, after the fewest props that allow it: `props << 7 | step`.

    A prop is a card brought to the columns from a foundation, or from a talon whose every card is
    within reach. That can always wait until the card is needed, so it is no move of its own. And
    if cards may come back, sending a rider home loses nothing, so it is done at once.
    """

    def __init__(
        self, cards: KlondikeCards, take_back: bool, weights: Weights, dead_ends: bool
    ) -> None:
        super().__init__()
        self.cards = cards
        self.start = self.deal = KlondikeNode(None, 0, 0, cards)
        self.is_blind = False  # no card leaves a face-down one but by a move of its own
        self.stops_in_the_open = False  # it counts as won once no card lies face down
        self.covers: i64 = 0
        for card in range(52):
            if cards.beneath[card] != BARE:
                self.covers |= _ONE << card
        self.take_back = take_back
        self.weights = weights
        self.dead_ends = dead_ends
        self.relaxation = KlondikeRelaxation(cards.talon, cards.beneath, take_back)
        self.burdens = [self._burden(card) for card in range(52)]
        self.depths = bytes([self._depth(card) for card in range(52)])
        self.size = self._unplayed()

    def root(self) -> Node:
        self.cards.load(self.start)
        self._settle(None)
        key = self._key()
        self.seen.is_new(key, self.cards.passes)
        return self._node(None, 0, key)

    def begin_after(self, moves: list[int]) -> None:
        """Start afresh, from where these moves of a blind space lead."""
        self.cards.load(self.deal)
        self.is_blind = True
        self._settle(None)
        for move in moves:
            self._play(move, None)
        self.is_blind, self.stops_in_the_open = False, True
        self.start = KlondikeNode(None, 0, 0, self.cards)
        self.seen = Seen()

    def extra_bytes(self, waiting: i64) -> i64:
        return self.seen.count * 48

    def expand(self, node: Node) -> None:
        assert isinstance(node, KlondikeNode)
        cards = self.cards
        cards.load(node)
        free, fits, in_reach = cards.playable(), cards.fits(), cards.in_reach()
        props: i64 = node.home if self.take_back else 0
        if cards.talon.is_open:
            props |= node.left
        freed: i64 = 0 if cards.pins else (node.heads | node.riders) & twins(props)
        going = next_home(node.home) & (in_reach | free | freed)
        while going:
            card = lowest(going)
            going &= going - 1
            bit: i64 = _ONE << card
            if bit & (in_reach | free):
                self._offer(node, card | TO_HOME)
            else:  # its rider must move over to its twin
                self._prop(node, card | TO_HOME, twins(bit), twins(bit), card >> 2, props)
        moving = node.heads if cards.talon.is_open else node.heads | in_reach
        moving &= fits | fitting(props | twins(props))
        while moving:
            card = lowest(moving)
            moving &= moving - 1
            if fits >> card & 1 and not (cards.pins and props):
                self._offer(node, card)
            else:
                self._prop(node, card, 0, _ONE << card, card >> 2, props)

    def steps(self, moves: list[int]) -> list[int]:
        """The single steps of a line, without sending home a card that only comes back."""
        self.cards.load(self.start)
        steps: list[int] = []
        self._settle(steps)
        for move in moves:
            self._play(move, steps)
        home = self.cards.home
        for back in range(len(steps)):
            if not steps[back] & TO_HOME and steps[back] | TO_HOME in steps[:back]:
                sent = back - 1 - steps[:back][::-1].index(steps[back] | TO_HOME)
                shorter = steps.copy()
                shorter[sent] = shorter[back] = -1
                if self._leads_to(shorter, home):
                    steps = shorter
        return [step for step in steps if step >= 0]

    def _leads_to(self, steps: list[int], home: i64) -> bool:
        self.cards.load(self.start)
        for step in steps:
            if step >= 0:
                if not self.cards.allows(step):
                    return False
                self.cards.step(step)
        return self.cards.home == home

    def _prop(
        self, node: KlondikeNode, step: i64, chosen: i64, coming: i64, rank: i64, props: i64
    ) -> None:
        """Find room for `coming`, cards of one rank, by each least choice of props one higher."""
        if rank == 12:
            if count_of(node.heads | node.riders & KINGS) + count_of(coming) <= COLUMNS:
                self._offer(node, chosen << 7 | step)
            return
        above: i64 = 4 * (rank + 1)
        forced = (coming & node.home) << 4 & node.home  # these lie on props in the foundations
        offered = rank_of(props, rank + 1) & ~forced
        there = rank_of(node.heads | node.riders, rank + 1) | forced
        load = other_colour(rank_of(node.riders, rank)) << 4
        coming_load = other_colour(coming) << 4
        black: i64 = (_ONE * 3) << above
        red: i64 = black << 2
        black_short = count_of(load & black) + count_of(coming_load & black)
        red_short = count_of(load & red) + count_of(coming_load & red)
        black_short = max(0, black_short - count_of(there & black))
        red_short = max(0, red_short - count_of(there & red))
        offered &= coming_load | twins(coming_load)
        extra = offered
        while True:
            blacks, reds = count_of(extra & black) - black_short, count_of(extra & red) - red_short
            # With pins, a prop that is not needed still spares its twin.
            if blacks >= 0 and reds >= 0 and (self.cards.pins or blacks + reds == 0):
                if forced | extra:
                    self._prop(node, step, chosen | forced | extra, forced | extra, rank + 1, props)
                else:
                    self._offer(node, chosen << 7 | step)
            if not extra:
                return
            extra = (extra - 1) & offered

    def _play(self, move: i64, steps: list[int] | None) -> None:
        props: i64 = move >> 7
        card: i64 = 51
        while props:
            if props >> card:
                props ^= _ONE << card
                self._step(card, steps)
            card -= 1
        self._step(move & 127, steps)
        self._settle(steps)

    def _step(self, step: i64, steps: list[int] | None) -> None:
        self.cards.step(step)
        if steps is not None:
            steps.append(step)

    def _settle(self, steps: list[int] | None) -> None:
        """Send home all that can go at no risk."""
        cards = self.cards
        while True:
            free = ready = cards.playable()
            if cards.talon.is_open:
                ready |= cards.left
            ready &= spare(cards.home)
            if self.take_back:
                ready |= cards.riders & free
            ready &= next_home(cards.home)
            if self.is_blind:
                ready &= ~(cards.heads & self.covers)
            if not ready:
                return
            self._step(lowest(ready) | TO_HOME, steps)

    def _key(self) -> i64:
        cards = self.cards
        talon = cards.left | cards.talon.phase(cards.left, cards.cursor) << 52
        key = scramble(scramble(scramble(cards.heads) ^ cards.home) ^ talon)
        return scramble(scramble(key ^ cards.straight) ^ cards.crossed) if cards.pins else key

    def _offer(self, parent: KlondikeNode, move: i64) -> None:
        self.cards.load(parent)
        self._play(move, None)
        key = self._key()
        if self.seen.is_new(key, self.cards.passes):
            node = self._node(parent, move, key)
            if node.cost < DEAD:
                self.fresh.append(node)

    def _node(self, parent: KlondikeNode | None, move: i64, key: i64) -> KlondikeNode:
        cards, weights = self.cards, self.weights
        node = KlondikeNode(parent, move, key, cards)
        node.won = cards.home == PACK
        if self.is_blind:
            return node
        in_reach = cards.in_reach()
        rounds = self.relaxation.rounds(cards, in_reach)
        if rounds < 0:
            if self.dead_ends:
                node.cost = DEAD
                return node
            rounds = 40
        if self.stops_in_the_open and not cards.heads & self.covers:
            node.won = True
        cost: i64 = rounds * weights.stuck + cards.passes * weights.redeal
        cost += count_of(cards.left) * weights.stock - count_of(cards.home) * weights.gain
        cost += count_of(cards.left & ~in_reach) * weights.waste
        heads = cards.heads
        while heads:
            burden: i64 = self.burdens[lowest(heads)]
            cost += burden
            heads &= heads - 1
        node.cost = cost
        node.level = self.size - self._unplayed()
        return node

    def _unplayed(self) -> i64:
        count = count_of(self.cards.left)
        heads = self.cards.heads
        while heads:
            depth: i64 = self.depths[lowest(heads)]
            count += depth
            heads &= heads - 1
        return count

    def _depth(self, card: i64) -> i64:
        return 0 if card == BARE else 1 + self._depth(self.cards.beneath[card])

    def _burden(self, card: i64) -> i64:
        """What a head costs, with all that it hides."""
        weights = self.weights
        under: i64 = self.cards.beneath[card]
        if under == BARE:
            return weights.used
        cost = weights.hidden + self._burden(under)
        while under != BARE:
            cost += weights.buried
            if under < card and (under ^ card) & 3 == 0:
                cost += weights.block
            elif under >> 2 == (card >> 2) + 1 and (under ^ card) & 2:
                cost += weights.cover
            under = self.cards.beneath[under]
        return cost
