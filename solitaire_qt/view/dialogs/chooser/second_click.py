"""Keeps the habit of double-clicking from making a move in the game just chosen."""

from PySide6.QtCore import QEvent, QObject, QPoint, QTimer
from PySide6.QtGui import QGuiApplication, QMouseEvent, QWindow

_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class SecondClickGuard(QObject):
    """For the length of a double click, the window ignores presses at one point of the screen."""

    def __init__(self, window: QWindow, point: QPoint) -> None:
        super().__init__(window)
        self._point = point
        window.installEventFilter(self)
        interval = QGuiApplication.styleHints().mouseDoubleClickInterval()
        QTimer.singleShot(interval, self, self.deleteLater)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _PRESSES or not isinstance(event, QMouseEvent):
            return False
        way = event.globalPosition().toPoint() - self._point
        return way.manhattanLength() < QGuiApplication.styleHints().startDragDistance()
