"""How one game looks in the chooser."""

import math

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from solitaire_qt.model.games import entries
from solitaire_qt.view.dialogs.chooser.games import Games, GameTile, Index
from solitaire_qt.view.dialogs.chooser.preview_cache import PreviewCache
from solitaire_qt.view.table.preview import RADIUS
from solitaire_qt.view.theme.colours import BADGE, BADGE_INK, accent, ink
from solitaire_qt.view.theme.resources import read_resource, render_svg
from solitaire_qt.view.theme.theme import Theme

_GAP, _PAD = 5, 8  # around a tile, and inside it
_STAR, _STAR_REACH = 20, 32
_PICTURE_SHAPE = 0.62
_NARROWEST = 15.5  # a tile, in lines of text
_NARROWEST_COMPACT, _WIDEST_COMPACT = 8.6, 20
_SMALLEST_TITLE, _SMALLEST_VALUE = 0.8, 0.7  # of a tile with an option, against the usual font
_ARROW = 14  # the room for it on an option's button
_WRAP = Qt.TextFlag.TextWordWrap.value
_LEFT, _RIGHT = (
    (side | Qt.AlignmentFlag.AlignVCenter).value
    for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class GameDelegate(QStyledItemDelegate):
    """The picture lies above the words or, in a narrow window, beside them.

    A compact tile has only the picture, the name and the main option.
    """

    def __init__(self, games: Games, look: Theme, view: QWidget) -> None:
        super().__init__(view)
        self._games = games
        self._theme = look
        self._previews = PreviewCache.of(look)
        self._view = view
        self._stars: dict[tuple[bool, str, float], QPixmap] = {}
        self.size = QSize()
        self._compact = False
        self.picture = self._words = QRect()  # both from the tile's top left corner

    def fit(self, width: int) -> None:
        """Size the tiles so that a whole number of them fill this width."""
        metrics, edge = self._view.fontMetrics(), _GAP + _PAD
        self._compact = False
        line = metrics.height()
        columns = int(width / max(_NARROWEST * line, self._widest_facts() + 2 * edge + 6))
        beside = columns < 3
        inner = width // (1 if beside else columns) - 2 * edge
        across = min(inner * 2 // 5, 10 * line) if beside else inner
        self.picture = QRect(edge, edge, across, round(across * _PICTURE_SHAPE))
        self._words = QRect(edge + 2, self.picture.bottom() + _PAD, inner - 4, 0)
        if beside:
            self._words = QRect(across + 2 * edge, edge, inner - across - edge - 2, 0)
        room = QRect(0, 0, self._words.width(), 0)
        summary = max(metrics.boundingRect(room, _WRAP, g.summary).height() for g in entries())
        height = self._title_height() + 3 * line + summary + _PAD
        self._words.setHeight(max(height, self.picture.height() if beside else 0))
        self.size = QSize(inner + 2 * edge, self._words.bottom() + edge + 1)

    def fit_all(self, room: QSize) -> None:
        """Make the largest compact tiles that are all on view or, failing that, the smallest."""
        line, edge, self._compact = self._view.fontMetrics().height(), _GAP + _PAD - 2, True
        narrowest = max(_NARROWEST_COMPACT * line, self._widest_compact_words() + 2 * edge)
        most = max(1, int(room.width() / narrowest))
        for columns in range(min(most, math.ceil(room.width() / _WIDEST_COMPACT / line)), most + 1):
            inner = room.width() // columns - 2 * edge
            words = self._title_height() + self._button_height() + 2
            spare = room.height() // math.ceil(max(1, len(self._games.entries)) / columns)
            spare -= words + 2 * edge + 4
            # A picture may be a little flatter than usual, to save a column.
            height = max(round(inner * 0.48), min(round(inner * _PICTURE_SHAPE), spare))
            self.picture = QRect(edge, edge, inner, height)
            self._words = QRect(edge, edge + height + 4, inner, words)
            self.size = QSize(inner + 2 * edge, self._words.bottom() + edge + 1)
            if height <= spare:
                break

    def _widest_compact_words(self) -> int:
        """The room that the first screen's standing games need, in their smallest fonts."""
        title = QFontMetrics(self._font(_SMALLEST_TITLE, bold=True))
        wrapped_title = QFontMetrics(self._font(0.9, bold=True))
        value = QFontMetrics(self._font(_SMALLEST_VALUE))
        widths = []
        for game in (each for each in entries() if each.popular or each.origin):
            if option := game.main_option:
                widths.append(title.horizontalAdvance(game.name) + _STAR)
                widest = max(map(value.horizontalAdvance, option.values.values()))
                widths.append(widest + 2 * _PAD + _ARROW)
            else:
                longest_word = wrapped_title.boundingRect(QRect(0, 0, 1, 0), _WRAP, game.name)
                widths.append(longest_word.width() + _STAR)
        return max(widths) + 1

    def _button_height(self) -> int:
        return QFontMetrics(self._font(0.9)).height() + 6

    def option_area(self, tile: QRect, entry: GameTile) -> QRect:
        """The button of the game's main option; empty if it has none."""
        if not entry.choice:
            return QRect()
        width = QFontMetrics(self._font(0.9)).horizontalAdvance(entry.choice) + 2 * _PAD + _ARROW
        frame = self._words if self._compact else self.picture.adjusted(5, 5, -5, -5)
        area = QRect(0, 0, min(width, frame.width()), self._button_height())
        area.moveBottomLeft(tile.topLeft() + frame.bottomLeft())
        return area

    def _widest_facts(self) -> int:
        """The small lines do not wrap, and fonts and languages differ in width."""
        advance = QFontMetrics(self._font(0.9)).horizontalAdvance
        return max(
            max(advance(_kinship(entry)), advance(entry.record) + _PAD + advance(entry.winnable))
            for entry in map(self._games.entry, entries())
        )

    def star_area(self, tile: QRect) -> QRect:
        """At the end of the title, and larger than the star, for a miss would start the game."""
        area = QRect(0, 0, _STAR_REACH, _STAR_REACH)
        middle = QPoint(self._words.right() - _STAR // 2, self._words.top() + _STAR // 2)
        area.moveCenter(tile.topLeft() + middle)
        return area

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return self.size

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        entry, palette = self._games.entries[index.row()], self._view.palette()
        painter.save()
        painter.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        painter.translate(option.rect.topLeft())
        self._paint_panel(painter, palette, option.state)
        self._paint_picture(painter, entry)
        self._paint_words(painter, palette, entry)
        self._paint_option(painter, palette, entry)
        star = self._star(entry.favourite, palette)
        middle = QRectF(self.star_area(QRect())).center()
        painter.drawPixmap(middle - QPointF(_STAR, _STAR) / 2, star)
        painter.restore()

    def _paint_panel(self, painter: QPainter, palette: QPalette, state: QStyle.StateFlag) -> None:
        chosen = QStyle.StateFlag.State_Selected in state
        hovered = QStyle.StateFlag.State_MouseOver in state
        width = 3 if chosen else 1
        inset = _GAP + 1 - width / 2
        panel = QRectF(QRect(QPoint(), self.size)).adjusted(inset, inset, -inset, -inset)
        painter.setPen(QPen(accent(palette) if chosen or hovered else ink(palette, 0.16), width))
        painter.setBrush(ink(palette, 0.04 if hovered else 0))
        painter.drawRoundedRect(panel, RADIUS + 4, RADIUS + 4)

    def _paint_picture(self, painter: QPainter, entry: GameTile) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        pixmap = self._previews.pixmap(entry.game)
        if pixmap is None:
            painter.setBrush(self._theme.felt.colour)
            painter.drawRoundedRect(self.picture, RADIUS, RADIUS)
        elif pixmap.size() == self.picture.size() * self._view.devicePixelRatioF():
            painter.drawPixmap(self.picture.topLeft(), pixmap)
        else:
            painter.drawPixmap(self.picture, pixmap)
        if entry.state:
            painter.setFont(self._font(0.9, bold=True))
            metrics = painter.fontMetrics()
            badge = QRect(0, 0, metrics.horizontalAdvance(entry.state) + 16, metrics.height() + 4)
            badge.moveTopLeft(self.picture.topLeft() + QPoint(5, 5))
            painter.setBrush(QColor(BADGE))
            painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
            painter.setPen(QColor(BADGE_INK))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, entry.state)

    def _paint_words(self, painter: QPainter, palette: QPalette, entry: GameTile) -> None:
        words, line = self._words, self._view.fontMetrics().height()
        title = QRect(words.left(), words.top(), words.width() - _STAR, self._title_height())
        kin = QRect(words.left(), title.bottom() + 1, words.width(), line)
        foot = QRect(words.left(), words.bottom() - line + 1, words.width(), line)
        painter.setPen(palette.text().color())
        for scale in (1.15, 1, 0.9, _SMALLEST_TITLE if entry.choice else 0.9):
            painter.setFont(self._font(scale, bold=True))
            if fits := painter.fontMetrics().horizontalAdvance(entry.game.name) < title.width():
                break
        if self._compact and not (fits or entry.choice):
            both_lines = QRect(title.topLeft(), QSize(title.width(), words.height()))
            painter.drawText(both_lines.translated(0, 2), _WRAP, entry.game.name)
            return
        _paint_line(painter, title, entry.game.name)
        if self._compact:
            painter.setPen(ink(palette, 0.68))
            painter.setFont(self._font(0.9))
            _paint_line(painter, foot.translated(0, -3), "" if entry.choice else entry.origin)
            return
        painter.setFont(self._font())
        summary = QRect(kin.bottomLeft() + QPoint(0, _PAD // 2), foot.topRight())
        painter.drawText(summary, _WRAP, entry.game.summary)
        painter.setPen(ink(palette, 0.68))
        painter.setFont(self._font(0.9))
        _paint_line(painter, kin, _kinship(entry))
        _paint_line(painter, foot.translated(0, -line), entry.careful, _RIGHT)
        _paint_line(painter, foot, entry.record)
        taken = painter.fontMetrics().horizontalAdvance(entry.record) + _PAD
        _paint_line(painter, foot.adjusted(taken, 0, 0, 0), entry.winnable, _RIGHT)

    def _paint_option(self, painter: QPainter, palette: QPalette, entry: GameTile) -> None:
        if (option := entry.game.main_option) is None:
            return
        area = self.option_area(QRect(), entry)
        painter.setPen(QPen(ink(palette, 0.4), 1))
        painter.setBrush(palette.button())
        painter.drawRoundedRect(QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
        painter.setPen(QPen(palette.buttonText().color(), 1.4))
        painter.setFont(self._font(0.9))
        room = area.adjusted(_PAD - 1, 0, -_PAD - _ARROW + 2, 0)
        fits = painter.fontMetrics().horizontalAdvance(entry.choice) < room.width()
        text = entry.choice if fits else option.values[entry.value]
        if painter.fontMetrics().horizontalAdvance(text) >= room.width():
            painter.setFont(self._font(_SMALLEST_VALUE))
        _paint_line(painter, room, text)
        tip = QPointF(area.right() - _PAD - 3, area.center().y() + 3)
        painter.drawPolyline([tip + QPointF(-3.5, -3.5), tip, tip + QPointF(3.5, -3.5)])

    def _font(self, scale: float = 1, *, bold: bool = False) -> QFont:
        font = self._view.font()
        font.setPointSizeF(self._view.fontInfo().pointSizeF() * scale)
        font.setBold(bold)
        return font

    def _title_height(self) -> int:
        return max(_STAR, QFontMetrics(self._font(1.15, bold=True)).height())

    def _star(self, filled: bool, palette: QPalette) -> QPixmap:
        colour = ink(palette, 0.55).name()
        key = (filled, colour, self._view.devicePixelRatioF())
        if key not in self._stars:
            svg = read_resource("icons", "star-filled.svg" if filled else "star.svg")
            image = render_svg(svg.replace(b"#202020", colour.encode()), round(_STAR * key[2]))
            image.setDevicePixelRatio(key[2])
            self._stars[key] = QPixmap.fromImage(image)
        return self._stars[key]


def _kinship(entry: GameTile) -> str:
    return " · ".join(filter(None, (entry.kin, entry.origin)))


def _paint_line(painter: QPainter, area: QRect, text: str, side: int = _LEFT) -> None:
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, side, cut)
