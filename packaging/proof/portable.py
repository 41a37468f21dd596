"""The Linux bundle, run where it lies. This is the short proof, which CI runs."""

import tempfile
from pathlib import Path

from proof import playing
from proof.desk import Desk
from proof.program import Program
from recipe import bundle

from solitaire_qt import APP_ID


class Portable(Program):
    def __init__(self, desk: Desk, home: Path) -> None:
        super().__init__(desk, home, home / "config", home / "log")
        self.folder = bundle.folder_for("linux")
        self.launcher = ["env", f"SOLITAIRE_QT_HOME={home}"]

    def command(self, *arguments: str) -> list[str | Path]:
        return [*self.launcher, self.folder / APP_ID, *arguments]

    def start(self, *arguments: str) -> None:
        self.desk.start(*self.command(*arguments))

    def output_of(self, command: str, *arguments: str) -> str:
        return self.desk.output(*self.launcher, self.folder / command, *arguments)

    def name_of(self, path: Path) -> str:
        return str(path)


def prove(desk: Desk) -> None:
    with tempfile.TemporaryDirectory() as home:
        program = Portable(desk, Path(home))
        playing.play_a_move(program, "bundle")
        playing.try_everything(program)
