"""The keys under other keyboard layouts, pressed by their places in a real X server."""

import json
import os
import queue
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack
from pathlib import Path

import pytest

TOOLS = ("Xvfb", "openbox", "setxkbmap", "xdotool")
pytestmark = pytest.mark.skipif(
    sys.platform != "linux" or not all(map(shutil.which, TOOLS)),
    reason=f"needs an X server of its own: {', '.join(TOOLS)}",
)

ROOT = Path(__file__).parents[2]
PATIENCE_SECONDS = 60
ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}
KEYCODES = {key: first + n for first, row in ROWS.items() for n, key in enumerate(row)}
KEYCODES |= {"Ctrl": 37, "Shift": 50, "Space": 65, "F12": 96, "Esc": "Escape"}
# A Latin letter is pressed where it is printed, and any other key where an American has it.
MOVED = {"fr": {"A": "Q", "Q": "A", "Z": "W", "W": "Z", ",": "M"}, "de": {"Z": "Y", "Y": "Z"}}
# What the keys A, D and 2 type, which also shows that the layout is in force.
TYPED = {"us": "ad2", "ru": "фв2", "ru,us": "фв2", "gr": "αδ2", "fr": "adé", "de": "ad2"}  # noqa: RUF001


class Typist:
    def __init__(self, environment, process):
        self.environment, self.process, self.moved = environment, process, {}
        self.reports = queue.SimpleQueue()
        threading.Thread(
            target=lambda: [*map(self.reports.put, process.stdout)], daemon=True
        ).start()

    def use(self, layout):
        subprocess.run(["setxkbmap", layout], env=self.environment, check=True)
        self.moved = MOVED.get(layout, {})

    def press(self, keys):
        chords = [
            "+".join(str(KEYCODES[self.moved.get(key, key)]) for key in chord.split("+"))
            for chord in keys.split()
        ]
        subprocess.run(["xdotool", "key", *chords], env=self.environment, check=True)

    def after(self, keys):
        self.press(f"{keys} F12")
        return self._read()

    def wait_for(self, window):
        while self._read(focus=True) != {"focus": window}:
            pass

    def _read(self, focus=False):
        while True:
            report = json.loads(self.reports.get(timeout=PATIENCE_SECONDS))
            if ("focus" in report) == focus:
                return report


@pytest.fixture(scope="module")
def display():
    command = ["Xvfb", "-displayfd", "1", "-noreset"]
    with ExitStack() as stack:
        server = start(stack, command, os.environ, stderr=subprocess.DEVNULL)
        name = f":{server.stdout.readline().strip()}"
        # A window that came before its manager was ready would never get the focus.
        command = ["openbox", "--startup", "echo ready"]
        manager = start(stack, command, os.environ | {"DISPLAY": name}, stderr=subprocess.DEVNULL)
        assert "ready\n" in manager.stdout
        yield name


def start(stack, command, environment, **options):
    process = subprocess.Popen(
        command, env=environment, stdout=subprocess.PIPE, text=True, **options
    )
    stack.callback(process.wait)
    stack.callback(process.terminate)
    return process


@pytest.fixture
def typist(display, home):
    (home / "config").mkdir(parents=True)
    (home / "config" / "settings.json").write_text('{"animation": "none", "sound": false}')
    environment = os.environ | {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    environment |= {"QT_IM_MODULE": "compose", "QT_QPA_PLATFORMTHEME": "generic"}
    with ExitStack() as stack:
        command = [sys.executable, "-m", "tests.ui.reporting_window"]
        yield Typist(environment, start(stack, command, environment, cwd=ROOT))


@pytest.mark.parametrize("layout", TYPED)
def test_plain_keys_shortcuts_and_card_names(typist, layout):
    typist.wait_for("Window")
    typist.use(layout)
    assert typist.after("D D")["moves"] == "turn turn"
    assert typist.after("Ctrl+Z")["moves"] == "turn"
    assert typist.after("Ctrl+Shift+Z")["moves"] == "turn turn"
    assert typist.after("Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y")["moves"] == "turn"
    assert typist.after("P")["paused"]
    assert not typist.after("P")["paused"]
    assert typist.after("Ctrl+3 Ctrl+1")["moves"] == "turn set:draw=3 set:draw=1"
    assert typist.after("Shift+F")["status"] == "Only Free Play allows that."

    for name in ("J D", "5 H", "Q C", "9 D", "A H", "5 C"):
        seen = typist.after(name)
        assert (seen["card"], seen["moves"].count("turn")) == (name.replace(" ", ""), 1)
    assert typist.after("J D Space Q C Space")["moves"].endswith("set:draw=1 t1-t3")
    assert typist.after("Ctrl+Z I")["status"].startswith("Column 3: ")
    for name, card in (("K S", "king of spades"), ("A S", "ace of spades"), ("1 0 D", "ten of")):
        assert typist.after(name)["status"].startswith(f"The {card}")

    assert not typist.after("")["thinking"]
    assert typist.after("H")["thinking"]

    typist.press("Ctrl+G")
    typist.wait_for("Chooser")
    assert typist.after("Ctrl+D")["favourites"] == ["klondike"]
    assert typist.after("A D 2")["typed"] == TYPED[layout]
    assert typist.after("Ctrl+A Ctrl+X Ctrl+V Ctrl+V")["typed"] == TYPED[layout] * 2
    typist.press("Esc")
    typist.wait_for("Window")
    typist.press("Ctrl+,")
    typist.wait_for("SettingsDialog")
    typist.press("Esc")
    typist.wait_for("Window")
    typist.press("Ctrl+Q")
    assert typist.process.wait(PATIENCE_SECONDS) == 0
