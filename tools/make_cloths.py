"""Make the table cloths in ``solitaire_qt/resources/cloths``.

A cloth is a seamless tile of translucent black and white, so it shades any table colour.
The seeds are fixed: running this again gives the same tiles.
"""

import math
import random
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPen, qRgba

SIZE = 256
LEVELS = 64  # The strongest alpha. Few levels keep the files small.
CLOTHS = Path(__file__).resolve().parent.parent / "solitaire_qt" / "resources" / "cloths"

# Gives the alpha at a pixel: positive lightens the table and negative darkens it.
Shade = Callable[[int, int], float]


def noise(rng: random.Random, columns: int, rows: int) -> Callable[[float, float], float]:
    """Smooth noise from -1 to 1, on a grid that wraps at the edges of the tile."""
    grid = [[rng.uniform(-1, 1) for _ in range(columns)] for _ in range(rows)]

    def at(x: float, y: float) -> float:
        i, u = divmod(x * columns / SIZE, 1)
        j, v = divmod(y * rows / SIZE, 1)
        u, v = u * u * (3 - 2 * u), v * v * (3 - 2 * v)
        above, below = (
            row[int(i) % columns] * (1 - u) + row[int(i + 1) % columns] * u
            for row in (grid[int(j) % rows], grid[int(j + 1) % rows])
        )
        return above * (1 - v) + below * v

    return at


def felt(rng: random.Random) -> Shade:
    fibres = [[0.0] * SIZE for _ in range(SIZE)]
    for _ in range(9000):
        u, v = rng.uniform(0, SIZE), rng.uniform(0, SIZE)
        angle, bend = rng.uniform(0, math.tau), rng.uniform(-0.3, 0.3)
        tone = rng.uniform(-6, 6)
        for _ in range(rng.randint(3, 9)):
            fibres[math.floor(v) % SIZE][math.floor(u) % SIZE] += tone
            u, v, angle = u + math.cos(angle), v + math.sin(angle), angle + bend
    return lambda x, y: fibres[y][x] + rng.gauss(0, 3.5)


def linen(rng: random.Random) -> Shade:
    warp, weft = noise(rng, 128, 10), noise(rng, 10, 128)

    def shade(x: int, y: int) -> float:
        over = (x // 2 + y // 2) % 2
        thread = warp(x, y) if over else weft(x, y)
        gap = (x if over else y) % 2
        return 7 * thread + 3 * (warp(x, y) + weft(x, y)) + (-4 if gap else 4)

    return shade


def velvet(rng: random.Random) -> Shade:
    sway, lift = noise(rng, 7, 7), noise(rng, 7, 7)
    crush, nap = noise(rng, 9, 6), noise(rng, 32, 16)

    def shade(x: int, y: int) -> float:
        u, v = x + 16 * sway(x, y), y + 16 * lift(x, y)
        return 7 * crush(u, v) + 3.5 * nap(u, v) + rng.gauss(0, 1.5)

    return shade


def wood(rng: random.Random) -> Shade:
    drift, figure = noise(rng, 2, 5), noise(rng, 1, 16)
    grain, pores = noise(rng, 2, 80), noise(rng, 20, 256)

    def shade(x: int, y: int) -> float:
        v = y + 7 * drift(x, y)
        ring = math.sin(math.tau * (v * 20 / SIZE + 0.7 * figure(x, v)))
        return 6 * figure(x, v) + 9 * grain(x, v) + 7 * pores(x, v) - 13 * max(0, ring) ** 4 + 2

    return shade


def damask(rng: random.Random) -> Shade:
    # Half of a palmette. Each leaf is a root, a tip and how far each edge bows.
    leaves = QPainterPath()
    for root, tip, upper, lower in (
        (-14j, -62j, 0.3, -0.3),
        (2 + 4j, 23 - 40j, 0.36, -0.1),
        (3 + 10j, 41 - 14j, 0.5, 0.06),
        (3 + 16j, 40 + 15j, 0.46, 0.02),
        (3 + 22j, 23 + 39j, 0.5, -0.06),
        (24j, 58j, 0.32, -0.32),
        (-10j, 20j, 0.14, -0.14),
    ):
        leaves.moveTo(_point(root))
        for bow, end in ((upper, tip), (lower, root)):
            leaves.quadTo(_point(root + (tip - root) * (0.6 - 1j * bow)), _point(end))
    ogee = QPainterPath(QPointF(0, -128))
    ogee.cubicTo(0, -70, 64, -58, 64, 0)

    mask = QImage(SIZE, SIZE, QImage.Format.Format_RGB32)
    mask.fill(Qt.GlobalColor.black)
    painter = QPainter(mask)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    for row in range(4):
        for column in range(3):
            for side in (1, -1):
                painter.resetTransform()
                painter.translate(128 * column + 64 * (row % 2), 128 * row)
                painter.scale(side, 1)
                painter.fillPath(leaves, Qt.GlobalColor.white)
                painter.strokePath(ogee, QPen(Qt.GlobalColor.white, 2.5))
    painter.end()

    def shade(x: int, y: int) -> float:
        figure = (mask.pixel(x, y) & 255) / 255
        # The figure and the ground are woven at right angles, as in the real cloth.
        rib = (x if figure > 0.5 else y) % 2
        return 22 * figure - 12 + 4 * rib + rng.gauss(0, 1.2)

    return shade


def _point(place: complex) -> QPointF:
    return QPointF(place.real, place.imag)


def tile(shade: Shade) -> QImage:
    """An indexed image whose palette runs from translucent black to translucent white."""
    image = QImage(SIZE, SIZE, QImage.Format.Format_Indexed8)
    # White shows more than black on a dark table, so it is thinned.
    image.setColorTable(
        [
            qRgba(255, 255, 255, round(level * 0.6)) if level > 0 else qRgba(0, 0, 0, -level)
            for level in range(-LEVELS, LEVELS + 1)
        ]
    )
    for y in range(SIZE):
        for x in range(SIZE):
            image.setPixel(x, y, LEVELS + max(-LEVELS, min(LEVELS, round(shade(x, y)))))
    return image


def main() -> None:
    for cloth in (felt, linen, velvet, wood, damask):
        path = CLOTHS / f"{cloth.__name__}.png"
        if not tile(cloth(random.Random(cloth.__name__))).save(str(path)):
            raise SystemExit(f"cannot write {path}")


if __name__ == "__main__":
    main()
