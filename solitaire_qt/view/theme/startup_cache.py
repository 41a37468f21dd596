"""Keeps on disk what a start draws, so that the next start need only read it."""

import os
import zlib
from collections.abc import Callable
from contextlib import suppress

from PySide6.QtGui import QImage

_FORMAT = QImage.Format.Format_ARGB32_Premultiplied


class StartupCache:
    """A file is named after its drawing's content and width, so none can be out of date."""

    def __init__(self) -> None:
        self._folder: str | None = None
        self._used: set[str] = set()

    def open(self, folder: os.PathLike[str]) -> None:
        self._folder = os.fspath(folder)

    def close(self) -> None:
        """From now on drawings are just drawn. Those that this start did not use are removed."""
        folder, self._folder = self._folder, None
        with suppress(OSError):
            for name in set(os.listdir(folder)) - self._used if folder else ():
                os.remove(f"{folder}/{name}")

    def get(self, svg: bytes, width: int, draw: Callable[[bytes, int], QImage]) -> QImage:
        if self._folder is None:
            return draw(svg, width)
        name = f"{zlib.crc32(svg):08x}-{len(svg)}-{width}"
        self._used.add(name)
        path = f"{self._folder}/{name}"
        with suppress(OSError), open(path, "rb") as file:
            check, pixels = file.read(4), file.read()
            if pixels and check == _checksum(pixels):
                return QImage(pixels, width, len(pixels) // (4 * width), _FORMAT).copy()
        image = draw(svg, width)
        pixels = bytes(image.constBits())
        with suppress(OSError):
            os.makedirs(self._folder, exist_ok=True)
            with open(path, "wb") as draft:
                draft.write(_checksum(pixels) + pixels)
        return image


def _checksum(pixels: bytes) -> bytes:
    return zlib.crc32(pixels).to_bytes(4)


STARTUP_CACHE = StartupCache()
