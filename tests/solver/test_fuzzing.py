"""A quick, seeded run of tools/fuzz_solver.py."""

import random

import pytest

from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, Finding
from tests.solver.positions import ROUNDS, winning_line
from tools import fuzz_solver
from tools.fuzz_solver import Comparison, fuzz


def faults_in(comparison: Comparison, game_id: str, size: int) -> list[str]:
    game = get_game(game_id)
    return list(fuzz(comparison, game, winning_line(game), random.Random(game_id), size * ROUNDS))


def test_late_positions_of_every_game() -> None:
    comparison = Comparison(nodes=600, most=40)
    assert [fault for game_id in GAME_IDS for fault in faults_in(comparison, game_id, 10)] == []
    assert comparison.counts["winnable"] >= 150
    assert comparison.counts["lost, settled"] >= 30
    assert comparison.counts["blocked, settled"] >= 10


@pytest.mark.parametrize("game_id", ["chameleon", "golf", "klondike", "pyramid", "quadrille-dealt"])
def test_many_positions_of_a_game_with_much_pruning(game_id: str) -> None:
    comparison = Comparison(nodes=600, most=40)
    assert faults_in(comparison, game_id, 100) == []
    assert comparison.counts["winnable"] >= 10
    assert comparison.counts["lost, settled"] >= 3


@pytest.mark.parametrize(
    ("name", "answer", "fault"),
    [
        ("examine", Finding(UNWINNABLE, (), 1), "false lost"),
        ("examine", Finding(UNKNOWN, (), 1), "unknown, with budget left"),
        ("is_blocked", True, "false blocked"),
    ],
)
def test_the_fuzzer_catches_a_solver_that_lies(monkeypatch, name, answer, fault) -> None:
    game = get_game("golf")
    monkeypatch.setattr(fuzz_solver, name, lambda *_arguments: answer)
    assert list(Comparison().faults(game, winning_line(game)[-5])) == [fault]
