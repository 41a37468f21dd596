"""Games that break what some pruning assumes, made from rules that ship, against the engine."""

import random

import pytest

from solitaire_qt.model.games import get_game
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.arriving import HoldsOne
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.stock import ToPiles, ToWaste
from solitaire_qt.solver import klondike, plans, spaces
from solitaire_qt.solver.assumptions import of_heuristics, of_pruning, of_spaces
from solitaire_qt.solver.tables import layout_of
from tests.solver.positions import ROUNDS, winning_line
from tools.fuzz_solver import Comparison, fuzz

CELL = PileSpec("c1", Role.CELL, (9, 9), gives=TOP_CARD, takes=(HoldsOne(),))
FROM_STOCK = (Refill(Role.TABLEAU, sources=("stock",)),)
# A check, a game that passes it, and a change that must make it fail.
CHANGES = {
    "golf redealt": (of_heuristics.is_like_golf, "golf", {"turning": ToWaste(passes=2)}),
    "golf cell": (of_heuristics.is_like_golf, "golf", CELL),
    "pyramid cell": (of_heuristics.is_like_pyramid, "pyramid", CELL),
    "pyramid threes": (of_pruning.harmless_discard, "pyramid", {"turning": ToWaste(3, 3)}),
    "yukon cell": (of_heuristics.is_like_yukon, "yukon", CELL),
    "quadrille threes": (of_heuristics.only_waste_plays, "quadrille", {"turning": ToWaste(3, 3)}),
    "canfield cell": (of_pruning.splits_can_wait, "canfield", CELL),
    "canfield refilled": (spaces.has_talon, "canfield", {"automatic": FROM_STOCK}),
    "czarina threes": (of_spaces.refills_can_wait, "czarina", {"turning": ToWaste(3)}),
    "seasons refilled": (of_pruning.spare_cards_can_go, "four-seasons", {"automatic": FROM_STOCK}),
    "whitehead dealt": (of_pruning.spare_cards_can_go, "whitehead", {"turning": ToPiles(("t1",))}),
}


def changed(game, change):
    changes = {"piles": (*game.piles, change)} if change is CELL else change
    return game.variant(game.id, game.name, game.summary, **changes)


@pytest.mark.parametrize("name", CHANGES)
def test_a_rule_is_left_out_where_its_assumption_fails(name: str) -> None:
    check, game_id, change = CHANGES[name]
    game = get_game(game_id)
    variant = changed(game, change)
    before, after = (check(layout_of(spaces.setting_of(g, g.start(1)))) for g in (game, variant))
    assert before > 0 >= after

    empty = ((),) * (change is CELL)
    line = [position._replace(piles=position.piles + empty) for position in winning_line(game)]
    comparison = Comparison(nodes=300, most=30)
    assert list(fuzz(comparison, variant, line, random.Random(name), 6 * ROUNDS)) == []
    assert comparison.counts["winnable"] + comparison.counts["lost, settled"] > 0


def test_klondikes_own_search_goes_by_the_rules_and_not_by_the_name() -> None:
    game = get_game("klondike")
    renamed, with_cell = game.variant("other", "Other", ""), changed(game, CELL)
    assert klondike.suits_own_search(renamed, renamed.start(1))
    assert not klondike.suits_own_search(with_cell, with_cell.start(1))
    assert all(plan.reader for plan in plans.plans(with_cell, with_cell.start(1)))
