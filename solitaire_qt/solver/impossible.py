"""Whether a lost deal could have been won at all."""

from collections.abc import Sequence

from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE, solve


def judge_deal(game: Game, starts: Sequence[Position], seconds: float) -> str:
    """The starts are one deal under different options. It is unwinnable only if each is."""
    verdict = UNWINNABLE if starts else UNKNOWN
    for start in starts:
        outcome = solve(game, start, seconds / len(starts)).outcome
        if outcome == WINNABLE:
            return WINNABLE
        if outcome == UNKNOWN:
            verdict = UNKNOWN
    return verdict
