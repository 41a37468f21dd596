"""What is printed on the table: piles' outlines, what they take, and ranks needed next."""

import math
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QGuiApplication, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsPixmapItem, QGraphicsScene

from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANK_LABELS, SUIT_SIGNS, SUITS
from solitaire_qt.model.checks import pass_limit, passes_remain
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.wording import empty_mark
from solitaire_qt.view.table.cards import MARK_Z, SLOT_Z, pixmap_item
from solitaire_qt.view.table.layout import TableLayout, deals_left
from solitaire_qt.view.theme.faces import suit_svg
from solitaire_qt.view.theme.resources import render_svg
from solitaire_qt.view.theme.sprites import CORNER, Sprite
from solitaire_qt.view.theme.theme import Theme

REDEAL_ARROW, SPENT = "↻", "✕"  # both are drawn by hand
_SMALLEST_TYPE = 3  # in pixels; text that would have to be smaller is left out
_SUIT_SIGNS = dict(zip(SUIT_SIGNS, SUITS, strict=True))
_NARROWEST_WITH_NOTE = 28  # pixels; on a smaller card nobody could read it
_FRAME = 0.032  # how far a foundation's frame stands out from its cards, in card widths


class SlotMark(NamedTuple):
    """An outline with a mark in it, or a badge on a pile's top card."""

    text: str
    corner: QPointF
    badge: bool = False
    home: bool = False  # a foundation: its frame shows even around its cards
    note: str = ""  # under the mark


class Ink(NamedTuple):
    line: QColor
    fill: QColor
    weight: float = 1.0

    @property
    def frame(self) -> QColor:
        """Gold, as light or as dark as the line."""
        gold = QColor("#f0cf7a" if self.line.lightness() > 127 else "#523805")
        gold.setAlpha(max(190, self.line.alpha()))
        return gold

    @classmethod
    def on(cls, look: Theme) -> "Ink":
        felt = look.felt
        if look.high_contrast or felt.is_busy:
            return cls(QColor(255, 255, 255), QColor(0, 0, 0, 140), 1.7)
        if felt.is_light:
            return cls(QColor(0, 0, 0, 215 if felt.is_middling else 150), QColor(0, 0, 0, 18))
        return cls(QColor(255, 255, 255, 215 if felt.is_middling else 150), QColor(0, 0, 0, 34))


@lru_cache(maxsize=1)
def _empty_marks(game: Game, position: Position) -> dict[str, str]:
    """Kept, since each step of a resize asks again."""
    board = Board(game, position)
    return {
        spec.name: empty_mark(board, spec) for spec in board.specs() if _has_outline(board, spec)
    }


def slot_marks(board: Board, layout: TableLayout) -> dict[str, SlotMark]:
    found: dict[str, SlotMark] = {}
    texts = _empty_marks(board.game, board.position())
    last = QRectF()
    for spec in board.specs():
        pile, base = board.piles[spec.name], layout.base(board, spec)
        series = spec.series
        needed = series.reminder(board.base, pile) if series else None
        if needed and pile:
            text = _("next: {rank}").format(rank=RANK_LABELS[needed])
            found[f"{spec.name} next"] = SlotMark(text, base.topLeft(), badge=True)
        # Of overlapping empty places, only the first is shown.
        overlaps, last = base.intersects(last), QRectF() if pile else base
        if spec.role is Role.STOCK:
            found |= _stock_marks(board, spec, layout)
        elif spec.name in texts and not overlaps:
            text = texts[spec.name]
            found[spec.name] = SlotMark(text, base.topLeft(), home=spec.role is Role.FOUNDATION)
    return found


def _stock_marks(board: Board, spec: PileSpec, layout: TableLayout) -> dict[str, SlotMark]:
    """As on the Amiga, only a stock that can still be used has an outline."""
    found, game, corner = {}, board.game, layout.base(board, spec).topLeft()
    if deals := deals_left(board):
        text = ngettext("{count} deal", "{count} deals", deals).format(count=deals)
        found[f"{spec.name} deals"] = SlotMark(text, layout.corners(board, spec)[-1], badge=True)
    if passes_remain(board):
        left = (pass_limit(board) or board.passes) - board.passes
        # Translators: how many redeals are left.
        note = ngettext("{count} left", "{count} left", left).format(count=left) if left else ""
        found[spec.name] = SlotMark(REDEAL_ARROW, corner, note=note)
    elif not board.stock and game.turning and game.turning.goes_on(board):
        found[spec.name] = SlotMark(REDEAL_ARROW, corner)
    elif board.free_play:
        found[spec.name] = SlotMark(empty_mark(board, spec), corner)
    elif not board.stock and (game.turning or game.redeal.applies(game)):
        found[f"{spec.name} spent"] = SlotMark(SPENT, corner)
    return found


def _has_outline(board: Board, spec: PileSpec) -> bool:
    if spec.flow is not None:
        return not board.piles[spec.name]
    return spec.outline and spec.role is not Role.LOOSE


def paint_slot_mark(painter: QPainter, each: SlotMark, card: QSizeF, ink: Ink) -> None:
    """Draw it on a card's place at the painter's origin."""
    width, height = card.width(), card.height()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    font = QGuiApplication.font()
    font.setWeight(QFont.Weight.Bold)
    if each.badge:
        tall = max(15.0, width * 0.21)
        area = QRectF(width * 0.04, height - tall, min(width * 0.92, max(50, width * 0.66)), tall)
        area.moveCenter(QPointF(width / 2, height + tall * 0.02))
        painter.setPen(QPen(QColor(255, 255, 255, 200), max(1.0, width / 120)))
        painter.setBrush(QColor("#1d2733"))
        painter.drawRoundedRect(area, tall / 2, tall / 2)
        _fit_text(painter, font, each.text, area, tall * 0.68, QColor("#ffe9a8"))
        return
    if each.text == SPENT:
        _paint_cross(painter, QPointF(width, height) / 2, width * 0.15, ink)
        return
    line = max(1.2, width / 62) * ink.weight
    area = QRectF(0, 0, width, height).adjusted(line, line, -line, -line)
    out = _FRAME * width + line / 2 if each.home else 0
    painter.setPen(QPen(ink.frame if each.home else ink.line, line))
    painter.setBrush(ink.fill)
    radius = CORNER * width + out
    painter.drawRoundedRect(area.adjusted(-out, -out, out, out), radius, radius)
    if each.text == REDEAL_ARROW:
        note = each.note if width >= _NARROWEST_WITH_NOTE else ""
        lift = QPointF(0, height * 0.1 if note else 0)
        _paint_arrow(painter, area.center() - lift, width * 0.23, ink.line)
        under = QRectF(0, height * 0.64, width, height * 0.26)
        size = min(max(10.0, width * 0.19), under.height() * 0.72)
        _fit_text(painter, font, note, under, size, ink.line)
    elif each.text[-1:] in _SUIT_SIGNS:
        above = QRectF(0, height * 0.1, width, height * 0.42)
        _fit_text(painter, font, each.text[:-1], above, width * 0.42, ink.line)
        under = QRectF(width * 0.31, height * 0.54, width * 0.38, width * 0.38)
        _paint_suit(painter, _SUIT_SIGNS[each.text[-1]], under, ink.line)
    elif each.text:
        is_word = any(letter.isalpha() and not letter.isupper() for letter in each.text)
        size = max(10.0, width * 0.16) if is_word else width * 0.42
        _fit_text(painter, font, each.text, area.adjusted(3, 3, -3, -3), size, ink.line)


def _fit_text(
    painter: QPainter, font: QFont, text: str, area: QRectF, size: float, colour: QColor
) -> None:
    flags = Qt.AlignmentFlag.AlignCenter.value
    if area.height() > area.width() and " " in text:  # Qt would break a Japanese word
        flags |= Qt.TextFlag.TextWordWrap.value
    painter.setPen(colour)  # first, since a painter without a pen measures nothing
    # Step by step, because small type does not narrow in proportion.
    for pixels in range(round(size), _SMALLEST_TYPE - 1, -1):
        font.setPixelSize(pixels)
        painter.setFont(font)
        if painter.boundingRect(area, flags, text).width() <= area.width() * 0.9:
            painter.drawText(area, flags, text)
            return


def _paint_arrow(painter: QPainter, centre: QPointF, radius: float, colour: QColor) -> None:
    """A circling arrow, drawn by hand because not every font has one."""
    painter.setPen(QPen(colour, radius * 0.28, c=Qt.PenCapStyle.FlatCap))
    ring = QRectF(centre - QPointF(radius, radius), centre + QPointF(radius, radius))
    painter.drawArc(ring, 90 * 16, 295 * 16)
    head = [QPointF(0, -1.46), QPointF(0.62, -1), QPointF(0, -0.54)]
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([centre + point * radius for point in head]))


def _paint_cross(painter: QPainter, centre: QPointF, arm: float, ink: Ink) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ink.fill)
    painter.drawEllipse(centre, arm * 2.2, arm * 2.2)
    painter.setPen(QPen(ink.line, arm * 0.4, c=Qt.PenCapStyle.RoundCap))
    for way in (QPointF(arm, arm), QPointF(arm, -arm)):
        painter.drawLine(centre - way, centre + way)


def _paint_suit(painter: QPainter, suit: str, area: QRectF, colour: QColor) -> None:
    """The cards' own pip, since a font may lack the sign or show it as an emoji."""
    pixels = math.ceil(painter.deviceTransform().mapRect(area).width())
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    painter.setOpacity(colour.alphaF())
    painter.drawImage(area, render_svg(suit_svg(suit, colour.name()), pixels))
    painter.restore()


class Slots:
    """Shows the marks as pixmaps, which are scaled rather than redrawn during a resize."""

    def __init__(self, scene: QGraphicsScene, look: Theme) -> None:
        self.shown: dict[str, SlotMark] = {}
        self._scene = scene
        self._theme = look
        self._items: dict[str, QGraphicsPixmapItem] = {}
        self._pixmaps: dict[tuple[str, bool, bool, str], Sprite] = {}

    def forget_pixmaps(self) -> None:
        self._pixmaps.clear()

    def show(self, wanted: dict[str, SlotMark], layout: TableLayout) -> None:
        self.shown = wanted
        for name in self._items.keys() - wanted.keys():
            self._scene.removeItem(self._items.pop(name))
        for name, each in wanted.items():
            if name not in self._items:
                self._items[name] = pixmap_item(self._scene, MARK_Z + 9 if each.badge else SLOT_Z)
            item, sprite = self._items[name], self._sprite(each, layout)
            if item.pixmap().cacheKey() != sprite.pixmap.cacheKey():
                item.setPixmap(sprite.pixmap)
                item.setOffset(-sprite.margin, -sprite.margin)
            if item.scale() != (scale := layout.card.width() / sprite.width):
                item.setScale(scale)  # which repaints it even if nothing changes
            item.setPos(each.corner)

    def _sprite(self, each: SlotMark, layout: TableLayout) -> Sprite:
        key = (each.text, each.badge, each.home, each.note)
        if key not in self._pixmaps:
            (width, height), ratio = layout.pixels, layout.frame.ratio
            margin = math.ceil(width * 0.05)
            pixmap = QPixmap(
                width + 2 * margin, round(height * (1.2 if each.badge else 1)) + 2 * margin
            )
            pixmap.setDevicePixelRatio(ratio)
            pixmap.fill(Qt.GlobalColor.transparent)
            with QPainter(pixmap) as painter:
                painter.translate(margin / ratio, margin / ratio)
                paint_slot_mark(painter, each, layout.card, Ink.on(self._theme))
            self._pixmaps[key] = Sprite(pixmap, margin / ratio, width / ratio)
        return self._pixmaps[key]
