"""Verdicts against outside ones, and against the engine alone."""

import json
import sys
from pathlib import Path

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import get_game
from solitaire_qt.solver import plans
from solitaire_qt.solver import solve as solving
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE, examine, solve
from tests.solver.positions import ROUNDS, VARIANTS, late, start_of
from tools.fuzz_solver import can_win

VERDICTS = Path(__file__).resolve().parents[3] / "shared" / "deals" / "solvitaire-verdicts.json"


def test_late_positions_agree_with_the_engine() -> None:
    replayed, settled = set(), set()
    for variant in VARIANTS:
        game, _start = start_of(variant, 1)
        for deal in range(101, 101 + ROUNDS):
            position = late(variant, deal)
            verdict = solve(game, position, nodes=2000)
            if verdict.outcome == WINNABLE:
                assert engine.is_won(game, engine.play(game, position, verdict.moves)), variant
                replayed.add(variant)
            elif verdict.outcome == UNWINNABLE:
                truth = can_win(game, position, 60 * ROUNDS)
                assert truth is not True, variant
                settled |= {variant} if truth is False else set()
    assert len(replayed) >= 15
    assert len(settled) >= 5


@pytest.mark.skipif(not VERDICTS.exists(), reason="../shared is absent")
@pytest.mark.parametrize("entry", range(4))
def test_no_verdict_contradicts_solvitaire(entry: int) -> None:
    known = json.loads(VERDICTS.read_text())[entry]
    game = get_game(known["game"])
    decided = 0
    for outcome in (WINNABLE, UNWINNABLE):
        for deal in known[outcome][: 5 * ROUNDS]:
            found = solve(game, game.start(deal, known["options"]), nodes=3000 * ROUNDS**2).outcome
            assert found in (outcome, UNKNOWN), deal
            decided += found == outcome
    assert decided >= 3


def test_running_out_is_unknown() -> None:
    game = get_game("freecell")
    assert solve(game, game.start(11982), nodes=1000).outcome == UNKNOWN
    assert solve(game, game.start(11982), seconds=0).outcome == UNKNOWN


def test_full_memory_restarts_the_search_and_proves_nothing(monkeypatch) -> None:
    game = get_game("bakers-game")
    deal = next(
        deal
        for deal in range(1, 100)
        if (found := examine(game, game.start(deal), 5000)).outcome == UNWINNABLE
        and found.nodes > 2500
    )
    monkeypatch.setattr(solving, "MEMORY", 100_000)
    assert solve(game, game.start(deal), nodes=8000).outcome == UNKNOWN


def test_a_proof_that_outgrows_the_memory_gives_no_verdict(monkeypatch) -> None:
    game = get_game("rainbow")
    assert solve(game, game.start(500_079), nodes=60_000).outcome == UNWINNABLE
    monkeypatch.setattr(solving, "MEMORY", 300_000)
    assert solve(game, game.start(500_079), nodes=60_000).outcome == UNKNOWN


def test_the_memory_that_a_search_holds_includes_its_queues() -> None:
    game, start = start_of("forty-thieves", 1)
    tuning = plans.tuning_of(game, start) | {"waste_crowd": 3000, "spread": 8}
    search = next(plans.tuned_plans(game, start, tuning)).search
    search.run(3000)
    assert search.bytes_held() > sum(sys.getsizeof(each.buckets) for each in search.levels) // 2


def test_a_budget_of_nodes_gives_the_same_line_every_time() -> None:
    game, position = start_of("klondike draw=3", 6)
    first, second = (solve(game, position, nodes=20_000) for _time in range(2))
    assert first.moves == second.moves != ()


def test_a_won_position_needs_no_moves() -> None:
    game, position = start_of("freecell", 1)
    end = engine.play(game, position, solve(game, position, nodes=50_000).moves)
    assert solve(game, end)[:2] == (WINNABLE, ())


def test_free_play_is_refused() -> None:
    game, position = start_of("klondike rules=off", 1)
    with pytest.raises(InputError, match="Free Play"):
        solve(game, position)
