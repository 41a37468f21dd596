"""Make the sounds in ``solitaire_qt/resources/sounds``.

Cards are filtered noise, and the chimes are decaying sines. The seeds are fixed: running this
again gives the same files.
"""

import math
import random
import struct
import wave
from pathlib import Path

RATE = 22050
SOUNDS = Path(__file__).resolve().parent.parent / "solitaire_qt" / "resources" / "sounds"

Samples = list[float]


def envelope(attack: float, decay: float) -> Samples:
    """A smooth rise for `attack` seconds, then a fall to 1/e every `decay` seconds."""
    rise = [math.sin(math.pi / 2 * i / (attack * RATE)) ** 2 for i in range(round(attack * RATE))]
    return rise + [math.exp(-i / (decay * RATE)) for i in range(round(6 * decay * RATE))]


def rustle(rng: random.Random, start: float, end: float, attack: float, decay: float) -> Samples:
    """Noise through a broad resonator whose pitch slides from `start` to `end` hertz."""
    shape, samples = envelope(attack, decay), []
    low = band = soft = 0.0
    for i, level in enumerate(shape):
        pitch = start + (end - start) * i / len(shape)
        step = 2 * math.sin(math.pi * pitch / RATE)
        low += step * band
        band += step * (rng.uniform(-1, 1) - low - band)
        soft += 0.55 * (band - soft)
        samples.append(soft * level)
    return samples


def tone(pitch: float, attack: float, decay: float) -> Samples:
    shape = envelope(attack, decay)
    return [level * math.sin(math.tau * pitch * i / RATE) for i, level in enumerate(shape)]


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its start in seconds, its gain and its samples."""
    mixed = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for i, sample in enumerate(samples, round(start * RATE)):
            mixed[i] += gain * sample
    return mixed


def bar(pitch: float, decay: float) -> Samples:
    """A wooden bar under a soft mallet: the overtones die first."""
    return mix(
        (0, 1, tone(pitch, 0.005, decay)),
        (0, 0.16, tone(2 * pitch, 0.004, decay / 2)),
        (0, 0.07, tone(4 * pitch, 0.003, decay / 5)),
    )


def drop(rng: random.Random) -> Samples:
    return mix((0, 1, rustle(rng, 1300, 600, 0.003, 0.013)), (0.001, 0.2, tone(170, 0.003, 0.014)))


def turn(rng: random.Random) -> Samples:
    lift, snap = rustle(rng, 1300, 2700, 0.035, 0.008), rustle(rng, 2200, 1100, 0.002, 0.010)
    return mix((0, 0.4, lift), (0.048, 1, snap))


def deal(rng: random.Random) -> Samples:
    flicks = [
        (
            0.052 * i + rng.uniform(0, 0.008),
            rng.uniform(0.75, 1) * (1 - i / 18),
            rustle(rng, rng.uniform(1700, 2400), 1000, 0.008, 0.011),
        )
        for i in range(10)
    ]
    return mix(*flicks)


def refusal(rng: random.Random) -> Samples:
    return mix((0, 1, bar(311.13, 0.035)), (0.1, 0.9, bar(261.63, 0.045)))


def win(rng: random.Random) -> Samples:
    notes = (392.0, 523.25, 659.26, 783.99)
    run = [(0.11 * i, 0.75, bar(pitch, 0.13)) for i, pitch in enumerate(notes)]
    return mix(*run, (0.5, 0.7, bar(1046.5, 0.19)), (0.5, 0.45, bar(523.25, 0.19)))


def write(name: str, samples: Samples, peak_db: float) -> None:
    gain = 32767 * 10 ** (peak_db / 20) / max(map(abs, samples))
    fade = RATE // 100
    values = [
        round(sample * gain * min(1, (len(samples) - 1 - i) / fade))
        for i, sample in enumerate(samples)
    ]
    with wave.open(str(SOUNDS / f"{name}.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(values)}h", *values))


def main() -> None:
    SOUNDS.mkdir(exist_ok=True)
    for make, peak_db in ((deal, -18), (turn, -18), (drop, -16), (refusal, -19), (win, -16)):
        write(make.__name__, make(random.Random(make.__name__)), peak_db)


if __name__ == "__main__":
    main()
