"""Whether only idle moves remain."""

from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.position import Position
from solitaire_qt.solver import plans, spaces

_NODES = 3000


def is_blocked(game: Game, position: Position) -> bool:
    """True if no line of moves gains on the goal or brings one more card into play.

    Where there are too many idle moves to try them all, the answer is False.
    """
    if position.free_play or engine.is_won(game, position):
        return False
    if spaces.is_row_game(game) or not spaces.suits_tables(game, position):
        return not any(engine.legal(game, position))
    if position.option("flip") == "manual" and any(
        move.kind is Kind.FLIP for move in engine.legal(game, position)
    ):
        return False
    search = plans.nearest_progress(game, position).search
    search.run(_NODES)
    return search.exhausted
