"""The figures and the history behind the statistics window."""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from solitaire_qt.storage.results import COLUMNS, SUMMARY, Result, Summary, from_row


class Selection(NamedTuple):
    """Which results count. Free Play is never mixed with play by the rules."""

    player: int
    game_id: str | None = None
    free_play: bool = False
    unaided: bool = False

    def source(self) -> str:
        """The FROM and WHERE of a query, whose parameters are this selection's fields."""
        return (
            "FROM results WHERE player = :player AND free_play = :free_play"
            + (" AND game = :game_id" if self.game_id else "")
            + (" AND aids = ''" if self.unaided else "")
        )


class Figures(NamedTuple):
    summary: Summary
    best_scores: dict[str, int]  # by scoring system; empty for all games, which do not compare
    streak: int  # the present run: wins if above 0, losses if below
    longest_wins: int
    longest_losses: int
    ids: list[int]  # of the results, oldest first
    outcomes: str  # for each of them, "1" for a win and "0" for a loss


def figures(db: sqlite3.Connection, selection: Selection) -> Figures:
    source, parameters = selection.source(), selection._asdict()
    summary = Summary(*db.execute(f"SELECT {SUMMARY} {source}", parameters).fetchone())
    best_scores = {}
    if selection.game_id:
        query = f"SELECT scoring, max(score) {source} AND scoring != 'none' GROUP BY scoring"
        best_scores = dict(db.execute(query, parameters))
    # One string is several times quicker to fetch than a row for each result.
    query = f"SELECT coalesce(group_concat(2 * id + (won != 0), ' '), '') {source}"
    marked = sorted(map(int, db.execute(query, parameters).fetchone()[0].split()))
    outcomes = "".join(["01"[each & 1] for each in marked])
    wins, losses = outcomes.split("0"), outcomes.split("1")
    return Figures(
        summary,
        best_scores,
        len(wins[-1]) - len(losses[-1]),
        max(map(len, wins)),
        max(map(len, losses)),
        [each >> 1 for each in marked],
        outcomes,
    )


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
