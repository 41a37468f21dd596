"""The searches that join in once a position has proved hard."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import count

from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver import spaces
from solitaire_qt.solver.assumptions import features, of_spaces
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.core.open_stock_space import OpenStockSpace
from solitaire_qt.solver.core.search import Search
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.core.yukon_space import YukonGuide, YukonSpace
from solitaire_qt.solver.plans import Plan, Tuning, guided_steps, tuned_plans, tuning_of
from solitaire_qt.solver.spaces import SearchOptions

# Of a tuning, these are never shaken or tuned. The rest are terms of the heuristic.
SWITCHES = (
    "blurred", "hasty", "deadlocks", "late_after", "easier", "restarts", "restart_room",
    "spare_columns", "prover",
)  # fmt: skip
_EIGHTHS = (3, 4, 6, 8, 8, 11, 16, 20)


def easier_games(game: Game, position: Position) -> Iterator[Plan]:
    """Easier games, which prove losses. Only Yukon's is near enough to its own to find wins."""
    layout, tuning = spaces.tables_for(game, position), tuning_of(game, position)
    share = tuning["easier"]
    if not (share and isinstance(layout, CompiledLayout)):
        return
    if not spaces.has_whole_packs(layout, position):
        return
    cards = spaces.bare_piles(layout, position)
    if (pairs := spaces.pyramid_pairs(layout, cards)) and len(layout.columns) <= 52:
        yield Plan(Search(OpenStockSpace(layout, cards, pairs)), None, True, share)
    elif (
        of_spaces.is_yukon(layout)
        and sum(map(len, cards)) == 52
        and spaces.homes_are_sound(game, position)
    ):
        yukon = YukonSpace(layout, cards, spaces.needs_of(layout, cards)[1])
        reader = partial(guided_steps, partial(YukonGuide, Weights(tuning), yukon))
        yield Plan(Search(yukon, spread=4), reader, True, share)
    elif spaces.can_pool(layout, position, features.SAME_COLOUR) and not spaces.can_pool(
        layout, position
    ):
        space = spaces.pile_space(game, position, Weights(tuning), SearchOptions(pooled=True))
        yield Plan(Search(space), None, True, share)


def restarts(game: Game, position: Position, attempt: int, others: int) -> Iterator[Plan]:
    """Brief searches for a win, each with its weights shaken. `others` is the rest's share.

    A heuristic that misleads in one deal goes on doing so, however long it is followed.
    """
    tuning = tuning_of(game, position)
    share = -(-others * tuning["restarts"] // 100)
    if not share or not (spaces.tables_for(game, position) or spaces.branches_of(game, position)):
        return
    numbers = random.Random(attempt)
    for number in count(1):
        plan = next(tuned_plans(game, position, _shaken(tuning, numbers)))
        # The lowest bit of the number runs 1, 2, 1, 4, so that each length gets equal time.
        room = tuning["restart_room"] * (number & -number)
        yield plan._replace(proves_loss=False, share=share, room=room)
        if plan.search.exhausted:  # and so would every other be
            return


def _shaken(tuning: Tuning, numbers: random.Random) -> Tuning:
    """In whole numbers, and by `random` alone, which is the same on every machine."""

    def pick(values: Sequence[int]) -> int:
        return values[int(numbers.random() * len(values))]

    terms = {
        name: value * pick(_EIGHTHS) // 8 + pick(range(-2, 3))
        for name, value in tuning.items()
        if value and name not in SWITCHES
    }
    return tuning | terms | {"spread": tuning["spread"], "stride": max(1, terms.get("stride", 0))}
