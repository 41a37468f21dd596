"""Whether only idle moves remain."""

from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.position import Position
from solitaire_qt.solver import plans, spaces
from solitaire_qt.solver.compiler.rows import RowRules
from solitaire_qt.solver.shuffles import shuffle_remains

_NODES = 3000


def is_blocked(game: Game, position: Position) -> bool:
    """True if no line of moves gains on the goal or brings one more card into play.

    Where there are too many idle moves to try them all, or a shuffle is left, the answer is False.
    """
    game = game.under(dict(position.options))
    if position.free_play or engine.is_won(game, position):
        return False
    legal = [move.kind for move in engine.legal(game, position)]
    if not legal:
        return True
    if Kind.FLIP in legal or shuffle_remains(game, position):
        return False
    if isinstance(spaces.tables_for(game, position), RowRules):
        return False  # every move shortens the row or the stock
    search = plans.nearest_progress(game, position).search
    search.run(_NODES)
    return search.exhausted
