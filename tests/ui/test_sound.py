"""Sound. Off screen the worker uses miniaudio's null backend, so no real device is touched."""

import json
import queue
import sys
import threading
from pathlib import Path

import miniaudio
import pytest
from PySide6.QtCore import QProcess

from solitaire_qt.view.audio import audio_worker
from solitaire_qt.view.audio.audio_worker import RATE, SOUNDS, Mixer, read_sound

NAMES = ["deal", "drop", "refusal", "turn", "win"]
PATIENCE = 30_000


@pytest.fixture
def sent(monkeypatch):
    """The names of the sounds that go down the pipe to the worker."""
    names, write = [], QProcess.write

    def overhear(process, data):
        if "audio" in process.arguments():
            assert process.arguments()[-1] != "audio", "a real device would be used"
            names.append(data.decode().strip())
        return write(process, data)

    monkeypatch.setattr(QProcess, "write", overhear)
    return names


def test_each_event_has_its_sound(launch, sent, qtbot):
    player = launch("klondike", 1, sound=True)
    assert player.window.sounds.worker is None
    player.click("stock")
    qtbot.waitUntil(lambda: sent == ["turn"])
    player.drag("t1", "t2")
    player.key("Ctrl+Z", "Ctrl+R")
    assert sent == ["turn", "refusal", "drop", "deal"]


def test_a_win_is_heard_once(launch, sent, qtbot):
    win = json.loads((Path(__file__).parents[1] / "data" / "wins.json").read_text())[0]
    player = launch(win["game"], win["deal"], win["options"], sound=True, auto_finish=False)
    player.play(win["moves"])
    qtbot.waitUntil(lambda: "win" in sent)
    assert (sent[-2:], sent.count("win")) == (["drop", "win"], 1)


def test_muting_ends_the_worker_and_unmuting_brings_it_back(launch, sent, qtbot):
    player = launch("klondike", 1, sound=True)
    player.click("stock")
    qtbot.waitUntil(lambda: sent == ["turn"])
    player.key("Ctrl+M")
    assert player.window.sounds.worker is None
    player.key("Ctrl+Z", "Ctrl+M", "Ctrl+R")
    qtbot.waitUntil(lambda: sent == ["turn", "deal"])


def test_no_device_means_silence(launch, sent, qtbot, capfd):
    player = launch("klondike", 1, sound=True)
    sounds = player.window.sounds
    sounds.backends = ["COREAUDIO" if sys.platform == "win32" else "WASAPI"]
    player.click("stock")
    qtbot.waitUntil(lambda: sent == ["turn"] and sounds.worker is None, timeout=PATIENCE)
    player.key("Ctrl+Z")
    qtbot.wait(100)
    assert (sent, sounds.worker, capfd.readouterr().err) == (["turn"], None, "")


def test_the_worker_ends_with_its_pipe(launch, qtbot):
    player = launch("klondike", 1, sound=True)
    player.click("stock")
    qtbot.waitUntil(lambda: player.window.sounds.worker is not None)
    process = player.window.sounds.worker
    with qtbot.waitSignal(process.finished, timeout=PATIENCE) as ending:
        process.closeWriteChannel()
    assert ending.args == [0, QProcess.ExitStatus.NormalExit]


def test_the_device_runs_on_between_moves_and_stops_when_they_end(qtbot, monkeypatch):
    assert audio_worker._LINGER_SECONDS >= 5
    monkeypatch.setattr(audio_worker, "_LINGER_SECONDS", 0.5)
    requests = queue.SimpleQueue()
    null = [miniaudio.Backend.NULL]
    with miniaudio.PlaybackDevice(nchannels=1, sample_rate=RATE, backends=null) as device:
        thread = threading.Thread(target=audio_worker._play, args=(device, requests), daemon=True)
        thread.start()
        for name in ("drop", "turn"):
            requests.put(name)
            qtbot.waitUntil(lambda: device.running)
            qtbot.waitUntil(lambda: not device.running)
        requests.put("")
        thread.join()


def test_sounds_overlap_but_none_piles_up():
    mixer, drop, win = Mixer(), read_sound(SOUNDS / "drop.wav"), read_sound(SOUNDS / "win.wav")
    for name in ("drop", "win", "drop"):
        mixer.add(name)
    assert list(mixer.take(len(drop))) == [a + b for a, b in zip(drop, win, strict=False)]
    assert list(mixer.take(len(win))) == [*win[len(drop) :], *bytes(len(drop))]
    assert not mixer.busy


def test_the_sounds_are_quiet_and_begin_and_end_without_a_click():
    assert sorted(path.stem for path in SOUNDS.iterdir()) == NAMES
    for path in SOUNDS.iterdir():
        samples = read_sound(path)
        assert 1000 < max(map(abs, samples)) < 32767 / len(NAMES)
        assert samples[0] == samples[-1] == 0
