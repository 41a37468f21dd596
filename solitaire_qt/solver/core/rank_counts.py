"""A number for each rank, in four bits, and the sets of cards from which they are counted."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import ALL_CARDS, ONE_SUIT

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_EACH: Final[i64] = ONE_SUIT
_ALL: Final[i64] = ALL_CARDS
_BYTES: Final[i64] = 0xF0F0F0F0F0F0F


def rebased(cards: i64, base: i64) -> i64:
    """The set with its ranks moved round, so that the card `base` is the lowest."""
    return cards >> base | (cards & (_ONE << base) - 1) << 52 - base


def and_higher(cards: i64) -> i64:
    """The cards, with all those above them in their suits."""
    shift: i64 = 4
    while shift < 52:
        cards |= (cards & _ALL >> shift) << shift
        shift *= 2
    return cards


def by_rank(cards: i64) -> i64:
    cards -= cards >> 1 & 5 * _EACH
    return (cards & 3 * _EACH) + (cards >> 2 & 3 * _EACH)


def one_of_rank(card: i64) -> i64:
    """A count of 1 for the rank of this card, which is given as a set."""
    return (card | card >> 1 | card >> 2 | card >> 3) & _EACH


def raised(counts: i64) -> i64:
    """Each moved to the next rank, and the last to the first."""
    return rebased(counts, 48)


def lowered(counts: i64) -> i64:
    return rebased(counts, 4)


def excess(counts: i64, others: i64) -> i64:
    """By how much each count is greater than the other, or 0. All are below 8."""
    difference = (counts | 8 * _EACH) - others
    return difference & 7 * (difference >> 3 & _EACH)


def total(counts: i64) -> i64:
    return (counts + (counts >> 4) & _BYTES) % 255


def cards_counted(counts: i64) -> i64:
    """All four cards of each rank whose count is not 0."""
    return 15 * one_of_rank(counts)
