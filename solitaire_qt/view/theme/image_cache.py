"""The images made from a player's file, kept in the cache for the next start."""

import io
import os
import stat
import zipfile
import zlib
from contextlib import suppress
from pathlib import Path
from typing import Literal, NamedTuple

from solitaire_qt import __version__
from solitaire_qt.controller.files import cause, write_atomically
from solitaire_qt.folders import cache_folder
from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError

ImageSet = dict[str, bytes]  # image files: one for each card's number, BACK, or a lone PICTURE
BACK, PICTURE = "back", "picture"
SAMPLE_CARDS = (27, 45, 48)  # the seven of spades, the queen of diamonds and the king of clubs
STEP, MADE, REFUSED = b".", b"+", b"-"  # what the import worker writes
_MOST_CACHED_BYTES = 64 << 20


class ImportRequest(NamedTuple):
    """What to make of a file. A deck's cards get this width; a picture covers this size."""

    kind: Literal["deck", "sample", "picture"]
    path: str
    width: int
    height: int = 0

    def cache_file(self) -> Path:
        """Another name whenever the file changes. Raises InputError if it is not there."""
        try:
            facts = os.stat(self.path)
        except FileNotFoundError as error:
            raise InputError(_("The file is not there.")) from error
        except (OSError, ValueError) as error:
            raise unreadable(error) from error
        if not stat.S_ISREG(facts.st_mode):
            raise InputError(_("It is not an ordinary file."))
        name = ascii((*self, __version__)).encode()
        stamp = f"{zlib.crc32(name):x}-{facts.st_size:x}-{facts.st_mtime_ns:x}"
        return cache_folder() / "albums" / f"{stamp}.zip"


def unreadable(error: Exception) -> InputError:
    return InputError(_("It cannot be read ({cause}).").format(cause=cause(error)))


def pack(album: ImageSet) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, image in album.items():
            archive.writestr(name, image)
    return packed.getvalue()


def unpack(source: Path | io.BytesIO) -> ImageSet | None:
    """None if it is absent or damaged."""
    try:
        with zipfile.ZipFile(source) as archive:
            return {name: archive.read(name) for name in archive.namelist()} or None
    except (OSError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return None


def keep(packed: bytes, file: Path) -> None:
    """Store it and drop the oldest, if the cache can be written at all."""
    with suppress(OSError, InputError):
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, packed)
        total = 0
        for each in sorted(file.parent.iterdir(), key=os.path.getmtime, reverse=True):
            total += each.stat().st_size
            if total > _MOST_CACHED_BYTES:
                each.unlink()
