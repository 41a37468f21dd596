"""The search's moves are the engine's moves."""

import random

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.moves import TURN
from tests.solver.positions import VARIANTS, meddled, start_of, wander
from tools.fuzz_definitions import differing_moves


@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_in_play_and_after_free_play(variant: str) -> None:
    game, position = start_of(variant, 5)
    numbers = random.Random(variant)
    if TURN in engine.legal(game, position):
        position = engine.play(game, position, [TURN])
    for _round in range(3):
        position = wander(game, position, 4, numbers)
        assert list(differing_moves(game, position)) == []
        assert list(differing_moves(game, meddled(game, position, 3, numbers))) == []
