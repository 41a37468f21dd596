"""The result of a game, and how it is recorded."""

import sqlite3
import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from solitaire_qt.model.session import Session
from solitaire_qt.storage import notation


class Result(NamedTuple):
    """A row of the table `results`."""

    result_id: str
    game: str
    deal: int
    won: bool
    score: int
    scoring: str  # Klondike's system; empty for a game's natural score
    moves: int
    seconds: float
    timed: bool
    free_play: bool
    aids: str  # separated by spaces
    options: str  # in force at the end
    start_options: str
    pack: str | None  # only if the deal number does not give it
    finished: float  # seconds since 1970

    def dealt_again(self) -> Session:
        options = notation.parse_options(self.start_options)
        return notation.dealt(self.game, self.deal, options, self.pack)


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


class Summary(NamedTuple):
    played: int = 0
    won: int = 0
    best_seconds: float | None = None
    fewest_moves: int | None = None

    @property
    def rate(self) -> float:
        """The share of games won, from 0 to 1."""
        return self.won / self.played if self.played else 0.0


COLUMNS = ", ".join(Result._fields)
_SUMMARY = (
    "count(*), coalesce(sum(won), 0), min(CASE WHEN won AND timed THEN seconds END),"
    " min(CASE WHEN won THEN moves END)"
)


def from_row(row: tuple[Any, ...] | list[Any]) -> Result:
    raw = Result(*row)
    return raw._replace(won=bool(raw.won), timed=bool(raw.timed), free_play=bool(raw.free_play))


def result_of(session: Session) -> Result:
    usual_pack = session.game.pack(session.deal, session.start_options)
    return Result(
        session.result_id,
        session.game.id,
        session.deal,
        session.won,
        session.score(),
        session.position.option("scoring") or "",
        session.move_count,
        session.seconds,
        session.timed,
        session.used_free_play,
        " ".join(sorted(session.aids)),
        notation.format_options(dict(session.position.options)),
        notation.format_options(session.start_options),
        None if session.pack == usual_pack else notation.format_pack(session.pack),
        time.time(),
    )


def record(db: sqlite3.Connection, player: int, result: Result) -> None:
    """A game's first result stands, unless this is of a better kind."""
    query = "SELECT won, free_play FROM results WHERE player = ? AND result_id = ?"
    earlier = db.execute(query, [player, result.result_id]).fetchone()
    if earlier is None or _merit(*earlier) < _merit(result.won, result.free_play):
        marks = ", ?" * len(result)
        db.execute(f"REPLACE INTO results (player, {COLUMNS}) VALUES (?{marks})", [player, *result])


def _merit(won: bool, free_play: bool) -> int:
    """A loss, then a win in Free Play, then a win by the rules."""
    return 0 if not won else 1 if free_play else 2


def summary(db: sqlite3.Connection, selection: Selection) -> Summary:
    query = f"SELECT {_SUMMARY} {selection.source()}"
    return Summary(*db.execute(query, selection._asdict()).fetchone())


def summaries(db: sqlite3.Connection, selection: Selection) -> dict[str, Summary]:
    query = f"SELECT game, {_SUMMARY} {selection.source()} GROUP BY game"
    return {game: Summary(*figures) for game, *figures in db.execute(query, selection._asdict())}


def everyones(db: sqlite3.Connection) -> Iterator[tuple[str, Result]]:
    """Each result with its player's name, the oldest first."""
    query = f"""SELECT (SELECT name FROM players WHERE players.id = player), {COLUMNS}
        FROM results ORDER BY id"""
    for name, *row in db.execute(query):
        yield name or "", from_row(row)


def erase(db: sqlite3.Connection, player: int, game_id: str | None) -> None:
    query = "DELETE FROM results WHERE player = ? AND game = coalesce(?, game)"
    db.execute(query, [player, game_id])


def clock_text(seconds: float) -> str:
    """Such as 5:07, or 1:05:07."""
    minutes, second = divmod(int(seconds), 60)
    hours, minute = divmod(minutes, 60)
    return f"{hours}:{minute:02}:{second:02}" if hours else f"{minute}:{second:02}"
