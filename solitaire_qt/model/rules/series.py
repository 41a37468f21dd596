"""The order of cards that completes a foundation."""

from collections.abc import Iterable
from enum import Enum
from itertools import pairwise

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    A_RANK,
    RANK_LABELS,
    RANK_NAMES,
    Card,
    Pile,
    card_name,
    card_of,
    is_up,
    rank,
    suit,
    wrapped,
)
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.base import Arrival, Takes


class Start(Enum):
    FIXED = "fixed"
    BASE = "base"  # the series is shifted to begin at the deal's base rank
    OWN = "own"  # and here, at the rank of the pile's own first card


class Series(Takes):
    """One card at a time, in a given order of ranks."""

    def __init__(
        self,
        ranks: Iterable[int] = range(1, 14),
        *,
        in_suit: bool = True,
        start: Start = Start.FIXED,
    ) -> None:
        self.ranks = tuple(map(wrapped, ranks))
        self.in_suit = in_suit
        self.start = start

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
        for length, card in enumerate(pile):
            if not (is_up(card) and self.accepts(base, pile[:length], card)):
                return length
        return len(pile)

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
            return _("Cards do not move between foundations.")
        if len(arrival.cards) > 1:
            return _("A foundation takes one card at a time.")
        if self.sound_length(arrival.board.base, onto) < len(onto):
            return _("This foundation is out of order, and takes nothing until that is put right.")
        if needed is None:
            return _("This foundation is complete.")
        if not onto:
            return _("This foundation starts with {rank}.").format(rank=A_RANK[needed])
        if self.in_suit:
            card = card_name(card_of(needed, suit(onto[-1])))
            return _("This foundation needs the {card} next.").format(card=card)
        return _("This foundation needs {rank} next.").format(rank=A_RANK[needed])

    def describe(self, board: Board) -> str:
        if self.start is Start.OWN:
            return _("Build up in suit from its first card to thirteen cards; ace follows king.")
        ranks = self.ranks_for(board.base, ())
        suits = _("in suit") if self.in_suit else _("in any suit")
        if self.start is Start.BASE:
            text = _(
                "Build up {suits} from the base rank ({first} in this deal) to thirteen cards;"
                " ace follows king."
            )
        elif ranks == tuple(range(ranks[0], ranks[-1] + 1)):
            text = _("Build up {suits} from {first} to {last}.")
        else:
            text = _("Build {suits}, in this order: {ranks}.")
        return text.format(
            suits=suits,
            first=RANK_NAMES[ranks[0]],
            last=RANK_NAMES[ranks[-1]],
            ranks=" ".join(RANK_LABELS[each] for each in ranks),
        )

    def mark(self, board: Board) -> str:
        return (
            _("Any") if self.start is Start.OWN else RANK_LABELS[self.ranks_for(board.base, ())[0]]
        )


ACE_TO_KING = Series()
FROM_BASE = Series(start=Start.BASE)
