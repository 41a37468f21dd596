"""A quick, seeded run of tools/fuzz_definitions.py."""

import random

import pytest

from solitaire_qt import api
from solitaire_qt.model.rules.arriving import Space
from solitaire_qt.solver.compiler import pile_rules
from tests.solver.positions import ROUNDS
from tools.fuzz_definitions import differing_moves, fuzz
from tools.fuzz_solver import Comparison
from tools.random_definitions import random_definition


def test_random_games_on_small_packs():
    comparison = Comparison(nodes=500, most=40)
    assert [fault for seed in range(1, 60 * ROUNDS) for fault in fuzz(comparison, seed)] == []
    counts = comparison.counts
    assert 30 <= counts["definitions compiled"] < counts["definitions"]
    assert min(counts["winnable"], counts["lost, settled"]) >= 80
    assert counts["blocked, settled"] >= 30


def test_a_seed_always_makes_the_same_definition():
    assert len({random_definition(random.Random(seed)) for seed in (1, 1, 2)}) == 2


@pytest.mark.parametrize("starts", [0, (1 << 52) - 1])
def test_the_fuzzer_catches_a_rule_that_is_compiled_wrongly(monkeypatch, starts):
    wrong = (lambda _rule, pile: setattr(pile, "starts", starts)), ("ranks",)
    monkeypatch.setitem(pile_rules._TAKES._entries, Space, wrong)
    game = api.parse_definition('format = 1\nextends = "yukon"\nname = "Other"')
    start = game.start(1)
    column = list(game.specs).index("t1")
    piles = tuple(() if place == column else pile for place, pile in enumerate(start.piles))
    faults = list(differing_moves(game, start._replace(piles=piles)))
    assert faults and all(("illegal" if starts else "missing") in fault for fault in faults)
