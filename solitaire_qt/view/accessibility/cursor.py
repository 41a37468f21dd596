"""The card or pile that the keys and the screen reader are at, and its ring."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, QRectF, Signal
from PySide6.QtGui import QGuiApplication

from solitaire_qt.controller.controller import Cause, Change
from solitaire_qt.model.choices import choices, grabs, is_idle
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.narration import on_view
from solitaire_qt.model.piles import Fan, PileSpec
from solitaire_qt.view.accessibility import navigation
from solitaire_qt.view.accessibility.focus import on_focus_change
from solitaire_qt.view.table.arrangement import Hit
from solitaire_qt.view.table.marks import Mark
from solitaire_qt.view.table.table import TableView


class Cursor(QObject):
    moved = Signal()

    def __init__(self, table: TableView) -> None:
        super().__init__(table)
        self._table = table
        self.in_use = False
        self._round: list[Hit] = []  # the stops of `step_to_move`, the idle ones last
        self.hit = self.top_of(self.piles()[0])
        self._corner = self._area().topLeft()
        table.controller.changed.connect(self._position_changed)
        table.controller.pause_changed.connect(self._draw)
        table.arranged.connect(self._arranged)
        table.arranged.connect(self._forget_round)
        table.selection.changed.connect(self._forget_round)
        table.touched.connect(self._touched)
        table.selection.changed.connect(self._draw)
        on_focus_change(self._draw)

    # Where it may be

    def piles(self) -> list[str]:
        """Those that can be seen, and any other that would take what is held."""
        arrangement, drops = self._table.arrangement, self._table.selection.drops
        return [name for name in arrangement.specs if arrangement.is_visible(name) or name in drops]

    def top_of(self, pile: str) -> Hit:
        arrangement = self._table.arrangement
        return Hit(arrangement.specs[pile], len(arrangement.corners[pile]) - 1)

    def head_of(self, held: Grab) -> Hit:
        """The card by which these are picked up."""
        board = self._table.arrangement.board
        first = len(board.piles[held.pile.name]) - held.size
        return (
            Hit(held.pile, first)
            if first in on_view(board, held.pile)
            else self.top_of(held.pile.name)
        )

    def run(self, pile: PileSpec) -> list[int]:
        """The places at which a pile can be picked up, and its top."""
        heads = map(self.head_of, grabs(self._table.arrangement.board, pile))
        return sorted({hit.place for hit in (*heads, self.top_of(pile.name))})

    # Moving

    def go(self, hit: Hit) -> None:
        self.hit = hit
        self._corner = self._table.arrangement.card_area(hit.pile.name, 0).topLeft()
        self._draw()
        self.moved.emit()

    def step_sideways(self, way: int) -> None:
        arrangement = self._table.arrangement
        self.go(
            self.top_of(navigation.sideways(arrangement, self._stops(), self.hit.pile.name, way))
        )

    def step_upright(self, way: int) -> None:
        """Along a column's run and, past its end, to another pile."""
        (pile, place), selection = self.hit, self._table.selection
        fan = self._table.arrangement.board.fan_of(pile)
        along = fan is Fan.DOWN and not (selection.held or selection.asking)
        if along and (further := [each for each in self.run(pile) if (each - place) * way > 0]):
            self.go(Hit(pile, further[0 if way > 0 else -1]))
            return
        name = navigation.upright(self._table.arrangement, self._stops(), pile.name, way)
        if name != pile.name:
            self.go(self.top_of(name))

    def _stops(self) -> list[str]:
        return list(dict.fromkeys([*self.piles(), self.hit.pile.name]))

    def step_in_turn(self, way: int) -> None:
        """To the next pile in the game's own order, which leaves none out."""
        stops = self._stops()
        self.go(self.top_of(stops[(stops.index(self.hit.pile.name) + way) % len(stops)]))

    def step_within(self, count: int) -> None:
        """So many cards towards the top of the pile, as far as there are any."""
        pile, place = self.hit
        if shown := on_view(self._table.arrangement.board, pile):
            self.go(Hit(pile, max(shown[0], min(place + count, shown[-1]))))

    def step_to_move(self, way: int) -> bool:
        """To the next card that can move, or pile that takes the held ones. False if none does."""
        if self.hit in self._round:
            self.go(self._round[(self._round.index(self.hit) + way) % len(self._round)])
            return True
        useful, idle = self._movable()
        ahead = self._in_turn(useful, way) + self._in_turn(idle - useful, way)
        if ahead:
            self.go(ahead[0])
        self._round = ahead[::way]
        return bool(ahead)

    def _movable(self) -> tuple[set[Hit], set[Hit]]:
        """Where there is a move that may gain something, and where an idle one."""
        board, selection = self._table.arrangement.board, self._table.selection
        if held := selection.held:
            drops = selection.drops.items()
            found = [(self.top_of(name), is_idle(board, held, moves)) for name, moves in drops]
        elif board.free_play:
            found = [(self.top_of(name), False) for name in self.piles()]
        else:
            found = [(self.head_of(each.held), is_idle(board, *each)) for each in choices(board)]
        return {hit for hit, idle in found if not idle}, {hit for hit, idle in found if idle}

    def _forget_round(self) -> None:
        self._round = []

    def step_among(self, hits: list[Hit], way: int = 1) -> bool:
        """To the next of these in the game's order of piles, or round to the first."""
        if hits:
            self.go(self._in_turn(hits, way)[0])
        return bool(hits)

    def _in_turn(self, hits: Iterable[Hit], way: int) -> list[Hit]:
        """In the game's order of piles, from the first beyond the cursor and so round."""
        names = list(self._table.arrangement.specs)

        def turn(hit: Hit) -> tuple[int, int]:
            return way * names.index(hit.pile.name), way * hit.place

        return sorted(hits, key=lambda hit: (turn(hit) <= turn(self.hit), turn(hit)))

    def _position_changed(self, change: Change) -> None:
        arrangement, piles = self._table.arrangement, self.piles()

        def distance(name: str) -> tuple[bool, float]:
            offset = arrangement.card_area(name, 0).topLeft() - self._corner
            return arrangement.board.is_covered(arrangement.specs[name]), offset.manhattanLength()

        name = piles[0] if change.cause is Cause.DEAL else self.hit.pile.name
        self.go(self.top_of(name if name in piles else min(piles, key=distance)))

    # The ring

    def show(self) -> None:
        self.in_use = True
        self._draw()

    def hide(self) -> None:
        self.in_use = False
        self._draw()

    def _touched(self) -> None:
        if self.in_use and QGuiApplication.mouseButtons():
            self.hide()

    def _arranged(self) -> None:
        if self.in_use:
            self._draw()

    def _area(self) -> QRectF:
        return self._table.arrangement.pile_area(self.hit.pile.name, self.hit.place)

    def _draw(self) -> None:
        table, (pile, place) = self._table, self.hit
        # The table hears of a new position first, and may be drawn before the cursor has followed.
        corners = table.arrangement.corners.get(pile.name)
        there = corners is not None and place < len(corners) and (place >= 0 or not corners)
        shown = self.in_use and there and table.hasFocus() and not table.controller.paused
        table.marks.show(Mark.FOCUS, [self._area()] if shown else [], table.arrangement.layout)
