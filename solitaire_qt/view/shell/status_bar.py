"""The active status bar: a line of explanation, and the figures of the game."""

import re

from PySide6.QtCore import QSize, Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QLabel,
    QSizePolicy,
    QStatusBar,
    QToolButton,
    QWidget,
)

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.records import clock_text
from solitaire_qt.i18n import _, capitalised
from solitaire_qt.model import checks, engine, scoring
from solitaire_qt.model.board import Board
from solitaire_qt.view.labels import literal_tip
from solitaire_qt.view.score_text import money, score_text
from solitaire_qt.view.shell.status_line import FullText, StatusLine

_NOTICE_MS = 7000
_SPARE_FIGURES = ("deal", "pass", "moves", "mode", "left")
_ROOM_FOR_ONE_ROW = 116  # in Latin letters; a narrower bar puts the figures on a second row


class StatusBar(QStatusBar):
    said = Signal(str)

    def __init__(
        self, controller: Controller, parent: QWidget, table: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self._controller = controller
        self._explanation = self._way_to_more = self._notice = self._spelt_out = ""
        self._narrow = False
        self._notice_ends = QTimer(self, singleShot=True)
        self._notice_ends.timeout.connect(self.clear_notice)
        self.table = table
        self.line = StatusLine()
        self.full_text: FullText | None = None
        self.figures: dict[str, QLabel] = {}
        self.figure_row = QHBoxLayout()
        self.figure_row.setSpacing(14)
        for name, tip in (
            ("mode", _("The rules are off: the computer deals, and keeps out of the rest")),
            ("deal", ""),
            ("left", _("How many cards are left in the stock")),
            ("pass", _("How many times you have been through the stock")),
            ("moves", _("How many moves you have made")),
            ("streak", _("Cards played since the stock was turned, and the next one's points")),
            ("score", ""),
            ("time", _("The clock starts with your first move")),
        ):
            self.figures[name] = QLabel()
            self.figures[name].hide()
            self.figures[name].setStatusTip(tip)
            self.figure_row.addWidget(self.figures[name])
        self.verdict = QToolButton(
            autoRaise=True, toolButtonStyle=Qt.ToolButtonStyle.ToolButtonTextBesideIcon
        )
        # A taller lamp would make the bar grow, and the cards shrink, when it comes on.
        self.verdict.setIconSize(QSize(1, 1) * self.fontMetrics().height())
        self.verdict.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.figure_row.addWidget(self.verdict)
        body = QWidget()
        self._rows = QBoxLayout(QBoxLayout.Direction.LeftToRight, body)
        self._rows.setContentsMargins(6, 0, 6, 0)
        self._rows.addWidget(self.line, 1)
        self._rows.addLayout(self.figure_row)
        self._rows.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        body.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.addPermanentWidget(body, 1)
        self.setSizeGripEnabled(False)
        self.messageChanged.connect(self._show_tip)
        controller.changed.connect(self._position_changed)
        controller.preferences.changed.connect(self.show_figures)
        controller.ticked.connect(self._show_clock)
        controller.refused.connect(self.say)
        controller.told.connect(self.say)
        controller.waiting.connect(lambda text: self.say(text, lasting=True))
        self.show_figures()

    def say(self, text: str, *, lasting: bool = False) -> None:
        """A notice outranks explanations for some seconds or, if lasting, until the next move.

        One that is too long for the line is shown whole, over the foot of the table.
        """
        self._notice = text
        self._notice_ends.stop()
        if text and not lasting:
            self._notice_ends.start(_NOTICE_MS)
        self._show_line()
        if text and self.line.isVisible() and self.line.is_cut():
            self.full_text = self.full_text or FullText(self.line)
            self.full_text.show_text(text, self._top_of_other_bar())
        self.said.emit(text)

    def _top_of_other_bar(self) -> int | None:
        """Of one between the table and this, such as the replay's, whose buttons must show."""
        if not self.table:
            return None
        foot = self.table.mapTo(self.window(), self.table.rect().bottomLeft()).y() + 1
        return foot if foot < self.y() else None

    @property
    def covers_table(self) -> bool:
        return bool(self.full_text and self.full_text.isVisible())

    def clear_notice(self) -> None:
        if self.full_text:
            self.full_text.hide()
        self._notice = ""
        self._notice_ends.stop()
        self._show_line()

    def drop_passing_notice(self) -> None:
        """Such as the refusal of other cards. A lasting one, such as a hint, stays."""
        if self._notice_ends.isActive():
            self.clear_notice()

    def spell_out(self, text: str) -> None:
        """A notice that lasts until the player does anything."""
        self._spelt_out = text
        self.say(text, lasting=True)

    def fold(self) -> None:
        """Uncover the table, and take away a notice that was spelt out."""
        if self.full_text:
            self.full_text.hide()
        if self._notice and self._notice == self._spelt_out:
            self.clear_notice()

    def explain_pile(self, text: str) -> None:
        if text and self._notice == self._spelt_out:
            self.fold()
        self.explain(text, _("(press I for all)"))

    def explain(self, text: str, way_to_more: str = "") -> None:
        """About what is under the pointer."""
        self._explanation, self._way_to_more = text, way_to_more
        self._show_line()

    def _show_tip(self, text: str) -> None:
        """A menu item's or a button's line replaces any notice."""
        if text:
            self._notice = ""
        self.explain(text)

    def _show_line(self) -> None:
        text = self._notice or self._explanation
        if self.full_text and text != self.full_text.text():
            self.full_text.hide()
        self.line.way_to_more = "" if self._notice else self._way_to_more
        self.line.setText(text)
        self.line.setToolTip(literal_tip(text))  # in case it is cut short

    def _position_changed(self) -> None:
        self._explanation = ""
        self.clear_notice()
        self.show_figures()

    def show_figures(self) -> None:
        controller, board = self._controller, self._controller.board
        session = controller.session
        stock = board.stock if board.game.turning or board.stock else None
        self._set("mode", _("Free Play") if board.free_play else "")
        deal, tip = _("Deal {number}"), _("The same number always gives the same cards")
        if session.set_up:
            deal, tip = _("Set up"), _("Positions that were set up are counted apart.")
        self._set("deal", deal.format(number=session.deal))
        self.figures["deal"].setStatusTip(tip)
        self._set("left", "" if stock is None else _("Cards left {count}").format(count=len(stock)))
        self._set("pass", _pass_text(board))
        moves = controller.on_view.moves_at(controller.cursor_on_view)
        self._set("moves", _("Moves {count}").format(count=number(moves)))
        self._set("streak", _streak_text(board))
        tip = capitalised(board.game.goal.measure)
        if name := scoring.system_name(board):
            tip = _("Scoring: {system}").format(system=scoring.system_title(session.game, name))
        self.figures["score"].setStatusTip(tip)
        self._show_clock()

    def _show_clock(self) -> None:
        controller = self._controller
        session, settings = controller.session, controller.preferences.now
        position, replaying = controller.position, controller.replay_cursor is not None
        board = Board(session.game, position)
        score = engine.score(session.game, position) if replaying else session.score()
        points = score_text(session.game, scoring.system_name(board), score)
        text = _("Score {points}").format(points=points)
        if settings.vegas_cumulative and not replaying:
            balance = controller.records.balance_with(session)
            if balance is not None:
                text = _("Balance {points}").format(points=money(balance))
        self._set("score", text if scoring.system(board).shown else "")
        time = _("Time {clock}").format(clock=clock_text(session.seconds))
        self._set("time", time if settings.timer else "")
        if self._narrow:
            self._fit_figures()

    def _set(self, name: str, text: str) -> None:
        label = self.figures[name]
        if label.text() != text:
            # A label of fixed size repaints alone. Any other has the whole bar laid out again.
            size = label.fontMetrics().size(0, re.sub(r"\d", "8", text)) + QSize(3, 0)
            if size != label.maximumSize():
                label.setFixedSize(size)
            label.setText(text)
            label.setHidden(not text)

    def _fit_figures(self) -> None:
        """Where the figures cannot all be read, leave out those that matter least."""
        row, spare = self.figure_row, [self.figures[name] for name in _SPARE_FIGURES]
        widgets = (item.widget() for index in range(row.count()) if (item := row.itemAt(index)))
        wanted = (w for w in widgets if w and (not isinstance(w, QLabel) or w.text()))
        excess = sum(w.sizeHint().width() + row.spacing() for w in wanted) + 8 - self.width()
        for label in filter(QLabel.text, spare):
            label.setHidden(excess > 0)
            excess -= label.sizeHint().width() + row.spacing()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.fold()
        one_row = _ROOM_FOR_ONE_ROW * self.fontMetrics().horizontalAdvance("x")
        self._narrow = narrow = self.width() < one_row
        directions = QBoxLayout.Direction
        self._rows.setDirection(directions.TopToBottom if narrow else directions.LeftToRight)
        self._rows.setSpacing(0 if narrow else 14)
        self._fit_figures()


def _streak_text(board: Board) -> str:
    streak = scoring.streak(board)
    if not streak or not streak.length:
        return ""
    if board.game.goal.reached(board):
        return _("Streak {count}").format(count=number(streak.length))
    points = score_text(board.game, scoring.system_name(board), streak.next_points)
    return _("Streak {count}, next +{points}").format(count=number(streak.length), points=points)


def _pass_text(board: Board) -> str:
    if not board.game.redeal.applies(board.game):
        return ""
    limit, passes = checks.pass_limit(board), number(board.passes)
    if limit is None:
        return _("Pass {number}").format(number=passes)
    return _("Pass {number} of {limit}").format(
        number=passes, limit=number(max(limit, board.passes))
    )
