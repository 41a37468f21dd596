"""Canfield as in the published study, where nothing may be built on a card of the base rank.

python -m benchmarks.solver_canfield
"""

from collections import Counter
from functools import cache

from benchmarks.solver_variants import FIRST_DEAL
from solitaire_qt.model.cards import Card
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.arriving import AnyFillsSpace
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import Runs
from solitaire_qt.solver.solve import solve

DEALS = 1000


class BuildToBase(Build):
    def __init__(self, base: int) -> None:
        super().__init__(Suits.ALTERNATE, wrap=True)
        self.base = base

    def ranks_under(self, card: Card) -> list[int]:
        return [rank for rank in super().ranks_under(card) if rank != self.base]


@cache
def canfield(base: int) -> Game:
    game, build = get_game("canfield"), BuildToBase(base)
    piles = game.piles_with(Role.TABLEAU, gives=(Runs(build),), takes=(build, AnyFillsSpace()))
    return game.variant(game.id, game.name, game.summary, piles=piles)


def main() -> None:
    starts = map(get_game("canfield").start, range(FIRST_DEAL, FIRST_DEAL + DEALS))
    print(dict(Counter(solve(canfield(start.base), start).outcome for start in starts)))


if __name__ == "__main__":
    main()
