"""A deck: the pictures on the two sides of the cards."""

from typing import Protocol

from PySide6.QtGui import QImage

from solitaire_qt.model.cards import SUITS, Card, rank, suit
from solitaire_qt.view.theme.faces import face_svg
from solitaire_qt.view.theme.resources import read_resource, render_svg


class Deck(Protocol):
    """Widths are in device pixels, and an image is `round(width * aspect)` high."""

    aspect: float  # a card's height over its width
    strip: float  # how much more of a covered card must show than of the classic ones

    def face(self, card: Card, width: int, index_right: bool = False) -> QImage:
        """With `index_right`, the card lies in a fan that shows only its right edge."""

    def back(self, width: int) -> QImage: ...


class BundledDeck:
    aspect = 1.4

    def __init__(
        self, back: str = "rosette", *, large_print: bool = False, four_colour: bool = False
    ) -> None:
        self.strip = 1.15 if large_print else 1.0
        self._back = back
        self._style = {"large_print": large_print, "four_colour": four_colour}

    def face(self, card: Card, width: int, index_right: bool = False) -> QImage:
        svg = face_svg(rank(card), SUITS[suit(card)], index_right=index_right, **self._style)
        return render_svg(svg, width)

    def back(self, width: int) -> QImage:
        return render_svg(read_resource("backs", f"{self._back}.svg"), width)
