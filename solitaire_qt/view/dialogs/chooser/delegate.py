"""How one game looks in the chooser."""

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPalette, QPen, QPixmap
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from solitaire_qt.model.games import all_games
from solitaire_qt.view.dialogs.chooser.games import Entry, Games, Index
from solitaire_qt.view.dialogs.chooser.preview_cache import PreviewCache
from solitaire_qt.view.table.preview import RADIUS
from solitaire_qt.view.theme.colours import accent, ink
from solitaire_qt.view.theme.resources import read_resource, render_svg
from solitaire_qt.view.theme.theme import Theme

_GAP, _PAD = 5, 8  # around a tile, and inside it
_STAR, _STAR_REACH = 20, 32
_PICTURE_SHAPE = 0.62
_NARROWEST = 15.5  # a tile, in lines of text
_WRAP = Qt.TextFlag.TextWordWrap.value
_LEFT, _RIGHT = (
    (side | Qt.AlignmentFlag.AlignVCenter).value
    for side in (Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignRight)
)


class GameDelegate(QStyledItemDelegate):
    """The picture lies above the words or, in a narrow window, beside them."""

    def __init__(self, games: Games, look: Theme, view: QWidget) -> None:
        super().__init__(view)
        self._games = games
        self._theme = look
        self._previews = PreviewCache.of(look)
        self._view = view
        self._stars: dict[tuple[bool, str, float], QPixmap] = {}
        self.size = QSize()
        self.picture = self._words = QRect()  # both from the tile's top left corner

    def fit(self, width: int) -> None:
        """Size the tiles so that a whole number of them fill this width."""
        metrics, edge = self._view.fontMetrics(), _GAP + _PAD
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
        summary = max(metrics.boundingRect(room, _WRAP, g.summary).height() for g in all_games())
        height = self._title_height() + 2 * line + summary + _PAD
        self._words.setHeight(max(height, self.picture.height() if beside else 0))
        self.size = QSize(inner + 2 * edge, self._words.bottom() + edge + 1)

    def _widest_facts(self) -> int:
        """The small lines do not wrap, and fonts and languages differ in width."""
        advance = QFontMetrics(self._font(0.9)).horizontalAdvance
        return max(
            max(advance(_kinship(entry)), advance(entry.record) + _PAD + advance(entry.winnable))
            for entry in map(self._games.entry, all_games())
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

    def _paint_picture(self, painter: QPainter, entry: Entry) -> None:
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
            badge.moveBottomLeft(self.picture.bottomLeft() + QPoint(5, -5))
            painter.setBrush(QColor("#ffd75e"))
            painter.drawRoundedRect(badge, badge.height() / 2, badge.height() / 2)
            painter.setPen(QColor("#1d2733"))
            painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, entry.state)

    def _paint_words(self, painter: QPainter, palette: QPalette, entry: Entry) -> None:
        words, line = self._words, self._view.fontMetrics().height()
        title = QRect(words.left(), words.top(), words.width() - _STAR - 4, self._title_height())
        kin = QRect(words.left(), title.bottom() + 1, words.width(), line)
        foot = QRect(words.left(), words.bottom() - line + 1, words.width(), line)
        painter.setPen(palette.text().color())
        painter.setFont(self._font(1.15, bold=True))
        _paint_line(painter, title, entry.game.name)
        painter.setFont(self._font())
        summary = QRect(kin.bottomLeft() + QPoint(0, _PAD // 2), foot.topRight())
        painter.drawText(summary, _WRAP, entry.game.summary)
        painter.setPen(ink(palette, 0.68))
        painter.setFont(self._font(0.9))
        _paint_line(painter, kin, _kinship(entry))
        _paint_line(painter, foot, entry.record)
        taken = painter.fontMetrics().horizontalAdvance(entry.record) + _PAD
        _paint_line(painter, foot.adjusted(taken, 0, 0, 0), entry.winnable, _RIGHT)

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


def _kinship(entry: Entry) -> str:
    return " · ".join(filter(None, (entry.kin, entry.origin)))


def _paint_line(painter: QPainter, area: QRect, text: str, side: int = _LEFT) -> None:
    cut = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, side, cut)
