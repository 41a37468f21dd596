"""tests/data/winning_lines.json holds a real win, found by the solver, for every game."""

import json
from pathlib import Path

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import parse_line
from tools.record_wins import deals_digest

WINS = json.loads((Path(__file__).parents[1] / "data" / "winning_lines.json").read_text())


def test_every_game_has_a_line() -> None:
    assert {win["game"] for win in WINS} == set(GAME_IDS)


@pytest.mark.parametrize(
    "win", WINS, ids=lambda win: "-".join([win["game"], *win["options"].values()])
)
def test_the_line_wins_with_its_last_move(win: dict) -> None:
    game = get_game(win["game"])
    *moves, last = parse_line(win["moves"])
    position = engine.play(game, game.start(win["deal"], win["options"]), moves)
    assert not engine.is_won(game, position)
    assert engine.is_won(game, engine.play(game, position, [last]))


def test_no_game_deals_other_cards_than_when_its_win_was_kept() -> None:
    dealt = {game_id: deals_digest(get_game(game_id)) for game_id in GAME_IDS}
    assert {win["game"]: win["digest"] for win in WINS} == dealt
