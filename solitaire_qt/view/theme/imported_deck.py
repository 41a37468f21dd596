"""Decks with parts that are not ours: an SVG deck's cards, or the player's picture as a back."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPen

from solitaire_qt.model.cards import FACE, JOKERS, Card
from solitaire_qt.view.theme.deck import BundledDeck, Deck
from solitaire_qt.view.theme.image_cache import BACK, SAMPLE_CARDS, ImageSet
from solitaire_qt.view.theme.resources import blank_image, covering, stretched
from solitaire_qt.view.theme.sprites import CORNER


class ImportedDeck:
    """Cards that the import worker drew. They stay compressed, and are scaled when needed."""

    strip = 1.15  # other decks put the suit under the rank, not beside it

    def __init__(self, album: ImageSet) -> None:
        self._images = album
        self.has_back = BACK in album
        sample = QImage.fromData(album[str(SAMPLE_CARDS[0])])
        self.aspect = sample.height() / sample.width()

    def face(self, card: Card, width: int, index_right: bool = False) -> QImage:
        if card & FACE in JOKERS:  # few decks have them
            joker = BundledDeck().face(card, width, index_right)
            return stretched(joker, width, round(width * self.aspect))
        return self._image(str(card & FACE), width)

    def back(self, width: int) -> QImage:
        return self._image(BACK, width)

    def _image(self, name: str, width: int) -> QImage:
        return stretched(QImage.fromData(self._images[name]), width, round(width * self.aspect))


class MixedDeck:
    """One deck's faces with another's back, or with a picture, brought to their shape."""

    def __init__(self, faces: Deck, back: Deck | QImage) -> None:
        self.aspect, self.strip = faces.aspect, faces.strip
        self._faces = faces
        self._back = back

    def face(self, card: Card, width: int, index_right: bool = False) -> QImage:
        return self._faces.face(card, width, index_right)

    def back(self, width: int) -> QImage:
        height = round(width * self.aspect)
        if isinstance(self._back, QImage):
            return _framed(self._back, width, height)
        # Drawn large enough to be shrunk, never enlarged.
        drawn = self._back.back(max(width, round(height / self._back.aspect)))
        return stretched(drawn, width, height)


def _framed(picture: QImage, width: int, height: int) -> QImage:
    """The picture on paper, inside a white border like the bundled backs'."""
    image = blank_image(width, height)
    edge, border, radius = max(0.6, width / 208), width * 0.036, CORNER * width
    card = QRectF(0, 0, width, height)
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#a3a19c"), edge))
        painter.setBrush(QColor("#fffdf8"))
        half = edge / 2
        painter.drawRoundedRect(card.adjusted(half, half, -half, -half), radius, radius)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QBrush(covering(picture, QSize(width, height))))
        inside = card.adjusted(border, border, -border, -border)
        painter.drawRoundedRect(inside, radius / 2, radius / 2)
    return image
