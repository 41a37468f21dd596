"""The process that plays sounds. It takes their names, one a line, on standard input."""

import queue
import threading
import wave
from array import array
from collections.abc import Generator, Sequence
from itertools import zip_longest
from pathlib import Path

import miniaudio

from solitaire_qt import APP_NAME

RATE = 22050
SOUNDS = Path(__file__).parents[2] / "resources" / "sounds"  # without `resources`, which loads Qt
_PERIOD_MS = 20
# Bluetooth and HDMI can take longer to wake than a sound lasts, so the device runs between moves.
_LINGER_SECONDS = 30.0
_LOUDEST = 32767


def read_sound(path: Path) -> "array[int]":
    with wave.open(str(path)) as file:
        return array("h", file.readframes(file.getnframes()))


class Mixer:
    """Different sounds overlap. One that is asked for again starts afresh, so none piles up."""

    def __init__(self) -> None:
        self._sounds = {path.stem: read_sound(path) for path in SOUNDS.glob("*.wav")}
        self._left: dict[str, array[int]] = {}
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        return bool(self._left)

    def add(self, name: str) -> None:
        with self._lock:
            self._left[name] = self._sounds[name]

    def take(self, count: int) -> "array[int]":
        if not self.busy:
            return array("h", [0]) * count
        with self._lock:
            parts = [left[:count] for left in self._left.values()]
            self._left = {name: left[count:] for name, left in self._left.items() if left[count:]}
        sums = map(sum, zip_longest(bytes(count), *parts, fillvalue=0))
        return array("h", (max(-_LOUDEST, min(_LOUDEST, each)) for each in sums))

    def stream(self) -> Generator["array[int]", int, None]:
        count = 0
        while True:
            count = yield self.take(count)


def _listen(requests: "queue.SimpleQueue[str]") -> None:
    """The pipe closes when the window's process ends, however it ends."""
    with open(0, encoding="ascii", closefd=False) as lines:
        for line in lines:
            requests.put(line.strip())
    requests.put("")


def play_requests(backend_names: Sequence[str]) -> int:
    """Through the first of these backends that works, or else through any real one."""
    real = [each for each in miniaudio.Backend if each.name not in ("NULL", "CUSTOM")]
    backends = [miniaudio.Backend[name] for name in backend_names] or real
    requests: queue.SimpleQueue[str] = queue.SimpleQueue()
    try:
        with miniaudio.PlaybackDevice(
            nchannels=1,
            sample_rate=RATE,
            buffersize_msec=_PERIOD_MS,
            backends=backends,
            app_name=APP_NAME,
        ) as device:
            threading.Thread(target=_listen, args=(requests,), daemon=True).start()
            _play(device, requests)
    except miniaudio.MiniaudioError:
        return 1
    return 0


def _play(device: miniaudio.PlaybackDevice, requests: "queue.SimpleQueue[str]") -> None:
    mixer = Mixer()
    while True:
        try:
            name = requests.get(timeout=_LINGER_SECONDS if device.running else None)
        except queue.Empty:
            device.stop()
            continue
        if not name:
            return
        mixer.add(name)
        if not device.running:
            stream = mixer.stream()
            next(stream)
            device.start(stream)
