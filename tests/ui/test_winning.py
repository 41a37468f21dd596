"""Every game is won through the window."""

import json
from pathlib import Path

import pytest

from solitaire_qt.model.moves import parse_line

ENDS = 12  # the moves made by hand at each end of a line, without --long
DATA = Path(__file__).parent.parent / "data"
MANUAL_WINS = json.loads((DATA / "wins.json").read_text())
OTHER_WINS = [
    win
    for win in json.loads((DATA / "winning_lines.json").read_text())
    if win["game"] not in {each["game"] for each in MANUAL_WINS}
]


def win_id(win):
    return f"{win['game']}-{win['deal']}"


@pytest.mark.parametrize("dragging", [True, False], ids=["dragging", "clicking"])
@pytest.mark.parametrize("win", MANUAL_WINS, ids=win_id)
def test_a_manual_game_is_won_with_the_mouse(launch, win, dragging):
    player = launch(win["game"], win["deal"], win["options"], dragging=dragging, auto_finish=False)
    player.play(win["moves"], dragging=dragging)
    assert player.session.won
    assert player.line() == win["moves"]
    player.assert_table_matches_model()
    assert player.banner().title == "You won!"


@pytest.mark.parametrize("win", OTHER_WINS, ids=win_id)
def test_every_other_game_is_won_with_the_mouse(launch, win, long_run):
    player = launch(win["game"], win["deal"], win["options"], size=(800, 600))
    moves = win["moves"].split()
    if not long_run and len(moves) > 2 * ENDS:
        player.play(" ".join(moves[:ENDS]))
        player.controller.play(parse_line(" ".join(moves[ENDS:-ENDS])), conveniences=False)
        moves = moves[-ENDS:]
    player.play(" ".join(moves))
    assert player.session.won
    player.assert_table_matches_model()
