"""A position of Klondike as sets of cards.

A head is a card that has lain in its column since the deal, and is now its lowest face-up one.
A rider is any other face-up card of a column, or a king at its foot.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_sets import (
    KINGS,
    PACK,
    fitting,
    next_home,
    pinned,
    twins,
    uncovered,
)
from solitaire_qt.solver.core.nodes import Node
from solitaire_qt.solver.core.talon import Talon, count_of

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
BARE: Final = 63  # lies beneath the bottom card of a column
COLUMNS: Final = 7
TO_HOME: Final = 64  # a step is a card, with this if it goes home and without if to a column


class KlondikeCards:
    """A position, which `step` changes."""

    def __init__(self, talon: Talon, beneath: bytes) -> None:
        self.talon = talon
        self.beneath = beneath
        self.heads: i64 = 0
        self.riders: i64 = 0
        self.home: i64 = 0
        self.left: i64 = 0
        self.cursor: i64 = 0
        self.passes: i64 = 0
        # If runs cannot be split, it matters which twin a rider lies on. One that had the choice
        # is in neither set until a twin goes home.
        self.pins = False
        self.straight: i64 = 0
        self.crossed: i64 = 0

    def load(self, node: KlondikeNode) -> None:
        self.heads, self.riders, self.home = node.heads, node.riders, node.home
        self.left, self.cursor, self.passes = node.left, node.cursor, node.passes
        self.straight, self.crossed = node.straight, node.crossed

    def spaces(self) -> i64:
        return COLUMNS - count_of(self.heads | self.riders & KINGS)

    def hidden(self) -> i64:
        return PACK & ~(self.heads | self.riders | self.home | self.left)

    def free(self) -> i64:
        return uncovered(self.heads | self.riders, self.riders)

    def playable(self) -> i64:
        """The cards of the columns that are on top, or can be once a run changes twins."""
        return (self.heads | self.riders) & self.free() & ~pinned(self.straight, self.crossed)

    def fits(self) -> i64:
        return fitting(self.free()) | (KINGS if self.spaces() else 0)

    def in_reach(self) -> i64:
        talon = self.talon
        return talon.this_pass(self.left, self.cursor) | talon.next_pass(self.left, self.passes)

    def step(self, step: i64) -> None:
        card: i64 = step & 63
        bit: i64 = _ONE << card
        if self.pins:
            self._pin(bit, step & TO_HOME != 0)
        if self.left & bit:
            talon = self.talon
            if talon.pass_limit and not talon.this_pass(self.left, self.cursor) & bit:
                self.passes += 1
            self.left ^= bit
            self.cursor = talon.places[card]
        elif self.heads & bit:
            self.heads ^= bit
            under: i64 = self.beneath[card]
            if under >= 48 and under != BARE and self.beneath[under] == BARE:
                self.riders |= _ONE << under  # a king at the foot has nowhere better to go
            elif under != BARE:
                self.heads |= _ONE << under
        if step & TO_HOME:
            self.home |= bit
            self.riders &= ~bit
        else:
            self.home &= ~bit
            self.riders |= bit

    def _pin(self, bit: i64, going_home: bool) -> None:
        if going_home:
            self.straight &= ~bit
            self.crossed &= ~bit
            undecided = self.riders & ~(self.straight | self.crossed)
            self.crossed |= undecided & fitting(bit)
            self.straight |= undecided & fitting(twins(bit))
        elif self.riders & twins(bit):
            self.straight |= twins(self.straight) & bit
            self.crossed |= twins(self.crossed) & bit
        elif not bit & KINGS:
            fits = fitting(self.heads | self.riders)
            if not fits & twins(bit):
                self.straight |= bit
            elif not fits & bit:
                self.crossed |= bit

    def allows(self, step: i64) -> bool:
        bit: i64 = _ONE << (step & 63)
        if step & TO_HOME:
            ready = self.playable() | self.in_reach()
            return ready & next_home(self.home) & bit != 0
        tops = self.home & ~(self.home >> 4)
        return (self.heads | self.in_reach() | tops) & self.fits() & bit != 0


class KlondikeNode(Node):
    def __init__(self, parent: Node | None, move: i64, key: i64, cards: KlondikeCards) -> None:
        super().__init__(parent, move, key)
        self.heads = cards.heads
        self.riders = cards.riders
        self.home = cards.home
        self.left = cards.left
        self.cursor = cards.cursor
        self.passes = cards.passes
        self.straight = cards.straight
        self.crossed = cards.crossed
