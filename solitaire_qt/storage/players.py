"""Named players, and the cumulative Vegas balance of each."""

import sqlite3

from solitaire_qt.i18n import _
from solitaire_qt.model import engine
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.scoring import VEGAS_STAKE
from solitaire_qt.model.session import Session

LONGEST_NAME = 40
_JOINERS = "\u200c\u200d"  # unprintable, but part of Persian spelling and of emoji


def checked_name(text: str) -> str:
    """The name with its spaces tidied. Raises InputError if it cannot be one."""
    name = " ".join(text.split())
    if not name:
        raise InputError(_("A player needs a name."))
    if len(name) > LONGEST_NAME:
        raise InputError(_("A name can have {count} characters.").format(count=LONGEST_NAME))
    if not all(char.isprintable() or char in _JOINERS for char in name):
        raise InputError(_("A name cannot hold control characters."))
    return name


def names(db: sqlite3.Connection) -> dict[int, str]:
    return {player: str(name) for player, name in db.execute("SELECT id, name FROM players")}


def last_chosen(db: sqlite3.Connection) -> tuple[int, str]:
    found = db.execute("SELECT id, name FROM players ORDER BY chosen DESC, id LIMIT 1").fetchone()
    if not found or not isinstance(found[0], int):
        raise sqlite3.DatabaseError("the players are missing")
    return found[0], str(found[1])


def add(db: sqlite3.Connection, player: int, name: str) -> None:
    db.execute("INSERT OR IGNORE INTO players (id, name) VALUES (?, ?)", [player, name])


def choose(db: sqlite3.Connection, player: int) -> None:
    db.execute("UPDATE players SET chosen = (id = ?)", [player])


def rename(db: sqlite3.Connection, player: int, name: str) -> None:
    db.execute("UPDATE OR IGNORE players SET name = ? WHERE id = ?", [name, player])


def carried_balance(db: sqlite3.Connection, player: int, result_id: str) -> int:
    """The Vegas balance without one game's part in it."""
    found = db.execute("SELECT total(vegas) FROM players WHERE id = ?", [player]).fetchone()
    return int(found[0]) - _booked(db, player, result_id)


def book_vegas(db: sqlite3.Connection, player: int, session: Session) -> None:
    """Make the game's part in the balance its present score, whatever was booked before."""
    position = session.position
    if position.option("scoring") is None:
        return
    score = 0
    if position.option("scoring") == "vegas":
        score = -VEGAS_STAKE if session.used_free_play else engine.score(session.game, position)
    if change := score - _booked(db, player, session.result_id):
        db.execute("REPLACE INTO vegas VALUES (?, ?, ?)", [player, session.result_id, score])
        db.execute("UPDATE players SET vegas = vegas + ? WHERE id = ?", [change, player])


def reset_vegas(db: sqlite3.Connection, player: int) -> None:
    """Forget every game but the one in play, whose own score still stands."""
    db.execute(
        """DELETE FROM vegas WHERE player = :player AND result_id NOT IN
        (SELECT result_id FROM sessions WHERE player = :player AND shelved IS NULL)""",
        {"player": player},
    )
    db.execute(
        """UPDATE players SET vegas =
        (SELECT coalesce(sum(score), 0) FROM vegas WHERE player = :player) WHERE id = :player""",
        {"player": player},
    )


def _booked(db: sqlite3.Connection, player: int, result_id: str) -> int:
    query = "SELECT total(score) FROM vegas WHERE player = ? AND result_id = ?"
    return int(db.execute(query, [player, result_id]).fetchone()[0])
