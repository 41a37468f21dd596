"""A position being changed by one move, with its key kept up to date."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import (
    ALL_CARDS,
    CELL,
    FACE,
    HOME,
    TABLEAU,
    CompiledLayout,
    PileKind,
)
from solitaire_qt.solver.core.nodes import KEY_MASK
from solitaire_qt.solver.core.stacks import Stack, Stacks

if TYPE_CHECKING:
    from mypy_extensions import i64


class WorkingPosition:
    def __init__(self, layout: CompiledLayout, stacks: Stacks) -> None:
        self.layout = layout
        self.stacks = stacks
        self.start: list[Stack] = []
        self.piles: list[Stack] = []
        self.changed: i64 = 0  # a bit for each pile
        self.start_key: i64 = 0
        self.key: i64 = 0  # a sum, so that the order of piles of one kind is lost

    def lay_out(self, piles: list[Stack]) -> None:
        self.start = piles
        self.piles = piles.copy()
        key: i64 = 0
        for stack in piles:
            key = (key + stack.key) & KEY_MASK
        self.key = self.start_key = key

    def put(self, place: i64, stack: Stack) -> None:
        one: i64 = 1
        self.key = (self.key + stack.key - self.piles[place].key) & KEY_MASK
        self.piles[place] = stack
        self.changed |= one << place

    def take_back(self) -> None:
        place: i64 = 0
        changed = self.changed
        while changed:
            if changed & 1:
                self.piles[place] = self.start[place]
            changed >>= 1
            place += 1
        self.changed = 0
        self.key = self.start_key

    def is_blocked(self, place: i64) -> bool:
        for blocker in self.layout.blockers[place]:  # noqa: SIM110 - a generator is slower
            if self.piles[blocker].size:
                return True
        return False

    def must_wait(self, kind: PileKind) -> bool:
        for place in kind.gives_once_empty:  # noqa: SIM110 - a generator is slower
            if self.piles[place].size:
                return True
        return False

    def take_steps(self) -> None:
        """As in the engine, the first that is due goes first each time."""
        steps = self.layout.steps
        number: i64 = 0
        while number < len(steps):
            number = 0 if steps[number].run(self) else number + 1

    def only_blocker(self, place: i64) -> i64:
        """The one pile that still blocks this one, or -1."""
        found: i64 = -1
        for blocker in self.layout.blockers[place]:
            if self.piles[blocker].size:
                if found >= 0:
                    return -1
                found = blocker
        return found

    def is_outranked(self, top: Stack, target: PileKind) -> bool:
        """By the top card of a pile of its own role. True if the target does not ask for that."""
        if not target.outranked_by:
            return True
        tops: i64 = 0
        for stack in self.piles:
            if stack.kind.role == top.kind.role:
                tops |= stack.bit
        higher: i64 = target.outranked_by[top.card]
        return higher & tops != 0

    def shift(self, source: i64, target: i64, count: i64) -> None:
        stack = self.piles[source]
        self.put(target, self.stacks.carry(stack, count, self.piles[target]))
        while count:
            stack = stack.below
            count -= 1
        self.put(source, self.stacks.face_up(stack))

    def has_room(self, source: PileKind, count: i64, onto: Stack) -> bool:
        """Whether the pile takes so many cards from a pile of that kind."""
        kind = onto.kind
        if count > 1 and (not kind.takes_runs or 0 < kind.most < onto.size + count):
            return False
        if source.role & (kind.takes_from if onto.size else kind.starts_from):
            return True
        if onto.size or not source.role & kind.starts_later_from:
            return False
        for place in self.layout.reserves:  # noqa: SIM110 - a generator is slower
            if self.piles[place].size:
                return False
        return True

    def longest_carry(self) -> i64:
        """The cards that the empty cells and spaces can carry onto a column with cards."""
        cells: i64 = 0
        spaces: i64 = 0
        for stack in self.piles:
            if stack.size == 0 and stack.kind.starts == ALL_CARDS:
                cells += 1 if stack.kind.use == CELL else 0
                spaces += 1 if stack.kind.use == TABLEAU else 0
        return cells + 1 << min(spaces, 8)

    def can_turn(self) -> bool:
        layout = self.layout
        if layout.forces_play and self.piles[layout.dealt_to[1]].size:
            return False
        if layout.deal_needs_cards or layout.deal_needs_room:
            for place in layout.dealt_to:
                if (self.piles[place].size > 0) == layout.deal_needs_room:
                    return False
        return self.piles[layout.stock].size > 0

    def has_too_few_runs(self) -> bool:
        """Whether a run must be split before every pile that is dealt to can have a card."""
        lacking: i64 = len(self.layout.dealt_to)
        for place in self.layout.dealt_to:
            stack = self.piles[place]
            while stack.size and lacking:
                if stack.run <= 1:
                    lacking -= 1
                stack = stack.below
        return lacking > 0

    def tallest(self) -> i64:
        """Of the piles that are dealt to."""
        found: i64 = self.layout.dealt_to[0]
        for place in self.layout.dealt_to:
            if self.piles[place].size > self.piles[found].size:
                found = place
        return found

    def turn(self, passes: i64) -> None:
        layout = self.layout
        places = layout.dealt_to
        if layout.forces_play:
            places = places[1:] if passes > 1 or self._has_space() else places[:1]
        elif layout.skips_spaces:
            places = [place for place in places if self.piles[place].size] or places[:1]
        elif layout.last_few:
            row = len(places) - layout.last_few
            places = places[row:] if self.piles[layout.stock].size < row else places[:row]
        for place in places:
            if self.piles[layout.stock].size:
                self.shift(layout.stock, place, 1)

    def _has_space(self) -> bool:
        for place in self.layout.columns:  # noqa: SIM110 - a generator is slower
            if self.piles[place].size == 0:
                return True
        return False

    def waste_is_covered(self) -> bool:
        waste = self.layout.waste
        return waste >= 0 and self.piles[waste].size > 0 and self.is_blocked(waste)

    def redeal(self) -> bool:
        """Turn the waste over, and say whether it had cards."""
        layout = self.layout
        stock, waste = self.piles[layout.stock], self.piles[layout.waste]
        if waste.size == 0:
            return False
        while waste.size:
            stock = self.stacks.push(stock, waste.card & FACE)
            waste = waste.below
        self.put(layout.stock, stock)
        self.put(layout.waste, waste)
        return True

    def refill(self) -> None:
        for place in self.layout.refilled:
            if self.piles[place].size == 0 and not self.is_blocked(place):
                for source in self.layout.refill_from:
                    if self.piles[source].size:
                        self.shift(source, place, 1)
                        break

    def remove_suits(self) -> None:
        length = self.layout.suit_length
        for place in range(len(self.piles)):
            while self.piles[place].run >= length:
                homes = [
                    home
                    for home, stack in enumerate(self.piles)
                    if stack.kind.use == HOME and stack.size == 0
                ]
                if not homes:
                    return
                self.shift(place, homes[0], length)
