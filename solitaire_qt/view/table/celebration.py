"""The cards of a won game, bouncing off the table and leaving their trails."""

import math
import random
import time
from dataclasses import dataclass
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from solitaire_qt.model.cards import Card, face_up
from solitaire_qt.view.table.table import TableView
from solitaire_qt.view.theme.sprites import key_of

_TICK = 1 / 60
_TICKS_BETWEEN_CARDS = 14
_GRAVITY = 2.6  # table heights a second, each second
_BOUNCE = 0.8


@dataclass
class _Jumper:
    card: Card
    at: QPointF
    speed: QPointF


class Celebration(QWidget):
    """It lies over the table, lets every click through, and is deleted when stopped."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table.viewport())
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(table.viewport().rect())
        self._table = table
        self._trails = QPixmap(self.size() * self.devicePixelRatioF())
        self._trails.setDevicePixelRatio(self.devicePixelRatioF())
        self._trails.fill(Qt.GlobalColor.transparent)
        board = table.arrangement.board
        piles, stock = board.piles, board.game.stock
        tops_first = zip_longest(*(pile[::-1] for name, pile in piles.items() if name != stock))
        self._waiting = [
            face_up(card) for layer in tops_first for card in layer if card is not None
        ]
        self._gone: list[Card] = []
        self._jumpers: list[_Jumper] = []
        self._ticks = 0
        self._began = time.monotonic()
        self._timer = QTimer(self, interval=16, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)
        self._timer.start()
        self.show()

    def stop(self) -> None:
        self._timer.stop()
        self._table.cards.set_hidden(())
        self.hide()
        self.deleteLater()

    def _advance(self) -> None:
        # Even steps give even trails; a slow machine takes a few at a time.
        due = min(4, int((time.monotonic() - self._began) / _TICK) - self._ticks)
        with QPainter(self._trails) as painter:
            for _tick in range(due):
                self._step(painter)
        if not self._waiting and not self._jumpers:
            self._timer.stop()

    def _step(self, painter: QPainter) -> None:
        table, height = self._table, self.height()
        if self._waiting and self._ticks % _TICKS_BETWEEN_CARDS == 0:
            card = self._waiting.pop(0)
            at = QPointF(table.cards.items[card].rest.corner)
            self._jumpers.append(_Jumper(card, at, self._throw(at)))
            self._gone.append(card)
            table.cards.set_hidden(self._gone)
        self._ticks += 1
        size = table.arrangement.layout.card
        for jumper in self._jumpers:
            jumper.speed += QPointF(0, _GRAVITY * height * _TICK)
            jumper.at += jumper.speed * _TICK
            if jumper.at.y() > height - size.height():
                jumper.at.setY(height - size.height())
                jumper.speed.setY(-abs(jumper.speed.y()) * _BOUNCE)
            sprite = table.sprites.get(key_of(jumper.card))
            corner = jumper.at - QPointF(sprite.margin, sprite.margin)
            painter.drawPixmap(corner.toPoint(), sprite.pixmap)
            area = QRectF(corner, sprite.pixmap.deviceIndependentSize())
            self.update(area.toAlignedRect().adjusted(-1, -1, 1, 1))
        self._jumpers = [j for j in self._jumpers if -size.width() < j.at.x() < self.width()]

    def _throw(self, at: QPointF) -> QPointF:
        """A speed that takes a card high and wide, even from one pile at the table's foot."""
        width, height = self.width(), self.height()
        rightward = random.random() > 0.08 + 0.84 * at.x() / width
        way = width - at.x() if rightward else at.x() + self._table.arrangement.layout.card.width()
        across = random.uniform(0.2, 0.55) * max(way, 0.4 * width)
        rise = max(0, at.y() - random.uniform(-0.12, 0.3) * height)
        return QPointF(across if rightward else -across, -math.sqrt(2 * _GRAVITY * height * rise))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._trails)
