"""Notices that another day has begun."""

from datetime import datetime, time, timedelta

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_qt.model import daily

# One timer set for midnight would miss a sleep or a change of zone.
_LONGEST_WAIT = timedelta(minutes=5)


class Midnight(QObject):
    passed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._day = daily.today()
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._look)
        self._look()

    def _look(self) -> None:
        now = datetime.now()
        left = datetime.combine(now + timedelta(days=1), time()) - now
        self.timer.start(min(left, _LONGEST_WAIT) // timedelta(milliseconds=1) + 1)
        if (day := daily.today()) != self._day:
            self._day = day
            self.passed.emit()
