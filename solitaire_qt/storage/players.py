"""Named players, and the cumulative Vegas balance of each."""

import sqlite3

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.session import Origin, Session
from solitaire_qt.storage import identities, vegas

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
    return vegas.balance(db, player) - (vegas.booked(db, player, result_id) or 0)


def book_vegas(db: sqlite3.Connection, player: int, session: Session, join: bool = True) -> None:
    """Bring the deal's part in the balance up to date. One that has none gets one if it may `join`.

    Nothing refunds a stake, and the part of a deal that has its result can only rise.
    """
    before, worth = vegas.booked(db, player, session.result_id), vegas.worth(session)
    if before is None and worth is None:
        return
    known = identities.find(db, player, session.result_id)
    if before is None and (not join or known.ended or (session.started and not known.moved)):
        return
    if session.origin is Origin.FILE and session.started and not session.moved:
        return
    amount = -vegas.stake(session.game) if worth is None else worth
    if before is not None and known.ended:
        amount = max(amount, before)
    vegas.book(db, player, session.result_id, amount)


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
