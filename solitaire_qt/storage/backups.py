"""Copies of the database, and putting one in the place of a damaged file."""

import os
import sqlite3
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from solitaire_qt.storage import schema

KEPT = 3
INTERVAL = 600.0  # seconds from one automatic backup to the next
DELAY = 10.0  # from a write to the look at whether one is due, which keeps it clear of a start
_QUICK_SIZE = 2**22  # bytes that can be copied and checked without holding up a quit
_FAULTS = (OSError, sqlite3.Error, schema.NewerVersionError)


class Backups:
    def __init__(self, database: Path) -> None:
        self._database = database
        self._folder = database.with_name("backups")
        self._timer: threading.Timer | None = None
        self._next_look = 0.0
        self.found_damage = False

    def schedule(self) -> None:
        """Called after each write. The copying is done by another thread."""
        if time.monotonic() >= self._next_look:
            self._next_look = time.monotonic() + DELAY + INTERVAL
            self._timer = threading.Timer(DELAY, self.make_if_due)
            self._timer.daemon = True
            self._timer.start()

    def cancel(self) -> None:
        """Returns once no thread has the database open."""
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        self._timer, self._next_look = None, 0.0

    def finish(self) -> None:
        """On quitting after a write: a visit too short for the timer gets its backup now."""
        if self._timer:
            self.cancel()
            with suppress(OSError):
                if self._database.stat().st_size < _QUICK_SIZE or not self.automatic():
                    self.make_if_due()

    def make_if_due(self) -> None:
        # The player hears of a full disk from the database, which it stops too.
        with suppress(*_FAULTS):
            made = self.automatic()
            if made and 0 <= time.time() - made[0].stat().st_mtime < INTERVAL:
                return
            number = int(made[0].stem.removeprefix("auto-")) + 1 if made else 1
            if not self._copy(self._database, self._folder / f"auto-{number:08}.sqlite"):
                self.found_damage = True
                return
            for old in made[KEPT - 1 :]:
                old.unlink()
            for draft in self._folder.glob("*.tmp*"):  # left by a process that was killed
                if time.time() - draft.stat().st_mtime > INTERVAL:
                    draft.unlink()

    def automatic(self) -> list[Path]:
        """The latest first. They are numbered, because a clock can be set back."""
        return sorted(self._folder.glob(f"auto-{'[0-9]' * 8}.sqlite"), reverse=True)

    def make_before_reset(self) -> Path:
        """A backup that is never deleted. Raises OSError or sqlite3.Error."""
        return self._make_lasting("before-reset")

    def make_before_upgrade(self) -> Path:
        """Likewise. The version that wrote the database can still open this copy."""
        return self._make_lasting("before-upgrade")

    def _make_lasting(self, prefix: str) -> Path:
        target = _unused(self._folder, prefix)
        if not self._copy(self._database, target):
            self.found_damage = True
            raise sqlite3.DatabaseError("database disk image is malformed")
        return target

    def mend(self) -> tuple[Path, float | None]:
        """Set the damaged database aside, and put the latest sound backup in its place.

        Gives where the damaged file is now, and when the backup was made, if there is one.
        A backup from a newer version raises NewerVersionError: that version must do the mending.
        """
        self.cancel()
        self.found_damage = False
        # The copy comes first, so that a full disk leaves everything as it was.
        stand_in, made = self._folder / f"{os.urandom(6).hex()}.tmp", None
        upgrades = sorted(self._folder.glob("before-upgrade-*.sqlite"), reverse=True)
        for backup in self.automatic() + upgrades:
            if self._copy(backup, stand_in):
                made = backup.stat().st_mtime
                break
        aside = _unused(self._database.parent, "damaged")
        for suffix in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.rename(f"{self._database}{suffix}", f"{aside}{suffix}")
        self._database.rename(aside)
        if made is not None:
            stand_in.rename(self._database)
        return aside, made

    def _copy(self, source: Path, target: Path) -> bool:
        """False, with nothing written, if the source is damaged."""
        self._folder.mkdir(exist_ok=True)
        draft = self._folder / f"{os.urandom(6).hex()}.tmp"
        try:
            with closing(schema.connect(draft)) as copy:
                with closing(schema.open_for_reading(source)) as original:
                    original.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")  # a backup is a single file
                if not schema.is_sound(copy):
                    return False
            draft.replace(target)
        except (sqlite3.DatabaseError, UnicodeError) as error:
            if schema.is_environmental(error):
                raise
            return False
        finally:
            draft.unlink(missing_ok=True)
        return True


def _unused(folder: Path, prefix: str) -> Path:
    return folder / f"{prefix}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(3).hex()}.sqlite"
