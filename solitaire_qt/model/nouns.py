"""Cards and ranks as whole noun phrases, which a translation may inflect.

Where a translated sentence says `{card:accusative}`, the phrase is looked up with the context
`accusative`. A catalogue that lacks a whole phrase gets one put together from its words.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from solitaire_qt.i18n import N_, _, translated
from solitaire_qt.model.cards import (
    ENGLISH_A_RANK,
    ENGLISH_RANKS,
    ENGLISH_SUITS,
    JOKER,
    JOKERS,
    Card,
    is_red,
    rank,
    suit,
)


class Noun(NamedTuple):
    pattern: str
    rank: str = ""
    suit: str = ""

    @property
    def english(self) -> str:
        return self.pattern.format(rank=self.rank, suit=self.suit)

    def __format__(self, form: str) -> str:
        if (whole := translated(self.english, form)) != self.english:
            return whole
        words = {"rank": translated(self.rank, form), "suit": translated(self.suit)}
        return translated(self.pattern, form).format(**words)


def the_card(card: Card) -> Noun:
    if rank(card) == JOKER:
        return Noun(N_("the red joker") if is_red(card) else N_("the black joker"))
    return Noun(N_("the {rank} of {suit}"), ENGLISH_RANKS[rank(card)], ENGLISH_SUITS[suit(card)])


def bare_rank(number: int) -> Noun:
    return Noun(ENGLISH_RANKS[number])


def a_rank(number: int, *, red: bool | None = None) -> Noun:
    if red is None:
        return Noun(ENGLISH_A_RANK[number])
    return Noun(N_("a red {rank}") if red else N_("a black {rank}"), ENGLISH_RANKS[number])


class OneOf(NamedTuple):
    """Such as "a six or an eight"."""

    nouns: tuple[Noun, ...]

    def __format__(self, form: str) -> str:
        *others, last = (format(noun, form) for noun in self.nouns)
        if not others:
            return last
        return _("{one} or {other}").format(one=_(", ").join(others), other=last)


def one_of(nouns: Iterable[Noun]) -> OneOf:
    return OneOf(tuple(nouns))


def every_phrase() -> Iterator[str]:
    """Those that are put together, for a catalogue to translate whole."""
    yield from (the_card(card).english for card in range(JOKERS[0]))
    yield from (
        a_rank(number, red=red).english for number in range(1, JOKER) for red in (True, False)
    )
