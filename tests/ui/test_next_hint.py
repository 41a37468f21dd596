"""Hint again, and a run as one hint."""

from solitaire_qt.model import engine, intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.games import get_game
from solitaire_qt.solver.hint_list import hint_list
from solitaire_qt.view.table.marks import Mark


def hinted(player):
    with player.qtbot.waitSignal(player.window.adviser.hinted, timeout=60_000) as signal:
        player.key("H")
    return signal.args[0]


def test_hint_again_offers_each_useful_move_and_comes_round(launch):
    piles = {"t1": "#2C 9S", "t2": "TD", "t3": "#3C AH", "t4": "8D 7C", "t5": "8H"}
    player = launch().arrange("klondike", **piles)
    offered = [str(hinted(player)) for _press in range(8)]
    assert sorted(offered[:5]) == ["t1-t2", "t3-f1", "t4-t1:2", "t5-t1", "turn"]
    assert offered[5:] == offered[:3] and player.status.startswith("Hint 3 of 5: ")
    player.click("t3")
    assert str(hinted(player)) != "t3-f1"


def test_a_run_that_goes_in_one_drag_is_one_hint(launch):
    player = launch("freecell", 1)
    game, history = get_game("freecell"), [player.session.position]
    while (move := hint_list(game, history, peek=False)[0].move).size < 2:
        player.controller.play([move])
        history.append(player.session.position)
    assert hinted(player) == move
    run = player.table.arrangement.pile_area(move.source, -move.size)
    assert player.table.marks.shown[Mark.HINT] == [run]
    board = Board(game, history[-1])
    line = intents.drop(
        board, intents.Grab(game.specs[move.source], move.size), game.specs[move.target]
    )
    player.drag(move.source, move.target, -move.size)
    assert player.session.position == engine.play(game, history[-1], line)
