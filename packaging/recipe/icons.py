"""The program's icon in each system's format. Both containers simply hold PNG files."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter

from solitaire_qt.view.theme.resources import read_resource, render_svg

_ICO_SIZES = (16, 24, 32, 48, 64, 128, 256)
_ICNS_SIZES = {
    b"ic11": 32,
    b"ic12": 64,
    b"ic07": 128,
    b"ic08": 256,
    b"ic13": 256,
    b"ic09": 512,
    b"ic14": 512,
    b"ic10": 1024,
}


def _png(size: int) -> bytes:
    buffer = QBuffer()
    render_svg(read_resource("icons", "app.svg"), size).save(buffer, "PNG")
    return bytes(buffer.data().data())


def _ico() -> bytes:
    head, body = struct.pack("<HHH", 0, 1, len(_ICO_SIZES)), b""
    for size in _ICO_SIZES:
        png, offset = _png(size), 6 + 16 * len(_ICO_SIZES) + len(body)
        head += struct.pack("<BBBBHHII", size % 256, size % 256, 0, 0, 1, 32, len(png), offset)
        body += png
    return head + body


def _icns() -> bytes:
    def chunk(kind: bytes, data: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(data)) + data

    return chunk(b"icns", b"".join(chunk(kind, _png(size)) for kind, size in _ICNS_SIZES.items()))


def _side_panel() -> QImage:
    """For the last page of the Windows installer, at twice its size for dense screens."""
    panel = QImage(328, 628, QImage.Format.Format_RGB888)
    panel.fill("#0a3d24")
    with QPainter(panel) as painter:
        painter.drawImage(44, 80, render_svg(read_resource("icons", "app.svg"), 240))
    return panel


def write_icons(folder: Path) -> None:
    _side_panel().save(str(folder / "panel.bmp"))
    (folder / "app.ico").write_bytes(_ico())
    (folder / "app.icns").write_bytes(_icns())
    for size in _ICO_SIZES:
        (folder / f"{size}.png").write_bytes(_png(size))
