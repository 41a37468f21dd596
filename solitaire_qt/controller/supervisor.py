"""Starts, watches and ends a child process: the solver, the import worker or the audio worker."""

from __future__ import annotations

from collections.abc import Callable

from PySide6 import QtCore  # whose QProcess loads on first use, and not at start-up
from PySide6.QtCore import QObject, Signal


class Supervisor(QObject):
    """Has one process at a time. Nothing more is heard of one that it has stopped."""

    received = Signal(object)  # bytes from its standard output
    ended = Signal()  # by itself: it finished, crashed or could not start

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.process: QtCore.QProcess | None = None

    def start(self, launch: Callable[..., None], *args: str) -> None:
        """`launch` gets a new QProcess and the arguments, and starts it."""
        self.stop()
        self.process = process = QtCore.QProcess(self)
        process.readyReadStandardOutput.connect(self._read)
        process.stateChanged.connect(self._state_changed)
        launch(process, *args)

    def write(self, data: bytes) -> None:
        if self.process:
            self.process.write(data)

    def stop(self) -> None:
        """Kill the process without waiting, since a large one is slow to go."""
        process, self.process = self.process, None
        if process:
            process.readyReadStandardOutput.disconnect(self._read)
            process.stateChanged.disconnect(self._state_changed)
            if process.state() is QtCore.QProcess.ProcessState.NotRunning:
                process.deleteLater()
            else:
                process.finished.connect(process.deleteLater)
                process.kill()

    def close(self) -> None:
        """Stop and wait, so that the supervisor may be deleted."""
        self.stop()
        for process in self.children():
            assert isinstance(process, QtCore.QProcess)
            end_process(process)

    def _read(self) -> None:
        if self.process:
            self.received.emit(bytes(self.process.readAllStandardOutput().data()))

    def _state_changed(self, state: QtCore.QProcess.ProcessState) -> None:
        # Qt has read the last of the output by now.
        if state is QtCore.QProcess.ProcessState.NotRunning:
            self.stop()
            self.ended.emit()


def end_process(process: QtCore.QProcess) -> None:
    """Kill it, without any signal of that, and wait."""
    if process.state() is not QtCore.QProcess.ProcessState.NotRunning:
        process.blockSignals(True)
        process.kill()
        process.waitForFinished(1000)
    process.deleteLater()
