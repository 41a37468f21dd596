"""Building one card on another."""

from enum import Enum
from itertools import pairwise

from solitaire_qt.i18n import N_, _, paragraph, translated
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    CLUBS,
    JOKER,
    Card,
    Pile,
    card_of,
    is_red,
    is_up,
    rank,
    suit,
    wrapped,
)
from solitaire_qt.model.nouns import a_rank, one_of, the_card
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival, Takes
from solitaire_qt.model.rules.settings import Count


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


class Direction(Enum):
    DOWN = "down"
    UP = "up"
    EITHER = "either"
    LEVEL = "level"  # a card of the same rank


# For each direction, by how many steps the card beneath may be higher.
_STEPS = {
    Direction.DOWN: (1,),
    Direction.UP: (-1,),
    Direction.EITHER: (-1, 1),
    Direction.LEVEL: (0,),
}
# In the order of Suits.
_PHRASES = {
    Direction.DOWN: (
        N_("down in any suit"),
        N_("down in suit"),
        N_("down in any suit but the same one"),
        N_("down in the same colour"),
        N_("down in alternate colours"),
    ),
    Direction.UP: (
        N_("up in any suit"),
        N_("up in suit"),
        N_("up in any suit but the same one"),
        N_("up in the same colour"),
        N_("up in alternate colours"),
    ),
    Direction.EITHER: (
        N_("up or down in any suit"),
        N_("up or down in suit"),
        N_("up or down in any suit but the same one"),
        N_("up or down in the same colour"),
        N_("up or down in alternate colours"),
    ),
    Direction.LEVEL: (
        N_("in one rank"),
        N_("in one rank and one suit"),
        N_("in one rank, changing suit"),
        N_("in one rank and one colour"),
        N_("in one rank, in alternate colours"),
    ),
}


class Build(Takes, tag="build"):
    """Which card may lie on which. It has no say over spaces, and a joker matches any card."""

    meaning = N_(
        "What may lie on the top card; `level` is the same rank. It has no say over a space. A "
        "joker matches any card."
    )

    suits: Suits = Suits.ANY
    direction: Direction = Direction.DOWN
    step: Count = 1
    wrap: bool = False

    def __init__(
        self,
        suits: Suits = Suits.ANY,
        *,
        wrap: bool = False,
        either_way: bool = False,
        direction: Direction = Direction.DOWN,
        step: int = 1,
    ) -> None:
        direction = Direction.EITHER if either_way else direction
        self._set(suits=suits, direction=direction, step=step, wrap=wrap)

    @property
    def either_way(self) -> bool:
        return self.direction is Direction.EITHER

    def ranks_under(self, card: Card) -> list[int]:
        ranks = [rank(card) + steps * self.step for steps in _STEPS[self.direction]]
        return [wrapped(each) for each in ranks if self.wrap or 1 <= each <= 13]

    def fits(self, card: Card, under: Card) -> bool:
        if JOKER in (rank(card), rank(under)):
            return True
        return rank(under) in self.ranks_under(card) and self.suits.allow(card, under)

    def is_run(self, cards: Pile) -> bool:
        return all(map(is_up, cards)) and all(self.fits(b, a) for a, b in pairwise(cards))

    def allows(self, arrival: Arrival) -> bool:
        return not arrival.onto or self.fits(arrival.cards[0], arrival.onto[-1])

    def refusal(self, arrival: Arrival) -> str:
        head = arrival.cards[0]
        if not (ranks := self.ranks_under(head)):
            return Reason("builds-on-nothing", card=the_card(head))
        wanted = one_of(self.partner(head, each) for each in ranks)
        if self.suits is Suits.OTHER:
            return Reason("needs-other-suit", card=the_card(head), wanted=wanted)
        return Reason("needs", card=the_card(head), wanted=wanted)

    def partner(self, card: Card, number: int) -> str:
        """The card of this rank whose suit agrees with the given card's."""
        if self.suits in (Suits.ANY, Suits.OTHER):
            return a_rank(number)
        if self.suits is Suits.SAME:
            return the_card(card_of(number, suit(card)))
        return a_rank(number, red=is_red(card) == (self.suits is Suits.SAME_COLOUR))

    @property
    def phrase(self) -> str:
        return translated(_PHRASES[self.direction][list(Suits).index(self.suits)])

    def describe(self, board: Board) -> str:
        if self.step == 1 or self.direction is Direction.LEVEL:
            sentences = [_("Build {how}.").format(how=self.phrase)]
        else:
            sentences = [
                _("Build {how}, in steps of {step}.").format(how=self.phrase, step=self.step)
            ]
        sentences += self._example()
        if self.either_way:
            neighbours = _("King and ace are neighbours.")
            sentences.append(neighbours if self.wrap else _("King and ace are not neighbours."))
        elif self.wrap and self.direction is not Direction.LEVEL:
            if self.step > 1:
                sentences.append(_("The ranks go round, with the ace after the king."))
            elif self.direction is Direction.DOWN:
                sentences.append(_("A king may go on an ace."))
            else:
                sentences.append(_("An ace may go on a king."))
        if max(board.game.cards(board.options), default=0) >= card_of(JOKER, CLUBS):
            sentences.append(_("A joker goes on any card, and takes any."))
        return paragraph(sentences)

    def _example(self) -> list[str]:
        seven = card_of(7, CLUBS)
        ranks = [n for n in range(1, 14) if 7 in self.ranks_under(card_of(n, CLUBS))]
        if not ranks:
            return []
        if self.suits is Suits.OTHER:
            text = _("For example, lay {card} on {under} of another suit.")
        else:
            text = _("For example, lay {card} on {under}.")
        coloured = self.suits in (Suits.SAME_COLOUR, Suits.ALTERNATE)
        under = a_rank(7, red=False) if coloured else self.partner(seven, 7)
        return [text.format(card=one_of(self.partner(seven, n) for n in ranks), under=under)]


class OneWay(Takes, tag="one_way"):
    """Beside a build that goes either way, it keeps each pile to the way that it began."""

    meaning = N_(
        "No card has the rank of the one beneath the top card, so a pile never turns back."
    )

    def allows(self, arrival: Arrival) -> bool:
        onto = arrival.onto
        return len(onto) < 2 or not is_up(onto[-2]) or rank(onto[-2]) != rank(arrival.cards[0])

    def refusal(self, arrival: Arrival) -> str:
        return self.describe(arrival.board)

    def describe(self, board: Board) -> str:
        return Reason("no-turning-back")
