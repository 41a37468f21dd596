"""The reading aid that lights every card of a rank. It is loaded when first switched on."""

from PySide6.QtCore import QEvent, QObject, QPointF, QTimer
from PySide6.QtGui import QMouseEvent

from solitaire_qt.model.cards import is_up, rank
from solitaire_qt.model.narration import cards_of_rank
from solitaire_qt.view.table.table import TableView
from solitaire_qt.view.theme.sprites import LIT

_REST_MS = 250  # or the table would flicker as the pointer crosses it


class RankLight(QObject):
    """The rank is that of the card on which the pointer rests, or the one that was typed."""

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self._pointed = 0
        self._rested = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rested.timeout.connect(lambda: self._light(self._pointed))
        table.rank_typed.connect(self._light)
        table.arranged.connect(self._put_out)
        table.controller.pause_changed.connect(self._put_out)
        table.controller.preferences.changed.connect(self._follow_setting)
        self._follow_setting()

    def _follow_setting(self) -> None:
        if self._is_on():
            self._table.viewport().installEventFilter(self)
        else:
            self._table.viewport().removeEventFilter(self)
            self._put_out()

    def _is_on(self) -> bool:
        return self._table.controller.preferences.now.light_rank

    def _light(self, wanted: int) -> None:
        self._rested.stop()
        found = cards_of_rank(self._table.arrangement.board, wanted) if self._is_on() else {}
        self._table.cards.set_tint(LIT, found)

    def _put_out(self) -> None:
        self._pointed = 0
        self._light(0)

    def _rank_at(self, point: QPointF) -> int:
        arrangement = self._table.arrangement
        hit = arrangement.hit(point)
        if not hit or hit.place < 0:
            return 0
        card = arrangement.board.piles[hit.pile.name][hit.place]
        return rank(card) if is_up(card) else 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Leave, QEvent.Type.MouseButtonPress):
            self._put_out()
        elif isinstance(event, QMouseEvent) and event.type() == QEvent.Type.MouseMove:
            pointed = 0 if event.buttons() else self._rank_at(event.position())
            if pointed != self._pointed:
                self._light(0)
                self._pointed = pointed
                self._rested.start()
        return False
