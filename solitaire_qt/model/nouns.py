"""Cards and ranks as the noun phrases that refusals and the help put into their sentences."""

from collections.abc import Iterable
from functools import cache

from solitaire_qt.i18n import _, listed, translated
from solitaire_qt.model.cards import (
    ENGLISH_A_RANK,
    ENGLISH_RANKS,
    JOKER,
    SUIT_NAMES,
    Card,
    is_red,
    rank,
    suit,
)


@cache
def the_card(card: Card) -> str:
    if rank(card) == JOKER:
        return _("the red joker") if is_red(card) else _("the black joker")
    words = {"rank": bare_rank(rank(card)), "suit": SUIT_NAMES[suit(card)]}
    return _("the {rank} of {suit}").format(**words)


def bare_rank(number: int) -> str:
    return translated(ENGLISH_RANKS[number])


@cache
def a_rank(number: int, *, red: bool | None = None) -> str:
    if red is None:
        return translated(ENGLISH_A_RANK[number])
    return (_("a red {rank}") if red else _("a black {rank}")).format(rank=bare_rank(number))


def one_of(nouns: Iterable[str]) -> str:
    """Such as "a six or an eight"."""
    return _series(nouns, _("{one} or {other}"), "one", "other")


def one_of_suits(suits: Iterable[int]) -> str:
    return one_of(SUIT_NAMES[each] for each in suits)


def all_of(nouns: Iterable[str]) -> str:
    # Translators: the end of a list of cards, piles or numbers, as in "1, 3, 5 and 7".
    return _series(nouns, _("{others} and {last}"), "others", "last")


def _series(nouns: Iterable[str], pattern: str, others_field: str, last_field: str) -> str:
    *others, last = list(nouns) or [""]
    return pattern.format(**{others_field: listed(others), last_field: last}) if others else last
