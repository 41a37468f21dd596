"""Cards as small integers, their codes (`TH`, `#QS`) and their names.

Bits 0 to 5 are the face (`4 * (rank - 1) + suit`) and bit 6 marks a card lying face down. The
higher bits number the copies of a face, so that a table can follow each card of a double pack.
"""

from collections.abc import Iterable

from solitaire_qt.i18n import _, pgettext
from solitaire_qt.model.errors import InputError, quoted

Card = int
Pile = tuple[Card, ...]  # bottom to top

RANKS = "A23456789TJQK"
SUITS = "CDHS"
ACE, JACK, QUEEN, KING = 1, 11, 12, 13
CLUBS, DIAMONDS, HEARTS, SPADES = range(4)
FACE, DOWN, COPY = 63, 64, 128

# fmt: off
RANK_NAMES = (
    "", _("ace"), _("two"), _("three"), _("four"), _("five"), _("six"), _("seven"), _("eight"),
    _("nine"), _("ten"), _("jack"), _("queen"), _("king"),
)
A_RANK = (
    "", _("an ace"), _("a two"), _("a three"), _("a four"), _("a five"), _("a six"), _("a seven"),
    _("an eight"), _("a nine"), _("a ten"), _("a jack"), _("a queen"), _("a king"),
)
RANK_LABELS = (
    "", pgettext("ace", "A"), "2", "3", "4", "5", "6", "7", "8", "9", "10",
    pgettext("jack", "J"), pgettext("queen", "Q"), pgettext("king", "K"),
)
# fmt: on
SUIT_NAMES = (_("clubs"), _("diamonds"), _("hearts"), _("spades"))


def card_of(rank: int, suit: int) -> Card:
    return 4 * (rank - 1) + suit


def rank(card: Card) -> int:
    return ((card & FACE) >> 2) + 1


def suit(card: Card) -> int:
    return card & 3


def is_red(card: Card) -> bool:
    return card & 3 in (DIAMONDS, HEARTS)


def is_up(card: Card) -> bool:
    return not card & DOWN


def face_up(card: Card) -> Card:
    """The card face up, which is also its identity within its pack."""
    return card & ~DOWN


def face_down(card: Card) -> Card:
    return card | DOWN


def turned_over(pile: Pile) -> Pile:
    """The pile as it lies after being picked up and turned as a whole."""
    return tuple(card ^ DOWN for card in reversed(pile))


def face_up_count(pile: Pile) -> int:
    """How many cards lie face up on top of the pile."""
    for count, card in enumerate(reversed(pile)):
        if card & DOWN:
            return count
    return len(pile)


def wrapped(number: int) -> int:
    """The rank that a number names when the ace follows the king."""
    return (number - 1) % 13 + 1


def code(card: Card) -> str:
    return ("" if is_up(card) else "#") + RANKS[rank(card) - 1] + SUITS[suit(card)]


def parse_card(text: str) -> Card:
    face = text.removeprefix("#")
    if len(face) != 2 or face[0] not in RANKS or face[1] not in SUITS:
        raise InputError(_("{text} is not a card").format(text=quoted(text)))
    card = card_of(RANKS.index(face[0]) + 1, SUITS.index(face[1]))
    return card if face == text else face_down(card)


def numbered(faces: Iterable[Card]) -> Pile:
    """The cards with each repeated face given a copy number of its own."""
    seen = [0] * 52
    cards = []
    for card in faces:
        cards.append(card & (FACE | DOWN) | seen[card & FACE] * COPY)
        seen[card & FACE] += 1
    return tuple(cards)


def card_name(card: Card) -> str:
    """The name in words, such as "queen of clubs", whichever way up the card lies."""
    return _("{rank} of {suit}").format(rank=RANK_NAMES[rank(card)], suit=SUIT_NAMES[suit(card)])
