"""The order of cards that completes a foundation."""

from collections.abc import Iterable
from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, Self

from solitaire_qt.i18n import N_, _, paragraph, translated
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    RANK_LABELS,
    SUIT_SIGNS,
    Card,
    Pile,
    card_of,
    is_up,
    rank,
    suit,
    wrapped,
)
from solitaire_qt.model.nouns import a_rank, bare_rank, one_of, one_of_suits, the_card
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival, Takes
from solitaire_qt.model.rules.building import Build, Direction, Suits
from solitaire_qt.model.rules.settings import SomeSuits
from solitaire_qt.model.values import Spelling

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game

_RELATIONS = {
    Suits.OTHER: N_("But the suit must change with each card."),
    Suits.SAME_COLOUR: N_("But all the cards must have one colour."),
    Suits.ALTERNATE: N_("But the colours must alternate."),
}


class Start(Enum):
    FIXED = "fixed"
    BASE = "base"  # the series is shifted to begin at the deal's base rank
    OWN = "own"  # and here, at the rank of the pile's own first card
    ROUND = "round"  # the series is a circle, entered at the rank of the pile's own first card


class Series(Takes, tag="series"):
    """One card at a time, in a given order of ranks."""

    meaning = N_(
        "A foundation's cards, one at a time. `start` shifts the ranks to the base rank, or to "
        "the pile's own first card, or goes `round` from that card. Where `in_suit` is off, "
        "`suits` is that of `build`. With `either_way`, the first foundation to get a second card "
        "may reverse the steps for all. With `in_layout`, it takes other foundations' cards too."
    )

    ranks: Annotated[tuple[int, ...], Spelling("series")] = tuple(range(1, 14))
    in_suit: bool = True
    start: Start = Start.FIXED
    suits: Suits = Suits.ANY
    first_suits: SomeSuits = ()  # those that may start it, if not all
    either_way: bool = False
    in_layout: bool = False  # the deal lays any cards here, and they move on

    def __init__(
        self,
        ranks: Iterable[int] = range(1, 14),
        *,
        in_suit: bool = True,
        start: Start = Start.FIXED,
    ) -> None:
        self._set(ranks=tuple(map(wrapped, ranks)), in_suit=in_suit, start=start)

    @property
    def relation(self) -> Suits:
        """Of each card's suit to that of the card beneath."""
        return Suits.SAME if self.in_suit else self.suits

    def starts_anywhere(self, base: int) -> bool:
        return self.start is Start.OWN or (self.start is Start.BASE and base == NO_BASE)

    def one_way(self, *, backwards: bool) -> Self:
        """What a series that goes either way becomes once the way is settled."""
        ranks = tuple(wrapped(2 * self.ranks[0] - each) for each in self.ranks)
        return self.changed(either_way=False, ranks=ranks if backwards else self.ranks)

    def goes_backwards(self, pile: Pile) -> bool:
        if not self.either_way or len(pile) < 2:
            return False
        return (rank(pile[1]) - rank(pile[0]) - self.ranks[1] + self.ranks[0]) % 13 != 0

    def ranks_for(self, base: int, pile: Pile) -> tuple[int, ...]:
        ranks = self.one_way(backwards=True).ranks if self.goes_backwards(pile) else self.ranks
        if self.start is Start.FIXED:
            return ranks
        if self.start is Start.ROUND:
            place = ranks.index(rank(pile[0])) if pile and rank(pile[0]) in ranks else 0
            return ranks[place:] + ranks[:place]
        first = rank(pile[0]) if pile and self.starts_anywhere(base) else base or ranks[0]
        return tuple(wrapped(each + first - ranks[0]) for each in ranks)

    def next_rank(self, base: int, pile: Pile) -> int | None:
        """The rank that the pile needs, or None when it is full."""
        return self.ranks_for(base, pile)[len(pile)] if len(pile) < len(self.ranks) else None

    def reminder(self, base: int, pile: Pile) -> int | None:
        """The next rank, where it is not plain at a glance and the pile would take it."""
        is_sound = self.sound_length(base, pile) == len(pile)
        return self.next_rank(base, pile) if is_sound and not self.is_plain else None

    def accepts(self, base: int, pile: Pile, card: Card) -> bool:
        if not pile:
            if self.first_suits and suit(card) not in self.first_suits:
                return False
            if self.starts_anywhere(base):
                return True
            if self.start is Start.ROUND:
                return rank(card) in self.ranks
        elif not self.relation.allow(card, pile[-1]):
            return False
        if self.either_way and len(pile) == 1:
            return rank(card) == self.ranks_for(base, (*pile, card))[1]
        return rank(card) == self.next_rank(base, pile)

    def sound_length(self, base: int, pile: Pile) -> int:
        """How many cards, from the bottom, are in order. Free Play can leave any heap here."""
        return (_remembered_length if self.is_data else _sound_length)(self, base, pile)

    def is_complete(self, base: int, pile: Pile) -> bool:
        return len(pile) == len(self.ranks) == self.sound_length(base, pile)

    @property
    def is_plain(self) -> bool:
        """Whether it goes by ones in suit, so that a player needs no reminder of the next rank."""
        by_ones = all((a - b) % 13 in (1, 12) for a, b in pairwise(self.ranks[1:]))
        return by_ones and self.relation is not Suits.ANY

    def is_choice(self, board: Board, onto: Pile) -> bool:
        """Whether the next card here settles a first rank or a direction."""
        if onto:
            return self.either_way and len(onto) == 1 and not ways_taken(board)
        return self.starts_anywhere(board.base) or self.start is Start.ROUND

    def _ways_open(self, board: Board, onto: Pile) -> list["Series"]:
        if not self.either_way or len(onto) != 1:
            return [self]
        return [self.one_way(backwards=way) for way in sorted(ways_taken(board) or (False, True))]

    def allows(self, arrival: Arrival) -> bool:
        return (
            len(arrival.cards) == 1
            and (self.in_layout or arrival.source.role is not Role.FOUNDATION)
            and self.accepts(arrival.board.base, arrival.onto, arrival.cards[0])
            and self.sound_length(arrival.board.base, arrival.onto) == len(arrival.onto)
            and any(
                way.accepts(arrival.board.base, arrival.onto, arrival.cards[0])
                for way in self._ways_open(arrival.board, arrival.onto)
            )
        )

    def refusal(self, arrival: Arrival) -> str:
        onto = arrival.onto
        needed = self.next_rank(arrival.board.base, onto)
        if arrival.source.role is Role.FOUNDATION and not self.in_layout:
            return Reason("between-foundations")
        if len(arrival.cards) > 1:
            return Reason("one-at-a-time")
        if self.sound_length(arrival.board.base, onto) < len(onto):
            return Reason("out-of-order")
        if needed is None:
            return Reason("complete")
        if not onto and self.first_suits:
            if self.starts_anywhere(arrival.board.base):
                return self._on_first_suits()
            cards = (the_card(card_of(needed, each)) for each in self.first_suits)
            return Reason("starts-with", wanted=one_of(cards))
        if not onto:
            return Reason("starts-with", wanted=a_rank(needed))
        ways = self._ways_open(arrival.board, onto)
        ranks = (way.ranks_for(arrival.board.base, onto)[len(onto)] for way in ways)
        wanted = one_of(Build(self.relation).partner(onto[-1], each) for each in ranks)
        other = self.relation is Suits.OTHER
        return Reason("needs-next-of-other-suit" if other else "needs-next", wanted=wanted)

    def _on_first_suits(self) -> str:
        return Reason("starts-in-suit", suits=one_of_suits(self.first_suits))

    def mistake(self, game: "Game") -> str | None:
        if self.in_suit and self.suits is not Suits.ANY:
            return _("suits has no say unless in_suit = false")
        if self.either_way and len(self.ranks) < 2:
            return _("a series of one card cannot go either way")
        return None

    def describe(self, board: Board) -> str:
        sentences = [self._on_order(board)]
        if self.either_way:
            sentences.append(
                _(
                    "The foundations may go the opposite way instead: the first one to get a"
                    " second card settles it for all."
                )
            )
        if self.in_layout:
            sentences.append(
                _("A pile whose first card is wrong takes nothing until that has gone.")
            )
        if self.first_suits:
            sentences.append(self._on_first_suits())
        return paragraph(sentences)

    def _on_order(self, board: Board) -> str:
        ranks = self.ranks_for(board.base, ())
        ordinary = ranks == tuple(wrapped(ranks[0] + n) for n in range(13))
        shown = dict.fromkeys(ranks) if self.start is Start.ROUND else ranks
        words = {
            "how": Build(self.relation, direction=Direction.UP).phrase,
            "first": bare_rank(ranks[0]),
            "last": bare_rank(ranks[-1]),
            "ranks": " ".join(RANK_LABELS[each] for each in shown),
        }
        if self.start is Start.BASE and ordinary and board.base == NO_BASE:
            text = _(
                "Build {how} from the base rank, which you choose, to thirteen cards;"
                " ace follows king."
            )
        elif self.relation in (Suits.SAME, Suits.ANY):
            text = self._plain_wording(ranks, ordinary=ordinary)
        elif self.start is Start.BASE and ordinary:
            text = _(
                "Build {how} from the base rank ({first} in this deal) to thirteen cards;"
                " ace follows king."
            )
        elif self.start is Start.FIXED and ranks == tuple(range(ranks[0], ranks[-1] + 1)):
            text = _("Build {how} from {first} to {last}.")
        else:
            plain = self._plain_wording(ranks, ordinary=ordinary).format(**words)
            return paragraph([plain, translated(_RELATIONS[self.relation])])
        return text.format(**words)

    def _plain_wording(self, ranks: tuple[int, ...], *, ordinary: bool) -> str:
        if self.start is Start.ROUND:
            in_suit = _("Build in suit from its first card, round and round: {ranks}.")
            any_suit = _("Build in any suit from its first card, round and round: {ranks}.")
        elif self.start is Start.OWN and ordinary:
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
        return in_suit if self.relation is Suits.SAME else any_suit

    def mark(self, board: Board) -> str:
        pips = "".join(SUIT_SIGNS[each] for each in self.first_suits)
        if self.starts_anywhere(board.base):
            return pips or _("Any")
        return RANK_LABELS[self.ranks_for(board.base, ())[0]] + pips


def is_home(board: Board, spec: PileSpec) -> bool:
    """Whether the pile's top card has reached its foundation, and was not merely dealt there."""
    series, pile = spec.series, board.piles[spec.name]
    if series and series.in_layout:
        return series.sound_length(board.base, pile) == len(pile)
    return spec.role is Role.FOUNDATION


def ways_taken(board: Board) -> set[bool]:
    """Whether the foundations have gone backwards: no answer yet, one, or after Free Play both."""
    return {
        spec.series.goes_backwards(board.piles[spec.name])
        for spec in board.game.piles
        if spec.series
        and spec.series.either_way
        and spec.series.sound_length(board.base, board.piles[spec.name]) > 1
    }


def _sound_length(series: Series, base: int, pile: Pile) -> int:
    for length, card in enumerate(pile):
        if not (is_up(card) and series.accepts(base, pile[:length], card)):
            return length
    return len(pile)


# Every move asks it of every foundation, and few moves change one.
_remembered_length = lru_cache(maxsize=1024)(_sound_length)

ACE_TO_KING = Series()
FROM_BASE = Series(start=Start.BASE)
