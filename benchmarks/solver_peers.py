"""Gives our deals to other solvers, which are built by hand outside the project.

Solvitaire is its own program. lonelybot cannot read a deal, so it takes a small program around its
library: the arguments are the draw, the columns from the bottom up and the stock in turning order,
and it prints lonelybot's `SearchResult`.
"""

import json
import resource
import subprocess
import tempfile
from pathlib import Path

from benchmarks.solver_variants import read_variant
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, code, face_up, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE

SOLVITAIRE_TYPES = {
    "klondike": "klondike-deal-1",
    "klondike draw=3": "klondike",
    "accordion": "accordion",
    "beleaguered-castle": "beleaguered-castle",
    "freecell": "free-cell",
    "thirty-six": "thirtysix",
    "somerset": "somerset",
    "trigon": "trigon",
    "american-canister": "american-canister",
    "fan": "fan",
    "stronghold": "stronghold",
    "siegecraft": "siegecraft",
}
LONELYBOT_VARIANTS = ("klondike", "klondike draw=3")
_OUTCOMES = {"solved": WINNABLE, "unsolvable": UNWINNABLE}


def opinions(
    solvitaire: str | None, lonelybot: str | None, variant: str, position: Position, seconds: int
) -> dict[str, str]:
    """The outcome from each of the programs that is given, and plays this variant."""
    game, found = read_variant(variant)[0], {}
    if solvitaire and variant in SOLVITAIRE_TYPES:
        found["Solvitaire"] = _solvitaire(solvitaire, variant, game, position, seconds)
    if lonelybot and variant in LONELYBOT_VARIANTS:
        found["lonelybot"] = _lonelybot(lonelybot, game, position, seconds)
    return found


def _solvitaire(program: str, variant: str, game: Game, position: Position, seconds: int) -> str:
    """In its "smart" mode: a tenth of the time with unsafe shortcuts, and then an exact search."""
    board = Board(game, position)
    columns = [board.piles[name] for name in game.named(Role.TABLEAU)]
    stock = [face_up(card) for card in board.piles.get("stock", ())]
    deal: dict[str, object]
    if game.id == "accordion":
        row = [card for column in columns for card in column] + stock[::-1]
        deal = {"accordion": [_spelled(card) for card in row]}
    else:
        deal = {"tableau piles": [[_spelled(card) for card in column] for column in columns]}
        if stock:
            deal["stock"] = [_spelled(card) for card in stock]
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "deal.json")
        file.write_text(json.dumps(deal), encoding="utf-8")
        command = [program, "--type", SOLVITAIRE_TYPES[variant], "--classify", str(file)]
        # Its own clock is the wall's, so that only decides when the shortcuts are given up.
        command += ["--streamliners", "smart-solvability", "--timeout", str(2000 * seconds)]
        return _outcome(command, seconds)


def _lonelybot(program: str, game: Game, position: Position, seconds: int) -> str:
    piles = Board(game, position).piles
    cards = [card for name in game.named(Role.TABLEAU) for card in piles[name]]
    codes = [code(face_up(card)) for card in (*cards, *piles["stock"][::-1])]
    return _outcome([program, str(position.option("draw")), *codes], seconds)


def _spelled(card: Card) -> str:
    text = code(face_up(card)).replace("T", "10")
    return text if is_up(card) else text.lower()


def _outcome(command: list[str], seconds: int) -> str:
    def limit() -> None:
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))

    done = subprocess.run(command, capture_output=True, text=True, preexec_fn=limit, check=False)
    if done.returncode < 0:  # out of time
        return UNKNOWN
    done.check_returncode()
    return _OUTCOMES.get(done.stdout.split()[-1].lower(), UNKNOWN)
