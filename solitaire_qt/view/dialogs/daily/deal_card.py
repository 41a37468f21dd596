"""One daily deal: its picture, how it stands, and its buttons."""

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QGuiApplication, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.records import Records, Result, clock_text, variant
from solitaire_qt.controller.saves import result_line
from solitaire_qt.i18n import _, ngettext, pgettext
from solitaire_qt.model.daily import DIFFICULTIES, Daily
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.table.banner_parts import scaled_label
from solitaire_qt.view.table.preview import LayoutPreview
from solitaire_qt.view.theme.colours import GOLD, paint_panel
from solitaire_qt.view.theme.theme import Theme

_PICTURE = QSize(132, 92)


class DealCard(QWidget):
    chosen = Signal(object)  # a Daily
    copied = Signal(str)

    def __init__(self, records: Records, theme: Theme) -> None:
        super().__init__()
        self._records, self._theme = records, theme
        self._daily: Daily | None = None
        self._win: Result | None = None
        self._won = False
        self._picture = QLabel()
        self._picture.setFixedSize(_PICTURE)
        self.kind, self.game = scaled_label("", 0.9), scaled_label("", 1.25, bold=True)
        self.state = scaled_label("", 0.9)
        self.play_button = QPushButton(autoDefault=True)
        self.play_button.clicked.connect(lambda: self.chosen.emit(self._daily))
        self.copy_button = QPushButton(_("Copy Result"), autoDefault=True)
        self.copy_button.clicked.connect(self._copy)
        words, buttons = QVBoxLayout(), QHBoxLayout()
        words.setSpacing(1)
        words.addStretch()
        for label in (self.kind, self.game, self.state):
            label.setForegroundRole(self.palette().ColorRole.Text)
            words.addWidget(label)
        buttons.setSpacing(6)
        buttons.addWidget(self.play_button)
        buttons.addWidget(self.copy_button)
        buttons.addStretch()
        words.addSpacing(3)
        words.addLayout(buttons)
        words.addStretch()
        row = QHBoxLayout(self)
        row.setContentsMargins(8, 6, 8, 6)
        row.setSpacing(12)
        row.addWidget(self._picture)
        row.addLayout(words, 1)

    def show_deal(self, daily: Daily, late: bool | None, begun: bool) -> None:
        """`late` is None unless it has been won."""
        self._daily, self._won, game = daily, late is not None, daily.game
        self._win = self._records.daily_win(daily)
        options = wording.variant_name(game.id, variant(game, daily.options))
        self.kind.setText(" · ".join(filter(None, (DIFFICULTIES[daily.difficulty], options))))
        self.game.setText(game.name)
        self.state.setText(self._state(daily, late, begun))
        action = (
            _("Continue") if begun else _("Play Again") if self._won else pgettext("button", "Play")
        )
        self.play_button.setText(action)
        self.copy_button.setVisible(bool(self._win))
        about = ". ".join(label.text() for label in (self.game, self.kind, self.state))
        for button in (self.play_button, self.copy_button):
            button.setAccessibleName(f"{button.text()}: {about}. {wording.day_name(daily.day)}")
        self.update()

    def draw_picture(self) -> None:
        """Apart from `show_deal`, because it is slow beside a key that repeats."""
        if self._daily:
            board, ratio = self._daily.dealt().board, self.devicePixelRatioF()
            self._picture.setPixmap(LayoutPreview(board, self._theme, _PICTURE, ratio).pixmap())

    def _state(self, daily: Daily, late: bool | None, begun: bool) -> str:
        if late is None:
            state = _("In progress") if begun else _("Not won yet")
            return _("{state}; a win will be late").format(state=state) if daily.is_past else state
        facts = [_("Won late") if late else _("Won")]
        if win := self._win:
            facts += [clock_text(win.seconds)] if win.timed else []
            moves = ngettext("{count} move", "{count} moves", win.moves)
            facts.append(moves.format(count=number(win.moves)))
        return " · ".join(facts)

    def _copy(self) -> None:
        if self._win:
            QGuiApplication.clipboard().setText(line := result_line(self._win))
            self.copied.emit(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, self.palette(), QRectF(self.rect()))
            if self._won:
                painter.setPen(QPen(QColor(GOLD), 2))
                painter.setBrush(Qt.BrushStyle.NoBrush)
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)
