"""Playing deals of a game, to learn its odds."""

import time
from collections.abc import Iterable

from solitaire_qt.model.game import Game
from solitaire_qt.solver.protocol import Played
from solitaire_qt.solver.solve import solve


def play_deals(
    game: Game, deals: Iterable[int], seconds_each: float, seconds: float
) -> list[Played]:
    played, end = [], time.process_time() + seconds
    for deal in deals:
        verdict = solve(game, game.start(deal), seconds_each)
        played.append(Played(deal, verdict.outcome, len(verdict.moves)))
        if time.process_time() >= end:
            break
    return played
