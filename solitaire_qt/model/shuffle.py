"""Deal numbers. The shuffle is Microsoft FreeCell's, and must never change."""

import os
from collections.abc import Sequence

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import Card, Pile, numbered
from solitaire_qt.model.errors import InputError, quoted

MAX_DEAL = 2**31 - 1


def shuffled(cards: Sequence[Card], deal: int) -> Pile:
    """The cards in the pack order of a deal."""
    left = list(cards)
    state = parse_deal(deal)
    taken = []
    while left:
        state = (214013 * state + 2531011) % 2**31
        place = (state >> 16) % len(left)
        taken.append(left[place])
        left[place] = left[-1]
        left.pop()
    return numbered(taken)


def parse_deal(number: int | str) -> int:
    text = str(number).strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= MAX_DEAL:
        return int(text)
    raise InputError(
        _("deal {number} is out of range: use a whole number from 1 to {last}").format(
            number=quoted(number), last=MAX_DEAL
        )
    )


def random_deal() -> int:
    return int.from_bytes(os.urandom(8)) % MAX_DEAL + 1
