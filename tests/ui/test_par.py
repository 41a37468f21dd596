"""Par on the win's panel, and its replay."""

from PySide6.QtTest import QTest

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import format_line
from solitaire_qt.solver.solve import solve
from solitaire_qt.view.shell.replay_bar import ReplayBar
from tests.ui.player import LEFT


def figures(player):
    return {each.title: each.value for each in player.banner().figures}


def win(player):
    player.controller.play(solve(get_game("freecell"), player.session.position, nodes=99_000).moves)


def test_par_stands_beside_the_moves_and_its_replay_changes_nothing(launch, qtbot):
    player = launch("freecell", 3)
    win(player)
    line, result = player.line(), player.window.records.result(player.session.result_id)
    qtbot.waitUntil(lambda: figures(player)["Par"] != "…", timeout=300_000)
    par = int(figures(player)["Par"])
    assert 52 < par < int(figures(player)["Moves"])
    QTest.mouseClick(player.banner().buttons[-1], LEFT)
    bar = player.window.findChild(ReplayBar)
    assert (bar.slider.maximum(), bar.take_up.isVisible()) == (par, False)
    player.key("End")
    assert engine.is_won(player.session.game, player.controller.position)
    assert player.figure("moves") == f"Moves {par}"
    assert format_line(player.controller.on_view.moves()) != line
    player.key("Escape")
    qtbot.waitUntil(lambda: figures(player).get("Par") == str(par))
    assert (player.line(), player.window.records.result(result.result_id)) == (line, result)


def test_a_game_whose_rules_changed_has_none(launch):
    player = launch("freecell", 3)
    player.drag("t1", "c1")
    player.controller.set_options({"take_back": "on"})
    win(player)
    assert "Moves" in figures(player)
    assert "Par" not in figures(player)
