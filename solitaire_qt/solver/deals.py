"""Winnable deals: searched for, or taken from those that tools/find_deals.py found.

Difficulty is the number of positions that the solver examines before it finds a win.
"""

import datetime
import json
import random
from collections.abc import Iterator
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.options import RULES, ByOption, Condition, Options, holds
from solitaire_qt.model.shuffle import MAX_DEAL
from solitaire_qt.model.values import Value

DIFFICULTIES = ("easy", "medium", "hard")
FOLDER = Path(__file__).parents[1] / "resources" / "deals"
SHIPPED_FILE, SHARES_FILE = FOLDER / "winnable.json", FOLDER / "shares.json"
LENGTHS_FILE, CAREFUL_FILE = FOLDER / "lengths.json", FOLDER / "careful.json"
_CHOICES = 5
_FEWEST_DAYS = 100  # before the deal of the day repeats
_NODES_EACH, _NODES_IN_ALL = 60_000, 600_000
_SETTING_UP = 1000  # a deal's cost in nodes before any search


def is_shipped(game: Game) -> bool:
    """A variant may keep its parent's id, but not what was measured or found for the parent."""
    return game.id in GAME_IDS and game.definition is get_game(game.id).definition


def variant_name(game: Game, options: Options) -> str:
    """The game, with each chosen option that bears on winning: `klondike draw=3`."""
    return " ".join(
        [game.id]
        + [
            f"{name}={value}"
            for name, value in game.full_options(options).items()
            if value != game.option(name).default and _bears_on_winning(game, name, value)
        ]
    )


def _bears_on_winning(game: Game, name: str, value: str) -> bool:
    """Whether the deal, or any rule of play, tells this value from the option's default."""
    if name == RULES.name:
        return False
    if not game.option(name).mid_game:
        return True
    values = (value, game.option(name).default)
    return any(_depends_on(rule, name, values) for rule in game.all_rules())


def _depends_on(part: object, name: str, values: tuple[str, str]) -> bool:
    if isinstance(part, ByOption):
        return part.option == name or _tells_apart(part.condition, name, values)
    if isinstance(part, Value):
        settings = tuple(getattr(part, each) for each in part.settings)
        conditional = _tells_apart(getattr(part, "condition", None), name, values)
        return conditional or not part.is_data or _depends_on(settings, name, values)
    if isinstance(part, tuple):
        return any(_depends_on(each, name, values) for each in part)
    return callable(part)


def _tells_apart(condition: Condition | None, name: str, values: tuple[str, str]) -> bool:
    return len({holds(condition, {name: each}) for each in values}) > 1


def winnable_deal(
    game: Game, options: Options, difficulty: str, seed: int, nodes: int = _NODES_IN_ALL
) -> int | None:
    """The easiest, middle or hardest of five winnable deals, or of as many as a budget finds."""
    grade = DIFFICULTIES.index(difficulty)
    found = sorted(islice(_winnable_deals(game, options, seed, nodes), _CHOICES))
    return found[grade * (len(found) - 1) // 2][1] if found else None


def deal_at_once(game: Game, options: Options, difficulty: str, seed: int) -> int | None:
    """For a player who is waiting: a shipped deal or, if the game ships none, a brief search."""
    if has_shipped_deals(game):
        return shipped_deal(game, options, difficulty, seed)
    from solitaire_qt.solver.budgets import NODES_AT_ONCE

    return winnable_deal(game, options, difficulty, seed, NODES_AT_ONCE)


def _winnable_deals(
    game: Game, options: Options, seed: int, nodes: int
) -> Iterator[tuple[int, int]]:
    """The work that each needed, and its number, until the budget is spent."""
    from solitaire_qt.solver.solve import WINNABLE, examine

    numbers = random.Random(seed)
    work = 0
    while work < nodes:
        deal = int(numbers.random() * MAX_DEAL) + 1
        start = game.start(deal, {**options, RULES.name: "on"})
        finding = examine(game, start, min(_NODES_EACH, nodes // 3))
        work += finding.nodes + _SETTING_UP
        if finding.outcome == WINNABLE:
            yield finding.nodes, deal


def shipped_deal(game: Game, options: Options, difficulty: str, seed: int) -> int | None:
    """One from the easiest, middle or hardest third of the deals shipped for these options."""
    grade = DIFFICULTIES.index(difficulty)
    deals = shipped_deals(variant_name(game, options)) if is_shipped(game) else []
    third = deals[len(deals) * grade // 3 : len(deals) * (grade + 1) // 3]
    return third[seed % len(third)] if third else None


def has_shipped_deals(game: Game) -> bool:
    return is_shipped(game) and game.id in _read(SHIPPED_FILE)


def has_daily_list(game: Game) -> bool:
    return has_shipped_deals(game) and len(shipped_deals(game.id)) >= _FEWEST_DAYS


def deal_of_the_day(game: Game, day: datetime.date) -> int | None:
    """A game without a long list has to search for one. With no list at all, it may find none."""
    deals = sorted(shipped_deals(game.id)) if is_shipped(game) else []
    listed = deals[day.toordinal() % len(deals)] if deals else None
    if has_daily_list(game):
        return listed
    found = _winnable_deals(game, {}, day.toordinal(), _NODES_IN_ALL)
    return next((deal for _work, deal in found), listed)


def winnable_range(game_id: str) -> tuple[float, float] | None:
    """The shares of the measured deals that were won, and that were not proved lost."""
    counts = _read(SHARES_FILE).get(game_id)
    if counts is None:
        return None
    return counts["won"] / counts["deals"], 1 - counts["lost"] / counts["deals"]


def careful_share(variant: str) -> float | None:
    """The share of the measured deals that were won by following hints that do not peek."""
    counts, shares = _read(CAREFUL_FILE).get(variant), winnable_range(variant)
    if counts is None or shares is None:
        return None
    # The samples differ, and a lucky one must not claim more wins than there can be.
    return min(float(counts["won"] / counts["deals"]), sum(shares) / 2)


def usual_length(game_id: str) -> int | None:
    """The moves of a usual win, as tools/measure_lengths.py counts them."""
    return _read(LENGTHS_FILE).get(game_id)


def shipped_deals(variant: str) -> list[int]:
    """Easiest first."""
    return [int(deal) for deal in _read(SHIPPED_FILE).get(variant, "").split()]


@cache
def _read(file: Path) -> dict[str, Any]:
    found: dict[str, Any] = json.loads(file.read_text(encoding="utf-8"))
    return found
