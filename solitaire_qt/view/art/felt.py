"""The table's surface, and the ink that shows on it."""

from PySide6.QtCore import QPointF, QRect, QSize, Qt
from PySide6.QtGui import QBrush, QColor, QImage, QPainter, QPixmap, QRadialGradient

from solitaire_qt.view.art.resources import blank_image, resource_path

_SHADE_SIZE = 96


class Felt:
    """A colour with a cloth's weave over it; `cloth` is a bundled one's name, or "plain"."""

    def __init__(self, colour: QColor, cloth: str = "felt") -> None:
        self.colour = colour
        self._cloth = cloth

    @property
    def is_light(self) -> bool:
        colour = self.colour
        return 0.3 * colour.redF() + 0.59 * colour.greenF() + 0.11 * colour.blueF() > 0.56

    @property
    def is_busy(self) -> bool:
        """Whether outlines and labels need a backing of their own to be seen."""
        return False

    def pixmap(self, size: QSize) -> QPixmap:
        """The whole surface, `size` device pixels large."""
        pixmap = QPixmap(size)
        pixmap.fill(self.colour)
        if self._cloth == "plain":
            return pixmap
        area = QRect(0, 0, size.width(), size.height())
        with QPainter(pixmap) as painter:
            painter.fillRect(area, QBrush(QPixmap(resource_path("cloths", f"{self._cloth}.png"))))
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.drawImage(area, _lamplight())
        return pixmap


def _lamplight() -> QImage:
    """Bright in the middle and dim in the corners. It is drawn small, since it has no detail."""
    light = QRadialGradient(QPointF(_SHADE_SIZE / 2, _SHADE_SIZE * 0.4), _SHADE_SIZE * 0.8)
    light.setColorAt(0, QColor(255, 255, 235, 22))
    light.setColorAt(0.4, QColor(255, 255, 235, 0))
    light.setColorAt(0.41, QColor(0, 0, 0, 0))
    light.setColorAt(1, QColor(0, 0, 0, 88))
    image = blank_image(_SHADE_SIZE, _SHADE_SIZE)
    with QPainter(image) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        painter.fillRect(image.rect(), light)
    return image
