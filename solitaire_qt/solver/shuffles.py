"""Keeps a redeal that shuffles out of sight of the hints that do not peek."""

from dataclasses import replace
from functools import lru_cache

from solitaire_qt.model import checks
from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.redeals import Redeal


class NoRedeal(Redeal):
    """No definition can name it."""

    def limit(self, board: Board) -> int:
        return 1

    def obstacle(self, board: Board) -> str:
        return Reason("no-redeal")

    def perform(self, board: Board) -> None:
        raise AssertionError("there is no redeal")

    def describe(self, board: Board) -> str:
        return Reason("no-redeal")


def shuffle_remains(game: Game, position: Position) -> bool:
    return game.redeal.shuffles and checks.passes_remain(Board(game, position))


@lru_cache(maxsize=16)
def without_redeals(game: Game) -> Game:
    return replace(game, redeal=NoRedeal())
