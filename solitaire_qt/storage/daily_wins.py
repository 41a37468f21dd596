"""The daily deals that a player has won. They outlast a reset of the statistics."""

import sqlite3
from collections import Counter
from datetime import date, timedelta
from typing import NamedTuple

from solitaire_qt.model.daily import DIFFICULTIES, Daily, daily_of
from solitaire_qt.storage.results import Result


class FullMonth(NamedTuple):
    """A month with a win on every day, late ones included."""

    first_day: date
    perfect: bool  # every deal of every day


class DailyWins(NamedTuple):
    late: dict[Daily, bool]  # each deal that was won, and whether after its day

    def streak(self, today: date) -> int:
        """Days in a row with a deal won on its day. Today cannot break it before it is over."""
        days = self._days_on_time()
        day, count = today if today in days else today - timedelta(1), 0
        while day - timedelta(count) in days:
            count += 1
        return count

    def longest_streak(self) -> int:
        lengths: dict[int, int] = {}
        for number in sorted(day.toordinal() for day in self._days_on_time()):
            lengths[number] = lengths.get(number - 1, 0) + 1
        return max(lengths.values(), default=0)

    def _days_on_time(self) -> set[date]:
        return {daily.day for daily, late in self.late.items() if not late}

    def days_won(self, month: date) -> int:
        """In the month of that date."""
        days = {daily.day for daily in self.late}
        return sum((day.year, day.month) == (month.year, month.month) for day in days)

    def full_months(self) -> list[FullMonth]:
        """The earliest first."""
        deals = Counter(daily.day.replace(day=1) for daily in self.late)
        days = Counter(day.replace(day=1) for day in {daily.day for daily in self.late})
        return [
            FullMonth(month, deals[month] == count * len(DIFFICULTIES))
            for month, count in sorted(days.items())
            if (month + timedelta(count)).month != month.month
        ]


def note(db: sqlite3.Connection, player: int, result: Result) -> None:
    """The first win by the rules stands."""
    if result.daily and result.won and not result.free_play:
        query = "INSERT OR IGNORE INTO daily_wins VALUES (?, ?, ?)"
        db.execute(query, [player, result.result_id, result.late])


def is_won_on_time(db: sqlite3.Connection, player: int, daily: Daily) -> bool:
    query = "SELECT 1 FROM daily_wins WHERE player = ? AND result_id = ? AND late != 1"
    return bool(db.execute(query, [player, daily.id]).fetchone())


def of_player(db: sqlite3.Connection, player: int) -> DailyWins:
    query = "SELECT CAST(result_id AS TEXT), late FROM daily_wins WHERE player = ?"
    rows = db.execute(query, [player])
    return DailyWins({daily: late == 1 for each, late in rows if (daily := daily_of(each))})
