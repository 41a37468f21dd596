"""Notices that another day has begun."""

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_qt.model import daily

# It looks now and then, for one timer set for midnight would miss a sleep or a change of zone.
_INTERVAL_MS = 5000


class Midnight(QObject):
    passed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = daily.today()
        self.timer = QTimer(self, interval=_INTERVAL_MS)
        self.timer.timeout.connect(self._look)
        self.timer.start()

    def _look(self) -> None:
        if (day := daily.today()) != self._day:
            self._day = day
            self.passed.emit()
