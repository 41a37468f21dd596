"""Winning lines that a separate implementation of the rules found."""

import json
from pathlib import Path

import pytest

from tests.model.positions import Table

WINS = json.loads((Path(__file__).parents[1] / "data" / "wins.json").read_text())


@pytest.mark.parametrize("win", WINS, ids=lambda win: f"{win['game']} {win['deal']}")
def test_the_line_is_legal_and_wins(win):
    table = Table.dealt(win["game"], win["deal"], win["options"])
    assert not table.won
    for move in win["moves"].split():
        assert move in table.legal
        table = table.after(move)
    assert table.won
