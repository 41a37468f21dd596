"""The short wins that the window shows: Show Me's, and par."""

import time

from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Move
from solitaire_qt.model.position import Position
from solitaire_qt.solver.protocol import Verdict
from solitaire_qt.solver.shortening import shortened
from solitaire_qt.solver.solve import examine, solve

PAR_NODES = 500_000  # also in plain Python, so that par is the same everywhere
_SHORTENING_SECONDS = 0.8


def short_win(game: Game, position: Position, seconds: float) -> Verdict:
    """For a player who is waiting: a first win may take its time, but shortening it may not."""
    start = time.process_time()
    found = examine(game, position, None, start + seconds)
    steps = shortened(game, position, found.steps, None, time.process_time() + _SHORTENING_SECONDS)
    return Verdict(
        found.outcome, tuple(move for move, _after in steps), time.process_time() - start
    )


def par(game: Game, start: Position) -> tuple[Move, ...]:
    """Empty if no win was found."""
    return solve(game, start, nodes=PAR_NODES, short=True).moves
