"""The database's tables (see docs/formats.md), and connections to it."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path

from solitaire_qt.i18n import _

FILE_NAME = "records.sqlite"
VERSION = 1
PATIENCE = 3.0  # seconds to wait for another copy of the program to finish a write

_TABLES = (
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, chosen INTEGER NOT NULL DEFAULT 0,
        vegas INTEGER NOT NULL DEFAULT 0)""",
    """CREATE TABLE sessions (
        id TEXT PRIMARY KEY, player INTEGER NOT NULL, result_id TEXT NOT NULL, game TEXT NOT NULL,
        deal INTEGER NOT NULL, options TEXT NOT NULL, pack TEXT NOT NULL, revision TEXT NOT NULL,
        cursor INTEGER NOT NULL, seconds REAL NOT NULL, timed INTEGER NOT NULL, aids TEXT NOT NULL,
        moves INTEGER NOT NULL, started INTEGER NOT NULL, won INTEGER NOT NULL,
        turn INTEGER NOT NULL DEFAULT 0, shelved REAL) WITHOUT ROWID""",
    """CREATE TABLE steps (
        session TEXT NOT NULL, number INTEGER NOT NULL, moves TEXT NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (session, number)) WITHOUT ROWID""",
    """CREATE TRIGGER steps_go_with_session AFTER DELETE ON sessions
        BEGIN DELETE FROM steps WHERE session = old.id; END""",
    """CREATE TABLE results (
        id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER NOT NULL, result_id TEXT NOT NULL,
        game TEXT NOT NULL, deal INTEGER NOT NULL, won INTEGER NOT NULL, score INTEGER NOT NULL,
        scoring TEXT NOT NULL, moves INTEGER NOT NULL, seconds REAL NOT NULL,
        timed INTEGER NOT NULL, free_play INTEGER NOT NULL, aids TEXT NOT NULL,
        options TEXT NOT NULL, start_options TEXT NOT NULL, pack TEXT, finished REAL NOT NULL,
        UNIQUE (player, result_id))""",
    # Every figure of the statistics comes from this index alone, in order.
    """CREATE INDEX results_figures ON results
        (player, free_play, game, scoring, won, timed, seconds, moves, score, aids, finished)""",
    """CREATE TABLE vegas (
        player INTEGER NOT NULL, result_id TEXT NOT NULL, score INTEGER NOT NULL,
        PRIMARY KEY (player, result_id)) WITHOUT ROWID""",
)


class NewerVersionError(Exception):
    """The database was written by a later version of the program."""


def version(db: sqlite3.Connection) -> int:
    """0 for a database without tables. Raises NewerVersionError."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > VERSION:
        raise NewerVersionError
    return found


def create(db: sqlite3.Connection) -> None:
    with db:
        db.execute("BEGIN IMMEDIATE")
        if version(db) == VERSION:  # another copy was quicker
            return
        for statement in _TABLES:
            db.execute(statement)
        db.execute("INSERT INTO players (id, name) VALUES (1, ?)", [_("Player")])
        db.execute(f"PRAGMA user_version = {VERSION}")


def connect(place: Path | str, uri: bool = False) -> sqlite3.Connection:
    db = sqlite3.connect(place, timeout=PATIENCE, isolation_level=None, uri=uri)
    # SQLite cannot tell that a byte of text was spoiled, and it should not cost all the rest.
    db.text_factory = lambda text: text.decode(errors="replace")
    return db


def in_memory() -> sqlite3.Connection:
    return connect(":memory:")


def use_write_ahead_log(db: sqlite3.Connection) -> None:
    """With this log a step survives a killed process without waiting for the disk."""
    # SQLite does not wait its turn for this change, as it does for others.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if error_code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    db.execute("PRAGMA synchronous = NORMAL")


def open_for_reading(path: Path) -> sqlite3.Connection:
    """A connection that changes nothing, even to a full disk or a read-only folder."""
    # The log needs a shared index file: make one, else borrow one, else there is no log.
    for way in ("mode=ro", "mode=ro&readonly_shm=1"):
        with suppress(sqlite3.OperationalError):
            return _open_uri(path, way)
    return _open_uri(path, "mode=ro&immutable=1")


def _open_uri(path: Path, query: str) -> sqlite3.Connection:
    # An empty authority is put first, or SQLite would refuse the host of a network share.
    place = path.absolute().as_uri().removeprefix("file:").removeprefix("///")
    uri = f"file://{'' if place.startswith('/') else '/'}{place}?{query}"
    db = connect(uri, uri=True)
    try:
        version(db)
    except BaseException:
        db.close()
        raise
    return db


def is_sound(db: sqlite3.Connection) -> bool:
    """Whether it is one of ours and undamaged. This reads all of it."""
    with closing(in_memory()) as fresh:
        create(fresh)
        expected = _columns(fresh)
    try:
        return (
            version(db) == VERSION
            and _columns(db) >= expected
            and db.execute("PRAGMA integrity_check(1)").fetchall() == [("ok",)]
            and db.execute("SELECT count(*) FROM players").fetchone()[0] > 0
        )
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if is_environmental(error):
            raise
        return False


def _columns(db: sqlite3.Connection) -> set[tuple[str, str, str, int]]:
    query = """SELECT tables.name, columns.name, columns.type, columns.pk
        FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns"""
    return set(db.execute(query))


def is_sound_file(path: Path) -> bool:
    try:
        with closing(open_for_reading(path)) as db:
            return is_sound(db)
    except (sqlite3.DatabaseError, UnicodeError) as error:
        if is_environmental(error):
            raise
        return False


def error_code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def is_environmental(error: Exception) -> bool:
    """Whether the fault lies with the disk, the folder or another program, and not in the file."""
    return isinstance(error, OSError) or error_code(error) in (
        sqlite3.SQLITE_BUSY,
        sqlite3.SQLITE_CANTOPEN,
        sqlite3.SQLITE_FULL,
        sqlite3.SQLITE_IOERR,
        sqlite3.SQLITE_LOCKED,
        sqlite3.SQLITE_PERM,
        sqlite3.SQLITE_PROTOCOL,
        sqlite3.SQLITE_READONLY,
    )
