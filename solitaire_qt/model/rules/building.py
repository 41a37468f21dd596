"""Building one card on another."""

from enum import Enum
from itertools import pairwise

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    A_RANK,
    RANK_NAMES,
    SUIT_NAMES,
    Card,
    Pile,
    card_name,
    is_red,
    is_up,
    rank,
    suit,
    wrapped,
)
from solitaire_qt.model.rules.base import Arrival, Takes


class Suits(Enum):
    """How a card's suit must relate to that of the card beneath."""

    ANY = "any"
    SAME = "same"
    OTHER = "other"
    SAME_COLOUR = "same colour"
    ALTERNATE = "alternate"

    def allow(self, card: Card, under: Card) -> bool:
        if self is Suits.ANY:
            return True
        if self in (Suits.SAME, Suits.OTHER):
            return (suit(card) == suit(under)) == (self is Suits.SAME)
        return (is_red(card) == is_red(under)) == (self is Suits.SAME_COLOUR)


_SUIT_PHRASES = {
    Suits.ANY: _("in any suit"),
    Suits.SAME: _("in suit"),
    Suits.OTHER: _("in any suit but the same one"),
    Suits.SAME_COLOUR: _("in the same colour"),
    Suits.ALTERNATE: _("in alternate colours"),
}
_EXAMPLES = {
    Suits.ANY: _("any six on any seven"),
    Suits.SAME: _("the six of clubs on the seven of clubs"),
    Suits.OTHER: _("the six of clubs on any seven that is not a club"),
    Suits.SAME_COLOUR: _("a red six on a red seven"),
    Suits.ALTERNATE: _("a red six on a black seven"),
}


class Build(Takes):
    """Down by one rank, or with `either_way` up or down. It has no say over spaces."""

    def __init__(self, suits: Suits, *, wrap: bool = False, either_way: bool = False) -> None:
        self.suits = suits
        self.wrap = wrap
        self.either_way = either_way

    def ranks_under(self, card: Card) -> list[int]:
        ranks = [rank(card) - 1, rank(card) + 1] if self.either_way else [rank(card) + 1]
        return [wrapped(each) for each in ranks if self.wrap or 1 <= each <= 13]

    def fits(self, card: Card, under: Card) -> bool:
        return rank(under) in self.ranks_under(card) and self.suits.allow(card, under)

    def is_run(self, cards: Pile) -> bool:
        return all(map(is_up, cards)) and all(self.fits(b, a) for a, b in pairwise(cards))

    def allows(self, arrival: Arrival) -> bool:
        return not arrival.onto or self.fits(arrival.cards[0], arrival.onto[-1])

    def refusal(self, arrival: Arrival) -> str:
        head = arrival.cards[0]
        wanted = [self._wanted(head, each) for each in self.ranks_under(head)]
        if not wanted:
            return _("The {card} cannot be built on any card.").format(card=card_name(head))
        if len(wanted) == 2:
            wanted = [_("{one} or {other}").format(one=wanted[0], other=wanted[1])]
        return _("The {card} needs {wanted}.").format(card=card_name(head), wanted=wanted[0])

    def _wanted(self, card: Card, under: int) -> str:
        if self.suits is Suits.ANY:
            return A_RANK[under]
        if self.suits is Suits.SAME:
            text = _("the {rank} of {suit}")
        elif self.suits is Suits.OTHER:
            text = _("any {rank} but that of {suit}")
        elif is_red(card) == (self.suits is Suits.SAME_COLOUR):
            text = _("a red {rank}")
        else:
            text = _("a black {rank}")
        return text.format(rank=RANK_NAMES[under], suit=SUIT_NAMES[suit(card)])

    @property
    def phrase(self) -> str:
        text = _("up or down {suits}") if self.either_way else _("down {suits}")
        return text.format(suits=_SUIT_PHRASES[self.suits])

    def describe(self, board: Board) -> str:
        if self.either_way and self.wrap:
            text = _("Build {how}: a six or an eight on a seven. King and ace are neighbours.")
        elif self.either_way:
            text = _("Build {how}: a six or an eight on a seven. King and ace are not neighbours.")
        elif self.wrap:
            text = _("Build {how}. For example, lay {example}. A king may go on an ace.")
        else:
            text = _("Build {how}. For example, lay {example}.")
        return text.format(how=self.phrase, example=_EXAMPLES[self.suits])
