"""The game's clock."""

import time

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from solitaire_qt.model.session import Session


class Clock(QObject):
    """Adds the time that passes to a session. It wakes once a second, and never while stopped."""

    ticked = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._session: Session | None = None
        self._read_at = 0.0
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def running(self) -> bool:
        return self._session is not None

    def run_for(self, session: Session | None) -> None:
        """Count for this session from now on; None stops the clock."""
        if session is not self._session:
            self.catch_up()
            self._session = session
            self._wait()

    def catch_up(self) -> None:
        now = time.monotonic()
        if self._session:
            # A gap far longer than a tick means that the computer slept.
            self._session.seconds += min(now - self._read_at, 5.0)
        self._read_at = now

    def _wait(self) -> None:
        if self._session:
            self._timer.start(1005 - int(self._session.seconds % 1 * 1000))
        else:
            self._timer.stop()

    def _tick(self) -> None:
        self.catch_up()
        self._wait()
        self.ticked.emit()
