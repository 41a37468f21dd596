"""Reading a file within a limit, and writing one so that it is either whole or as it was."""

import os
import stat
from contextlib import suppress
from pathlib import Path

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted


def shown_name(path: str | Path) -> str:
    """A file's name, fit for a one-line message."""
    return quoted(Path(path).name or str(path))


def cause(error: Exception) -> str:
    """The system's words for an error, without its number and path."""
    return getattr(error, "strerror", None) or str(error)


def cannot_open(path: str | Path, error: Exception) -> InputError:
    text = _("cannot open {file}: {why}")
    return InputError(text.format(file=shown_name(path), why=cause(error)))


def first_bytes(path: str | Path, count: int) -> bytes:
    if not stat.S_ISREG(os.stat(path).st_mode):  # reading a pipe could wait for ever
        raise InputError(_("it is not an ordinary file"))
    with open(path, "rb") as file:
        return file.read(count)


def write_atomically(path: str | Path, content: bytes) -> None:
    """Raises InputError with the cause, and then any earlier file is untouched."""
    try:
        _replace(Path(os.path.realpath(path)), content)
    except (OSError, ValueError) as error:
        raise InputError(
            _("cannot write {file}: {why}").format(file=shown_name(path), why=cause(error))
        ) from error


def _replace(target: Path, content: bytes) -> None:
    exists = target.exists()
    if exists and not target.is_file():
        raise InputError(_("it is not an ordinary file"))
    if exists and not os.access(target, os.W_OK):
        raise InputError(_("it is read-only"))
    draft = target.with_name(f".solitaire-{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        if exists:
            with suppress(OSError):  # some file systems have no modes
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
        draft.replace(target)
    finally:
        with suppress(OSError):
            draft.unlink()
