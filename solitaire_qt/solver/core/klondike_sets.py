"""Klondike's cards as sets. Here a card is `4 * rank + 2 * red + twin`, with ranks from 0.

Twins, the two cards of one rank and colour, take the same cards. So while any run may move, it
does not matter which of them a run lies on, and a set of cards says all there is to say.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

PACK: Final = (1 << 52) - 1
KINGS: Final = 15 << 48
_FIRST_TWINS: Final = 0x5555555555555
_BLACK: Final = 0x3333333333333


def other_colour(cards: i64) -> i64:
    return (cards >> 2 & _BLACK) | (cards & _BLACK) << 2


def twins(cards: i64) -> i64:
    return (cards >> 1 & _FIRST_TWINS) | (cards & _FIRST_TWINS) << 1


def uncovered(table: i64, riders: i64) -> i64:
    """Both twins, wherever more of them are on the table than `riders` lie on them."""
    load = other_colour(riders & ~KINGS) << 4
    table_twins, load_twins = twins(table), twins(load)
    return (table | table_twins) & ~(load | load_twins) | table & table_twins & ~(load & load_twins)


def pinned(straight: i64, crossed: i64) -> i64:
    """The cards under these riders: of the same twin number, or of the other."""
    return other_colour(straight | twins(crossed)) << 4


def fitting(free: i64) -> i64:
    """The cards that can be built on these uncovered ones."""
    return other_colour(free) >> 4


def next_home(home: i64) -> i64:
    return (home << 4 | 15) & ~home & PACK


def spare(home: i64) -> i64:
    """The cards that nothing needs, since all that could lie on them can go home instead."""
    ready: i64 = (home << 4 | 15) & PACK
    pairs = ready & twins(ready)
    return (other_colour(pairs) << 4 | 15) & ((pairs & PACK >> 8) << 8 | 255)


def rank_of(cards: i64, rank: i64) -> i64:
    four: i64 = 15
    return cards & four << 4 * rank
