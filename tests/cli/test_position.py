"""`--position`, on both commands."""

import json
import subprocess
import sys

import pytest

from solitaire_qt.cli import main
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.model.errors import InputError
from tests.storage.test_positions import MID_GAME, OURS


@pytest.fixture
def board(tmp_path):
    (path := tmp_path / "mid.board").write_text(MID_GAME)
    return str(path)


def test_a_board_is_solved_as_the_game_that_is_named(board, capsys):
    assert main(["solve", "--game", "freecell", "--position", board, "--json"]) == 0
    verdict = json.loads(capsys.readouterr().out)
    assert (verdict["verdict"], verdict["deal"], verdict["guess"]) == ("winnable", None, False)


def test_a_board_without_its_game_is_refused(board, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["show", "--position", board])
    assert "add --game" in capsys.readouterr().err


def test_what_show_prints_is_read_from_standard_input():
    command = [sys.executable, "-m", "solitaire_qt.cli", "show", "--position", "-"]
    shown = subprocess.run(command, input=OURS, capture_output=True, text=True, check=True).stdout
    assert set(OURS.splitlines()[1:]) <= set(shown.splitlines())


def test_the_window_refuses_an_impossible_one_before_it_opens(board, tmp_path):
    assert LaunchRequest.checked(None, "freecell", None, {}, None, board)
    (bad := tmp_path / "bad.board").write_text(MID_GAME.replace("JS", "QS"))
    with pytest.raises(InputError, match="doubled"):
        LaunchRequest.checked(None, "freecell", None, {}, None, str(bad))
