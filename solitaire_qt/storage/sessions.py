"""Games in the database: the positions in progress, and those that were displaced."""

import os
import sqlite3
import time
from typing import NamedTuple

from solitaire_qt.model.daily import ID_PREFIX, Daily, daily_of
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.moves import format_line
from solitaire_qt.model.session import Origin, Session, Step
from solitaire_qt.storage import definitions, notation

RECENT_GAMES = 12
_NEXT_TURN = "(SELECT coalesce(max(turn), 0) + 1 FROM sessions)"
_IS_DAILY = f"(result_id GLOB '{ID_PREFIX}*')"


class Slot(NamedTuple):
    """Holds one position in progress. A game has one for daily deals beside the player's own."""

    game_id: str
    daily: bool = False

    @classmethod
    def of(cls, session: Session) -> "Slot":
        return cls(session.game.id, session.result_id.startswith(ID_PREFIX))


class RecentGame(NamedTuple):
    id: str
    game_id: str
    deal: int
    moves: int
    won: bool
    when: float  # it was displaced, in seconds since 1970; 0 if it is still its game's position
    daily: Daily | None = None


class Tracker:
    """What was last stored of one session, so that only the difference need be written."""

    def __init__(self, player: int, revision: str = "") -> None:
        self.player = player
        self.revision = revision  # of the stored row, as we last read or wrote it
        self.started = False
        self.won = False
        self.has_moved = False  # the player's first move in it has been seen
        self.seconds = 0.0
        self._loaded = revision
        self._signature = os.urandom(8).hex()
        self._writes = 0
        self._steps: list[Step] = []
        self._progress: object = None

    def wrote_or_loaded(self, revision: str) -> bool:
        """False for the work of another copy of the program."""
        return revision == self._loaded or revision.startswith(self._signature)

    def next_revision(self) -> str:
        self._writes += 1
        self.revision = f"{self._signature}-{self._writes}"
        return self.revision

    def stored_steps(self, session: Session) -> int:
        # A step is replaced together with all after it, so the search can start at the end.
        count = min(len(self._steps), len(session.steps))
        while count and self._steps[count - 1] is not session.steps[count - 1]:
            count -= 1
        return count

    def is_behind(self, session: Session) -> bool:
        """Whether more than the clock has changed."""
        same_steps = self.stored_steps(session) == len(self._steps) == len(session.steps)
        return not same_steps or self._progress != _progress(session)

    def catch_up(self, session: Session) -> None:
        kept = self.stored_steps(session)
        self._steps[kept:] = session.steps[kept:]
        self._progress = _progress(session)
        self.started = self.started or session.started
        self.won = session.won
        self.seconds = session.seconds


def _progress(session: Session) -> object:
    return session.cursor, session.timed, frozenset(session.aids), session.start_options


def revision(db: sqlite3.Connection, session_id: str) -> str | None:
    found = db.execute("SELECT revision FROM sessions WHERE id = ?", [session_id]).fetchone()
    return str(found[0]) if found else None


def store(db: sqlite3.Connection, session: Session, tracker: Tracker, played: bool) -> None:
    """Bring the stored session up to date. Unless it was `played`, only its clock has moved."""
    found = revision(db, session.id)
    if found == tracker.revision and not tracker.is_behind(session):
        db.execute("UPDATE sessions SET seconds = ? WHERE id = ?", [session.seconds, session.id])
        tracker.seconds = session.seconds
    elif found == tracker.revision:
        _write(db, session, tracker, tracker.stored_steps(session))
    elif found is None or tracker.wrote_or_loaded(found):
        # New, or stale after a failed write or a restored backup.
        _write(db, session, tracker, 0)
        played = True
    elif played:
        # Another copy has played on from the same point. Both lines are kept.
        session.id = os.urandom(16).hex()
        _write(db, session, tracker, 0)
    if played:
        _put_on_table(db, session, tracker.player)


def _write(db: sqlite3.Connection, session: Session, tracker: Tracker, kept: int) -> None:
    tracker.catch_up(session)
    state = {
        "id": session.id,
        "revision": tracker.next_revision(),
        "options": notation.format_options(session.start_options),
        "cursor": session.cursor,
        "seconds": session.seconds,
        "timed": session.timed,
        "aids": " ".join(sorted(session.aids)),
        "moves": session.move_count,
        "started": tracker.started,
        "won": tracker.won,
    }
    changes = ", ".join(f"{name} = :{name}" for name in state if name != "id")
    if not db.execute(f"UPDATE sessions SET {changes} WHERE id = :id", state).rowcount:
        definitions.keep(db, session.game)
        state |= {
            "player": tracker.player,
            "result_id": session.result_id,
            "game": session.game.id,
            "deal": session.deal,
            "pack": notation.format_pack(session.pack),
            "set_up": notation.format_set_up(session),
        }
        db.execute(
            f"INSERT INTO sessions ({', '.join(state)}) VALUES (:{', :'.join(state)})", state
        )
    db.execute("DELETE FROM steps WHERE session = ? AND number >= ?", [session.id, kept])
    db.executemany(
        "INSERT INTO steps (session, number, moves, at, shown) VALUES (?, ?, ?, ?, ?)",
        [
            (session.id, number, format_line(step.moves), step.at, session.is_shown(number))
            for number, step in enumerate(session.steps[kept:], kept)
        ],
    )


def _put_on_table(db: sqlite3.Connection, session: Session, player: int) -> None:
    if position_id(db, player) == session.id:
        return
    shelved = db.execute(
        f"""UPDATE sessions SET shelved = ?, turn = {_NEXT_TURN}
        WHERE player = ? AND game = ? AND {_IS_DAILY} = ? AND shelved IS NULL AND id != ?""",
        [time.time(), player, *Slot.of(session), session.id],
    ).rowcount
    db.execute(
        f"UPDATE sessions SET shelved = NULL, turn = {_NEXT_TURN} WHERE id = ?", [session.id]
    )
    if shelved:
        db.execute(
            """DELETE FROM sessions WHERE player = :player AND shelved IS NOT NULL
            AND NOT waiting AND id NOT IN
            (SELECT id FROM sessions WHERE player = :player AND shelved IS NOT NULL AND started
            ORDER BY turn DESC LIMIT :kept)""",
            {"player": player, "kept": RECENT_GAMES},
        )


def position_id(
    db: sqlite3.Connection, player: int, game_id: str | None = None, daily: bool | None = None
) -> str | None:
    """The id of the position last played: of all, or of one game, daily or not."""
    found = db.execute(
        f"""SELECT id FROM sessions WHERE player = ? AND shelved IS NULL AND turn > 0
        AND game = coalesce(?, game) AND coalesce({_IS_DAILY} = ?, true)
        ORDER BY turn DESC LIMIT 1""",
        [player, game_id, daily],
    ).fetchone()
    return found[0] if found else None


def unfinished_dailies(db: sqlite3.Connection, player: int) -> dict[Daily, str]:
    """Each daily deal whose latest stored attempt is begun and not won, with that attempt's id."""
    query = f"""SELECT CAST(result_id AS TEXT), id, started AND NOT won FROM sessions
        WHERE player = ? AND {_IS_DAILY} ORDER BY turn"""
    latest = {daily_of(each): rest for each, *rest in db.execute(query, [player])}
    return {daily: each for daily, (each, unfinished) in latest.items() if daily and unfinished}


def load(db: sqlite3.Connection, player: int, session_id: str) -> tuple[Session, Tracker] | None:
    """Raises InputError if the stored game does not replay."""
    row = db.execute(
        """SELECT game, deal, options, pack, result_id, revision, cursor, seconds, timed, aids,
        started, set_up FROM sessions WHERE player = ? AND id = ?""",
        [player, session_id],
    ).fetchone()
    if not row:
        return None
    game, deal, options, pack, result_id, stored, cursor, seconds, timed, aids, started = row[:-1]
    query = "SELECT moves, at FROM steps WHERE session = ? ORDER BY number"
    steps = db.execute(query, [session_id]).fetchall()
    query = "SELECT number FROM steps WHERE session = ? AND shown = 1"
    shown = {number for (number,) in db.execute(query, [session_id])}
    definitions.recall(db)  # another copy of the program may have brought it
    try:
        set_up = notation.parse_set_up(row[-1])
        session = notation.dealt(game, deal, notation.parse_options(options), pack, set_up=set_up)
        notation.replay(session, steps, cursor, shown)
        session.origin = Origin.RECORDS
        session.id, session.result_id = session_id, str(result_id)
        # The plus raises TypeError for a clock that is no number.
        session.seconds, session.timed, session.aids = +seconds, bool(timed), set(aids.split())
    except (TypeError, AttributeError, ArithmeticError) as error:  # SQLite does not enforce types
        raise InputError(quoted(str(error))) from error
    tracker = Tracker(player, str(stored))
    tracker.started = bool(started)
    tracker.catch_up(session)
    return session, tracker


def shelve(db: sqlite3.Connection, session_id: str) -> None:
    query = "UPDATE sessions SET shelved = coalesce(shelved, ?) WHERE id = ?"
    db.execute(query, [time.time(), session_id])


def set_waiting(db: sqlite3.Connection, session_id: str, waiting: bool) -> None:
    """A game waits while a file that displaced it is only being looked at."""
    db.execute("UPDATE sessions SET waiting = ? WHERE id = ?", [waiting, session_id])


def waiting_ids(db: sqlite3.Connection, player: int, slot: Slot) -> list[str]:
    query = f"""SELECT id FROM sessions WHERE player = ? AND game = ? AND {_IS_DAILY} = ?
        AND waiting ORDER BY turn"""
    return [each for (each,) in db.execute(query, [player, *slot])]


def recent(db: sqlite3.Connection, player: int, *, positions: bool = False) -> list[RecentGame]:
    """Those that were displaced and, if asked for, each game's own position."""
    rows = db.execute(
        """SELECT id, game, deal, moves, won, coalesce(shelved, 0), CAST(result_id AS TEXT)
        FROM sessions WHERE player = ? AND (shelved IS NOT NULL OR ?) AND started
        ORDER BY turn DESC""",
        [player, positions],
    )
    return [
        RecentGame(session_id, game, deal, moves, bool(won), when, daily_of(result_id))
        for session_id, game, deal, moves, won, when, result_id in rows
    ]


def unfinished_by_game(db: sqlite3.Connection, player: int) -> dict[str, bool]:
    """Each game with a position of the player's own, the latest first, and if it is unfinished."""
    query = f"""SELECT game, started AND NOT won FROM sessions
        WHERE player = ? AND NOT {_IS_DAILY} AND shelved IS NULL ORDER BY turn DESC"""
    return {game: bool(unfinished) for game, unfinished in db.execute(query, [player])}
