"""The Daily Deals window: the streak, the calendar, and the chosen day's three deals."""

from calendar import monthrange
from datetime import date

from PySide6.QtCore import QPointF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPushButton,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model import daily
from solitaire_qt.view.dialogs.daily.calendar import Calendar, paint_mark, to_date, to_qdate
from solitaire_qt.view.dialogs.daily.deal_card import DealCard
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.dialogs.statistics.tiles import FigureTile
from solitaire_qt.view.table.banner_parts import scaled_label
from solitaire_qt.view.theme.icons import icon
from solitaire_qt.view.theme.theme import Theme

_PICTURE_REST_MS = 40


class DailyDialog(QDialog):
    chosen = Signal(object)  # a Daily; the dialog then closes

    def __init__(self, controller: Controller, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self._records = controller.records
        self._wins = self._records.daily_wins()
        self._begun = self._records.unfinished_dailies()
        self.setWindowTitle(_("Daily Deals"))
        self.streak = FigureTile(_("Streak"))
        self.month = FigureTile(_("Days won"))
        self.full = FigureTile(_("Full months"))
        self.calendar = Calendar()
        self.calendar.wins = self._wins
        self.day_title = scaled_label("", 1.25, bold=True)
        self.cards = [DealCard(self._records, theme) for _each in daily.DIFFICULTIES]
        self._pictures = QTimer(self, singleShot=True, interval=_PICTURE_REST_MS)
        for card in self.cards:
            card.chosen.connect(self._choose)
            card.copied.connect(self._copied)
            self._pictures.timeout.connect(card.draw_picture)
        self._lay_out()
        self._show_today()
        opening = controller.daily.day if controller.daily else daily.today()
        self.calendar.setSelectedDate(to_qdate(opening))
        self.calendar.selectionChanged.connect(self._day_changed)
        self.calendar.currentPageChanged.connect(self._show_month)
        self.calendar.activated.connect(self._focus_next_deal)
        controller.midnight.passed.connect(self._show_today)
        self._show_day()
        self._focus_next_deal()
        self.resize(QSize(840, 540).boundedTo(self.screen().availableSize() * 0.95))

    def _lay_out(self) -> None:
        tiles, deals = QHBoxLayout(), QVBoxLayout()
        tiles.setSpacing(8)
        deals.setSpacing(8)
        for tile in (self.streak, self.month, self.full):
            tiles.addWidget(tile, 1)
        for card in self.cards:
            deals.addWidget(card, 1)
        grid = QGridLayout(self)
        grid.setHorizontalSpacing(16)
        grid.setVerticalSpacing(10)
        grid.addLayout(tiles, 0, 0, 1, 2)
        grid.addLayout(self._build_month_row(), 1, 0)
        grid.addWidget(self.calendar, 2, 0)
        grid.addWidget(self.day_title, 1, 1)
        grid.addLayout(deals, 2, 1)
        grid.addLayout(self._build_last_row(), 3, 0, 1, 2)
        grid.setRowStretch(2, 1)
        for column in (0, 1):
            grid.setColumnStretch(column, 1)

    def _build_month_row(self) -> QHBoxLayout:
        self.earlier, self.later = QToolButton(), QToolButton()
        back, forward = ("next", "previous") if self.isRightToLeft() else ("previous", "next")
        for button, drawing, name, months in (
            (self.earlier, back, _("Previous month"), -1),
            (self.later, forward, _("Next month"), 1),
        ):
            button.setIcon(icon(drawing))
            button.setAutoRaise(True)
            button.setToolTip(name)
            button.setAccessibleName(name)
            button.clicked.connect(lambda _checked=False, by=months: self._turn_page(by))
        self.month_title = scaled_label("", 1.25, bold=True)
        self.trophy = QLabel(pixmap=icon("trophy").pixmap(24))
        row = QHBoxLayout()
        row.addWidget(self.earlier)
        row.addStretch()
        row.addWidget(self.trophy)
        row.addWidget(self.month_title)
        row.addStretch()
        row.addWidget(self.later)
        return row

    def _build_last_row(self) -> QHBoxLayout:
        row = QHBoxLayout()
        row.setSpacing(6)
        for late, text in ((False, _("Won on its day")), (True, _("Won late"))):
            row.addWidget(_Key(late))
            row.addWidget(QLabel(text))
            row.addSpacing(8)
        self.months = QComboBox(placeholderText=_("Your full months"))
        self.months.setAccessibleName(_("Your full months"))
        for month in reversed(self._wins.full_months()):
            text = _("{month}, perfect") if month.perfect else "{month}"
            name = text.format(month=wording.month_name(month.first_day))
            self.months.addItem(icon("trophy"), name, to_qdate(month.first_day))
        self.months.activated.connect(
            lambda: self.calendar.setSelectedDate(self.months.currentData())
        )
        row.addWidget(self.months)
        if not self.months.count():
            self.months.hide()
        row.addStretch(1)
        self.notice = QLabel()
        row.addWidget(self.notice)
        self.today_button = QPushButton(_("&Today"), autoDefault=False)
        self.today_button.clicked.connect(
            lambda: self.calendar.setSelectedDate(to_qdate(daily.today()))
        )
        closing = QDialogButtonBox()
        closing.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        closing.rejected.connect(self.reject)
        row.addWidget(self.today_button)
        row.addWidget(closing)
        return row

    @property
    def day(self) -> date:
        return to_date(self.calendar.selectedDate())

    def _turn_page(self, months: int) -> None:
        self.calendar.setSelectedDate(self.calendar.selectedDate().addMonths(months))

    def _show_today(self) -> None:
        """Also at midnight, which opens another day and may end the streak."""
        today = daily.today()
        self.calendar.setMaximumDate(to_qdate(today))
        days = self._wins.streak(today)
        self.streak.show_figure(
            ngettext("{n} day", "{n} days", days).format(n=number(days)),
            _("Longest {n}").format(n=number(self._wins.longest_streak())),
        )
        full = self._wins.full_months()
        perfect = sum(month.perfect for month in full)
        note = _("{n} perfect, with every deal won") if perfect else _("A win on every day")
        self.full.show_figure(number(len(full)), note.format(n=number(perfect)))
        self.calendar.updateCells()
        self._show_month()
        self._show_day()

    def _show_month(self) -> None:
        first = date(self.calendar.yearShown(), self.calendar.monthShown(), 1)
        won, days = self._wins.days_won(first), monthrange(first.year, first.month)[1]
        self.month_title.setText(wording.month_name(first))
        self.month.show_figure(
            _("{won} of {played}").format(won=won, played=days), wording.month_name(first)
        )
        self.trophy.setVisible(won == days)
        self.later.setEnabled(first < daily.today().replace(day=1))

    def _show_day(self) -> None:
        day = self.day
        name = wording.day_name(day)
        self.day_title.setText(_("Today, {day}").format(day=name) if day == daily.today() else name)
        deals = daily.deals_of(day)
        for card, each in zip(self.cards, deals, strict=True):
            card.show_deal(each, self._wins.late.get(each), each in self._begun)
        won = sum(each in self._wins.late for each in deals)
        text = _("{day}: {count} of 3 won").format(day=self.day_title.text(), count=won)
        self.calendar.days.setAccessibleDescription(text)
        self.notice.clear()
        self._pictures.start()

    def _day_changed(self) -> None:
        self._show_day()
        self._announce(self.calendar.days.accessibleDescription())

    def _announce(self, text: str) -> None:
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _focus_next_deal(self) -> None:
        """The easiest that is not won, so that Enter plays it."""
        pairs = zip(self.cards, daily.deals_of(self.day), strict=True)
        card = next((card for card, each in pairs if each not in self._wins.late), self.cards[0])
        card.play_button.setFocus(Qt.FocusReason.TabFocusReason)

    def _copied(self) -> None:
        self.notice.setText(_("Copied."))
        self._announce(self.notice.text())

    def _choose(self, which: daily.Daily) -> None:
        self.accept()
        self.chosen.emit(which)


class _Key(QWidget):
    """A mark as the calendar draws it."""

    def __init__(self, late: bool) -> None:
        super().__init__()
        self._late = late
        self.setFixedSize(14, 16)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            paint_mark(painter, self.palette(), QPointF(7, 8), 6, self._late)
