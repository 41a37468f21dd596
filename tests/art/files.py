"""Decks and pictures, good and bad, as a player might have them."""

import gzip
import struct
import zlib

from PySide6.QtGui import QColor, QImage, QPainter

RANKS = [*range(1, 11), "jack", "queen", "king"]
SUITS = ["club", "diamond", "heart", "spade"]
BACK_COLOUR = QColor("#aa00aa")
RED, BLUE = QColor("#ff0000"), QColor("#0000ff")


def colour_of(card):
    return QColor(4 * card, 200, 255 - 4 * card)


def deck_svg(pattern="{rank}_{suit}", *, cards=range(52), back=True, inside="", beside="", tall=90):
    """Each card is a plain rectangle in a colour of its own."""
    fills = {
        pattern.format(rank=RANKS[card // 4], suit=SUITS[card % 4]): colour_of(card)
        for card in cards
    }
    fills |= {"back": BACK_COLOUR} if back else {}
    groups = "".join(
        f'<g id="{name}"><rect width="60" height="{tall}" fill="{fill.name()}"/>{inside}</g>'
        for name, fill in fills.items()
    )
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 60 90">{beside}{groups}</svg>'
    ).encode()


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(content, 1) if path.suffix == ".svgz" else content)
    return path


def picture(path, width=120, height=80):
    """Red on the left and blue on the right."""
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(RED)
    with QPainter(image) as painter:
        painter.fillRect(width // 2, 0, width, height, BLUE)
    assert image.save(str(path))
    return path


def turned_photo(path):
    """A JPEG whose camera says to turn it clockwise, which brings the red to the top."""
    jpeg = picture(path).read_bytes()
    exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
    return write(path, jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:])


def png_claiming(path, side):
    png = picture(path).read_bytes()
    header = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    return write(path, png[:12] + header + struct.pack(">I", zlib.crc32(header)) + png[33:])


def near(first, second):
    return all(abs(a - b) <= 12 for a, b in zip(first.getRgb(), second.getRgb(), strict=True))


def middle(image):
    return image.pixelColor(image.rect().center())
