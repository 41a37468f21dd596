"""A month of days, each with a mark for each of its three deals."""

from datetime import date
from typing import cast

from PySide6.QtCore import QDate, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPalette, QPen, QPolygonF, QTextCharFormat
from PySide6.QtWidgets import QCalendarWidget, QTableView

from solitaire_qt.controller.records import DailyWins
from solitaire_qt.i18n import _
from solitaire_qt.model import daily
from solitaire_qt.view.theme.colours import GOLD, accent, ink


def to_date(day: QDate) -> date:
    return cast(date, day.toPython())


def to_qdate(day: date) -> QDate:
    return QDate(day.year, day.month, day.day)


def paint_mark(
    painter: QPainter, palette: QPalette, centre: QPointF, radius: float, late: bool | None
) -> None:
    """Won is a diamond, and late a hollow one, so that they differ in shape. None is a dot."""
    if late is None:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink(palette, 0.28))
        painter.drawEllipse(centre, radius * 0.36, radius * 0.36)
        return
    corners = ((0, -1), (0.8, 0), (0, 1), (-0.8, 0))
    painter.setPen(QPen(QColor(GOLD), 1.5))
    painter.setBrush(Qt.BrushStyle.NoBrush if late else QColor(GOLD))
    painter.drawPolygon(QPolygonF([centre + QPointF(x, y) * radius for x, y in corners]))


class Calendar(QCalendarWidget):
    def __init__(self) -> None:
        super().__init__()
        self.wins = DailyWins({})
        self.setNavigationBarVisible(False)
        self.setDateEditEnabled(False)
        self.setVerticalHeaderFormat(QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader)
        for weekend in (Qt.DayOfWeek.Saturday, Qt.DayOfWeek.Sunday):
            self.setWeekdayTextFormat(weekend, QTextCharFormat())
        self.days = cast(QTableView, self.findChild(QTableView))
        for widget in (self, self.days):
            widget.setAccessibleName(_("Calendar"))

    def minimumSizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return super().minimumSizeHint().expandedTo(QSize(7 * (line + 24), 7 * (line + 18)))

    def paintCell(self, painter: QPainter, rect: QRect, when: QDate | date) -> None:
        day, palette = when if isinstance(when, date) else to_date(when), self.palette()
        painter.save()
        painter.fillRect(rect, palette.base())
        if day.month == self.monthShown():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._paint_day(painter, QRectF(rect).adjusted(2, 2, -2, -2), day)
        painter.restore()

    def _paint_day(self, painter: QPainter, area: QRectF, day: date) -> None:
        palette, today = self.palette(), daily.today()
        marks = [self.wins.late.get(each) for each in daily.deals_of(day)]
        fill = ink(palette, 0.05 if day <= today else 0)
        if won := sum(mark is not None for mark in marks):
            fill = QColor(GOLD)
            fill.setAlphaF(0.26 if won == len(marks) else 0.11)
        selected = day == to_date(self.selectedDate())
        width = 3 if self.days.hasFocus() else 1.5
        painter.setPen(QPen(accent(palette), width) if selected else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(fill)
        painter.drawRoundedRect(area, 6, 6)
        font = self.font()
        font.setWeight(QFont.Weight.Bold if day == today else QFont.Weight.Normal)
        font.setUnderline(day == today)
        painter.setFont(font)
        painter.setPen(ink(palette, 1 if day <= today else 0.4))
        number = area.adjusted(0, 0, 0, -area.height() * 0.32)
        painter.drawText(number, Qt.AlignmentFlag.AlignCenter, self.locale().toString(day.day))
        radius = min(area.width() / 8.5, area.height() / 7.5, 9)
        for place, late in enumerate(marks if day <= today else (), -1):
            at = QPointF(
                area.center().x() + 2.3 * radius * place, area.top() + area.height() * 0.75
            )
            paint_mark(painter, palette, at, radius, late)
