"""What the draft comes to: a deal, the rules in words, and the odds."""

from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QPushButton, QVBoxLayout, QWidget

from solitaire_qt.controller.drafting import Drafting
from solitaire_qt.controller.live_odds import LiveOdds, Odds
from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import _, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.editing import placing
from solitaire_qt.model.editing.groups import groups
from solitaire_qt.view.dialogs.editor.layout_view import LayoutView
from solitaire_qt.view.dialogs.message_label import MessageLabel
from solitaire_qt.view.dialogs.statistics.wording import percent
from solitaire_qt.view.help.game import rules_page
from solitaire_qt.view.help.pages import Page, in_label_order
from solitaire_qt.view.theme.theme import Theme


def odds_text(odds: Odds) -> tuple[str, str]:
    """The figures, and what they rest on."""
    least, most = map(percent, odds.range())
    decided = odds.won + odds.lost
    share = _("{share} won").format(share=percent(odds.won / odds.deals))
    if decided == odds.deals:
        share = _("{share} can be won").format(share=percent(odds.won / odds.deals))
    figures = _("{share} (range: {least} to {most}).").format(share=share, least=least, most=most)
    if odds.moves is not None:
        text = ngettext(
            "A win takes about {count} move.", "A win takes about {count} moves.", odds.moves
        )
        figures = paragraph([figures, text.format(count=number(odds.moves))])
    basis = ngettext(
        "Of {count} deal, the solver won {won}, proved {lost} lost and left {open} open.",
        "Of {count} deals, the solver won {won}, proved {lost} lost and left {open} open.",
        odds.deals,
    )
    return figures, basis.format(
        count=odds.deals, won=odds.won, lost=odds.lost, open=odds.deals - decided
    )


class PreviewPane(QWidget):
    """While the draft has a mistake, it shows the last one that had none."""

    def __init__(self, drafting: Drafting, theme: Theme) -> None:
        super().__init__()
        self._drafting = drafting
        self._deal = 1
        self.live_odds = LiveOdds(self)
        self.layout_view = LayoutView(theme)
        self.with_group = QCheckBox(_("Drag a pile with its &group"))
        self.with_group.setChecked(True)
        self.another = QPushButton(_("&Another Deal"), autoDefault=False)
        self.rules = Page(self._rules_html)
        self.rules.setAccessibleName(_("The rules, as the help will word them"))
        self.odds, self.basis = MessageLabel(), MessageLabel()
        font = self.font()
        font.setBold(True)
        self.odds.setFont(font)
        row = QHBoxLayout()
        row.addWidget(self.with_group, 1)
        row.addWidget(self.another)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.addWidget(self.layout_view, 5)
        column.addLayout(row)
        column.addWidget(self.odds)
        column.addWidget(self.basis)
        column.addWidget(self.rules, 4)
        self.another.clicked.connect(self._deal_again)
        self.with_group.toggled.connect(self._group_piles)
        self.layout_view.dragged.connect(self._dragged)
        self.live_odds.changed.connect(self._show_odds)

    def refresh(self) -> None:
        game = self._drafting.draft.game
        for widget in (self.layout_view, self.another):
            widget.setEnabled(game is not None)
        if game:
            self.layout_view.show_board(Board(game, game.start(self._deal)))
            self._group_piles()
        self.rules.refresh()
        self.live_odds.measure(game)

    def _rules_html(self) -> str:
        if (board := self.layout_view.board) is None:
            return ""
        piles = in_label_order(board)
        self.rules.add_labels(len(piles))
        return rules_page(board, piles)

    def _deal_again(self) -> None:
        self._deal += 1
        self.refresh()

    def _group_piles(self) -> None:
        found = groups(self._drafting.draft.table or {}) if self.with_group.isChecked() else []
        self.layout_view.companions = {name: each.names for each in found for name in each.names}

    def _dragged(self, pile: str, dx: float, dy: float) -> None:
        whole = self.with_group.isChecked()
        self._drafting.edit(lambda table: placing.drag(table, pile, dx, dy, with_group=whole))

    def _show_odds(self) -> None:
        live, basis = self.live_odds, " "
        if live.failed:
            figures = _("The solver cannot play this game.")
        elif live.odds:
            figures, basis = odds_text(live.odds)
        else:
            figures = _("Playing deals…") if live.busy else _("No odds while there is a mistake.")
        self.odds.tell(figures, aloud=live.odds is not None and not live.busy)
        self.basis.tell(basis, aloud=False)
