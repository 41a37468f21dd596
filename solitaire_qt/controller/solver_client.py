"""The window's end of the solver's process."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from PySide6 import QtCore  # whose QProcess loads on first use, and not at start-up
from PySide6.QtCore import QObject

from solitaire_qt import WORKER_FLAG
from solitaire_qt.controller.processes import start_module
from solitaire_qt.model.game import Game

_TRIES = 2


class Priority(IntEnum):
    """There is one job for each priority. The lowest number runs, and the others wait."""

    REQUEST = 0  # the player is waiting
    DEAD_END = 1
    VERDICT = 2
    DEAL = 3


class Job(NamedTuple):
    function: str  # of `solver.worker`, which passes it the game and then the arguments
    game: Game
    args: tuple[object, ...]
    done: Callable[[Any], None]  # gets the answer, or None if the solver keeps dying
    keywords: Mapping[str, object] = {}


class SolverClient(QObject):
    """Starts the process at the first job, and cancels a job by ending the process."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: QtCore.QProcess | None = None
        self._jobs: dict[Priority, Job] = {}
        self._running: Job | None = None
        self._deaths = 0

    def busy_with(self, lane: Priority) -> bool:
        return lane in self._jobs

    def ask(self, lane: Priority, job: Job) -> None:
        self._jobs[lane] = job
        self._run_next()

    def cancel(self, *priorities: Priority) -> None:
        for priority in priorities:
            self._jobs.pop(priority, None)
        self._run_next()

    def close(self) -> None:
        self._jobs.clear()
        self._end_process()
        for process in self.findChildren(QtCore.QProcess):
            process.waitForFinished(1000)

    def _run_next(self) -> None:
        job = self._jobs[min(self._jobs)] if self._jobs else None
        if job is self._running:
            return
        if self._running:
            self._end_process()
        self._running = job
        if job:
            from solitaire_qt.solver.worker import encode

            process = self.process or self._start_process()
            process.write(encode((job.function, job.game.id, job.args, dict(job.keywords))))

    def _start_process(self) -> QtCore.QProcess:
        self.process = process = QtCore.QProcess(self)
        process.setProcessChannelMode(QtCore.QProcess.ProcessChannelMode.ForwardedErrorChannel)
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._state_changed)
        start_module(process, "solitaire_qt.solver.worker", WORKER_FLAG, qt=False)
        return process

    def _end_process(self) -> None:
        process, self.process, self._running = self.process, None, None
        if process:
            process.readyReadStandardOutput.disconnect(self._read)
            process.stateChanged.disconnect(self._state_changed)
            if process.state() is QtCore.QProcess.ProcessState.NotRunning:
                process.deleteLater()
            else:
                process.finished.connect(process.deleteLater)
                process.kill()

    def _read(self) -> None:
        from solitaire_qt.solver.worker import decode

        if self.process and self.process.canReadLine():
            self._finish(decode(bytes(self.process.readLine().data())))

    def _state_changed(self, state: QtCore.QProcess.ProcessState) -> None:
        if state is not QtCore.QProcess.ProcessState.NotRunning:
            return
        job = self._running
        self._end_process()
        self._deaths += 1 if job else 0
        if self._deaths >= _TRIES:
            self._running = job
            self._finish(None)
        else:
            self._run_next()

    def _finish(self, answer: object) -> None:
        job, self._running, self._deaths = self._running, None, 0
        self._jobs = {priority: other for priority, other in self._jobs.items() if other is not job}
        if job:
            job.done(answer)
        self._run_next()
