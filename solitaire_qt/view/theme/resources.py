"""Finding and rendering the bundled drawings."""

import os

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter

from solitaire_qt.view.theme.startup_cache import STARTUP_CACHE

ICON_SIZE = 24
_ROOT = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "resources")


def resource_path(*parts: str) -> str:
    return os.path.normpath(os.path.join(_ROOT, *parts))


def resource_names(folder: str) -> list[str]:
    return sorted(os.path.splitext(name)[0] for name in os.listdir(resource_path(folder)))


def read_resource(*parts: str) -> bytes:
    with open(resource_path(*parts), "rb") as file:
        return file.read()


def blank_image(width: int, height: int) -> QImage:
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    return image


def render_svg(svg: bytes, width: int) -> QImage:
    return STARTUP_CACHE.get(svg, width, _draw)


def _draw(svg: bytes, width: int) -> QImage:
    """At exactly the drawing's own proportions: Qt is far slower at any other."""
    from PySide6.QtSvg import QSvgRenderer

    renderer = QSvgRenderer(svg)
    box = renderer.viewBoxF()
    height = width * box.height() / box.width()
    image = blank_image(width, round(height))
    with QPainter(image) as painter:
        renderer.render(painter, QRectF(0, 0, width, height))
    return image


def stretched(image: QImage, width: int, height: int) -> QImage:
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.scaled(width, height, Qt.AspectRatioMode.IgnoreAspectRatio, smooth)


def covering(image: QImage, size: QSize) -> QImage:
    """The middle of the picture, filling the size without distortion."""
    fitted = size.scaled(image.size(), Qt.AspectRatioMode.KeepAspectRatio).expandedTo(QSize(1, 1))
    return stretched(middle_part(image, fitted), size.width(), size.height())


def middle_part(image: QImage, size: QSize) -> QImage:
    spare = image.size() - size
    return image.copy(spare.width() // 2, spare.height() // 2, size.width(), size.height())
