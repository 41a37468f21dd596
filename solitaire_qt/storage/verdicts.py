"""Lost deals that wait for the solver to say whether they could have been won at all."""

import sqlite3
from collections.abc import Iterable
from itertools import product

from solitaire_qt.model.options import RULES
from solitaire_qt.model.position import Position
from solitaire_qt.model.session import Session
from solitaire_qt.storage.results import COLUMNS, DUE, Result, from_row

_MOST_STARTS = 8


def starts_to_judge(session: Session, settings: Iterable[tuple[str, str]]) -> list[Position]:
    """The deal under each combination of the `settings` that cards were moved under.

    It is impossible only if all of them are. There are none if an option that changes the odds
    had two values: switching between them may win a deal that neither wins alone.
    """
    game = session.game
    values = {name: {value} for name, value in session.opening_options().items()}
    for name, value in settings:
        if name not in values or value not in game.option(name).values:
            return []  # garbled
        values[name].add(value)
    values[RULES.name] = {RULES.default}
    if any(len(had) > 1 and game.option(name).changes_odds for name, had in values.items()):
        return []
    combinations = list(product(*map(sorted, values.values())))
    if len(combinations) > _MOST_STARTS:
        return []
    starts = (session.start_under(dict(zip(values, each, strict=True))) for each in combinations)
    return [start for start in starts if not start.free_play]  # as one with loose cards must be


def next_due(db: sqlite3.Connection) -> tuple[int, int, Result] | None:
    """The latest loss that has no verdict yet, after its row's id and its player."""
    query = f"SELECT id, player, {COLUMNS} FROM results WHERE verdict = '{DUE}' ORDER BY id DESC"
    found = db.execute(query + " LIMIT 1").fetchone()
    return (found[0], found[1], from_row(found[2:])) if found else None


def record(db: sqlite3.Connection, row: int, verdict: str) -> None:
    """A win that has replaced the loss meanwhile has another row, and is left alone."""
    db.execute("UPDATE results SET verdict = ? WHERE id = ? AND verdict = ?", [verdict, row, DUE])
