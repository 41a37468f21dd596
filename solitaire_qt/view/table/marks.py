"""Rings around cards and piles: where a drop would do, the keyboard's focus, a hint."""

import math
from collections.abc import Iterable
from enum import Enum

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solitaire_qt.view.table.cards import MARK_Z, pixmap_item
from solitaire_qt.view.table.layout import TableLayout
from solitaire_qt.view.theme.sprites import CORNER

_HALO_LAYERS = 8


class Mark(Enum):
    """Colour, weight, tint and line: no two differ by colour alone."""

    MOVED_FROM = ("#d59bff", 0.025, 0, Qt.PenStyle.DotLine)
    MOVED = ("#d59bff", 0.03, 0, Qt.PenStyle.SolidLine)
    TARGET = ("#ffd75e", 0.022, 26, Qt.PenStyle.SolidLine)
    AIM = ("#ffc21a", 0.05, 70, Qt.PenStyle.SolidLine)
    WAITING = ("#ffb000", 0.04, 62, Qt.PenStyle.SolidLine)  # and a halo
    HINT = ("#3ee0ff", 0.04, 40, Qt.PenStyle.SolidLine)
    HINT_TARGET = ("#3ee0ff", 0.035, 20, Qt.PenStyle.DashLine)
    FOCUS = ("#ff8a1e", 0.055, 0, Qt.PenStyle.SolidLine)


class Marks:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.shown: dict[Mark, list[QRectF]] = {mark: [] for mark in Mark}
        self._scene = scene
        self._items: dict[Mark, list[QGraphicsPixmapItem]] = {mark: [] for mark in Mark}
        self._pixmaps: dict[Mark, tuple[object, QPixmap]] = {}

    def show(self, mark: Mark, areas: Iterable[QRectF], layout: TableLayout) -> None:
        """Ring these areas, in place of those that had this mark."""
        for item in self._items[mark]:
            self._scene.removeItem(item)
        self.shown[mark] = list(areas)
        self._items[mark] = []
        for area in self.shown[mark]:
            item = pixmap_item(self._scene, MARK_Z + list(Mark).index(mark))
            margin = _margin(mark, layout)
            item.setPixmap(self.pixmap(mark, area, layout))
            item.setPos(area.x() - margin, area.y() - margin)
            self._items[mark].append(item)

    def pixmap(self, mark: Mark, area: QRectF, layout: TableLayout) -> QPixmap:
        """The ring for an area of this size. The last of each kind is kept."""
        size = (area.width(), area.height(), layout.pixels)
        if mark not in self._pixmaps or self._pixmaps[mark][0] != size:
            self._pixmaps[mark] = (size, _ring(mark, area, layout))
        return self._pixmaps[mark][1]


def _margin(mark: Mark, layout: TableLayout) -> float:
    share = 0.16 if mark is Mark.WAITING else 0.06
    return math.ceil(max(5, layout.card.width() * share) * layout.frame.ratio) / layout.frame.ratio


def _ring(mark: Mark, area: QRectF, layout: TableLayout) -> QPixmap:
    name, weight, tint, style = mark.value
    width, ratio, margin = layout.card.width(), layout.frame.ratio, _margin(mark, layout)
    pixmap = QPixmap(
        *(round((side + 2 * margin) * ratio) for side in (area.width(), area.height()))
    )
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    line = max(2.0, weight * width)
    ring = QRectF(margin, margin, area.width(), area.height())
    ring.adjust(-line / 4, -line / 4, line / 4, line / 4)
    colour, radius = QColor(name), CORNER * width + line / 4
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for reach in range(1, _HALO_LAYERS + 1) if mark is Mark.WAITING else ():
            wide = (margin - line / 4) * reach / _HALO_LAYERS
            painter.setPen(QPen(QColor(255, 225, 90, 44), wide))
            halo = ring.adjusted(-wide / 2, -wide / 2, wide / 2, wide / 2)
            painter.drawRoundedRect(halo, radius + wide / 2, radius + wide / 2)
        # A dark edge keeps the ring visible on a light table and on the cards.
        painter.setPen(QPen(QColor(0, 0, 0, 110 if tint else 230), line + 2))
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), tint))
        painter.drawRoundedRect(ring, radius, radius)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(QPen(colour, line, style))
        painter.drawRoundedRect(ring, radius, radius)
    return pixmap
