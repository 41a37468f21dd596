"""Winnable deals: searched for, or taken from those that tools/find_deals.py found.

Difficulty is the number of positions that the solver examines before it finds a win.
"""

import datetime
import json
import random
from functools import cache
from pathlib import Path
from typing import Any

from solitaire_qt.model.game import Game
from solitaire_qt.model.options import Options
from solitaire_qt.model.shuffle import MAX_DEAL

DIFFICULTIES = ("easy", "medium", "hard")
FOLDER = Path(__file__).parents[1] / "resources" / "deals"
SHIPPED_FILE, SHARES_FILE = FOLDER / "winnable.json", FOLDER / "shares.json"
_CHOICES = 5
_NODES_EACH, _NODES_IN_ALL = 60_000, 600_000
_SETTING_UP = 1000  # a deal's cost in nodes before any search


def variant_name(game: Game, options: Options) -> str:
    """The game, with each chosen option that bears on winning: `klondike draw=3`."""
    return " ".join(
        [game.id]
        + [
            f"{name}={value}"
            for name, value in game.full_options(options).items()
            if value != game.option(name).default
            and name not in ("rules", "flip")
            and (name, value) != ("scoring", "none")
        ]
    )


def winnable_deal(game: Game, options: Options, difficulty: str, seed: int) -> int | None:
    """The easiest, middle or hardest of five winnable deals, or of as many as a budget finds."""
    from solitaire_qt.solver.solve import WINNABLE, examine

    grade = DIFFICULTIES.index(difficulty)
    numbers = random.Random(seed)
    found: list[tuple[int, int]] = []
    work = 0
    while len(found) < _CHOICES and work < _NODES_IN_ALL:
        deal = int(numbers.random() * MAX_DEAL) + 1
        finding = examine(game, game.start(deal, {**options, "rules": "on"}), _NODES_EACH)
        work += finding.nodes + _SETTING_UP
        if finding.outcome == WINNABLE:
            found.append((finding.nodes, deal))
    return sorted(found)[grade * (len(found) - 1) // 2][1] if found else None


def shipped_deal(game: Game, options: Options, difficulty: str, seed: int) -> int | None:
    """One from the easiest, middle or hardest third of the deals shipped for these options."""
    grade = DIFFICULTIES.index(difficulty)
    deals = shipped_deals(variant_name(game, options))
    third = deals[len(deals) * grade // 3 : len(deals) * (grade + 1) // 3]
    return third[seed % len(third)] if third else None


def deal_of_the_day(game: Game, day: datetime.date) -> int:
    deals = sorted(shipped_deals(game.id))
    return deals[day.toordinal() % len(deals)]


def winnable_range(game_id: str) -> tuple[float, float] | None:
    """The shares of the measured deals that were won, and that were not proved lost."""
    counts = _read(SHARES_FILE).get(game_id)
    if counts is None:
        return None
    return counts["won"] / counts["deals"], 1 - counts["lost"] / counts["deals"]


def shipped_deals(variant: str) -> list[int]:
    """Easiest first."""
    return [int(deal) for deal in _read(SHIPPED_FILE).get(variant, "").split()]


@cache
def _read(file: Path) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    return found
