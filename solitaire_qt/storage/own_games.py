"""The player's own games, and the editor's drafts: one definition file each, in the data folder."""

import os
from contextlib import suppress
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

from solitaire_qt.folders import data_folder
from solitaire_qt.i18n import _
from solitaire_qt.model import games
from solitaire_qt.model.definitions.files import read_definition, read_text
from solitaire_qt.model.definitions.writing import format_definition
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.storage.files import cause, shown_name, write_atomically

SUFFIX = ".toml"


class OwnGame(NamedTuple):
    path: Path
    game: Game | None  # None if the file is broken
    problem: str = ""


class Unsaved(NamedTuple):
    """A draft has the name of the game's file that it will replace, if there is one."""

    path: Path
    text: str

    @property
    def original(self) -> Path | None:
        return path if os.path.exists(path := folder() / self.path.name) else None


def folder() -> Path:
    return data_folder() / "games"


def draft_path(original: Path | None) -> Path:
    return folder() / "drafts" / (original.name if original else os.urandom(6).hex() + SUFFIX)


def _files(inside: Path) -> list[Path]:
    try:
        return sorted(
            p for p in inside.iterdir() if p.suffix.lower() == SUFFIX and p.name[0] != "."
        )
    except OSError:
        return []


def scan() -> list[OwnGame]:
    """Afterwards, `get_game` finds each of them."""
    found = [_read(path, _stamp(path)) for path in _files(folder())]
    for each in found:
        if each.game and each.game.is_own:
            games.remember(each.game.id, each.game)
    return [each for each in found if not each.game or each.game.is_own]


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_size, status.st_ino
    return ()


@lru_cache(maxsize=1000)
def _read(path: Path, stamp: tuple[int, ...]) -> OwnGame:
    try:
        return OwnGame(path, read_definition(path))
    except InputError as error:
        return OwnGame(path, None, str(error).replace(str(path), path.name, 1))


def drafts() -> list[Unsaved]:
    found = []
    for path in _files(folder() / "drafts"):
        with suppress(InputError):
            found.append(Unsaved(path, read_text(path)))
    return found


def new_path(game: Game) -> Path:
    """Windows has no file called `con` or `aux`, so each name has a number."""
    paths = (folder() / f"{game.plain_id}-{number}{SUFFIX}" for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def write(path: Path, text: str) -> None:
    """Raises InputError with the cause."""
    with suppress(OSError):  # the writing says why
        path.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(path, text.encode(errors="replace"))


def add(game: Game) -> bool:
    """Keep one that came from elsewhere. False if the player has it already."""
    if not game.is_own or any(each.game and each.game.id == game.id for each in scan()):
        return False
    write(new_path(game), format_definition(game))
    return True


def delete(path: Path) -> None:
    """Raises InputError with the cause."""
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        text = _("cannot delete {file}: {why}")
        raise InputError(text.format(file=shown_name(path), why=cause(error))) from error
