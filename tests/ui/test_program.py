"""The program as a process: its arguments, and what `kill -9` leaves behind."""

import json
import os
import random
import subprocess
import sys
import time
from pathlib import Path

import pytest

from solitaire_qt import __version__

KILLS = int(os.environ.get("SOLITAIRE_QT_KILLS", "3"))


def run(*arguments, module="solitaire_qt", **environment):
    command = [sys.executable, "-m", module, *arguments]
    return subprocess.run(
        command, capture_output=True, text=True, env=os.environ | environment, timeout=60
    )


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--game bridge", "bridge"),
        ("--deal 0", "out of range"),
        ("--deal 2147483648", "out of range"),
        ("--game golf --set draw=3", "draw"),
        ("--set draw=2", "no value"),
        ("--set draw", "NAME=VALUE"),
        ("nowhere.solitaire", "nowhere.solitaire"),
        ("a.solitaire --deal 1", "cannot be combined"),
        ("--colour", "--colour"),
    ],
)
def test_a_bad_argument_gets_one_line_and_status_2(arguments, cause):
    said = run(*arguments.split())
    assert said.returncode == 2
    assert len(said.stderr.splitlines()) == 1 and cause in said.stderr


def test_version_and_help_need_no_screen():
    assert run("--version", QT_QPA_PLATFORM="none").stdout == f"Solitaire Qt {__version__}\n"
    assert "--deal N" in run("--help", QT_QPA_PLATFORM="none").stdout


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_is_a_message_and_not_an_abort():
    said = run(QT_QPA_PLATFORM="", DISPLAY="", WAYLAND_DISPLAY="")
    assert said.returncode == 1 and "no display" in said.stderr
    said = run(QT_QPA_PLATFORM="no-such-plugin")
    assert said.returncode == 1 and len(said.stderr.splitlines()) == 1


def test_options_from_the_command_line_join_a_resumed_game(launch):
    player = launch("klondike", 1)
    player.key("D")
    player.window.close()
    assert launch(options={"draw": "3"}).line() == "turn set:draw=3"


WINDOW_PLAYER = """
import json, sys
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.view.shell.application import make_window
application = QApplication([])
window = make_window(LaunchRequest.checked(None, sys.argv[1], None, json.loads(sys.argv[2])))
window.show()
window.activateWindow()
QTest.qWaitForWindowActive(window)
while sys.argv[3] == "D":
    QTest.keyClick(window.table, Qt.Key.Key_D)
    print(window.controller.session.move_count, flush=True)
    application.processEvents()
QTest.keyClick(window.table, Qt.Key.Key_W)
QTest.qWait(800)
print(window.controller.dealing.solver.process.processId(), flush=True)
application.exec()
"""


def window_process(game, options, key):
    command = [sys.executable, "-c", WINDOW_PLAYER, game, json.dumps(options), key]
    return subprocess.Popen(command, stdout=subprocess.PIPE, text=True)


def test_a_killed_window_loses_no_finished_step(tmp_path):
    chance, saved = random.Random(4), tmp_path / "now.solitaire"
    for _kill in range(KILLS):
        with window_process("klondike", {}, "D") as process:
            first = process.stdout.readline()
            time.sleep(chance.uniform(0, 0.05))
            process.kill()
            finished = int([first, *process.stdout.readlines()][-1])
        assert (
            run("show", "--current", "--save", str(saved), module="solitaire_qt.cli").returncode
            == 0
        )
        assert json.loads(saved.read_text())["cursor"] in (finished, finished + 1)
    assert run("scores", "--json", module="solitaire_qt.cli").stdout == ""


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
def test_the_solver_runs_low_without_qt_and_dies_with_the_window(qtbot):
    with window_process("spider", {"suits": "4"}, "W") as process:
        solver = Path("/proc", process.stdout.readline().strip())
        qtbot.waitUntil(lambda: (solver / "stat").read_text().split()[18] == "19", timeout=30_000)
        assert "libQt" not in (solver / "maps").read_text()
        process.kill()

    def gone():
        try:
            return (solver / "stat").read_text().split()[2] == "Z"
        except OSError:
            return True

    qtbot.waitUntil(gone, timeout=10_000)
