"""`solitaire-qt-cli solve`."""

import json
import sys

import pytest

from solitaire_qt.cli import main
from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import parse_move

KLONDIKE = ["solve", "--game", "klondike", "--set", "draw=3", "--seconds", "60"]


def test_a_list_of_deals_gets_one_verdict_each(capsys) -> None:
    assert main([*KLONDIKE, "--deal", "4,6", "--json"]) == 0
    out, err = capsys.readouterr()
    lost, won = map(json.loads, out.splitlines())
    assert (lost["deal"], lost["verdict"], lost["moves"], err) == (4, "unwinnable", [], "")
    game = get_game("klondike")
    end = engine.play(game, game.start(6, {"draw": "3"}), map(parse_move, won["moves"]))
    assert won["verdict"] == "winnable"
    assert engine.is_won(game, end)


def test_a_terminal_sees_a_progress_bar(capsys, monkeypatch) -> None:
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    main([*KLONDIKE, "--deal", "3-4"])
    out, err = capsys.readouterr()
    assert "Deal 4: unwinnable" in out
    assert "#-" in err
    assert "1/2" in err


def test_free_play_is_bad_input(capsys) -> None:
    with pytest.raises(SystemExit) as stop:
        main([*KLONDIKE, "--deal", "1", "--moves", "set:rules=off"])
    assert stop.value.code == 2
    assert "Free Play" in capsys.readouterr().err
