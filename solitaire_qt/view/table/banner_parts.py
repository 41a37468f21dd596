"""What a banner is made of: its heading, its figures, and the shadow that it casts."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QMargins, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QLinearGradient, QPainter, QPaintEvent, QPen, QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from solitaire_qt.i18n import _
from solitaire_qt.view.theme.colours import GOLD, paint_panel, strong_accent
from solitaire_qt.view.theme.icons import picture

RADIUS = 12
_LONGEST_LINE = 50  # of a subtitle, in characters


class Figure(NamedTuple):
    title: str
    value: str
    note: str = ""
    best: bool = False  # it has beaten a record

    @property
    def spoken(self) -> str:
        text = _("{title}: {value}, {note}.") if self.note else _("{title}: {value}.")
        return text.format(title=self.title, value=self.value, note=" ".join(self.note.split()))


def scaled_label(text: str, scale: float, *, bold: bool = False) -> QLabel:
    label = QLabel(text, textFormat=Qt.TextFormat.PlainText)
    font = label.font()
    font.setPointSizeF(label.fontInfo().pointSizeF() * scale)
    font.setWeight(QFont.Weight.Bold if bold else QFont.Weight.Normal)
    label.setFont(font)
    return label


class Heading(QWidget):
    """A band of the highlight colour, which no card or felt is mistaken for."""

    def __init__(self, title: str, subtitle: str, emblem: str, *, low: bool) -> None:
        super().__init__()
        row, words = QHBoxLayout(self), QVBoxLayout()
        row.setContentsMargins(20, *((6, 20, 5) if low else (12, 20, 11)))
        row.setSpacing(14)
        words.setSpacing(0)
        words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        labels = [scaled_label(title, 1.25 if low else 2.1, bold=True)]
        labels += [scaled_label(subtitle, 1.0)] if subtitle else []
        for label in labels:
            label.setForegroundRole(self.palette().ColorRole.HighlightedText)
            label.setAlignment(
                Qt.AlignmentFlag.AlignLeft if emblem else Qt.AlignmentFlag.AlignCenter
            )
            label.setWordWrap(label is not labels[0] and len(subtitle) > _LONGEST_LINE)
            words.addWidget(label)
        row.addStretch()
        if emblem:
            image = QLabel()
            image.setPixmap(picture(emblem, 54, self.devicePixelRatioF()))
            row.addWidget(image)
        row.addLayout(words)
        row.addStretch()

    def paintEvent(self, event: QPaintEvent) -> None:
        colour = strong_accent(self.palette())
        shading = QLinearGradient(0, 0, 0, self.height())
        shading.setColorAt(0, colour.lighter(110))
        shading.setColorAt(1, colour.darker(112))
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shading)
            area = QRectF(self.rect()).adjusted(2, 2, -2, RADIUS)
            painter.drawRoundedRect(area, RADIUS - 1, RADIUS - 1)


class FigureRow(QWidget):
    def __init__(self, figures: Sequence[Figure]) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(6)
        self.tiles = [_Tile(each, any(other.note for other in figures)) for each in figures]
        for tile in self.tiles:
            row.addWidget(tile, 1)


class _Tile(QWidget):
    def __init__(self, figure: Figure, with_note: bool) -> None:
        super().__init__()
        self._best = figure.best
        column = QVBoxLayout(self)
        column.setContentsMargins(6, 7, 6, 7)
        column.setSpacing(0)
        note = scaled_label(figure.note, 0.85, bold=figure.best)
        note.setWordWrap(True)
        labels = [scaled_label(figure.title, 0.9), scaled_label(figure.value, 1.8, bold=True)]
        self.value = labels[1]
        for label in labels + [note] * with_note:
            label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
            label.setForegroundRole(self.palette().ColorRole.Text)
            column.addWidget(label)
        column.addStretch()

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(6 * self.fontMetrics().height(), 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, self.palette(), QRectF(self.rect()))
            if self._best:
                glow = QColor(GOLD)
                glow.setAlphaF(0.2)
                painter.setPen(QPen(QColor(GOLD), 2))
                painter.setBrush(glow)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)


class Shadow(QWidget):
    """Parts a banner from the white cards behind it. Drawn once, as a cascade repaints it."""

    def __init__(self, table: QWidget, reach: int) -> None:
        super().__init__(table)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._reach = reach
        self._pixmap = QPixmap()

    def surround(self, banner: QWidget) -> None:
        reach = self._reach
        self.setGeometry(banner.geometry().marginsAdded(QMargins(reach, reach, reach, reach)))
        self.stackUnder(banner)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._pixmap.size() != self.size():
            self._pixmap = self._drawn()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._pixmap)

    def _drawn(self) -> QPixmap:
        pixmap = QPixmap(self.size())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            # Each replaces the middle of the last. Rings would leave seams at the corners.
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
            for inset in range(self._reach + 1):
                painter.setBrush(QColor.fromRgbF(0, 0, 0, 0.7 * (inset / self._reach) ** 2))
                radius = RADIUS + self._reach - inset
                area = QRectF(self.rect()).adjusted(inset, inset, -inset, -inset)
                painter.drawRoundedRect(area, radius, radius)
        return pixmap
