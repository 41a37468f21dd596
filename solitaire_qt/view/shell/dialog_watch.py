"""Holds the clock while a dialog keeps the player from the table."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from solitaire_qt.controller.timekeeper import Hold, Timekeeper


class DialogWatch(QObject):
    """Qt tells a window of every modal dialog, whoever opened it."""

    def __init__(self, window: QWidget, timekeeper: Timekeeper) -> None:
        super().__init__(window)
        self._timekeeper = timekeeper
        window.installEventFilter(self)
        if QGuiApplication.modalWindow():  # a notice may be as early as the first frame
            timekeeper.hold(Hold.DIALOG)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.WindowBlocked, QEvent.Type.WindowUnblocked):
            self._timekeeper.hold(Hold.DIALOG, event.type() == QEvent.Type.WindowBlocked)
        return False
