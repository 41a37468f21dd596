"""A virtual screen of our own, whose pixels can be watched from outside any program."""

import mmap
import re
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Felt, then at least a few samples of something else, then felt again.
_CARD_ON_FELT = re.compile(rb"\x01\x01\x00{4,40}\x01")


class Screen:
    def __init__(self, display: str, bus: str, pixels: mmap.mmap) -> None:
        self.display = display
        self.bus = bus
        self._pixels = pixels
        header = struct.unpack(">25I", pixels[:100])  # of the XWD format
        self._start = header[0] + 12 * header[19]
        self._width, self._line = header[4], header[12]

    def shows_cards(self) -> bool:
        """Whether something as wide as a card lies on green felt: one test for every program."""
        for y in range(110, 420, 44):
            start = self._start + y * self._line
            row = self._pixels[start : start + 4 * min(self._width, 1280)]
            samples = zip(row[0::32], row[1::32], row[2::32], strict=True)
            if _CARD_ON_FELT.search(bytes(g > r + 16 and g > b + 16 for b, g, r in samples)):
                return True
        return False


@contextmanager
def _server(*command: str) -> Iterator[str]:
    """Runs a server, and gives the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout
            yield server.stdout.readline().decode().strip()
        finally:
            server.terminate()


@contextmanager
def virtual_screen(width: int, height: int) -> Iterator[Screen]:
    """With a session bus of its own, as a desktop has. KPat does not start without one."""
    size = f"{width}x{height}x24"
    with (
        tempfile.TemporaryDirectory() as folder,
        _server("Xvfb", "-displayfd", "1", "-screen", "0", size, "-fbdir", folder, "-noreset") as x,
        _server("dbus-daemon", "--session", "--nofork", "--print-address") as bus,
        Path(folder, "Xvfb_screen0").open("rb") as file,
    ):
        yield Screen(f":{x}", bus, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
