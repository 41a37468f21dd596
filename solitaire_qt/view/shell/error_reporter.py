"""What becomes of an error that nothing expected. The work is imported only when one happens."""

from __future__ import annotations

import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt, Signal, qVersion
from PySide6.QtWidgets import QWidget

from solitaire_qt import APP_NAME, __version__, folders
from solitaire_qt.i18n import _

if TYPE_CHECKING:
    from PySide6.QtWidgets import QMessageBox

LOG_NAME = "errors.log"
MOST_DIALOGS = 3
_LOG_BYTES = 500_000


class ErrorReporter(QObject):
    """Logs each distinct error once, stores the game, and tells the player."""

    _logged = Signal(str, str)  # the traceback, and a sentence on where it is

    def __init__(self) -> None:
        super().__init__()
        self._window: QWidget | None = None
        self._store_game: Callable[[], None] | None = None
        self._seen: set[object] = set()
        self._dialogs = 0
        self._box: QMessageBox | None = None
        # Queued: the error may come from another thread, or from the middle of painting.
        self._logged.connect(self._tell, Qt.ConnectionType.QueuedConnection)
        sys.excepthook = self._report
        threading.excepthook = lambda it: self._report(it.exc_type, it.exc_value, it.exc_traceback)

    def attach(self, window: QWidget, store_game: Callable[[], None]) -> None:
        self._window, self._store_game = window, store_game

    def _report(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        if not issubclass(kind, Exception):
            return
        import traceback

        places = [(frame.f_code, line) for frame, line in traceback.walk_tb(trace)]
        identity = (kind, *places[-1:])
        if identity in self._seen:
            return
        self._seen.add(identity)
        details = "".join(traceback.format_exception(kind, error, trace))
        with suppress(OSError, ValueError):
            print(details, end="", file=sys.stderr)
        if sys._getframe().f_back is None:
            # Python is on its way out, so there will be no event loop but this one.
            self._stored()
            headline = _("{program} met an unexpected error, and has to close.")
            self._message(headline, _log(details), details).exec()
        else:
            self._logged.emit(details, _log(details))

    def _tell(self, details: str, where: str) -> None:
        headline = _("{program} met an unexpected error. Your game is stored, and you can play on.")
        if not self._stored():
            headline = _("{program} met an unexpected error. Your last move may not be stored.")
        if self._box or self._dialogs >= MOST_DIALOGS:
            return
        self._dialogs += 1
        self._box = self._message(headline, where, details)
        self._box.finished.connect(self._forget_box)
        self._box.open()

    def _stored(self) -> bool:
        try:
            if self._store_game:
                self._store_game()
        except Exception:
            return False
        return True

    def _forget_box(self) -> None:
        if self._box:
            self._box.deleteLater()
        self._box = None

    def _message(self, headline: str, where: str, details: str) -> QMessageBox:
        from PySide6.QtWidgets import QMessageBox

        box = QMessageBox(self._window)
        box.setWindowTitle(_("Unexpected Error"))
        box.setIcon(QMessageBox.Icon.Critical)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        box.setText(f"{headline.format(program=APP_NAME)}\n\n{where}")
        box.setDetailedText(details)
        box.setDefaultButton(box.addButton(QMessageBox.StandardButton.Ok))
        box.setEscapeButton(QMessageBox.StandardButton.Ok)
        return box


def _log(details: str) -> str:
    """Write the error down, and give a sentence that says where."""
    path = folders.log_folder() / LOG_NAME
    try:
        _append(path, details)
    except OSError as error:
        return _("The details could not be written to {path}: {why}").format(
            path=path, why=error.strerror or error
        )
    return _("The details are in this file:\n{path}").format(path=path)


def _append(path: Path, details: str) -> None:
    from datetime import datetime

    path.parent.mkdir(parents=True, exist_ok=True)
    if path.is_file() and path.stat().st_size > _LOG_BYTES:
        path.replace(path.with_suffix(".old.log"))
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    versions = f"{APP_NAME} {__version__}, Qt {qVersion()}, Python {sys.version.split()[0]}"
    with path.open("a", encoding="utf-8", errors="backslashreplace") as log:
        log.write(f"{now} {versions}, {sys.platform}\n{details}\n")
