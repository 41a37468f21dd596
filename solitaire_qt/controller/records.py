"""The chosen player's records, as the view may read and change them."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from solitaire_qt.i18n import _
from solitaire_qt.model.daily import Daily
from solitaire_qt.storage import daily_wins, results, sessions
from solitaire_qt.storage.daily_wins import DailyWins
from solitaire_qt.storage.files import write_atomically
from solitaire_qt.storage.players import LONGEST_NAME, checked_name
from solitaire_qt.storage.results import Result, Selection, Summary, clock_text
from solitaire_qt.storage.schema import FIRST_NAME
from solitaire_qt.storage.store import Store
from solitaire_qt.storage.variants import MIXED, variant

if TYPE_CHECKING:
    from solitaire_qt.controller.figures import Figures, Standing, VariantSummary

__all__ = [
    "FIRST_NAME",
    "LONGEST_NAME",
    "MIXED",
    "DailyWins",
    "Records",
    "Result",
    "Selection",
    "Store",
    "Summary",
    "checked_name",
    "clock_text",
    "variant",
]


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store
        # These are the store's own.
        self.players = store.players
        self.add_player = store.add_player
        self.rename_player = store.rename_player
        self.recent = store.recent
        self.games_left = store.games_left
        self.reopen = store.reopen
        self.recent_game_ids = store.recent_game_ids
        self.games_in_progress = store.games_in_progress
        self.is_unwon_by_the_rules = store.is_unwon_by_the_rules
        self.loss_if_left = store.loss_if_left
        self.balance_with = store.balance_with
        self.reset_vegas_balance = store.reset_vegas_balance
        self.reset_statistics = store.reset_statistics

    @classmethod
    def of(cls, source: Records | Store) -> Records:
        """For the dialogs, which a program may also give a bare store."""
        return source if isinstance(source, Records) else cls(source)

    @property
    def player(self) -> str:
        return self._store.player

    @staticmethod
    def shown_name(player: str, unnamed: str = _("Player")) -> str:
        """`unnamed` stands for the first player, until they take a name."""
        return unnamed if player == FIRST_NAME else player

    def selection(
        self, game_id: str | None = None, free_play: bool = False, unaided: bool = False
    ) -> Selection:
        return Selection(self._store.player_id, game_id, free_play, unaided)

    def summaries(self, selection: Selection | None = None) -> dict[str, Summary]:
        """For each game that has a result; by default, of all play by the rules."""
        return self._store.read(lambda db: results.summaries(db, selection or self.selection()))

    def played_game_ids(self) -> list[str]:
        """Of the games that have a result of any kind."""
        return self._store.read(lambda db: results.game_ids(db, self._store.player_id))

    def figures(self, selection: Selection) -> Figures:
        from solitaire_qt.storage import statistics

        return self._store.read(lambda db: statistics.figures(db, selection))

    def variant_summaries(self, selection: Selection) -> list[VariantSummary]:
        from solitaire_qt.storage import statistics

        return self._store.read(lambda db: statistics.variant_summaries(db, selection))

    def result(self, result_id: str) -> Result | None:
        return self._store.read(lambda db: results.find(db, self._store.player_id, result_id))

    def standing(self, result: Result) -> Standing:
        from solitaire_qt.storage.standing import standing

        return self._store.read(lambda db: standing(db, self._store.player_id, result))

    def daily_wins(self) -> DailyWins:
        return self._store.read(lambda db: daily_wins.of_player(db, self._store.player_id))

    def is_late(self, daily: Daily) -> bool:
        """Whether its day has passed without a win."""
        player = self._store.player_id
        return daily.is_past and not self._store.read(
            lambda db: daily_wins.is_won_on_time(db, player, daily)
        )

    def daily_win(self, daily: Daily) -> Result | None:
        """Its result, if that is a win by the rules."""
        found = self.result(daily.id)
        return found if found and found.won and not found.free_play else None

    def unfinished_dailies(self) -> dict[Daily, str]:
        """Each with the id that `reopen` takes."""
        return self._store.read(lambda db: sessions.unfinished_dailies(db, self._store.player_id))

    def sorted_ids(self, selection: Selection, field: str) -> list[int]:
        from solitaire_qt.storage import statistics

        return self._store.read(lambda db: statistics.sorted_ids(db, selection, field))

    def by_id(self, ids: Sequence[int]) -> dict[int, Result]:
        from solitaire_qt.storage import statistics

        return self._store.read(lambda db: statistics.by_id(db, ids))

    def export_csv(self, path: str | Path, selection: Selection, separator: str) -> None:
        """Raises InputError with the cause."""
        from solitaire_qt.storage import statistics
        from solitaire_qt.storage.export import csv_text

        selected = self._store.read(lambda db: statistics.selected(db, selection))
        text = csv_text([(self.player, result) for result in selected], separator)
        # The byte-order mark tells a spreadsheet how to read a name with accents.
        write_atomically(path, text.replace("\n", "\r\n").encode("utf-8-sig"))
