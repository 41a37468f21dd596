"""The games on view, and what is said of each."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.records import Summary
from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.model.wording import family_title, origin
from solitaire_qt.solver.deals import winnable_range
from solitaire_qt.view.dialogs.chooser.search import Match
from solitaire_qt.view.dialogs.statistics.wording import number, percent

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_NARROW_RANGE = 0.04


class Entry(NamedTuple):
    game: Game
    kin: str  # its family or, if it was found by one, its other name
    origin: str
    record: str
    winnable: str
    state: str  # "In progress", or nothing
    favourite: bool


def record_text(summary: Summary | None) -> str:
    if not summary:
        return _("No results yet")
    return _("Won {won} of {played}").format(won=number(summary.won), played=number(summary.played))


def winnable_text(shares: tuple[float, float] | None) -> str:
    """The shares are those of a sample, so none is ever given as "all" or "none"."""
    if shares is None or shares == (0, 1):
        return ""
    least, most = shares
    if least >= 0.99:
        return _("Nearly all winnable")
    if most <= 0.01:
        return _("Rarely winnable")
    if most - least <= _NARROW_RANGE:
        return _("About {share} winnable").format(share=percent((least + most) / 2))
    if most >= 0.99:
        return _("{share} or more winnable").format(share=percent(least))
    return _("{least}–{most} winnable").format(least=round(100 * least), most=percent(most))


class Games(QAbstractListModel):
    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[Entry] = []
        self._preferences = controller.preferences
        self._summaries = controller.records.summaries()
        self._started = controller.records.games_in_progress()

    def show(self, matches: list[Match]) -> None:
        self.beginResetModel()
        self.entries = [self.entry(*match) for match in matches]
        self.endResetModel()

    def entry(self, game: Game, alias: str = "") -> Entry:
        return Entry(
            game,
            _("Also called {name}").format(name=alias) if alias else family_title(game),
            origin(game),
            record_text(self._summaries.get(game.id)),
            winnable_text(winnable_range(game.id)),
            _("In progress") if game.id in self._started else "",
            game.id in self._preferences.now.favourites,
        )

    def toggle_favourite(self, row: int) -> None:
        """The game keeps its place in the list, so that a slip is easily undone."""
        entry = self.entries[row]
        others = [each for each in self._preferences.now.favourites if each != entry.game.id]
        self._preferences.change(favourites=(*others, *[entry.game.id] * (not entry.favourite)))
        self.entries[row] = entry._replace(favourite=not entry.favourite)
        self.dataChanged.emit(self.index(row), self.index(row))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.entries)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        entry = self.entries[index.row()]
        if role == Qt.ItemDataRole.DisplayRole:
            return entry.game.name
        if role == Qt.ItemDataRole.AccessibleTextRole:
            marks = (entry.game.name, _("Favourite") if entry.favourite else "", entry.state)
            return ", ".join(filter(None, marks))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            facts = filter(None, (entry.kin, entry.origin, entry.record, entry.winnable))
            return " ".join([entry.game.summary, *(f"{fact}." for fact in facts)])
        return None
