"""A redeal that picks piles up and deals them again."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import DOWN, FACE
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.working_position import WorkingPosition

if TYPE_CHECKING:
    from mypy_extensions import i64


class Gathering:
    """`shuffle` gives the new order of some cards after so many passes, whatever their old one."""

    def __init__(self, shuffle: Callable[[bytes, int], bytes]) -> None:
        self.shuffle = shuffle
        self.shuffled: dict[tuple[bytes, int], list[Stack]] = {}

    def redeal(self, working: WorkingPosition, passes: i64) -> bool:
        """Says whether there were cards to gather."""
        layout = working.layout
        cards: list[int] = []
        for place in layout.gathered if layout.gather_slots else layout.gathered[::-1]:
            stack = working.piles[place]
            while stack.size:
                cards.append(stack.card & FACE)
                stack = stack.below
        if not cards:
            return False
        if layout.gather_shuffles:
            cards.sort()
            key: tuple[bytes, int] = (bytes(cards), passes)
            if key not in self.shuffled:
                self.shuffled[key] = _dealt(working, self.shuffle(key[0], passes))
            piles = self.shuffled[key]
        else:
            piles = _dealt(working, bytes(cards if layout.gather_slots else cards[::-1]))
        for number, place in enumerate(layout.gathered):
            working.put(place, piles[number])
        working.put(layout.stock, piles[-1])
        return True


def _dealt(working: WorkingPosition, cards: bytes) -> list[Stack]:
    """The piles that were gathered, and last the stock."""
    layout, stacks = working.layout, working.stacks
    piles = [stacks.empties[place] for place in layout.gathered]
    stock = stacks.empties[layout.stock]
    slots = layout.gather_slots
    for count, card in enumerate(cards):
        if slots:
            number, hidden = divmod(slots[count % len(slots)], 2)
            piles[number] = stacks.push(piles[number], card | hidden * DOWN)
        elif layout.gather_size:
            number = min(count // int(layout.gather_size), len(piles) - 1)
            piles[number] = stacks.push(piles[number], card)
        else:
            stock = stacks.push(stock, cards[-1 - count])
    return [*map(stacks.face_up, piles), stock]
