"""Every pruning rule against an unpruned search, on small and late positions."""

import random
from collections import Counter
from collections.abc import Iterator

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.solver import klondike, lines, plans, spaces
from solitaire_qt.solver.assumptions import of_spaces
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.search import Search, Space
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.deals import shipped_deal
from solitaire_qt.solver.late_plans import easier_games
from solitaire_qt.solver.solve import UNKNOWN, WINNABLE, solve
from solitaire_qt.solver.spaces import UNPRUNED, SearchOptions
from solitaire_qt.solver.tables import layout_of
from tests.solver.positions import (
    ROUNDS,
    VARIANTS,
    late,
    meddled,
    near_the_end,
    small,
    start_of,
    wander,
)

NODES = 1500 if ROUNDS == 1 else 20_000
ALONE = [UNPRUNED._replace(**{rule: True}) for rule in SearchOptions._fields[:4]]
PILE_VARIANTS = [
    each for each in VARIANTS if isinstance(spaces.tables_for(*start_of(each, 1)), CompiledLayout)
]


def is_winnable(space: Space) -> bool | None:
    search = Search(space, 2, 1, 0, 0)
    search.run(NODES)
    return True if search.best.won else False if search.exhausted else None


def positions_of(variant: str) -> Iterator[Position]:
    game, start = start_of(variant, 1)
    for deal in range(1, ROUNDS + 1):
        yield late(variant, deal)
        yield wander(game, near_the_end(game, start, 5 + deal), deal % 3, random.Random(deal))
        if game.named(Role.FOUNDATION) and game.id != "spider":
            yield small(variant, deal, 12)
            yield small(variant, deal, 16 + deal % 12)
            yield meddled(game, small(variant, deal, 10), 2, random.Random(deal))


def pruned_spaces(game: Game, position: Position, weights: Weights) -> Iterator[tuple[Space, bool]]:
    """Each space, and whether it is of an easier game, whose wins prove nothing."""
    for style in (*ALONE, SearchOptions()):
        yield spaces.pile_space(game, position, weights, style), False
    layout = layout_of(spaces.setting_of(game, position))
    if spaces.can_pool(layout, position):
        yield spaces.pile_space(game, position, weights, SearchOptions(pooled=True)), True
    if runs := spaces.run_space(game, position, weights):
        yield runs, True
    if of_spaces.refills_can_wait(layout):
        yield spaces.pile_space(game, position, weights, SearchOptions(eased=True)), True
    yield from ((plan.search.space, True) for plan in easier_games(game, position))
    if klondike.suits_own_search(game, position):
        eased = not klondike.plays_exactly(game, position)
        for dead_ends in (False, True):
            yield klondike.klondike_space(game, position, weights, dead_ends=dead_ends), eased
        yield (
            klondike.klondike_space(game, position, weights, dead_ends=True, open_talon=True),
            True,
        )


@pytest.mark.parametrize("variant", PILE_VARIANTS)
def test_pruning_changes_no_verdict(variant: str) -> None:
    game, start = start_of(variant, 1)
    weights = Weights(plans.tuning_of(game, start))
    compared = verdicts = 0
    for position in positions_of(variant):
        truth = is_winnable(spaces.pile_space(game, position, weights, UNPRUNED))
        if truth is None:
            continue
        for space, eased in pruned_spaces(game, position, weights):
            if truth or not eased:
                found = is_winnable(space)
                assert found in (truth, None), position
                compared += found is not None
        outcome = solve(game, position, nodes=NODES).outcome
        assert outcome == UNKNOWN or (outcome == WINNABLE) == truth, position
        verdicts += outcome != UNKNOWN
    assert verdicts >= 1
    assert compared > len(ALONE)


def test_the_first_releases_bundles_still_give_the_pooled_verdict() -> None:
    game, start = start_of("chameleon", 1)
    position = near_the_end(game, start, 12)
    weights = Weights(plans.tuning_of(game, start))
    assert spaces.can_bundle(layout_of(spaces.setting_of(game, start)), start)
    assert is_winnable(
        spaces.pile_space(game, position, weights, SearchOptions(pooled=True, bundled=True))
    )


@pytest.mark.parametrize("variant", ["scorpion", "yukon", "contradance", "quadrille"])
def test_no_position_of_a_winning_line_is_a_dead_end(variant: str) -> None:
    game, start = start_of(variant, 1)
    weights = Weights(plans.tuning_of(game, start))

    def is_dead(position: Position) -> bool:
        return spaces.pile_space(game, position, weights, SearchOptions()).root().cost == DEAD

    wins = 0
    for seed in range(2 * ROUNDS):
        dealt = game.start(shipped_deal(game, {}, "easy", seed))
        moves = solve(game, dealt, nodes=50_000).moves
        # The unpruned search wins some games only from part of the way through.
        for played in (0, len(moves) // 2, len(moves) * 3 // 4):
            position = engine.play(game, dealt, moves[:played])
            search = Search(spaces.pile_space(game, position, weights, UNPRUNED), 4, 2, 0, 0)
            search.run(4 * NODES)
            if search.best.won:
                wins += 1
                steps = lines.pile_steps(lines.LinePlayer(game, position), search.line())
                assert not any(is_dead(after) for _move, after in steps), position
    assert wins
    assert any(is_dead(game.start(deal)) for deal in range(1, 80))


def test_the_small_positions_include_wins_and_losses() -> None:
    game, start = start_of("klondike draw=3", 1)
    weights = Weights(plans.tuning_of(game, start))
    verdicts = Counter()
    for deal in range(1, 25):
        position = small("klondike draw=3", deal, 20)
        general = is_winnable(spaces.pile_space(game, position, weights, SearchOptions()))
        own = is_winnable(klondike.klondike_space(game, position, weights, dead_ends=True))
        assert general in (own, None)
        verdicts[general] += 1
    assert min(verdicts[True], verdicts[False]) >= 2
