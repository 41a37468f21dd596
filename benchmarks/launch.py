"""Time to the first cards, resident memory and wake-ups, seen from outside the process."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from statistics import median

from benchmarks.report import Row
from benchmarks.screen import Screen, virtual_screen
from benchmarks.storage import fill

_COMMAND = "from solitaire_qt.app import main; main()"  # as the installed script has it
OURS = [sys.executable, "-c", _COMMAND, "--game", "klondike", "--deal", "1"]
EMPTY = [sys.executable, str(Path(__file__).with_name("empty_window.py"))]
PEERS = {
    "KPat": ["kpat", "--gametype", "Klondike", "--qwindowgeometry", "1180x828"],
    "AisleRiot": ["sol"],
}
LANGUAGE = "ru"  # the largest catalogue
_IDLE_SECONDS = 6


def _environment(screen: Screen, home: Path) -> dict[str, str]:
    environment = {name: value for name, value in os.environ.items() if "XDG_" not in name}
    return environment | {
        "LANGUAGE": LANGUAGE,
        "HOME": str(home),
        "SOLITAIRE_QT_HOME": str(home),
        "DISPLAY": screen.display,
        "QT_QPA_PLATFORM": "xcb",
        "DBUS_SESSION_BUS_ADDRESS": screen.bus,
    }


@contextmanager
def _running(command: Sequence[str], screen: Screen, home: Path) -> Iterator[tuple[int, float]]:
    """The process, once its cards show, and the seconds that took."""
    environment = _environment(screen, home)
    while screen.shows_cards():
        time.sleep(0.02)
    began = time.perf_counter()
    process = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
    try:
        while not screen.shows_cards():
            if process.poll() is not None or time.perf_counter() > began + 30:
                raise SystemExit(f"{command[0]} showed no cards")
            time.sleep(0.003)
        yield process.pid, time.perf_counter() - began
    finally:
        process.send_signal(signal.SIGTERM)
        process.wait()


def _xdotool(screen: Screen, *words: str) -> None:
    command = ["xdotool", "search", "--onlyvisible", "--class", ".", *words]
    subprocess.run(command, env={**os.environ, "DISPLAY": screen.display}, check=True)


def resident_megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def _idling(pid: int, clock: str, target: float) -> Iterator[Row]:
    """A wake-up is a spell of activity. One repaint also waits for the X server, in two threads."""

    def switches() -> int:
        texts = (task.read_text() for task in Path(f"/proc/{pid}/task").glob("*/status"))
        return sum(map(int, re.findall(r"^voluntary_ctxt_switches:\s+(\d+)", "".join(texts), re.M)))

    readings, until = [switches()], time.perf_counter() + _IDLE_SECONDS
    while time.perf_counter() < until:
        time.sleep(0.02)
        readings.append(switches())
    active = [after > before for before, after in pairwise(readings)]
    spells = sum(now and not was for was, now in pairwise([False, *active]))
    yield Row(f"Wake-ups a second, clock {clock}", spells / _IDLE_SECONDS, None, "", target)
    all_threads = (readings[-1] - readings[0]) / _IDLE_SECONDS
    yield Row(f"Context switches a second, clock {clock}", all_threads, None, "", None)


def _chooser_times(screen: Screen, home: Path) -> tuple[float, float]:
    """Until its tiles show, and until each has its picture."""
    command = [sys.executable, "-m", "benchmarks.chooser"]
    printed = subprocess.check_output(command, env=_environment(screen, home), timeout=60)
    tiles, pictures = map(float, printed.split())
    return tiles, pictures


def _programs(installed: str | None) -> dict[str, list[str]]:
    programs = {"empty": EMPTY, "ours": OURS, "full": OURS}
    if installed:
        programs["installed"] = [installed, *OURS[3:]]
    for name, (program, *arguments) in PEERS.items():
        if path := shutil.which(program, path=os.environ["PATH"] + ":/usr/games"):
            programs[name] = [path, *arguments]
    return programs


def measure(runs: int, installed: str | None = None) -> Iterator[Row]:
    programs = _programs(installed)
    times: dict[str, list[float]] = {name: [] for name in programs}
    memory: dict[str, list[float]] = {name: [] for name in programs}
    first_openings: list[tuple[float, float]] = []
    later_openings: list[float] = []
    with virtual_screen(1280, 900) as screen, tempfile.TemporaryDirectory() as folder:
        fill(Path(folder, "full", "data"), 100_000)
        for run in range(runs + 1):  # the first run only warms the caches
            for name, command in programs.items():
                with _running(command, screen, Path(folder, name)) as (pid, seconds):
                    times[name] += [seconds * 1000] if run else []
                    time.sleep(0 if run else 2)
                    if run < 3 and name not in ("full", "installed"):
                        _xdotool(screen, "windowsize", "1280", "900")
                        time.sleep(2.5)
                        memory[name] += [resident_megabytes(pid)] if run else []
            home = Path(folder, f"chooser {run}")
            first_openings.append(_chooser_times(screen, home))
            later_openings.append(_chooser_times(screen, home)[1])
        yield from _rows("Launch to first cards", "ms", times, 1.5)
        yield from _rows("Resident memory at 1280x900", "MB", memory, 1.6)
        ours = median(times["ours"])
        yield Row("Launch with 100,000 results / with none", median(times["full"]), ours, "ms", 1.1)
        yield Row("Chooser's first screen / launch", median(later_openings), ours, "ms", 0.5)
        tiles, pictures = map(median, zip(*first_openings, strict=True))
        yield Row("Its first opening, to the tiles / launch", tiles, ours, "ms", 0.5)
        yield Row("Its first opening, to the last picture / launch", pictures, ours, "ms", None)
        if installed:
            yield Row("Launch, installed / source", median(times["installed"]), ours, "ms", 1.2)
        yield from _idle_rows(screen, Path(folder, "idle"))


def _rows(what: str, unit: str, found: Mapping[str, list[float]], target: float) -> Iterator[Row]:
    ours = median(found["ours"])
    yield Row(f"{what} / empty Qt window", ours, median(found["empty"]), unit, target)
    for peer in PEERS:
        if peer in found:
            yield Row(
                f"{what} / {peer}", ours, median(found[peer]), unit, 1 if peer == "KPat" else None
            )


def _idle_rows(screen: Screen, home: Path) -> Iterator[Row]:
    with _running(OURS, screen, home) as (pid, _seconds):
        time.sleep(3)
        yield from _idling(pid, "stopped", 0)
        _xdotool(screen, "windowfocus", "--sync", "key", "--window", "0", "space")
        time.sleep(8)  # past the first backup
        yield from _idling(pid, "running", 2)
