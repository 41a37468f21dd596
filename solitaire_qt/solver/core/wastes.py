"""Sets of the waste piles that one pass through a stock can leave, stored with their parts shared.

Every such pile has its cards in the stock's order, so a set of them is a zero-suppressed decision
diagram over that order.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

ENTRY_BYTES: Final = 160
_ONE: Final[i64] = 1


class Wastes:
    """The piles with `card` on top of one of `beneath`, and `others`, whose tops came earlier."""

    def __init__(
        self, number: i64, card: i64, beneath: Wastes | None, others: Wastes | None
    ) -> None:
        self.number = number
        self.card = card
        self.place: i64 = -1  # of the card in the stock's order; -1 where the set has no card
        self.in_some: i64 = 0  # the cards that some pile holds
        self.in_all: i64 = 0
        self.beneath: Wastes = self if beneath is None else beneath
        self.others: Wastes = self if others is None else others


class WasteSets:
    """Makes each set once, so that equal sets are one object."""

    def __init__(self, order: bytes) -> None:
        places = bytearray(52)
        for place, card in enumerate(order):
            places[card] = place
        self.places = bytes(places)
        self.none = Wastes(0, 0, None, None)
        self.none.in_all = -1
        self.bare = Wastes(1, 0, None, None)  # the empty pile alone
        self.made: dict[int, Wastes] = {}
        self.joined: dict[int, Wastes] = {}
        self.sifted: dict[int, Wastes] = {}

    def entries(self) -> i64:
        return 2 * len(self.made) + len(self.joined) + len(self.sifted)

    def forget_results(self) -> None:
        self.joined.clear()
        self.sifted.clear()

    def covered(self, wastes: Wastes, card: i64) -> Wastes:
        return self._make(card, wastes, self.none)

    def union(self, one: Wastes, other: Wastes) -> Wastes:
        if one is other or other is self.none:
            return one
        if one is self.none:
            return other
        if one.place < other.place:
            one, other = other, one
        key: int = one.number << 26 | other.number
        found = self.joined.get(key)
        if found is None:
            if one.place == other.place:
                beneath = self.union(one.beneath, other.beneath)
                found = self._make(one.card, beneath, self.union(one.others, other.others))
            else:
                found = self._make(one.card, one.beneath, self.union(one.others, other))
            self.joined[key] = found
        return found

    def without(self, wastes: Wastes, card: i64) -> Wastes:
        """The piles that do not hold the card."""
        if not wastes.in_some >> card & 1:
            return wastes
        if wastes.in_all >> card & 1:
            return self.none
        if wastes.card == card:
            return wastes.others
        key: int = wastes.number << 6 | card
        found = self.sifted.get(key)
        if found is None:
            beneath = self.without(wastes.beneath, card)
            found = self._make(wastes.card, beneath, self.without(wastes.others, card))
            self.sifted[key] = found
        return found

    def _make(self, card: i64, beneath: Wastes, others: Wastes) -> Wastes:
        if beneath is self.none:
            return others
        key: int = (beneath.number << 26 | others.number) << 6 | card
        found = self.made.get(key)
        if found is None:
            found = self.made[key] = Wastes(len(self.made) + 2, card, beneath, others)
            found.place = self.places[card]
            found.in_some = beneath.in_some | _ONE << card | others.in_some
            found.in_all = (beneath.in_all | _ONE << card) & others.in_all
        return found
