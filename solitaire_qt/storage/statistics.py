"""The figures and the history behind the statistics window."""

import sqlite3
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date, datetime, time, timedelta
from enum import Enum
from itertools import pairwise
from typing import NamedTuple

from solitaire_qt.storage import variants
from solitaire_qt.storage.results import (
    COLUMNS,
    IMPOSSIBLE,
    SUMMARY,
    Result,
    Selection,
    Summary,
    from_row,
    is_readable,
    summary,
)

_FEWEST_PERIODS, _MOST_PERIODS = 14, 62
_IS_IMPOSSIBLE = f"verdict = '{IMPOSSIBLE}' AND won IS NOT 1"


class Unit(Enum):
    """Each value is its usual length in days."""

    DAY = 1
    WEEK = 7
    MONTH = 30
    YEAR = 365


class Period(NamedTuple):
    start: date
    played: int
    won: int
    rate_so_far: float | None  # of all games up to its end; None before the first


class Figures(NamedTuple):
    summary: Summary
    best_scores: dict[str, int]  # by scoring system; empty for all games, which do not compare
    streak: int  # the present run: wins if above 0, losses if below
    longest_wins: int
    longest_losses: int
    ids: list[int]  # of the results, oldest first
    unit: Unit
    periods: list[Period]
    impossible: int = 0  # lost deals that could not be won; streaks pass over them

    @property
    def winnable_rate(self) -> float | None:
        return winnable_rate(self.summary, self.impossible)


class VariantSummary(NamedTuple):
    game_id: str
    variant: str
    summary: Summary
    impossible: int


def winnable_rate(summary: Summary, impossible: int) -> float | None:
    """The share won of the deals that are not proved impossible."""
    possible = summary.played - impossible
    return summary.won / possible if possible else None


def variant_summaries(db: sqlite3.Connection, selection: Selection) -> list[VariantSummary]:
    """For each variant that has a result."""
    query = f"""SELECT CAST(game AS TEXT), {variants.OF_RESULT},
        count(CASE WHEN {_IS_IMPOSSIBLE} THEN 1 END), {SUMMARY}
        {selection.source()} GROUP BY 1, 2"""
    return [
        VariantSummary(game, variant, Summary(*rest), impossible)
        for game, variant, impossible, *rest in db.execute(query, selection._asdict())
    ]


def figures(db: sqlite3.Connection, selection: Selection) -> Figures:
    source, parameters = selection.source(), selection._asdict()
    best_scores = {}
    if selection.game_id:
        query = f"""SELECT scoring, CAST(max(score) AS INTEGER) {source}
            AND typeof(scoring) = 'text' AND scoring != 'none' AND score_counts = 1 AND shown = 0
            AND {is_readable("score")} GROUP BY scoring"""
        best_scores = dict(db.execute(query, parameters))
    # Lists as strings are several times quicker to fetch than a row for each result. The lowest
    # bit of each number says whether the game was won.
    query = f"""SELECT group_concat(2 * id + (won IS 1), ' '),
        group_concat(CASE WHEN {is_readable("finished")}
            THEN 2 * CAST(finished AS INTEGER) + (won IS 1) END, ' '),
        group_concat(CASE WHEN {_IS_IMPOSSIBLE} THEN 2 * id END, ' ') {source}"""
    ids, times, impossible = (
        sorted(map(int, (listed or "").split()))
        for listed in db.execute(query, parameters).fetchone()
    )
    passed_over = set(impossible)
    outcomes = "".join(["LW"[each & 1] for each in ids if each not in passed_over])
    wins, losses = outcomes.split("L"), outcomes.split("W")
    return Figures(
        summary(db, selection),
        best_scores,
        len(wins[-1]) - len(losses[-1]),
        max(map(len, wins)),
        max(map(len, losses)),
        [each >> 1 for each in ids],
        *_periods(times),
        len(impossible),
    )


def _periods(times: list[int]) -> tuple[Unit, list[Period]]:
    """The local calendar from the first result to the last, in the finest unit that fits."""
    if not times:
        return Unit.DAY, []
    first, last = date.fromtimestamp(times[0] >> 1), date.fromtimestamp(times[-1] >> 1)
    days = (last - first).days
    unit = next((each for each in Unit if days < _MOST_PERIODS * each.value), Unit.YEAR)
    starts = [_start_of(unit, last)]
    while starts[0] > first or (unit is Unit.DAY and len(starts) < _FEWEST_PERIODS):
        starts.insert(0, _start_of(unit, starts[0] - timedelta(1)))
    edges = [
        bisect_left(times, 2 * datetime.combine(day, time()).timestamp()) if day > first else 0
        for day in starts
    ]
    periods = []
    won_so_far = 0
    for start, (begin, end) in zip(starts, pairwise([*edges, len(times)]), strict=True):
        won = sum([each & 1 for each in times[begin:end]])
        won_so_far += won
        periods.append(Period(start, end - begin, won, won_so_far / end if end else None))
    return unit, periods


def _start_of(unit: Unit, day: date) -> date:
    match unit:
        case Unit.DAY:
            return day
        case Unit.WEEK:
            return day - timedelta(day.weekday())
        case Unit.MONTH:
            return day.replace(day=1)
    return day.replace(month=1, day=1)


def sorted_ids(db: sqlite3.Connection, selection: Selection, column: str) -> list[int]:
    """The selected results in rising order of one of `Result`'s fields."""
    assert column in Result._fields
    query = f"SELECT id {selection.source()} ORDER BY {column}, id"
    return [each for (each,) in db.execute(query, selection._asdict())]


def by_id(db: sqlite3.Connection, ids: Sequence[int]) -> dict[int, Result]:
    query = f"SELECT id, {COLUMNS} FROM results WHERE id IN ({', '.join('?' * len(ids))})"
    return {each: from_row(row) for each, *row in db.execute(query, ids)}


def selected(db: sqlite3.Connection, selection: Selection) -> list[Result]:
    """The oldest first."""
    query = f"SELECT {COLUMNS} {selection.source()} ORDER BY id"
    return [from_row(row) for row in db.execute(query, selection._asdict())]
