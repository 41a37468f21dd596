"""An installed copy of the program, wherever it lives."""

import json
import os
import signal
from abc import ABC, abstractmethod
from pathlib import Path

from proof.desk import Desk, wait

from solitaire_qt import APP_ID, WORKER_FLAG

TITLE = "Klondike #1 - "


class Program(ABC):
    """The three folders are given as this machine sees them."""

    def __init__(self, desk: Desk, documents: Path, config: Path, logs: Path) -> None:
        self.desk, self.documents, self.logs = desk, documents, logs
        self.settings = config / "settings.json"

    @abstractmethod
    def start(self, *arguments: str) -> None:
        """Start the window, without waiting for it."""

    @abstractmethod
    def cli(self, *arguments: str) -> str:
        """What the command line prints."""

    @abstractmethod
    def name_of(self, path: Path) -> str:
        """A path as the program sees it."""

    def answer(self, *arguments: str) -> dict:
        return json.loads(self.cli(*arguments, "--json"))

    def processes(self, *, solver: bool) -> list[int]:
        return [
            process
            for process, line in self.desk.processes().items()
            if line.partition("\0")[0].removesuffix(".exe").endswith(APP_ID)
            and (WORKER_FLAG in line) == solver
        ]

    def kill(self) -> None:
        for process in self.processes(solver=False):
            os.kill(process, signal.SIGKILL)
        self._wait_until_gone()

    def quit(self) -> None:
        self.desk.key("ctrl+q")
        self._wait_until_gone()

    def _wait_until_gone(self) -> None:
        wait("the program has ended", lambda: not self.processes(solver=False))
        wait("its window has gone", lambda: not self.desk.windows(TITLE))

    def change_settings(self, **settings: object) -> None:
        stored = json.loads(self.settings.read_text()) if self.settings.exists() else {}
        self.settings.write_text(json.dumps(stored | settings))
