"""Measures how long each game is, for the chooser's filter.

python -m tools.measure_lengths [GAME...]    by default, each game that has no figure

The figure is the median of the solver's first wins and the one that the tests keep. A turn of the
stock takes little thought, so it counts as a quarter of a move.
"""

import json
import sys
from itertools import islice
from statistics import median

from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import TURN, Move, parse_line
from solitaire_qt.solver.deals import LENGTHS_FILE
from solitaire_qt.solver.solve import WINNABLE, examine
from tools.record_wins import WINS_FILE

_WINS, _DEALS, _POSITIONS = 4, range(101, 113), 10_000


def length(game_id: str, kept: list[Move]) -> int:
    game = get_game(game_id)
    findings = (examine(game, game.start(deal), _POSITIONS) for deal in _DEALS)
    wins = islice((each for each in findings if each.outcome == WINNABLE), _WINS)
    lines = [kept, *([move for move, _after in each.steps] for each in wins)]
    return round(median(len(line) - 0.75 * line.count(TURN) for line in lines))


def main(again: list[str]) -> None:
    lengths = json.loads(LENGTHS_FILE.read_text("utf-8"))
    wins = json.loads(WINS_FILE.read_text("utf-8"))
    kept = {win["game"]: parse_line(win["moves"]) for win in reversed(wins)}
    for game_id in again or [each for each in GAME_IDS if each not in lengths]:
        lengths[game_id] = length(game_id, kept[game_id])
    LENGTHS_FILE.write_text(json.dumps(lengths, indent=1) + "\n", "utf-8", newline="\n")


if __name__ == "__main__":
    main(sys.argv[1:])
