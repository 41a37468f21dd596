"""Fits a game's piles into a window, and says where each card lies."""

import math
from collections.abc import Mapping
from itertools import accumulate
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Fan, PileSpec, Role
from solitaire_qt.model.position import Spot
from solitaire_qt.model.rules.stock import ToPiles

# All lengths are in cards: widths across, heights down.
_TIGHT_STEP, _WIDE_STEP, _ROW_STEP = 1.08, 1.24, 1.1
_MARGIN_X, _MARGIN_Y = 0.16, 0.12
_LEAST_ROWS = 3.2  # keeps the cards of a small game from growing absurdly large
_FAN_GAP = 0.14  # more between sideways fans, or two full ones would read as one
_DRAW_STEP = 0.25
_DEAL_STEP, _LEAST_DEAL_STEP = 0.14, 0.04  # between the deals of a stock that deals rows
_DEALS_SPREAD = 0.5
_THICKNESS = 0.011  # of a squared pile, for every so many cards
_CARDS_PER_EDGE = 6
_SIDEWAYS = (Fan.LEFT, Fan.RIGHT)


class _Spacing(NamedTuple):
    up: float
    readable: float  # the least that still shows rank and suit
    down: float
    least_down: float


SPACING = {
    Fan.DOWN: _Spacing(0.24, 0.155, 0.085, 0.03),
    Fan.LEFT: _Spacing(0.34, 0.22, 0.12, 0.04),
    Fan.RIGHT: _Spacing(0.34, 0.22, 0.12, 0.04),
}
# Room that long piles have claimed beyond their usual, for the row of piles at that height;
# the key None stands for all sideways fans, and _ROW holds the places of a row that wraps.
_ROW = math.inf
_ROW_PLACES = (21, 33, 52, 104, 300)
Claims = Mapping[float | None, float]


class Frame(NamedTuple):
    """The window's side of a layout."""

    width: float
    height: float
    aspect: float = 1.4  # a card's height over its width
    ratio: float = 1.0  # device pixels to a pixel
    mirrored: bool = False
    strip: float = 1.0  # how much more than usual the deck needs to show of a covered card


class Place(NamedTuple):
    x: float
    y: float
    fan: Fan
    room: float


def _band(spec: PileSpec) -> float | None:
    return None if spec.fan in _SIDEWAYS else spec.at[1]


def _row_size(board: Board) -> int:
    """How many piles a turn deals to; 0 unless it deals to several."""
    turning = board.game.turning
    piles = len(set(turning.targets(board))) if isinstance(turning, ToPiles) else 0
    return piles if piles > 1 else 0


def deals_left(board: Board) -> int:
    """In a stock that deals rows; 0 for any other."""
    row = _row_size(board)
    return math.ceil(len(board.stock) / row) if row else 0


def piles_as_they_lie(board: Board) -> tuple[PileSpec, ...]:
    piles = board.game.piles
    return tuple(s._replace(fan=board.fan_of(s)) for s in piles) if board.respread else piles


class TableLayout:
    def __init__(
        self,
        game: Game,
        frame: Frame,
        claims: Claims | None = None,
        piles: tuple[PileSpec, ...] = (),
    ) -> None:
        """`piles` stand in for the game's own, where Free Play has squared or fanned some."""
        self.game = game
        self.piles = piles or game.piles
        self.frame = frame
        self.claims = dict(claims or {})
        rooms: dict[float | None, float] = {}
        for spec in self.piles:
            if spec.fan in SPACING:
                band = _band(spec)
                rooms[band] = max(rooms.get(band, 0), spec.room, self.claims.get(band, 0))
        self._stacked = self._find_stacked()
        self._free_sideways = self._free_room_sideways()
        # A sideways fan would run into another pile. Then every step across makes room.
        self._side_by_side = None in rooms and self._free_sideways <= rooms[None]
        self._row_places = self.claims.get(_ROW, _ROW_PLACES[0])
        flowing = any(spec.flow for spec in self.piles)
        self._line = max(range(6, 19), key=lambda n: self._fit(rooms, n)) if flowing else 1
        width = max(8, math.floor(self._fit(rooms, self._line) * frame.ratio))
        self.pixels = (width, round(width * frame.aspect))
        self.card = QSizeF(self.pixels[0] / frame.ratio, self.pixels[1] / frame.ratio)
        self._spread_out(rooms)

    def _find_stacked(self) -> dict[str, set[float]]:
        """For each pile, the rows of downward fans that hang over it and push it down."""
        fans = [spec.at for spec in self.piles if spec.fan is Fan.DOWN]
        return {
            spec.name: {y for x, y in fans if y < spec.at[1] and abs(x - spec.at[0]) < 1}
            for spec in self.piles
        }

    def _free_room_sideways(self) -> float:
        """The least felt between a sideways fan's first card and a pile that it points at."""
        ways = (
            (other.at[0] - spec.at[0]) * (1 if spec.fan is Fan.RIGHT else -1)
            for spec in self.piles
            if spec.fan in _SIDEWAYS
            for other in self.piles
            if abs(other.at[1] - spec.at[1]) < 1
        )
        return (min((way for way in ways if way > 0), default=math.inf) - 1) * _TIGHT_STEP

    def _arrange(self, rooms: Claims, step: float, line: int) -> tuple[dict[str, Place], QRectF]:
        """The places in cards, and the box around them and their fans."""
        places = {}
        if self._side_by_side:
            step = (step + rooms[None] + _FAN_GAP) / max(1, self._free_sideways / _TIGHT_STEP + 1)
        self._across = step
        left = top = math.inf
        right = bottom = -math.inf
        for spec in self.piles:
            x, y = spec.at
            if spec.flow is not None:
                row, column = divmod(spec.flow, line)
                # The row reads from the left even when the table is mirrored.
                x, y = x + (line - 1 - column if self.frame.mirrored else column), y + row
            x, y = x * step, y * _ROW_STEP + sum(rooms[band] for band in self._stacked[spec.name])
            room = rooms[_band(spec)] if spec.fan in SPACING else 0.0
            places[spec.name] = Place(x, y, spec.fan, room)
            if spec.flow is not None and spec.flow >= self._row_places:
                continue
            left = min(left, x - (room if spec.fan is Fan.LEFT else 0))
            right = max(right, x + 1 + (room if spec.fan is Fan.RIGHT else 0))
            top = min(top, y)
            bottom = max(bottom, y + 1 + (room if spec.fan is Fan.DOWN else 0))
        box = QRectF(left, top, right - left, bottom - top)
        return places, box.adjusted(-_MARGIN_X, -_MARGIN_Y, _MARGIN_X, _MARGIN_Y)

    def _fit(self, rooms: Claims, line: int) -> float:
        """The widest card with which everything fits."""
        box, frame = self._arrange(rooms, _TIGHT_STEP, line)[1], self.frame
        tall = max(box.height(), _LEAST_ROWS)
        return min(frame.width / box.width(), frame.height / tall / frame.aspect)

    def _spread_out(self, rooms: dict[float | None, float]) -> None:
        """Share out what the window has to spare, and turn cards into pixels."""
        width, height = self.card.width(), self.card.height()
        across, down = self.frame.width / width, self.frame.height / height
        box = self._arrange(rooms, _TIGHT_STEP, self._line)[1]
        spare_x, spare_y = max(0, across - box.width()), max(0, down - box.height())
        gaps = max(1.0, box.width() / _TIGHT_STEP - 1)
        self._step = _TIGHT_STEP if None in rooms else min(_WIDE_STEP, _TIGHT_STEP + spare_x / gaps)
        inner = set().union(*self._stacked.values())
        rows = [band for band in rooms if band is not None]
        for band in inner:
            rooms[band] += min(spare_y / len(rows), rooms[band] / 2)
        if self._side_by_side:
            xs = [spec.at[0] for spec in self.piles]
            rooms[None] += min(spare_x / (max(xs) - min(xs) + 1), rooms[None] / 2)
        elif None in rooms:
            rooms[None] = min(rooms[None] + spare_x / 2, self._free_sideways)
        places, box = self._arrange(rooms, self._step, self._line)
        # Columns that are open below hang from the top edge; other tables lie in the middle.
        hanging = len(rows) > len(inner)
        self._origin = QPointF(
            (across - box.width()) / 2 - box.left(),
            (0 if hanging else (down - box.height()) / 2) - box.top(),
        )
        self._places = {}
        for spec in self.piles:
            x, y, fan, room = places[spec.name]
            x, y = x + self._origin.x(), y + self._origin.y()
            if fan is Fan.DOWN and spec.at[1] not in inner:
                room = down - y - 1 - _MARGIN_Y / 2
            if self.frame.mirrored:
                x = across - 1 - x
                fan = {Fan.LEFT: Fan.RIGHT, Fan.RIGHT: Fan.LEFT}.get(fan, fan)
            self._places[spec.name] = Place(x * width, y * height, fan, room)

    def _least_room(self, fan: Fan, cards: Pile) -> float:
        readable, least_down = SPACING[fan].readable * self.frame.strip, SPACING[fan].least_down
        return sum(readable if is_up(card) else least_down for card in cards[:-1])

    def making_room(self, board: Board) -> "TableLayout":
        """This layout or, if a pile has grown too long to read, one with smaller cards."""
        claims = dict(self.claims)
        for spec in self.piles:
            if spec.flow is not None and spec.flow >= self._row_places and board.piles[spec.name]:
                claims[_ROW] = next(places for places in _ROW_PLACES if places > spec.flow)
            if spec.fan in SPACING:
                needed = self._least_room(spec.fan, board.piles[spec.name])
                if needed > self._places[spec.name].room + 0.001:
                    # With some to spare, so that the table does not shrink at every move.
                    claims[_band(spec)] = max(claims.get(_band(spec), 0), needed + 0.35)
        if claims == self.claims:
            return self
        return TableLayout(self.game, self.frame, claims, piles=self.piles).making_room(board)

    def place(self, board: Board, spec: PileSpec) -> Place:
        if spec.role is not Role.LOOSE:
            return self._places[spec.name]
        width, height, frame = self.card.width(), self.card.height(), self.frame
        x = (spec.at[0] * self._step + self._origin.x()) * width
        y = (spec.at[1] * _ROW_STEP + self._origin.y()) * height
        if frame.mirrored:
            x = frame.width - width - x
        fan = board.fan_of(spec)
        length = self._least_room(fan, board.piles[spec.name]) if fan.shows_all else 0
        lowest = frame.height - height * (1 + length)
        x, y = max(0, min(x, frame.width - width)), max(0, min(y, lowest))
        return Place(x, y, fan, (frame.height - y) / height - 1)

    def spot_at(self, corner: QPointF) -> Spot:
        """The spot on the felt of a card with this top left corner."""
        width, height, frame = self.card.width(), self.card.height(), self.frame
        x = max(0, min(corner.x(), frame.width - width))
        y = max(0, min(corner.y(), frame.height - height))
        if frame.mirrored:
            x = frame.width - width - x
        return (
            round((x / width - self._origin.x()) / self._step * 100),
            round((y / height - self._origin.y()) / _ROW_STEP * 100),
        )

    def in_steps(self, way: QPointF) -> tuple[float, float]:
        """A distance on the table, in the units of a pile's `at`."""
        return way.x() / self.card.width() / self._across, way.y() / self.card.height() / _ROW_STEP

    def snapped(self, x: float, y: float) -> QPointF:
        """On a whole device pixel, where a pixmap is drawn without blur."""
        ratio = self.frame.ratio
        return QPointF(round(x * ratio) / ratio, round(y * ratio) / ratio)

    def corners(self, board: Board, spec: PileSpec) -> list[QPointF]:
        """The top left corner of each card of a pile, bottom to top."""
        x, y, fan, room = self.place(board, spec)
        cards = board.piles[spec.name]
        width, height = self.card.width(), self.card.height()
        if fan in SPACING:
            offsets = _fanned(SPACING[fan], cards, room)
            if fan is Fan.DOWN:
                return [self.snapped(x, y + each * height) for each in offsets]
            sign = 1 if fan is Fan.RIGHT else -1
            return [self.snapped(x + sign * each * width, y) for each in offsets]
        turning = self.game.turning
        shown = turning.draw(board.options) if fan is Fan.DRAW and turning else 1
        if shown > 1:
            hidden = max(0, len(cards) - shown)
            x -= (shown - 1) * _DRAW_STEP * width if self.frame.mirrored else 0
            steps = [max(0, index - hidden) for index in range(len(cards))]
            return [self.snapped(x + each * _DRAW_STEP * width, y) for each in steps]
        if spec.role is Role.STOCK and (deals := deals_left(board)) > 1:
            # One back for each deal, fanned towards the columns as far as there is room.
            spread = min(_DEALS_SPREAD * width, self._room_beside(spec))
            step = min(_DEAL_STEP * width, spread / (deals - 1))
            step, row = -step if self.frame.mirrored else step, _row_size(board)
            if abs(step) >= _LEAST_DEAL_STEP * width:
                places = (deals - 1 - depth // row for depth in reversed(range(len(cards))))
                return [self.snapped(x + place * step, y) for place in places]
        edge = _THICKNESS * width
        lifts = [min(5, (index + 2) // _CARDS_PER_EDGE) * edge for index in range(len(cards))]
        return [self.snapped(x - lift * 0.6, y - lift) for lift in lifts]

    def _room_beside(self, spec: PileSpec) -> float:
        """The free felt between a pile and the next in its row, in pixels."""
        x, y = spec.at
        beside = (each for each in self.piles if each.at[0] > x and each.at[1] < y + 1)
        ways = (abs(self._places[each.name].x - self._places[spec.name].x) for each in beside)
        return max(0, min(ways, default=0) - _TIGHT_STEP * self.card.width())

    def base(self, board: Board, spec: PileSpec) -> QRectF:
        """Where the pile's outline is."""
        x, y, *_ = self.place(board, spec)
        return QRectF(self.snapped(x, y), self.card)

    def reach(self, board: Board, spec: PileSpec) -> QRectF:
        """The outline with all of the felt that the pile's fan may grow into."""
        _x, _y, fan, room = self.place(board, spec)
        across, down = room * self.card.width(), room * self.card.height()
        return self.base(board, spec).adjusted(
            -across if fan is Fan.LEFT else 0,
            0,
            across if fan is Fan.RIGHT else 0,
            down if fan is Fan.DOWN else 0,
        )


def _fanned(spacing: _Spacing, cards: Pile, room: float) -> list[float]:
    """Each card's distance from the first. Face-down cards give up their room first."""
    covered = cards[:-1]
    ups = sum(map(is_up, covered))
    downs = len(covered) - ups
    up, down = spacing.up, spacing.down
    if downs:
        down = max(spacing.least_down, min(down, (room - ups * up) / downs))
    if ups:
        up = max(0.0, min(up, (room - downs * down) / ups))
    gaps = (up if is_up(card) else down for card in covered)
    return list(accumulate(gaps, initial=0.0))[: len(cards)]
