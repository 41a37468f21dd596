"""Cards as cached pixmaps with their shadows baked in."""

import math
import time
from typing import NamedTuple

from PySide6.QtCore import QObject, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPixmap

from solitaire_qt.model.cards import DOWN, FACE, Card
from solitaire_qt.view.platforms import return_freed_memory
from solitaire_qt.view.theme.deck import Deck
from solitaire_qt.view.theme.resources import blank_image

CORNER = 0.056  # a card's corner radius, in card widths
RESIZE_PAUSE_MS = 120
_SLICE_SECONDS = 0.006

# A sprite's key is a card's face, or DOWN for the back, with these flags.
INDEX_RIGHT, INVERTED, SHADED, LIT = 1 << 7, 1 << 8, 1 << 9, 1 << 10
_TINTS = {SHADED: "#cbcfd4", LIT: "#ffe766"}  # multiplied in, so that black ink stays black
STRIP = 0.25  # a card that shows no more of its height than this is drawn from its strip


def key_of(card: Card, *, index_right: bool = False) -> int:
    return DOWN if card & DOWN else card & FACE | (INDEX_RIGHT if index_right else 0)


class Sprite(NamedTuple):
    pixmap: QPixmap
    margin: float  # around the card, for its shadow
    width: float  # of the card alone
    strip: QPixmap | None = None  # the top alone, which spares painting what a column covers


def _with_strip(pixmap: QPixmap, margin: float, width: float) -> Sprite:
    # With some to spare, for the round corners of the card that lies on it.
    strip = pixmap.copy(0, 0, pixmap.width(), round(pixmap.height() * (STRIP + 0.08)))
    return Sprite(pixmap, margin, width, strip)


def shadow(width: int, height: int, margin: int, drop: float, darkness: int) -> QImage:
    """A soft shadow for a card, or a run, lying `margin` pixels inside the image."""
    image = blank_image(width + 2 * margin, height + 2 * margin)
    layers = 4
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(0, 0, 0, darkness // layers))
        for layer in range(1, layers + 1):
            spread = (margin - drop) * (layer / layers) ** 1.5
            body = QRectF(margin, margin + drop, width, height)
            radius = CORNER * width + spread
            painter.drawRoundedRect(body.adjusted(-spread, -spread, spread, spread), radius, radius)
    return image


class Sprites(QObject):
    """After a resize or a change of deck, the old pixmaps serve until new ones are ready.

    Those are made in short slices between events, so that no frame waits for vector art.
    """

    refreshed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._wanted: tuple[Deck, int, float] | None = None
        self._sprites: dict[int, Sprite] = {}
        self._tinted: dict[int, Sprite] = {}
        self._due: dict[int, None] = {}  # in order of urgency
        self._shadow: QImage | None = None
        self._held = False
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._render_some)
        # After a pause, by when the table has replaced its felt too.
        self._rested = QTimer(self, singleShot=True, interval=RESIZE_PAUSE_MS)
        self._rested.timeout.connect(return_freed_memory)

    @property
    def busy(self) -> bool:
        return bool(self._due)

    def want(self, deck: Deck, width: int, ratio: float, *, resizing: bool) -> None:
        if self._wanted != (deck, width, ratio):
            self._wanted, self._shadow = (deck, width, ratio), None
            # The other faces follow, so that a card turned up later is ready too.
            self._due = dict.fromkeys([*self._sprites, DOWN, *range(52)])
        if self._due:
            self._rested.stop()
            self._timer.start(RESIZE_PAUSE_MS if resizing else 0)

    def hurry(self, keys: set[int]) -> None:
        """Put these, which are on view, ahead of the rest; forget spare ones that are not."""
        for key in [key for key in self._sprites if key > DOWN and key not in keys]:
            if key in self._due:
                del self._sprites[key], self._due[key]
                self._forget_tints(key)
        self._due = dict.fromkeys(sorted(self._due, key=lambda key: key not in keys))

    def hold(self, held: bool) -> None:
        """Render nothing ahead of need while the player drags."""
        self._held = held
        if self._due and not held:
            self._timer.start(0)

    def get(self, key: int, with_strip: bool = True) -> Sprite:
        if key & INVERTED:
            return _inverted(self.get(key & ~INVERTED, False))
        if key >= SHADED:
            if key not in self._tinted:
                plain = self.get(key & ~(SHADED | LIT), False)
                pixmap = QPixmap.fromImage(
                    tinted(plain.pixmap.toImage(), LIT if key & LIT else SHADED)
                )
                self._tinted[key] = _with_strip(pixmap, plain.margin, plain.width)
            return self._tinted[key]
        if key not in self._sprites:
            self._render(key)
        if with_strip and self._sprites[key].strip is None:
            self._sprites[key] = _with_strip(*self._sprites[key][:3])
        return self._sprites[key]

    def _render(self, key: int) -> None:
        assert self._wanted
        deck, width, ratio = self._wanted
        if key == DOWN:
            picture = deck.back(width)
        else:
            picture = deck.face(key & FACE, width, bool(key & INDEX_RIGHT))
        margin = math.ceil(width * 0.03)
        if self._shadow is None:
            self._shadow = shadow(width, picture.height(), margin, margin * 0.3, 64)
        image = self._shadow.copy()
        with QPainter(image) as painter:
            painter.drawImage(margin, margin, picture)
        pixmap = QPixmap.fromImage(image)
        pixmap.setDevicePixelRatio(ratio)
        self._sprites[key] = Sprite(pixmap, margin / ratio, width / ratio)
        self._due.pop(key, None)
        self._forget_tints(key)

    def _forget_tints(self, key: int) -> None:
        for tint in (SHADED, LIT, SHADED | LIT):
            self._tinted.pop(key | tint, None)

    def _render_some(self) -> None:
        if self._held:
            return
        until = time.perf_counter() + _SLICE_SECONDS
        while self._due and time.perf_counter() < until:
            self._render(next(iter(self._due)))
        if self._due:
            self._timer.start(0)
        else:
            self._rested.start()
        self.refreshed.emit()


def tinted(image: QImage, tint: int) -> QImage:
    """A card's image, SHADED or LIT."""
    result = image.convertToFormat(QImage.Format.Format_RGB32)
    with QPainter(result) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Multiply)
        painter.fillRect(result.rect(), QColor(_TINTS[tint]))
    result.setAlphaChannel(image.convertToFormat(QImage.Format.Format_Alpha8))
    return result


def _inverted(sprite: Sprite) -> Sprite:
    image = sprite.pixmap.toImage()
    image.invertPixels()
    return _with_strip(QPixmap.fromImage(image), sprite.margin, sprite.width)
