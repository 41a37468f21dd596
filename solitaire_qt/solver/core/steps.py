"""Automatic steps and turns of the stock that the tables cannot express."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import FACE
from solitaire_qt.solver.core.working_position import WorkingPosition

if TYPE_CHECKING:
    from mypy_extensions import i64


class Step:
    def run(self, working: WorkingPosition) -> bool:
        """Take the step if it is due or allowed, and say whether it was."""
        raise NotImplementedError


def _first_space(working: WorkingPosition, places: list[int]) -> i64:
    for place in places:
        if working.piles[place].size == 0:
            return place
    return -1


def _first_filled(working: WorkingPosition, places: list[int]) -> i64:
    for place in places:
        if working.piles[place].size:
            return place
    return -1


def _fill(working: WorkingPosition, places: list[int], sources: list[int]) -> bool:
    """One space, from the first source that has a card."""
    source = _first_filled(working, sources)
    space = _first_space(working, places) if source >= 0 else -1
    if space >= 0:
        working.shift(source, space, 1)
    return space >= 0


class Refill(Step):
    def __init__(self, places: list[int], sources: list[int], while_empty: list[int]) -> None:
        self.places = places
        self.sources = sources
        self.while_empty = while_empty

    def run(self, working: WorkingPosition) -> bool:
        is_held = _first_filled(working, self.while_empty) >= 0
        return not is_held and _fill(working, self.places, self.sources)


class RefillFromBelow(Step):
    def __init__(self, places: list[int], sources: list[int]) -> None:
        self.places = places
        self.sources = sources

    def run(self, working: WorkingPosition) -> bool:
        stacks = working.stacks
        for number, place in enumerate(self.places):
            source: i64 = self.sources[number]
            stack = working.piles[source]
            if stack.size and working.piles[place].size == 0:
                lowest = stack
                while lowest.size > 1:
                    lowest = lowest.below
                rest = lowest.below
                if stack.size > 1:
                    rest = stacks.carry(stack, stack.size - 1, rest)
                working.put(place, stacks.push(working.piles[place], lowest.card & FACE))
                working.put(source, rest)
                return True
        return False


class CloseUp(Step):
    def __init__(self, places: list[int]) -> None:
        self.places = places

    def run(self, working: WorkingPosition) -> bool:
        moved = False
        filled: i64 = 0
        for place in self.places:
            if size := working.piles[place].size:
                if self.places[filled] != place:
                    working.shift(place, self.places[filled], size)
                    moved = True
                filled += 1
        return moved


class CloseAndFill(CloseUp):
    def run(self, working: WorkingPosition) -> bool:
        moved = super().run(working)
        stock: list[int] = [working.layout.stock]
        while _fill(working, self.places, stock):
            moved = True
        return moved


class FillOrGather(Step):
    def __init__(self, places: list[int], waste: i64, stock: i64) -> None:
        self.places = places
        self.sources: list[int] = [waste, stock]

    def run(self, working: WorkingPosition) -> bool:
        layout = working.layout
        if _first_filled(working, self.sources) < 0:
            return False
        if _first_space(working, self.places) < 0:
            if working.piles[layout.waste].size == 0:
                working.shift(layout.stock, layout.waste, 1)
                return True
            self._gather(working)
        while _fill(working, self.places, self.sources):
            pass
        return True

    def _gather(self, working: WorkingPosition) -> None:
        stacks, place = working.stacks, working.layout.stock
        stock, under = working.piles[place], stacks.empties[place]
        for each in self.places:
            stack = working.piles[each]
            while stack.size:
                under = stacks.push(under, stack.card & FACE)
                stack = stack.below
            working.put(each, stack)
        working.put(place, stacks.carry(stock, stock.size, under) if stock.size else under)


class ToHand(Step):
    """With `spaces`, one of those piles must be empty. The hand's cards go to any `waste`."""

    def __init__(self, hand: i64, spaces: list[int], waste: i64) -> None:
        self.hand = hand
        self.spaces = spaces
        self.waste = waste

    def run(self, working: WorkingPosition) -> bool:
        stock, held = working.layout.stock, working.piles[self.hand].size
        if working.piles[stock].size == 0 or (held and self.waste < 0):
            return False
        if self.spaces and _first_space(working, self.spaces) < 0:
            return False
        if held:
            working.shift(self.hand, self.waste, held)
        working.shift(stock, self.hand, 1)
        return True
