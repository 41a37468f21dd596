"""Transactions that always succeed: on the disk if they can, and otherwise in memory.

While the disk is out of use, the work done in memory is queued, and is run again on the disk once
that recovers. So a piece of work must be safe to run more than once.
"""

import errno
import os
import sqlite3
import time
from collections.abc import Callable, Hashable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.storage import schema
from solitaire_qt.storage.backups import Backups
from solitaire_qt.storage.files import cause

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]

RETRY_INTERVAL = 30.0
_LOG_PATIENCE = 0.5  # seconds that a result waits for readers to leave the log
_FAULTS = (OSError, sqlite3.Error, UnicodeDecodeError, schema.NewerVersionError)


class Database:
    def __init__(self, folder: Path, notify: Callable[[str], None]) -> None:
        self._path = folder / schema.FILE_NAME
        self._notify = notify
        self._backups = Backups(self._path)
        self._disk: sqlite3.Connection | None = None
        self._inode = 0
        self._memory: sqlite3.Connection | None = None
        self._queue: list[Work[object]] = []
        self._queued_keys: set[Hashable] = set()
        self._next_retry = 0.0
        self._log_holds_result = False
        self._told: set[str] = set()
        self._news: list[str] = []

    def read(self, work: Work[T]) -> T:
        return self._run(work, "BEGIN")

    def write(self, work: Work[T], key: Hashable = None, *, durable: bool = False) -> T:
        """Work with the same key does the same thing, so a run of it is queued only once.

        What is `durable` goes into the main file and onto the disk before this returns.
        """
        if self._memory and time.monotonic() >= self._next_retry:
            self._return_to_disk()
        done = self._run(work, "BEGIN IMMEDIATE")
        if not self._memory:
            if durable or self._log_holds_result:
                self._empty_log(_LOG_PATIENCE if durable else 0)
            self._backups.schedule()
        elif key is None:
            self._queue.append(work)
            self._queued_keys.clear()
        elif key not in self._queued_keys:
            self._queue.append(work)
            self._queued_keys.add(key)
        return done

    def back_up_before_reset(self) -> Path:
        """Raises InputError if no backup can be made."""
        try:
            if self._memory and not self._return_to_disk():
                raise OSError(_("the records cannot be written at present"))
            return self._backups.make_before_reset()
        except _FAULTS as error:
            raise InputError(
                _("Nothing was reset, because no backup could be made: {why}.").format(
                    why=cause(error)
                )
            ) from error

    def close(self) -> None:
        if self._memory and self._queue:
            self._return_to_disk()
        self._backups.finish()
        self._close_disk()
        if self._memory:
            self._memory.close()
            self._memory = None

    def _empty_log(self, patience: float) -> None:
        self._log_holds_result = not (self._disk and schema.empty_log(self._disk, patience))

    def _run(self, work: Work[T], begin: str) -> T:
        try:
            if not self._memory:
                try:
                    return self._on_disk(work, begin)
                except _FAULTS as error:
                    self._leave_disk(error)
            return self._in_memory(work, begin)
        finally:
            # Last, because showing a message may run an event loop that calls us again.
            while self._news:
                self._notify(self._news.pop(0))

    def _on_disk(self, work: Work[T], begin: str) -> T:
        if not self._backups.found_damage:
            try:
                return _transact(self._connection(), work, begin)
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                if schema.is_environmental(error):
                    raise
        self._close_disk()
        self._backups.found_damage = False
        # Checked afresh, for another copy of the program may have mended it already.
        if self._path.exists() and not schema.is_sound_file(self._path):
            self._mend()
        return _transact(self._connection(), work, begin)

    def _connection(self) -> sqlite3.Connection:
        if self._disk and _inode(self._path) == self._inode:
            return self._disk
        self._close_disk()  # the file was deleted or replaced: what we wrote to it would be lost
        self._path.parent.mkdir(parents=True, exist_ok=True)
        existed = self._path.exists()
        self._disk = db = schema.connect(self._path)
        self._inode = _inode(self._path)
        found = schema.version(db)
        if found == 0 and existed and self._backups.automatic():
            raise sqlite3.DatabaseError("the database has been emptied")
        schema.use_write_ahead_log(db)
        if found != schema.VERSION:
            schema.upgrade(db, self._backups.make_before_upgrade)
            self._log_holds_result = found > 0
        return db

    def _close_disk(self) -> None:
        if self._disk:
            self._disk.close()
            self._disk = None

    def _mend(self) -> None:
        aside, made = self._backups.mend()
        message = (
            _(
                "Your records were damaged, and there was no backup, so they start afresh."
                " The damaged file is kept as {file}."
            )
            if made is None
            else _(
                "Your records were damaged, so the backup of {date} has taken their place."
                " The damaged file is kept as {file}."
            )
        )
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(made))
        self._news.append(message.format(date=date, file=aside))

    def _leave_disk(self, error: Exception) -> None:
        self._close_disk()
        self._next_retry = time.monotonic() + RETRY_INTERVAL
        self._memory = schema.in_memory()
        with suppress(*_FAULTS), closing(schema.open_for_reading(self._path)) as disk:
            disk.backup(self._memory)
        topic = "newer" if isinstance(error, schema.NewerVersionError) else "unwritable"
        if topic not in self._told:
            self._told.add(topic)
            self._news.append(_explained(error, self._path.parent))

    def _in_memory(self, work: Work[T], begin: str) -> T:
        assert self._memory
        try:
            schema.create(self._memory)  # the copy may be blank, or of an older version
            return _transact(self._memory, work, begin)
        except _FAULTS:  # the disk's damage came along
            self._memory.close()
            self._memory = schema.in_memory()
            schema.create(self._memory)
            return _transact(self._memory, work, begin)

    def _return_to_disk(self) -> bool:
        def catch_up(db: sqlite3.Connection) -> None:
            for work in self._queue:
                work(db)

        assert self._memory
        try:
            self._on_disk(catch_up, "BEGIN IMMEDIATE")
        except _FAULTS:
            self._close_disk()
            self._next_retry = time.monotonic() + RETRY_INTERVAL
            return False
        self._empty_log(_LOG_PATIENCE)
        self._memory.close()
        self._memory = None
        self._queue.clear()
        self._queued_keys.clear()
        return True


def _transact(db: sqlite3.Connection, work: Work[T], begin: str) -> T:
    with db:
        db.execute(begin)
        schema.version(db)  # a newer program may have upgraded the file since we opened it
        return work(db)


def _inode(path: Path) -> int:
    try:
        return os.stat(path).st_ino
    except OSError:
        return -1


def _explained(error: Exception, folder: Path) -> str:
    code, number = schema.error_code(error), getattr(error, "errno", None)
    if isinstance(error, schema.NewerVersionError):
        message = _(
            "The records in {folder} are from a newer version of Solitaire Qt, and are left"
            " untouched. You can play, but this version will not keep your games and scores."
        )
    elif code == sqlite3.SQLITE_FULL or number == errno.ENOSPC:
        message = _(
            "The disk that holds {folder} is full. You can play on: your games and scores will"
            " be stored if you make room before you quit."
        )
    elif code == sqlite3.SQLITE_READONLY or number in (errno.EACCES, errno.EROFS):
        message = _(
            "The folder {folder} is read-only. You can play on: your games and scores will"
            " be stored if that is put right before you quit."
        )
    else:
        message = _(
            "Nothing can be written to {folder} ({why}); the disk may be full or read-only."
            " You can play on: your games and scores will be stored if that is put right before"
            " you quit."
        )
    return message.format(folder=folder, why=cause(error))
