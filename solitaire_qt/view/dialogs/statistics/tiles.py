"""The row of headline figures."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel, QVBoxLayout, QWidget

from solitaire_qt.controller.figures import Figures
from solitaire_qt.controller.numbers import NOTHING, number
from solitaire_qt.i18n import _, listed, ngettext
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.theme.colours import paint_panel


class FigureTile(QWidget):
    """A title, a large figure, and a note under it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.title, self.value, self.note = QLabel(title), QLabel(), QLabel()
        self.value.setFont(self._sized(1.7, QFont.Weight.DemiBold))
        self.note.setFont(self._sized(0.9, QFont.Weight.Normal))
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader speaks it
        column = QVBoxLayout(self)
        column.setContentsMargins(10, 8, 8, 8)
        column.setSpacing(0)
        for label in (self.title, self.value, self.note):
            label.setTextFormat(Qt.TextFormat.PlainText)
            column.addWidget(label)

    def show_figure(self, value: str, note: str = "") -> None:
        self.value.setText(value)
        self.note.setText(note)
        spoken = _("none") if value == NOTHING else value
        self.setAccessibleName(f"{self.title.text()}: {spoken}. {note}".rstrip(". "))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_panel(painter, self.palette(), QRectF(self.rect()))
            if self.hasFocus():
                painter.setPen(self.palette().highlight().color())
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 6, 6)

    def _sized(self, scale: float, weight: QFont.Weight) -> QFont:
        font = self.font()
        font.setPointSizeF(self.fontInfo().pointSizeF() * scale)
        font.setWeight(weight)
        return font


class FigureTiles(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.played = FigureTile(_("Played"))
        self.rate = FigureTile(_("Win rate"))
        self.winnable = FigureTile(_("Of winnable"))
        self.winnable.setToolTip(_("The share won, leaving out deals that were proved impossible."))
        self.streak = FigureTile(_("Streak"))
        self.score = FigureTile(_("Best score"))
        self.time = FigureTile(_("Best time"))
        self.moves = FigureTile(_("Fewest moves"))
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        tiles = self.played, self.rate, self.winnable, self.streak
        for tile in (*tiles, self.score, self.time, self.moves):
            row.addWidget(tile, 1)

    def show_figures(self, figures: Figures, one_game: bool, game_id: str = "") -> None:
        summary = figures.summary
        lost = summary.played - summary.won
        self.played.show_figure(number(summary.played), _("{n} lost").format(n=number(lost)))
        self.rate.show_figure(wording.rate(summary), _("{n} won").format(n=number(summary.won)))
        self.winnable.setVisible(figures.impossible > 0)
        note = ngettext("{n} was impossible", "{n} were impossible", figures.impossible)
        self.winnable.show_figure(
            wording.share(figures.winnable_rate), note.format(n=number(figures.impossible))
        )
        self.streak.show_figure(
            _streak(figures.streak),
            _("Longest: {wins} won, {losses} lost").format(
                wins=number(figures.longest_wins), losses=number(figures.longest_losses)
            ),
        )
        self.score.setVisible(one_game)
        self.score.show_figure(*_best_score(figures.best_scores, game_id))
        self.time.show_figure(wording.clock(summary.best_seconds), _("in a timed win"))
        self.moves.show_figure(number(summary.fewest_moves), _("in a win"))


def _streak(length: int) -> str:
    if length > 0:
        return ngettext("{n} win", "{n} wins", length).format(n=number(length))
    if length < 0:
        return ngettext("{n} loss", "{n} losses", -length).format(n=number(-length))
    return NOTHING


def _best_score(scores: dict[str, int], game_id: str) -> tuple[str, str]:
    """The best under the first scoring system that has one, and a note of any other."""
    if not scores:
        return NOTHING, ""
    first, *others = sorted(scores)
    notes = [
        _("{system}: {score}").format(
            system=wording.system_title(game_id, system),
            score=wording.score(game_id, system, scores[system]),
        )
        for system in others
    ]
    best = wording.score(game_id, first, scores[first])
    return best, listed(notes) or wording.system_title(game_id, first)
