"""The Amiga's error flash, made gentle."""

import math
import time

from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QColor

from solitaire_qt.view.table.cards import CARRIED_Z
from solitaire_qt.view.table.table import TableView

_MILLISECONDS = 320
_LEAST_PAUSE = 1.0  # seconds from one flash to the next, so that it can never strobe


class Flash(QObject):
    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._last = -math.inf
        self.veil = table.scene().addRect(QRectF(), Qt.PenStyle.NoPen)
        self.veil.setZValue(2 * CARRIED_Z)
        self.veil.hide()
        table.controller.refused.connect(self._flash)

    def _flash(self) -> None:
        from PySide6.QtCore import QVariantAnimation

        now = time.monotonic()
        if self._table.controller.preferences.now.error_flash and now - self._last > _LEAST_PAUSE:
            self._last = now
            shade = 0 if self._table.theme.felt.is_light else 255
            self.veil.setBrush(QColor(shade, shade, shade, 46))
            self.veil.setRect(self._table.sceneRect())
            self.veil.setOpacity(0)
            self.veil.show()
            fade = QVariantAnimation(self, startValue=0.0, endValue=1.0, duration=_MILLISECONDS)
            fade.valueChanged.connect(lambda done: self.veil.setOpacity(math.sin(math.pi * done)))
            fade.finished.connect(self.veil.hide)
            fade.start(QVariantAnimation.DeletionPolicy.DeleteWhenStopped)
