"""When the game's clock runs, and when its time is stored."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Signal

from solitaire_qt.controller.clock import Clock
from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.model.session import Session
from solitaire_qt.storage.store import Store

_SECONDS_BETWEEN_STORES = 3


class Hold(Enum):
    """Why the player cannot play."""

    PAUSE = auto()
    AWAY = auto()  # the window is minimised, or closed
    DIALOG = auto()
    REPLAY = auto()
    DEAD_END = auto()


class Timekeeper(QObject):
    """The clock runs from a game's first move to its win, while nothing holds it."""

    ticked = Signal()

    def __init__(self, store: Store, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._store = store
        self._preferences = preferences
        self._session: Session | None = None
        self._holds: set[Hold] = set()
        self._clock = Clock(self)
        self._clock.ticked.connect(self._tick)
        self.catch_up = self._clock.catch_up
        preferences.changed.connect(self._preferences_changed)

    def follow(self, session: Session | None) -> None:
        """Call it after each change to the game, which ends any replay or dead end."""
        self._session = session
        self._holds -= {Hold.REPLAY, Hold.DEAD_END}
        self._run()

    def hold(self, why: Hold, held: bool = True) -> None:
        was_running = self._clock.running
        self._holds = self._holds | {why} if held else self._holds - {why}
        self._run()
        if self._session and was_running and not self._clock.running:
            self._store.sync(self._session)

    def _run(self) -> None:
        session = self._session
        is_in_play = session and session.started and not session.won and not self._holds
        self._clock.run_for(session if is_in_play and self._preferences.now.timer else None)

    def _tick(self) -> None:
        if self._session and int(self._session.seconds) % _SECONDS_BETWEEN_STORES == 0:
            self._store.sync(self._session)
        self.ticked.emit()

    def _preferences_changed(self, names: set[str]) -> None:
        session = self._session
        if "timer" in names and session and not session.won:
            self._clock.run_for(None)
            unused = not (session.started or session.seconds)
            session.timed = self._preferences.now.timer and unused
            if session.started:
                session.seconds = 0.0
            self._run()
            self._store.sync(session)
