"""A stock and its waste seen as one row of cards, of which some are within reach.

Turning never changes their order, and can always wait until its card is about to be played.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1


class Talon:
    """A state is the set of cards `left`, and a `cursor`: those of the row before it are waste."""

    def __init__(self, cards: bytes, draw: i64, pass_limit: i64) -> None:
        self.cards = cards
        self.draw = draw
        self.pass_limit = pass_limit
        self.is_open = draw == 1 and pass_limit == 0  # every card is always within reach
        self.all: i64 = 0
        places = bytearray(52)
        for place, card in enumerate(cards):
            self.all |= _ONE << card
            places[card] = place
        self.places = bytes(places)

    def this_pass(self, left: i64, cursor: i64) -> i64:
        """The cards that turning brings to the top of the waste before a redeal."""
        if self.is_open:
            return left
        cards = self.cards
        size: i64 = len(cards)
        found: i64 = 0
        last: i64 = 0
        wait: i64 = self.draw
        place: i64 = cursor - 1
        while place >= 0 and not found:
            card: i64 = cards[place]
            found = left & _ONE << card
            place -= 1
        place = cursor
        while place < size:
            card = cards[place]
            if left >> card & 1:
                last = _ONE << card
                wait -= 1
                if wait == 0:
                    found |= last
                    wait = self.draw
            place += 1
        return found | last

    def next_pass(self, left: i64, passes: i64) -> i64:
        if self.is_open or 0 < self.pass_limit <= passes:
            return 0
        return self.this_pass(left, 0)

    def turned(self, left: i64, cursor: i64) -> i64:
        """How many cards the waste has."""
        count: i64 = 0
        place: i64 = 0
        while place < cursor:
            card: i64 = self.cards[place]
            count += left >> card & 1
            place += 1
        return count

    def turns_to(self, left: i64, cursor: i64, card: i64) -> i64:
        """The turns, with any redeal, that bring a card within reach to the top."""
        now, size = self.turned(left, cursor), count_of(left)
        wanted = self.turned(left, self.places[card]) + 1
        if wanted >= now and ((wanted - now) % self.draw == 0 or wanted == size):
            return (wanted - now + self.draw - 1) // self.draw
        return (size - now + self.draw - 1) // self.draw + 1 + (wanted + self.draw - 1) // self.draw

    def phase(self, left: i64, cursor: i64) -> i64:
        """What a position's key needs of the cursor."""
        if self.is_open:
            return 0
        cards = self.cards
        turned: i64 = 0
        passed: i64 = 0
        place: i64 = 0
        while place < cursor:
            card: i64 = cards[place]
            turned += left >> card & 1
            passed |= _ONE << card
            place += 1
        if self.pass_limit == 0 and (turned % self.draw == 0 or not left & ~passed):
            return 0
        return turned


def lowest(cards: i64) -> i64:
    """The first card of a set that is not empty."""
    return count_of((cards & -cards) - 1)


def count_of(cards: i64) -> i64:
    """For a set of up to 60."""
    cards -= cards >> 1 & 0x555555555555555
    cards = (cards & 0x333333333333333) + (cards >> 2 & 0x333333333333333)
    cards = cards + (cards >> 4) & 0xF0F0F0F0F0F0F0F
    cards += cards >> 8
    cards += cards >> 16
    return cards + (cards >> 32) & 127
