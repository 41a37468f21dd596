"""The games on view, and what is said of each."""

from typing import Any, NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.records import Summary
from solitaire_qt.i18n import _, listed, paragraph, sentence
from solitaire_qt.model.options import Option
from solitaire_qt.solver.deals import careful_share, winnable_range
from solitaire_qt.view.dialogs.chooser.catalogue import Listed, family_title
from solitaire_qt.view.dialogs.chooser.search import Match
from solitaire_qt.view.dialogs.statistics.wording import percent

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_NARROW_RANGE = 0.04


class GameTile(NamedTuple):
    game: Listed
    kin: str  # its family or, if it was found by one, its other name
    origin: str
    record: str
    winnable: str
    state: str  # "In progress", or nothing
    favourite: bool
    value: str = ""  # of its main option
    careful: str = ""  # how often it is won without knowing the hidden cards

    @property
    def choice(self) -> str:
        """The main option as it stands, such as "Suits: Two" or "Draw 3"."""
        if (option := self.game.main_option) is None:
            return ""
        stated = _("{option}: {value}").format(option=option.title, value=option.values[self.value])
        return option.everyday.get(self.value, stated)

    def described(self, *facts: str) -> str:
        """Its summary, these facts, its record and its odds, as sentences."""
        told = filter(None, (*facts, self.record, self.winnable, self.careful))
        return paragraph([self.game.summary, *map(sentence, told)])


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


def careful_text(share: float | None) -> str:
    if share is None:
        return ""
    if share >= 0.99:
        return _("Careful play wins nearly all")
    if share <= 0.01:
        return _("Careful play rarely wins")
    return _("Careful play wins about {share}").format(share=percent(share))


class Games(QAbstractListModel):
    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.entries: list[GameTile] = []
        self._preferences = controller.preferences
        self._on_table = controller.game.id, controller.options
        self._chosen: dict[str, str] = {}  # by game: a value of its main option, chosen here
        self._summaries = controller.records.summaries()
        self._started = controller.records.games_in_progress()

    def show(self, matches: list[Match]) -> None:
        self.beginResetModel()
        self.entries = [self.entry(*match) for match in matches]
        self.endResetModel()

    def entry(self, game: Listed, alias: str = "") -> GameTile:
        option, variant, value = game.main_option, game.id, ""
        state = _("In progress") if game.id in self._started else ""
        if option:
            value = self._chosen.get(game.id) or self._standing_value(game.id, option)
            # A share that was measured under the default says nothing of another value.
            variant += "" if value == option.default else f" {option.name}={value}"
            if state and not option.mid_game and value != self._standing_value(game.id, option):
                state = _("Deals anew")
        return GameTile(
            game,
            _("Also called {name}").format(name=alias) if alias else family_title(game),
            game.origin,
            record_text(self._summaries.get(game.id)),
            winnable_text(winnable_range(variant)),
            state,
            game.id in self._preferences.now.favourites,
            value,
            careful_text(careful_share(variant)),
        )

    def _standing_value(self, game_id: str, option: Option) -> str:
        on_table, options = self._on_table
        if game_id == on_table:
            return options[option.name]
        return self._preferences.value_for(game_id, option)

    def choose(self, row: int, value: str) -> None:
        """A value of the game's main option. It takes effect only if that game is then played."""
        old = self.entries[row]
        self._chosen[old.game.id] = value
        self.entries[row] = self.entry(old.game)._replace(kin=old.kin)
        self.dataChanged.emit(self.index(row), self.index(row))

    def chosen_options(self, game: Listed) -> dict[str, str]:
        option, value = game.main_option, self._chosen.get(game.id)
        return {option.name: value} if option and value else {}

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
            marks = (entry.game.name, entry.choice, _("Favourite") * entry.favourite, entry.state)
            return listed(filter(None, marks))
        if role == Qt.ItemDataRole.AccessibleDescriptionRole:
            return entry.described(entry.kin, entry.origin)
        return None
