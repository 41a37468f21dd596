"""A small picture of a game's layout, drawn as the table itself would lay it out."""

from collections.abc import Iterator, Mapping
from functools import reduce
from weakref import WeakKeyDictionary

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QGuiApplication, QImage, QPainter, QPen, QPixmap

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, FACE
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.view.table.arrangement import Arrangement
from solitaire_qt.view.table.layout import Frame, TableLayout
from solitaire_qt.view.table.shading import shaded_cards
from solitaire_qt.view.table.slots import Ink, paint_slot_mark, slot_marks
from solitaire_qt.view.theme.deck import Deck
from solitaire_qt.view.theme.resources import blank_image
from solitaire_qt.view.theme.sprites import INDEX_RIGHT, SHADED, shadow, tinted
from solitaire_qt.view.theme.theme import Theme

RADIUS = 6
LABEL_SIZE = 17
_MARGIN = 11
_FEWEST_CARDS_ACROSS = 6  # or a layout of two or three piles would swell to fill the picture
_LABEL_COLOURS = ("#ffd75e", "#9adcff", "#ffb3a1", "#b9f09a", "#dcc0ff", "#ffc2e2", "#a5f0e0")
_MOST_LABELS = 20  # of one number; more would hide the cards
_SMALLEST_ORIGINAL = 64
_ORIGINALS: WeakKeyDictionary[Deck, dict[int, QImage]] = WeakKeyDictionary()


class LayoutPreview:
    """`labels` gives piles their numbers. With `trim`, `size` is only the most that it takes."""

    def __init__(
        self,
        board: Board,
        look: Theme,
        size: QSize,
        ratio: float,
        *,
        mirrored: bool = False,
        labels: Mapping[str, int] | None = None,
        trim: bool = False,
    ) -> None:
        self._theme = look
        self._labels = labels or {}
        deck, mirrored = look.deck, mirrored and not board.game.never_mirrored
        frame = Frame(size.width(), size.height(), deck.aspect, ratio, mirrored, deck.strip)
        self.arrangement = _filling(board, frame)
        box = _bounds(self.arrangement)
        height = min(size.height(), round(box.height()) + 2 * _MARGIN) if trim else size.height()
        self.size = QSize(size.width(), height)
        way = QPointF(size.width(), height) / 2 - box.center()
        self.offset = self.arrangement.layout.snapped(way.x(), way.y())
        self._sprites: dict[int, QImage] = {}
        self._rim = round(2 * ratio)  # around a card, for its shadow
        self._shadow = shadow(*self.arrangement.layout.pixels, self._rim, self._rim * 0.3, 96)

    def prepare(self) -> Iterator[None]:
        """Render the cards on view, which is the slow part, pausing after each."""
        for _corner, key in self._cards():
            self._sprite(key)
            yield

    def pixmap(self, felt: QPixmap | None = None) -> QPixmap:
        """Pictures of one size may share their `felt`."""
        board, layout = self.arrangement.board, self.arrangement.layout
        ratio = layout.frame.ratio
        felt = felt or self._theme.felt.pixmap(self.size * ratio)
        pixmap = QPixmap(felt.size())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QBrush(felt))
            painter.drawRoundedRect(pixmap.rect(), RADIUS * ratio, RADIUS * ratio)
            painter.scale(ratio, ratio)
            painter.translate(self.offset)
            for each in slot_marks(board, layout).values():
                if not each.badge:
                    painter.translate(each.corner)
                    paint_slot_mark(painter, each, layout.card, Ink.on(self._theme))
                    painter.translate(-each.corner)
            rim = QPointF(self._rim, self._rim) / ratio
            for corner, key in self._cards():
                painter.drawImage(corner - rim, self._sprite(key))
            self._paint_labels(painter)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    def _cards(self) -> list[tuple[QPointF, int]]:
        """Bottom to top, without those that another hides entirely."""
        shaded = shaded_cards(self.arrangement.board, stuck=False)
        uppermost = {
            (rest.corner.x(), rest.corner.y()): (rest.corner, rest.key | SHADED * (card in shaded))
            for card, rest in self.arrangement.rests().items()
        }
        return list(uppermost.values())

    def _sprite(self, key: int) -> QImage:
        if key not in self._sprites:
            layout, image = self.arrangement.layout, self._shadow.copy()
            side = card_image(self._theme.deck, key & ~SHADED, layout.pixels[0]).scaled(
                QSize(*layout.pixels), mode=Qt.TransformationMode.SmoothTransformation
            )
            with QPainter(image) as painter:
                painter.drawImage(
                    self._rim, self._rim, tinted(side, SHADED) if key & SHADED else side
                )
            image.setDevicePixelRatio(layout.frame.ratio)
            self._sprites[key] = image
        return self._sprites[key]

    def _paint_labels(self, painter: QPainter) -> None:
        """At the foot of each uncovered pile; of a row that flows, or a large grid, the first."""
        arrangement, layout = self.arrangement, self.arrangement.layout
        groups: dict[int, list[str]] = {}
        for name in _on_view(arrangement):
            spec = arrangement.specs[name]
            if name in self._labels and not (spec.flow or arrangement.board.is_covered(spec)):
                groups.setdefault(self._labels[name], []).append(name)
        for names in groups.values():
            for name in names if len(names) <= _MOST_LABELS else names[:1]:
                card = arrangement.card_area(name)
                corner = layout.snapped(
                    card.center().x() - LABEL_SIZE / 2, card.bottom() - LABEL_SIZE * 0.75
                )
                painter.drawImage(corner, label(self._labels[name], layout.frame.ratio))


def sample_deal(game: Game) -> int:
    """A number of its own, so that games on one layout do not all look the same."""
    return 1 + GAME_IDS.index(game.id) if game.id in GAME_IDS else 1


def label(number: int, ratio: float) -> QImage:
    """The numbered disc that marks piles in a picture, and their rules in the text."""
    side = round(LABEL_SIZE * ratio)
    image = blank_image(side, side)
    font = QGuiApplication.font()
    font.setBold(True)
    font.setPixelSize(round(side * (0.64 if number < 10 else 0.52)))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(QPen(QColor("#1d2733"), ratio))
        painter.setBrush(QColor(_LABEL_COLOURS[(number - 1) % len(_LABEL_COLOURS)]))
        painter.drawEllipse(QRectF(ratio / 2, ratio / 2, side - ratio, side - ratio))
        painter.setFont(font)
        painter.drawText(image.rect(), Qt.AlignmentFlag.AlignCenter, str(number))
    image.setDevicePixelRatio(ratio)
    return image


def card_image(deck: Deck, key: int, width: int) -> QImage:
    """A card at least this wide. Games' cards differ a little in size, and share a rendering."""
    width = max(_SMALLEST_ORIGINAL, 1 << width.bit_length())
    rendered = _ORIGINALS.setdefault(deck, {})
    if key not in rendered or rendered[key].width() < width:
        right = bool(key & INDEX_RIGHT)
        rendered[key] = deck.back(width) if key == DOWN else deck.face(key & FACE, width, right)
    return rendered[key]


def _on_view(arrangement: Arrangement) -> list[str]:
    printed = slot_marks(arrangement.board, arrangement.layout)
    return [name for name, cards in arrangement.corners.items() if cards or name in printed]


def _bounds(arrangement: Arrangement) -> QRectF:
    return reduce(QRectF.united, map(arrangement.pile_area, _on_view(arrangement)))


def _filling(board: Board, frame: Frame) -> Arrangement:
    """The table keeps room for piles to grow; a picture closes in on the cards instead."""
    whole = Arrangement(board, TableLayout(board.game, frame).making_room(board))
    box = _bounds(whole)
    zoom = min(
        (frame.width - 2 * _MARGIN) / box.width(),
        (frame.height - 2 * _MARGIN) / box.height(),
        frame.width / _FEWEST_CARDS_ACROSS / whole.layout.card.width(),
    )
    frame = frame._replace(width=frame.width * zoom, height=frame.height * zoom)
    return Arrangement(board, TableLayout(board.game, frame).making_room(board))
