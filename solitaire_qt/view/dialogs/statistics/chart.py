"""Results over time: the win rate so far, above the games won and lost in each period."""

from itertools import count

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QKeyEvent,
    QLinearGradient,
    QMouseEvent,
    QPainter,
    QPainterPath,
    QPaintEvent,
    QPen,
    QPolygonF,
)
from PySide6.QtWidgets import QWidget

from solitaire_qt.controller.figures import Period, Unit
from solitaire_qt.controller.numbers import NOTHING, number
from solitaire_qt.i18n import _, pgettext
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.theme.colours import accent, ink

_MARGIN = 14
_WIDEST_BAR = 30
_LOST, _GRID, _LABEL = 0.27, 0.11, 0.7  # strengths of ink
_LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_BAR_TITLES = {
    Unit.DAY: _("Games each day"),
    Unit.WEEK: _("Games each week"),
    Unit.MONTH: _("Games each month"),
    Unit.YEAR: _("Games each year"),
}


class Chart(QWidget):
    """The pointer or the arrow keys pick a period, whose figures are then shown and spoken."""

    def __init__(self) -> None:
        super().__init__()
        self._unit = Unit.DAY
        self._periods: list[Period] = []
        self._picked: int | None = None
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleDescription(_("The left and right arrow keys go through the periods."))

    def minimumSizeHint(self) -> QSize:
        return QSize(360, 12 * self.fontMetrics().height())

    def show_periods(self, unit: Unit, periods: list[Period]) -> None:
        self._unit, self._periods = unit, periods
        self._pick(None)

    def _pick(self, index: int | None) -> None:
        last = len(self._periods) - 1
        self._picked = None if index is None or last < 0 else min(max(index, 0), last)
        self.setAccessibleName(self._readout() or _("Chart of results over time"))
        self.update()

    def _readout(self) -> str:
        if self._picked is None:
            return ""
        period = self._periods[self._picked]
        rate = period.rate_so_far
        return _("{period}: won {won} of {played}; {rate} so far").format(
            period=wording.period_name(period.start, self._unit),
            won=number(period.won),
            played=number(period.played),
            rate=NOTHING if rate is None else wording.percent(rate),
        )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        bars = self._panels()[1]
        self._pick(int((event.position().x() - bars.left()) / bars.width() * len(self._periods)))

    def leaveEvent(self, event: QEvent) -> None:
        if not self.hasFocus():
            self._pick(None)

    def focusInEvent(self, event: QFocusEvent) -> None:
        self._pick(len(self._periods) if self._picked is None else self._picked)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._pick(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        far = len(self._periods)
        steps = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1, Qt.Key.Key_Home: -far}
        step = (steps | {Qt.Key.Key_End: far}).get(Qt.Key(event.key()))
        if step is None:
            super().keyPressEvent(event)
        else:
            self._pick((far if self._picked is None else self._picked) + step)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), self.palette().base())
            if not self._periods:
                painter.setPen(ink(self.palette(), _LABEL))
                text = _("No results yet. A game counts once you win it or give it up.")
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.rect(), flags, text)
                return
            rates, bars = self._panels()
            if self._picked is not None:
                for panel in (rates, bars):
                    painter.fillRect(self._slot(panel, self._picked), ink(self.palette(), 0.07))
            most = self._axis_top()
            self._paint_grid(painter, rates, [wording.percent(share) for share in (0, 0.5, 1)])
            self._paint_grid(painter, bars, [number(n) for n in (0, most // 2, most)])
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_rates(painter, rates)
            self._paint_bars(painter, bars, most)
            self._paint_dates(painter, bars)
            self._paint_headings(painter, rates, bars)

    def _axis_top(self) -> int:
        """A round, even number that no bar exceeds."""
        most = max((period.played for period in self._periods), default=0)
        tops = (lead * 10**power for power in count() for lead in (2, 4, 6, 8, 10, 12, 16))
        return int(next(top for top in tops if top >= most))

    def _panels(self) -> tuple[QRectF, QRectF]:
        metrics = self.fontMetrics()
        line = metrics.height()
        labels = (wording.percent(1), number(self._axis_top()))
        left = _MARGIN + max(map(metrics.horizontalAdvance, labels)) + 8
        width = self.width() - left - _MARGIN
        heading = round(2.4 * line)
        height = self.height() - 2 * heading - 2 * line
        rates = QRectF(left, heading, width, round(0.45 * height))
        top = rates.bottom() + heading + line // 2
        return rates, QRectF(left, top, width, self.height() - 2 * line - top)

    def _slot(self, panel: QRectF, index: int) -> QRectF:
        width = panel.width() / len(self._periods)
        return QRectF(panel.left() + index * width, panel.top(), width, panel.height())

    def _paint_grid(self, painter: QPainter, panel: QRectF, labels: list[str]) -> None:
        for index, label in enumerate(labels):
            y = round(panel.bottom() - panel.height() * index / (len(labels) - 1))
            painter.setPen(ink(self.palette(), _GRID if index else _LOST))
            painter.drawLine(QLineF(panel.left(), y, panel.right(), y))
            painter.setPen(ink(self.palette(), _LABEL))
            painter.drawText(QRectF(0, y - 20, panel.left() - 8, 40), _RIGHT, label)

    def _paint_rates(self, painter: QPainter, panel: QRectF) -> None:
        points = {
            index: QPointF(
                self._slot(panel, index).center().x(),
                panel.bottom() - period.rate_so_far * panel.height(),
            )
            for index, period in enumerate(self._periods)
            if period.rate_so_far is not None
        }
        line = list(points.values())
        colour = accent(self.palette())
        wash = QLinearGradient(0, min(point.y() for point in line), 0, panel.bottom())
        for place, alpha in ((0, 80), (1, 8)):
            wash.setColorAt(place, QColor(colour.red(), colour.green(), colour.blue(), alpha))
        feet = [QPointF(point.x(), panel.bottom()) for point in (line[-1], line[0])]
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(wash)
        painter.drawPolygon(QPolygonF(line + feet))
        pen = QPen(colour, 2.2)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        painter.setPen(pen)
        painter.drawPolyline(QPolygonF(line))
        painter.setBrush(self.palette().base())
        painter.drawEllipse(
            points.get(-1 if self._picked is None else self._picked, line[-1]), 4, 4
        )

    def _paint_bars(self, painter: QPainter, panel: QRectF, most: int) -> None:
        for index, period in enumerate(self._periods):
            slot = self._slot(panel, index)
            width = round(min(0.72 * slot.width(), _WIDEST_BAR))
            height = panel.height() * period.played / most
            bar = QRectF(
                round(slot.center().x() - width / 2), slot.bottom() - height, width, height
            )
            shape = QPainterPath()
            shape.addRoundedRect(bar.adjusted(0, 0, 0, 3), 3, 3)  # its foot is clipped square
            painter.setClipRect(bar)
            painter.fillPath(shape, ink(self.palette(), _LOST))
            bar.setTop(slot.bottom() - panel.height() * period.won / most)
            painter.setClipRect(bar)
            painter.fillPath(shape, accent(self.palette()))
        painter.setClipping(False)

    def _paint_dates(self, painter: QPainter, panel: QRectF) -> None:
        metrics = self.fontMetrics()
        labels = [wording.axis_date(period.start, self._unit) for period in self._periods]
        room = max(map(metrics.horizontalAdvance, labels)) + 28
        stride = int(room // self._slot(panel, 0).width()) + 1
        painter.setPen(ink(self.palette(), _LABEL))
        for index in range(len(labels) - 1, -1, -stride):
            width = metrics.horizontalAdvance(labels[index])
            left = min(self._slot(panel, index).center().x() - width / 2, self.width() - width - 4)
            painter.drawText(QPointF(left, panel.bottom() + 6 + metrics.ascent()), labels[index])

    def _paint_headings(self, painter: QPainter, rates: QRectF, bars: QRectF) -> None:
        line = self.fontMetrics().height()
        upper, lower = (
            QRectF(_MARGIN, panel.top() - 1.8 * line, self.width() - 2 * _MARGIN, line)
            for panel in (rates, bars)
        )
        painter.setPen(self.palette().text().color())
        painter.drawText(upper, _RIGHT, self._readout())
        key = QRectF(lower)
        legend = (
            (pgettext("number of games", "Lost"), ink(self.palette(), _LOST)),
            (pgettext("number of games", "Won"), accent(self.palette())),
        )
        for word, colour in legend:
            painter.drawText(key, _RIGHT, word)
            left = key.right() - self.fontMetrics().horizontalAdvance(word) - 15
            painter.fillRect(QRectF(left, round(key.center().y()) - 5, 10, 10), colour)
            key.setRight(left - 14)
        font = self.font()
        font.setBold(True)
        painter.setFont(font)
        painter.drawText(upper, _LEFT, _("Win rate so far"))
        painter.drawText(lower, _LEFT, _BAR_TITLES[self._unit])
