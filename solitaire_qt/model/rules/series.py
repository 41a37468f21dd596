"""The order of cards that completes a foundation."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import Annotated

from solitaire_qt.i18n import N_, _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    RANK_LABELS,
    Card,
    Pile,
    card_of,
    is_up,
    rank,
    suit,
    wrapped,
)
from solitaire_qt.model.nouns import a_rank, bare_rank, the_card
from solitaire_qt.model.piles import Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival, Takes
from solitaire_qt.model.values import Spelling


class Start(Enum):
    FIXED = "fixed"
    BASE = "base"  # the series is shifted to begin at the deal's base rank
    OWN = "own"  # and here, at the rank of the pile's own first card


class Series(Takes, tag="series"):
    """One card at a time, in a given order of ranks."""

    meaning = N_(
        "A foundation's cards, one at a time. `start` shifts the ranks to the base rank, or to "
        "the pile's own first card."
    )

    ranks: Annotated[tuple[int, ...], Spelling("series")] = tuple(range(1, 14))
    in_suit: bool = True
    start: Start = Start.FIXED

    def __init__(
        self,
        ranks: Iterable[int] = range(1, 14),
        *,
        in_suit: bool = True,
        start: Start = Start.FIXED,
    ) -> None:
        self._set(ranks=tuple(map(wrapped, ranks)), in_suit=in_suit, start=start)

    def ranks_for(self, base: int, pile: Pile) -> tuple[int, ...]:
        if self.start is Start.FIXED:
            return self.ranks
        first = rank(pile[0]) if self.start is Start.OWN and pile else base
        return tuple(wrapped(each + first - self.ranks[0]) for each in self.ranks)

    def next_rank(self, base: int, pile: Pile) -> int | None:
        """The rank that the pile needs, or None when it is full."""
        return self.ranks_for(base, pile)[len(pile)] if len(pile) < len(self.ranks) else None

    def accepts(self, base: int, pile: Pile, card: Card) -> bool:
        if self.start is Start.OWN and not pile:
            return True
        if self.in_suit and pile and suit(card) != suit(pile[-1]):
            return False
        return rank(card) == self.next_rank(base, pile)

    def sound_length(self, base: int, pile: Pile) -> int:
        """How many cards, from the bottom, are in order. Free Play can leave any heap here."""
        return (_remembered_length if self.is_data else _sound_length)(self, base, pile)

    def is_complete(self, base: int, pile: Pile) -> bool:
        return len(pile) == len(self.ranks) == self.sound_length(base, pile)

    @property
    def is_plain(self) -> bool:
        """Whether it goes by ones in suit, so that a player needs no reminder of the next rank."""
        return self.in_suit and all((a - b) % 13 in (1, 12) for a, b in pairwise(self.ranks[1:]))

    def allows(self, arrival: Arrival) -> bool:
        return (
            len(arrival.cards) == 1
            and arrival.source.role is not Role.FOUNDATION
            and self.accepts(arrival.board.base, arrival.onto, arrival.cards[0])
            and self.sound_length(arrival.board.base, arrival.onto) == len(arrival.onto)
        )

    def refusal(self, arrival: Arrival) -> str:
        onto = arrival.onto
        needed = self.next_rank(arrival.board.base, onto)
        if arrival.source.role is Role.FOUNDATION:
            return Reason("between-foundations")
        if len(arrival.cards) > 1:
            return Reason("one-at-a-time")
        if self.sound_length(arrival.board.base, onto) < len(onto):
            return Reason("out-of-order")
        if needed is None:
            return Reason("complete")
        if not onto:
            return Reason("starts-with", wanted=a_rank(needed))
        card = card_of(needed, suit(onto[-1]))
        return Reason("needs-next", wanted=the_card(card) if self.in_suit else a_rank(needed))

    def describe(self, board: Board) -> str:
        ranks = self.ranks_for(board.base, ())
        ordinary = ranks == tuple(wrapped(ranks[0] + n) for n in range(13))
        if self.start is Start.OWN and ordinary:
            in_suit = _("Build up in suit from its first card to thirteen cards; ace follows king.")
            any_suit = _(
                "Build up in any suit from its first card to thirteen cards; ace follows king."
            )
        elif self.start is Start.OWN:
            in_suit = _("Build in suit from its first card, by the same steps as these: {ranks}.")
            any_suit = _(
                "Build in any suit from its first card, by the same steps as these: {ranks}."
            )
        elif self.start is Start.BASE and ordinary:
            in_suit = _(
                "Build up in suit from the base rank ({first} in this deal) to thirteen cards;"
                " ace follows king."
            )
            any_suit = _(
                "Build up in any suit from the base rank ({first} in this deal) to thirteen cards;"
                " ace follows king."
            )
        elif ranks == tuple(range(ranks[0], ranks[-1] + 1)):
            in_suit = _("Build up in suit from {first} to {last}.")
            any_suit = _("Build up in any suit from {first} to {last}.")
        else:
            in_suit = _("Build in suit, in this order: {ranks}.")
            any_suit = _("Build in any suit, in this order: {ranks}.")
        return (in_suit if self.in_suit else any_suit).format(
            first=bare_rank(ranks[0]),
            last=bare_rank(ranks[-1]),
            ranks=" ".join(RANK_LABELS[each] for each in ranks),
        )

    def mark(self, board: Board) -> str:
        return (
            _("Any") if self.start is Start.OWN else RANK_LABELS[self.ranks_for(board.base, ())[0]]
        )


def _sound_length(series: Series, base: int, pile: Pile) -> int:
    for length, card in enumerate(pile):
        if not (is_up(card) and series.accepts(base, pile[:length], card)):
            return length
    return len(pile)


# Every move asks it of every foundation, and few moves change one.
_remembered_length = lru_cache(maxsize=1024)(_sound_length)

ACE_TO_KING = Series()
FROM_BASE = Series(start=Start.BASE)
