"""Definitions from outside: a file or a text, with every mistake named."""

import hashlib
import json
import os
import stat
from pathlib import Path

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions import limits
from solitaire_qt.model.definitions.loader import game_of, id_of, parse_table, with_parents
from solitaire_qt.model.definitions.merging import Table
from solitaire_qt.model.definitions.node import DefinitionError, Node
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game, shipped_table
from solitaire_qt.model.names import find_game

_MOST_BYTES = limits.KILOBYTES * 1024
_ONLY_WORDS = ("aliases", "summary", "tip", "note", "origin", "popular")


def read_definition(path: str | Path) -> Game:
    """Raises InputError with the file, the key and the cause."""
    text = read_text(path)
    try:
        return parse_definition(text)
    except ValueError as error:
        raise _in_file(path, str(error)) from None


def read_text(path: str | Path) -> str:
    """Of a definition, right or wrong. Raises InputError with the file and the cause."""
    try:
        if not stat.S_ISREG(os.stat(path).st_mode):  # reading a pipe could wait for ever
            raise InputError(_("it is not an ordinary file"))
        with open(path, "rb") as file:
            content = file.read(_MOST_BYTES + 1)
        _check_size(len(content))
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        why = _("it is not text in UTF-8; save it with that encoding")
    except OSError as error:
        why = error.strerror or str(error)
    except ValueError as error:
        why = str(error)
    raise _in_file(path, why)


def _in_file(path: str | Path, why: str) -> InputError:
    return InputError(_("{file}: {why}").format(file=os.fspath(path), why=why))


def parse_definition(text: str) -> Game:
    """Raises DefinitionError. A definition that is just a shipped one gives the shipped game."""
    table = whole_table(text)
    game_id = id_of(Node(table))
    if game_id in GAME_IDS and repr(table) == repr(shipped_table(game_id)):
        return get_game(game_id)
    # With a digest of the rules in its id, games that differ never share records or verdicts.
    rules = json.dumps(
        {key: each for key, each in table.items() if key not in _ONLY_WORDS}, default=str
    )
    return game_of(table, f"{game_id}~{hashlib.sha256(rules.encode()).hexdigest()[:12]}")


def whole_table(text: str) -> Table:
    """With nothing left to a parent, and only its outermost keys checked."""
    _check_size(len(text))
    return with_parents(parse_table(text), _parent)


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        raise DefinitionError("", _("it is larger than {size} kB").format(size=limits.KILOBYTES))


def _parent(name: str) -> Table:
    return shipped_table(find_game(name).id)
