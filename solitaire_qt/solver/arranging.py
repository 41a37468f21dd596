"""Finds wins where cards are laid out one by one to be scored: it swaps their places in advance."""

from collections.abc import Iterable, Iterator
from itertools import combinations

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, Card
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.poker import LINES, PokerHands, hand_points
from solitaire_qt.solver.core.engine_space import EngineSpace
from solitaire_qt.solver.lines import LinePlayer, Step

Square = tuple[Card, ...]
_BYTES_EACH = 300
_COST_OF_A_POINT = 4


class Arranging:
    """It assumes that any card may go to any space. The engine sees whether that is so."""

    def __init__(self, game: Game, position: Position) -> None:
        board = Board(game, position)
        self.names, self.hands = game.named(Role.TABLEAU), game.named(Role.HAND)
        held = [card for name in self.hands[:1] for card in board.piles[name]]
        coming = [card & FACE for card in (*board.stock, *held)]
        self.spaces = [place for place, name in enumerate(self.names) if not board.piles[name]]
        self.points = game.goal.points if isinstance(game.goal, PokerHands) else None
        self.applies = self.points is not None and 0 < len(self.spaces) <= len(coming) and held
        self.swaps = list(combinations(self.spaces, 2)) if self.applies else []
        self._known: dict[Square, int] = {}
        self.start = tuple(
            board.piles[name][-1] & FACE if board.piles[name] else coming.pop()
            for name in (self.names if self.applies else ())
        )

    def space(self) -> EngineSpace:
        return EngineSpace(self.start, self._successors, self._rate, _BYTES_EACH, 0)

    def _successors(self, square: Square) -> list[Square]:
        return [_swapped(square, *places) for places in self.swaps]

    def _rate(self, square: Square) -> tuple[int, int, bool]:
        points = 0
        for line in LINES:
            hand = square[line.start : line.stop : line.step]
            if hand not in self._known:
                self._known[hand] = hand_points(hand)
            points += self._known[hand]
        return -_COST_OF_A_POINT * points, 0, points >= (self.points or 0)

    def steps(self, player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
        origins = tuple(range(len(self.start)))
        for move in moves:
            origins = _swapped(origins, *self.swaps[move])
        for place in self.spaces:
            yield from player.shift(self.hands[0], self.names[origins.index(place)])


def _swapped(square: Square, one: int, other: int) -> Square:
    cards = list(square)
    cards[one], cards[other] = cards[other], cards[one]
    return tuple(cards)
