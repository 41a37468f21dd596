"""Keeps a real win of each game for the tests, with a digest of its deals.

python -m tools.record_wins            for each game that has none
python -m tools.record_wins GAME...    again, for games that no release has shipped
"""

import hashlib
import json
import sys
from itertools import count
from pathlib import Path
from typing import Any

from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import format_line
from solitaire_qt.solver.solve import WINNABLE, examine

WINS_FILE = Path(__file__).parents[1] / "tests" / "data" / "winning_lines.json"
_POSITIONS = 50_000


def deals_digest(game: Game) -> str:
    piles = [game.start(number).piles for number in (1, 617, 2147483647)]
    return hashlib.sha256(json.dumps(piles).encode()).hexdigest()[:12]


def first_win(game: Game) -> dict[str, Any]:
    verdicts = ((deal, examine(game, game.start(deal), _POSITIONS)) for deal in count(1))
    deal, verdict = next(each for each in verdicts if each[1].outcome == WINNABLE)
    line = {
        "deal": deal,
        "options": {},
        "moves": format_line(move for move, _after in verdict.steps),
    }
    return {"game": game.id, "digest": deals_digest(game), **line}


def main(again: list[str]) -> None:
    wins = [win for win in json.loads(WINS_FILE.read_text("utf-8")) if win["game"] not in again]
    have = {win["game"] for win in wins}
    wins += [first_win(get_game(each)) for each in again or GAME_IDS if each not in have]
    rows = ",\n".join(f" {json.dumps(win)}" for win in wins)
    WINS_FILE.write_text(f"[\n{rows}\n]\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
