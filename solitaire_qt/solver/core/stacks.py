"""Piles of cards, each made once and shared, with all that the search asks of them worked out."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import (
    ALL_CARDS,
    CELL,
    DOWN,
    FACE,
    HOME,
    KEPT,
    ONE_SUIT,
    POOLED,
    RESERVE,
    SINK,
    STOCK,
    SUIT_COLUMNS,
    TABLEAU,
    WASTE,
    CompiledLayout,
    PileKind,
)
from solitaire_qt.solver.core.nodes import scramble
from solitaire_qt.solver.core.rank_counts import and_higher, by_rank, excess, rebased, total
from solitaire_qt.solver.core.talon import count_of, lowest
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

STACK_BYTES: Final = 232
_ONE: Final[i64] = 1


class Stack:
    """A top card and the stack below it. An empty stack is its own `below`."""

    def __init__(self, kind: PileKind, below: Stack | None, card: i64) -> None:
        self.kind = kind
        self.card = card
        self.bit: i64 = 0
        self.size: i64 = 0
        self.key: i64 = 0
        self.holds: i64 = 0
        self.holds_twice: i64 = 0
        self.most_runs: i64 = 0  # that wait for this waste, or for a part of it
        self.tally: i64 = 0  # the cards of each rank, in four bits
        self.wants: i64 = 0
        self.hidden: i64 = 0
        self.run: i64 = 0  # how many cards may leave together
        self.soonest: i64 = 99
        self.gain: i64 = 0
        self.cost: i64 = 0
        self.asked: i64 = 0  # the heuristic's last question of it, and the answer
        self.above_asked: i64 = 0
        self.first_above: Stack | None = None
        self.sibling: Stack | None = None
        self.below: Stack = self if below is None else below


class Stacks:
    """Makes stacks. `need` is each card's place in its foundation, and `before` those ahead."""

    def __init__(
        self,
        layout: CompiledLayout,
        weights: Weights,
        need: list[int],
        before: list[int],
        blur: i64,
    ) -> None:
        self.layout = layout
        self.weights = weights
        self.need = need
        self.before = before
        self.ahead = [0] * 14  # by need: the cards that are needed sooner
        for face, place in enumerate(need):
            self.ahead[place + 1] |= 1 << face
        for place in range(13):
            self.ahead[place + 1] |= self.ahead[place]
        tables = [kind.onto for kind in layout.kinds if kind.use == TABLEAU and kind.onto]
        self.builds = tables[0] if tables else [0] * len(need)
        self.base: i64 = need.index(min(need)) & 60  # the first card of the rank needed first
        self.blur = blur  # the card bits that the keys of tableau piles ignore
        # An easier game: a card that moves in play is then any of these suits, by its own.
        self.pools = b""
        self.made: i64 = 0
        self.empties: list[Stack] = []
        by_kind: dict[int, Stack] = {}
        for kind in layout.kinds:
            if kind.number not in by_kind:
                empty = by_kind[kind.number] = Stack(kind, None, 0)
                empty.key = scramble(kind.number + 1)
                empty.wants = kind.starts
            self.empties.append(by_kind[kind.number])

    def push(self, below: Stack, card: i64) -> Stack:
        if below.kind.use == SINK:
            if not below.kind.onto:
                return below
            below = below.below
        elif len(self.pools) and not card & POOLED and below.kind.use in (TABLEAU, CELL):
            card = card & 60 | lowest(self.pools[card & 3]) | POOLED
        stack = below.first_above
        while stack is not None:
            if stack.card == card:
                return stack
            stack = stack.sibling
        return self._make(below, card)

    def face_up(self, stack: Stack) -> Stack:
        return self.push(stack.below, stack.card & FACE) if stack.card & DOWN else stack

    def carry(self, source: Stack, count: i64, onto: Stack) -> Stack:
        if count > 1:
            onto = self.carry(source.below, count - 1, onto)
        return self.push(onto, source.card)

    def _make(self, below: Stack, card: i64) -> Stack:
        kind = below.kind
        face: i64 = card & FACE
        stack = Stack(kind, below, card)
        self.made += 1
        stack.sibling = below.first_above
        below.first_above = stack
        stack.bit = _ONE << face
        stack.size = below.size + 1
        stack.holds = below.holds | stack.bit
        stack.holds_twice = below.holds_twice | below.holds & stack.bit
        if card & POOLED:
            suits: i64 = self.pools[card & 3]
            stack.bit = suits << (card & 60)
            stack.holds = below.holds
        stack.tally = below.tally + (_ONE << (face & 60))
        stack.hidden = below.hidden + (card >> 6 & 1)
        shown: i64 = card & ~self.blur if kind.use == TABLEAU else card
        stack.key = scramble(below.key ^ (shown + 1) * 0x2545F4914F6CD)
        if kind.use == KEPT:  # the order of its cards is of no account
            stack.key = scramble(scramble(stack.holds) ^ (kind.number << 2 | face & 3))
        if kind.gives and not (card & DOWN or (kind.gives_last_only and below.size)):
            stack.run = 1
            if below.run and kind.carries:
                carried: i64 = kind.carries[below.card & FACE]
                if carried & stack.bit:
                    stack.run += below.run
        if kind.use == HOME:
            self._extend_series(stack)
        else:
            if kind.onto and not (card & DOWN or 0 < kind.most <= stack.size):
                stack.wants = kind.onto[face]
                if kind.one_way and below.size and not below.card & DOWN:
                    stack.wants &= ~(_ONE * 15 << (below.card & 60))
            stack.gain = below.gain + self._gain(stack)
            need: i64 = self.need[face]
            stack.soonest = min(need, below.soonest)
            stack.cost = below.cost + self._cost(stack, need)
        stack.cost -= (stack.gain - below.gain) * self.weights.gain
        return stack

    def _extend_series(self, stack: Stack) -> None:
        kind, below = stack.kind, stack.below
        bottom = stack
        while bottom.size > 1:
            bottom = bottom.below
        shift: i64 = 0
        if kind.own_start:
            shift = ((bottom.card & FACE) >> 2) - kind.series[0] + 13
        stack.gain = below.gain
        if below.gain == below.size and self._next_of(below, shift) & stack.bit:
            stack.gain += 1 - (stack.card >> 6)
        elif below.gain == below.size == len(kind.series):
            stack.gain -= 1  # a foundation with a card too many is not complete
        if kind.takes_from and stack.gain == stack.size:
            stack.wants = self._next_of(stack, shift)
        stack.cost = below.cost + self.weights.uneven * below.size
        if stack.gain < stack.size:
            stack.cost += self.weights.misplaced

    def _next_of(self, stack: Stack, shift: i64) -> i64:
        kind = stack.kind
        if stack.size >= len(kind.series):
            return 0
        rank: i64 = kind.series[stack.size]
        suits: i64 = kind.first_suits
        if stack.size:
            suits = kind.next_suits[stack.card & 3]
        return suits << (rank + shift) % 13 * 4

    def _gain(self, stack: Stack) -> i64:
        if stack.kind.must_leave & stack.bit:
            return -1
        if stack.kind.use != TABLEAU or self.layout.goal != SUIT_COLUMNS:
            return 0
        below = stack.below
        if below.size == 13 and below.gain == 13:
            return -1  # a finished column counts one more, but only while nothing lies on it
        if below.size == 0 or stack.card & DOWN or below.card != stack.card + 4:
            return 0
        finished = stack.size == 13 and below.gain == 11
        return 2 if finished and self.layout.column_cards & stack.bit else 1

    def _cost(self, stack: Stack, need: i64) -> i64:
        weights, below, use = self.weights, stack.below, stack.kind.use
        if use == STOCK:
            follows = below.size > 0 and self.builds[stack.card] & below.bit != 0
            return weights.stock - (weights.stock_run if follows else 0)
        if use == CELL:
            return weights.cell + weights.late * need
        if use == RESERVE:
            return weights.reserve + weights.late * need
        before: i64 = self.before[stack.card & FACE]
        blocks = before & below.holds & ONE_SUIT << (stack.card & 3) != 0
        ahead: i64 = self.ahead[need]
        sooner = count_of(ahead & below.holds)
        gap: i64 = need - below.soonest
        cost: i64 = 0
        if use == WASTE:
            cost = weights.waste + weights.waste_soon * (12 - need)
            cost += weights.waste_sooner * sooner
            if weights.waste_strain or weights.waste_crowd:
                cost += self._cost_of_waiting_runs(stack)
            if below.size:
                beneath: i64 = self.need[below.card & FACE]
                if beneath == need - 1:
                    cost -= weights.waste_run
                elif beneath < need:
                    cost += weights.waste_fall
            if gap > 0:
                cost += weights.waste_cover + weights.waste_gap * gap
            suit: i64 = ONE_SUIT << (stack.card & 3)
            if blocks:
                rank: i64 = _ONE * 15 << (stack.card & 60)
                return (
                    cost + weights.waste_block + weights.waste_twin * count_of(rank & below.holds)
                )
            while need < 12:
                need += 1
                ahead = self.ahead[need + 1]
                if ahead & suit & below.holds:
                    break
                cost += weights.waste_least
            return cost
        if use != TABLEAU:
            return 0
        if gap > 0:
            cost += weights.cover + weights.gap * gap + weights.sooner * sooner
        if blocks:
            cost += weights.block
        if stack.card & DOWN:
            cost += weights.hidden
        if below.size == 0:
            cost += weights.used + weights.footing * (12 - need)
        elif not below.wants & stack.bit:
            cost += weights.loose
        elif stack.run == 1 and stack.kind.carries:
            cost += weights.mixed
        return cost + weights.buried * below.hidden

    def _cost_of_waiting_runs(self, waste: Stack) -> i64:
        """The cards that wait for one in this waste must lie in the tableau while it is dug out."""
        weights, below = self.weights, waste.below
        if self.layout.packs == 1:
            runs = _runs_in_any_suit(waste.holds, self.base)
        else:
            runs = _runs_in_suit(waste)
        most = waste.most_runs = max(below.most_runs, runs)
        strain = most * most - below.most_runs * below.most_runs
        crowd: i64 = max(0, runs + weights.spare_columns - len(self.layout.columns))
        return weights.waste_strain * strain + weights.waste_crowd * crowd * crowd


def _runs_in_any_suit(waste: i64, base: i64) -> i64:
    """With one pack: the fewest runs of the other cards that cannot yet be home."""
    waste = rebased(waste & ALL_CARDS, base)
    counts = by_rank(and_higher(waste) & ~waste)
    return total(excess(counts, (counts & ALL_CARDS >> 4) << 4))


def _runs_in_suit(waste: Stack) -> i64:
    """The same for two packs."""
    once, twice = and_higher(waste.holds), and_higher(waste.holds_twice)
    one = once & ~waste.holds | twice & ~waste.holds_twice
    both = twice & ~waste.holds
    return count_of(one & ~(one >> 4)) + count_of(both & ~(both >> 4))
