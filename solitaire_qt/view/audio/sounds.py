"""Which sound goes with what happens. A process of its own plays them: see `audio_worker`."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from solitaire_qt.controller.controller import Cause, Change
from solitaire_qt.controller.supervisor import Supervisor
from solitaire_qt.model.moves import Kind

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

    from solitaire_qt.view.shell.protocol import Shell

_TURNS = (Kind.TURN, Kind.FLIP, Kind.OVER, Kind.SQUARE, Kind.FAN)
_RETRY_SECONDS = 30  # after finding no device; headphones may be plugged in later
_START_DELAY_MS = 30


class Sounds(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window.widget)
        self._supervisor = Supervisor(self)
        self._supervisor.ended.connect(self.close)
        # Where nothing is shown, nothing is heard either.
        self.backends = ["NULL"] if QGuiApplication.platformName() == "offscreen" else []
        self._controller = window.controller
        self._started = float("-inf")
        self._first: str | None = None
        self._controller.changed.connect(self._position_changed)
        self._controller.refused.connect(lambda: self.play("refusal"))
        window.end_panels.won.connect(lambda: self.play("win"))
        window.preferences.changed.connect(self._preferences_changed)

    @property
    def worker(self) -> QProcess | None:
        return self._supervisor.process

    def play(self, name: str) -> None:
        if not self._controller.preferences.now.sound:
            return
        if self.worker:
            self._supervisor.write(f"{name}\n".encode())
        elif time.monotonic() - self._started > _RETRY_SECONDS:
            self._first = name
            # The frame that shows the move comes first.
            QTimer.singleShot(_START_DELAY_MS, self, self._start_worker)

    def close(self) -> None:
        self._first = None
        self._supervisor.close()

    def _start_worker(self) -> None:
        from solitaire_qt.view.subprocesses import start_media_worker

        name, self._first = self._first, None
        if name:
            self._started = time.monotonic()
            self._supervisor.start(start_media_worker, "audio", *self.backends)
            self.play(name)

    def _position_changed(self, change: Change) -> None:
        if change.cause is Cause.DEAL:
            if not self._controller.session.cursor:
                self.play("deal")
        elif change.cause is Cause.STEP:
            kind = change.moves[0].kind
            if kind in (Kind.REDEAL, Kind.SHUFFLE):
                self.play("deal")
            elif kind is not Kind.SET:
                self.play("turn" if kind in _TURNS else "drop")
        elif change.cause is not Cause.REPLAY:
            self.play("drop")

    def _preferences_changed(self, names: set[str]) -> None:
        if "sound" in names:
            self.close()
            self._started = float("-inf")
