"""The tables of the statistics window: each result, and each game."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractTableModel,
    QDateTime,
    QLocale,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView, QFrame, QHeaderView, QTableView

from solitaire_qt.controller.figures import VariantSummary, winnable_rate
from solitaire_qt.controller.numbers import NOTHING, number
from solitaire_qt.controller.records import Records, Result, Selection, Store, Summary
from solitaire_qt.i18n import _, pgettext
from solitaire_qt.view.dialogs.statistics import wording

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_PAGE = 100
_GAP = "\N{EM SPACE}"  # parts text from the right-aligned number before it


class Column(NamedTuple):
    title: str
    field: str  # what it is sorted by
    text: Callable[[Any], str]
    numeric: bool = False


class _Model(QAbstractTableModel):
    columns: Sequence[Column] = ()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._field = self.columns[0].field
        self._descending = False

    def record(self, row: int) -> Any:
        raise NotImplementedError

    def _arrange(self) -> None:
        raise NotImplementedError

    def _refresh(self) -> None:
        self.beginResetModel()
        self._arrange()
        self.endResetModel()

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self._field = self.columns[column].field
        self._descending = order is Qt.SortOrder.DescendingOrder
        self._refresh()

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        if orientation is not Qt.Orientation.Horizontal:
            return None
        column = self.columns[section]
        return column.title if role == Qt.ItemDataRole.DisplayRole else _style(column, role)

    def data(self, index: Index, role: int = 0) -> Any:
        column = self.columns[index.column()]
        if role != Qt.ItemDataRole.DisplayRole:
            return _style(column, role)
        record = self.record(index.row())
        return column.text(record) if record else ""


def _style(column: Column, role: int) -> Qt.AlignmentFlag | None:
    if role != Qt.ItemDataRole.TextAlignmentRole:
        return None
    side = Qt.AlignmentFlag.AlignRight if column.numeric else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


def _when(result: Result) -> str:
    if not result.finished:
        return NOTHING
    moment = QDateTime.fromSecsSinceEpoch(int(result.finished))
    return QLocale().toString(moment, QLocale.FormatType.ShortFormat)


def _score(result: Result) -> str:
    if result.scoring == "none":
        return NOTHING
    return wording.score(result.game, result.scoring, result.score)


class HistoryModel(_Model):
    """Holds only the results' ids, and fetches the rows that come into view."""

    columns = (
        Column(_("Date"), "finished", _when),
        Column(_("Game"), "game", lambda result: wording.game_name(result.game)),
        Column(_("Result"), "won", wording.outcome),
        Column(_("Deal"), "deal", wording.deal, True),
        Column(_("Score"), "score", _score, True),
        Column(_("Moves"), "moves", lambda result: number(result.moves), True),
        Column(_("Time"), "seconds", lambda r: wording.clock(r.seconds if r.timed else None), True),
        Column(_GAP + _("Aids"), "aids", lambda result: _GAP + wording.aids(result)),
        Column(_("Options"), "options", wording.options),
    )

    def __init__(self, store: Records | Store, parent: QObject) -> None:
        super().__init__(parent)
        self._records = Records.of(store)
        self._selection = self._records.selection()
        self._oldest_first: list[int] = []
        self._ids: list[int] = []
        self._fetched: dict[int, Result] = {}

    def show_results(self, selection: Selection, oldest_first: list[int]) -> None:
        self._selection, self._oldest_first = selection, oldest_first
        self._refresh()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._ids)

    def record(self, row: int) -> Result | None:
        """None if another copy of the program has since erased or corrected it."""
        if self._ids[row] not in self._fetched:
            near = self._ids[max(0, row - _PAGE) : row + _PAGE]
            self._fetched = self._records.by_id(near)
        return self._fetched.get(self._ids[row])

    def _arrange(self) -> None:
        ids = self._oldest_first
        if self._field != "finished":
            ids = self._records.sorted_ids(self._selection, self._field)
        self._ids = ids[::-1] if self._descending else ids


class GameRow(NamedTuple):
    game_id: str
    name: str
    summary: Summary
    variant: str | None = None
    winnable_rate: float | None = None


class GamesModel(_Model):
    columns = (
        Column(_("Game"), "name", lambda row: str(row.name)),
        Column(_("Played"), "played", lambda row: number(row.summary.played), True),
        Column(
            pgettext("number of games", "Won"),
            "won",
            lambda row: number(row.summary.won),
            True,
        ),
        Column(_("Win rate"), "rate", lambda row: wording.rate(row.summary), True),
        Column(_("Of winnable"), "winnable_rate", lambda r: wording.share(r.winnable_rate), True),
        Column(
            _("Best time"), "best_seconds", lambda r: wording.clock(r.summary.best_seconds), True
        ),
        Column(
            _("Fewest moves"),
            "fewest_moves",
            lambda r: number(r.summary.fewest_moves),
            True,
        ),
    )

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[GameRow] = []

    def show_games(self, summaries: dict[str, Summary]) -> None:
        self._show([GameRow(key, wording.game_name(key), each) for key, each in summaries.items()])

    def show_variants(self, summaries: list[VariantSummary]) -> None:
        self._show(
            [
                GameRow(
                    game_id,
                    wording.game_and_variant(game_id, variant),
                    summary,
                    variant,
                    winnable_rate(summary, impossible),
                )
                for game_id, variant, summary, impossible in summaries
            ]
        )

    def _show(self, rows: list[GameRow]) -> None:
        self.beginResetModel()
        self._rows = rows
        self._arrange()
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows)

    def record(self, row: int) -> GameRow:
        return self._rows[row]

    def _arrange(self) -> None:
        def key(row: GameRow) -> tuple[bool, Any]:
            value = getattr(row if self._field in row._fields else row.summary, self._field)
            blanks_last = (value is None) != self._descending
            return blanks_last, 0 if value is None else value

        self._rows.sort(key=key, reverse=self._descending)


class RecordsTable(QTableView):
    """Whole rows, chosen by Enter or a double click. Space sorts by the current column."""

    chosen = Signal(int)

    def __init__(self, model: _Model, name: str, order: Qt.SortOrder) -> None:
        super().__init__()
        self.setModel(model)
        self.setAccessibleName(name)
        self.setAccessibleDescription(_("The space bar sorts by the current column."))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setTabKeyNavigation(False)
        self.setAlternatingRowColors(True)
        self.setShowGrid(False)
        self.setWordWrap(False)
        rows, header = self.verticalHeader(), self.horizontalHeader()
        rows.hide()
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 10)
        header.setHighlightSections(False)
        header.setDefaultSectionSize(40)  # the least that a stretched last column takes
        header.setResizeContentsPrecision(30)
        header.setSortIndicator(0, order)
        self.setSortingEnabled(True)
        self.doubleClicked.connect(lambda index: self.chosen.emit(index.row()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and index.isValid():
            self.chosen.emit(index.row())
        elif event.key() == Qt.Key.Key_Space and index.isValid():
            self._sort_by(index.column())
        else:
            super().keyPressEvent(event)

    def _sort_by(self, column: int) -> None:
        header, ascending = self.horizontalHeader(), Qt.SortOrder.AscendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, ascending)
        self.sortByColumn(column, Qt.SortOrder.DescendingOrder if again else ascending)
        self.setCurrentIndex(self.model().index(0, column))
