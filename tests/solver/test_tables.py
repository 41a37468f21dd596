"""The search's moves are the engine's moves."""

import random

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import TURN, Kind
from solitaire_qt.model.position import Position
from solitaire_qt.solver import lines, plans, spaces
from solitaire_qt.solver.core.search import Space
from solitaire_qt.solver.core.weights import Weights
from tests.solver.positions import VARIANTS, meddled, start_of, wander


def unpruned(game: Game, position: Position) -> Space:
    weights = Weights(plans.tuning_of(game, position))
    if spaces.is_row_game(game):
        return spaces.row_space(game, position, weights)
    return spaces.pile_space(game, position, weights, spaces.UNPRUNED)


def settled(game: Game, position: Position) -> Position:
    """After the moves that the search takes for granted."""
    player = lines.LinePlayer(game, position)
    list((lines.row_steps if spaces.is_row_game(game) else lines.pile_steps)(player, []))
    return player.position


def assert_same_moves(game: Game, position: Position) -> None:
    position = settled(game, position)
    space = unpruned(game, position)
    root = space.root()
    space.expand(root)
    moves = [move for move in engine.legal(game, position) if move.kind is not Kind.FLIP]
    afters = [engine.play(game, position, [move]) for move in moves]
    expected = {unpruned(game, after).root().key for after in afters} - {root.key}
    assert {node.key for node in space.fresh} == expected
    reader = lines.row_steps if spaces.is_row_game(game) else lines.pile_steps
    for node in space.fresh:
        *_steps, (_move, after) = reader(lines.LinePlayer(game, position), [node.move])
        assert unpruned(game, after).root().key == node.key
        assert node.won == engine.is_won(game, after)


@pytest.mark.parametrize("variant", VARIANTS)
def test_moves_in_play_and_after_free_play(variant: str) -> None:
    game, position = start_of(variant, 5)
    numbers = random.Random(variant)
    if game.turning:
        position = engine.play(game, position, [TURN])
    for _round in range(3):
        position = wander(game, position, 4, numbers)
        assert_same_moves(game, position)
        assert_same_moves(game, meddled(game, position, 3, numbers))
