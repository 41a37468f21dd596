"""An installed copy of the program, wherever it lives."""

import json
import os
import signal
from abc import ABC, abstractmethod
from pathlib import Path

from recipe.product import CLI
from smoke_tests.virtual_display import VirtualDisplay, wait

from solitaire_qt import APP_ID, APP_NAME, WORKER_FLAG
from solitaire_qt.view.subprocesses import MEDIA_WORKER_FLAG

TITLE = "Klondike #1 - "


class Program(ABC):
    """The three folders are given as this machine sees them."""

    def __init__(self, display: VirtualDisplay, documents: Path, config: Path, logs: Path) -> None:
        self.display, self.documents, self.logs = display, documents, logs
        self.settings = config / "settings.json"

    @abstractmethod
    def start(self, *arguments: str) -> None:
        """Start the window, without waiting for it."""

    @abstractmethod
    def output_of(self, command: str, *arguments: str) -> str:
        """Run one of the two commands to its end."""

    @abstractmethod
    def name_of(self, path: Path) -> str:
        """A path as the program sees it."""

    def cli(self, *arguments: str) -> str:
        return self.output_of(CLI, *arguments)

    def answer(self, *arguments: str) -> dict:
        return json.loads(self.cli(*arguments, "--json"))

    def answers(self, *arguments: str) -> list[dict]:
        return [json.loads(line) for line in self.cli(*arguments, "--json").splitlines()]

    def current(self) -> dict:
        return self.answer("show", "--current")

    def processes(self, flag: str | None = None) -> list[int]:
        """The window's process or, given its flag, one that the window has started."""
        found, program = [], CLI if flag == WORKER_FLAG else APP_ID
        for process, line in self.display.processes().items():
            name, *words = line.split("\0")
            role = next((word for word in words if word in (WORKER_FLAG, MEDIA_WORKER_FLAG)), None)
            if name.removesuffix(".exe").endswith(program) and role == flag:
                found.append(process)
        return found

    def kill(self) -> None:
        for process in self.processes():
            os.kill(process, signal.SIGKILL)
        self._wait_until_gone()

    def quit(self) -> None:
        self.display.key("ctrl+q")
        self._wait_until_gone()

    def _wait_until_gone(self) -> None:
        wait("the program has ended", lambda: not self.processes())
        wait("its window has gone", lambda: not self.display.windows(f" - {APP_NAME}$"))

    def use_settings(self, **settings: object) -> None:
        self.settings.parent.mkdir(parents=True, exist_ok=True)
        self.settings.write_text(json.dumps(settings))
