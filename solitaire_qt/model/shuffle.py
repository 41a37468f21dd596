"""Deal numbers. The shuffle is Microsoft FreeCell's, and must never change."""

import os
import re
import zlib
from collections.abc import Iterable, Sequence

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import FACE, Card, Pile, code, face_up, numbered
from solitaire_qt.model.errors import InputError, quoted

MAX_DEAL = 2**31 - 1
# Full-width signs, a typographer's minus and apostrophe, and marks that cannot be seen.
_SIGNS = str.maketrans(
    "\uff03\uff0c\uff0e\uff0d\u2212\u2019\u066c\u2116", "#,.--',#", "\u200b\u200e\u200f\ufeff"
)
# Digits, or groups of them: thousands, or India's lakhs.
_NUMBER = r"#? ?(-?(?:\d+|(?!0)\d{1,3}([,.' ])(?:(?:\d{3}\2)*|(?:\d\d,)+)\d{3}))\.?"


def shuffled(cards: Sequence[Card], deal: int) -> Pile:
    """The cards in the pack order of a deal."""
    return numbered(_drawn(cards, parse_deal(deal)))


def _drawn(cards: Sequence[Card], state: int) -> list[Card]:
    left = list(cards)
    taken = []
    while left:
        state = (214013 * state + 2531011) % 2**31
        place = (state >> 16) % len(left)
        taken.append(left[place])
        left[place] = left[-1]
        left.pop()
    return taken


def parse_deal(number: int | str) -> int:
    text = str(number).strip()
    if text.isascii() and text.isdigit() and len(text) < 20 and 1 <= int(text) <= MAX_DEAL:
        return int(text)
    raise InputError(
        _("deal {number} is out of range: use a whole number from 1 to {last}").format(
            number=quoted(number), last=MAX_DEAL
        )
    )


def plain_number(text: str) -> str:
    """A typed number in bare ASCII digits, with its sign. Any other text comes back as it was."""
    found = re.fullmatch(_NUMBER, " ".join(text.translate(_SIGNS).split()))
    if not found:
        return text
    return "".join(str(int(c)) if c.isdecimal() else c for c in found[1] if c not in ",.' ")


def read_deal(text: str) -> int:
    """A deal number as a person types it, such as `#1,234`. Raises InputError with the cause."""
    number = plain_number(text)
    if re.fullmatch(r"-?[0-9]+", number):
        return parse_deal(number)
    if not text.strip():
        message = _("type a deal number, from 1 to {last}")
    elif re.fullmatch(r"[#\s]*\d+(?:[,.'\s]+\d+)+\s*", text.translate(_SIGNS)):
        message = _("{text} is not one whole number: type the deal's digits alone")
    else:
        message = _("{text} is not a deal number: use a whole number from 1 to {last}")
    raise InputError(message.format(text=quoted(text), last=MAX_DEAL))


def random_deal() -> int:
    return int.from_bytes(os.urandom(8)) % MAX_DEAL + 1


def reshuffled(cards: Sequence[Card], seed: int, passes: int) -> Pile:
    """A shuffle in mid-game, face up. It forgets their order, so undo cannot find a better."""
    ordered = sorted(map(face_up, cards), key=lambda card: (card & FACE, card))
    return tuple(_drawn(ordered, zlib.crc32(f"{seed} {passes}".encode()) % 2**31))


def shuffled_by_hand(cards: Pile, table: Iterable[Pile]) -> Pile:
    """Free Play's shuffle, which the cards on the table alone decide. It never changes nothing."""
    text = "|".join(" ".join(map(code, pile)) for pile in table)
    drawn = tuple(_drawn(cards, zlib.crc32(text.encode()) % 2**31))
    return cards[1:] + cards[:1] if drawn == cards else drawn


def seed_of(pack: Pile) -> int:
    return zlib.crc32(bytes(card & FACE for card in pack))
