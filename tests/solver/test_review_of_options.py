"""A change of option is never a losing card move."""

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import TURN, Move, set_option
from solitaire_qt.model.position import Position
from solitaire_qt.solver.review import Review, review
from solitaire_qt.solver.solve import WINNABLE, solve

GAME = get_game("klondike")
STRICTER = (set_option("draw", "3"), set_option("scoring", "vegas"))


def history_of(*moves: Move) -> list[Position]:
    history = [GAME.start(390615170)]
    for move in moves:
        history.append(engine.play(GAME, history[-1], [move]))
    return history


def test_options_chosen_before_the_first_move_are_the_games_own() -> None:
    history = history_of(*STRICTER, TURN, TURN)
    assert solve(GAME, history[1], 60).outcome == WINNABLE
    assert review(GAME, history, 60) == Review(None, True, None)
    assert review(GAME, history[:3], 60) == Review(None, True, None)


def test_no_move_is_offered_in_place_of_a_later_change_of_option() -> None:
    history = history_of(STRICTER[0], TURN, STRICTER[1], TURN)
    assert review(GAME, history, 60) == Review(2, True, None)
