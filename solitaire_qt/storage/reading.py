"""Looking into the database from outside the window, without changing or mending it."""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from typing import TypeVar

from solitaire_qt.folders import data_folder
from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.session import Session
from solitaire_qt.storage import players, results, schema, sessions
from solitaire_qt.storage.files import cause

T = TypeVar("T")


def current_session() -> Session:
    """The game last played in the window. Raises InputError if there is none."""

    def last_played(db: sqlite3.Connection) -> Session | None:
        player, _name = players.last_chosen(db)
        loaded = sessions.load(db, player, sessions.position_id(db, player) or "")
        return loaded[0] if loaded else None

    if session := _read(last_played):
        return session
    raise InputError(_("there is no current game: none has been played in the window yet"))


def all_results() -> list[tuple[str, results.Result]]:
    """Each result with its player's name, the oldest first."""
    return _read(lambda db: list(results.everyones(db))) or []


def _read(work: Callable[[sqlite3.Connection], T]) -> T | None:
    path = data_folder() / schema.FILE_NAME
    try:
        if not path.exists():
            return None
        with closing(schema.open_for_reading(path)) as db:
            db.execute("BEGIN")  # one view, though the window is writing
            found = schema.version(db)
            if found in (0, schema.VERSION):
                return work(db) if found else None
            with closing(schema.in_memory()) as upgraded:
                db.backup(upgraded)
                schema.create(upgraded)
                return work(upgraded)
    except schema.NewerVersionError as error:
        raise InputError(
            _("the records in {file} are from a newer version of Solitaire Qt").format(file=path)
        ) from error
    except (OSError, ValueError, sqlite3.Error) as error:
        raise InputError(
            _("cannot read the records in {file}: {why}").format(file=path, why=cause(error))
        ) from error
