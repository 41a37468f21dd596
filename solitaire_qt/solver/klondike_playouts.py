"""Chooses the way to the next face-down card of draw-3 Klondike, by playing on from the best."""

import json
import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import islice

from solitaire_qt.solver import budgets
from solitaire_qt.solver.core.klondike_cards import KlondikeNode
from solitaire_qt.solver.core.klondike_odds import MOST_HIDDEN, MOST_IN_TALON, KlondikeOdds
from solitaire_qt.solver.core.klondike_playout import KlondikePlayout
from solitaire_qt.solver.core.klondike_space import KlondikeSpace
from solitaire_qt.solver.core.search import path_to
from solitaire_qt.solver.deals import SHIPPED_FILE

ODDS_FILE = SHIPPED_FILE.with_name("klondike_odds.json")
ODDS_UNIT = 0.001  # of the file's whole numbers
_WAYS = 24
_LISTING_NODES = (300, 8000)  # the second, if the first finds no way
_FINALISTS = 6
_MARGIN = 0.7  # in log odds: a way further behind the best is not played out
_CARDS_AHEAD = 3
_TRUST = 0.8  # in the playouts, against the odds of the way itself
_NEARLY_NEVER = 1e-4


@dataclass
class _Finalist:
    way: KlondikeNode
    log_odds: float
    chances: float = 0
    playouts: int = 0

    def standing(self) -> float:
        if not self.playouts:
            return self.log_odds
        won = self.chances / self.playouts
        played = math.log((won + _NEARLY_NEVER) / (1 - won + _NEARLY_NEVER))
        return _TRUST * played + (1 - _TRUST) * self.log_odds


@cache
def _odds() -> KlondikeOdds:
    tables = json.loads(ODDS_FILE.read_text(encoding="utf-8"))
    return KlondikeOdds({name: [ODDS_UNIT * t for t in terms] for name, terms in tables.items()})


def has_odds(space: KlondikeSpace) -> bool:
    """Whether the odds were learned under these rules, and have terms for this table."""
    talon = space.cards.talon
    return (
        (talon.draw, talon.pass_limit, space.take_back) == (3, 0, True)
        and len(talon.cards) <= MOST_IN_TALON
        and max(space.depths) - 1 <= MOST_HIDDEN
    )


def ways_of(playout: KlondikePlayout) -> list[KlondikeNode]:
    return next(filter(None, (playout.ways(_WAYS, nodes) for nodes in _LISTING_NODES)), [])


def best_way(space: KlondikeSpace) -> list[int]:
    """Its moves; none if no face-down card can be uncovered."""
    playout = KlondikePlayout(space, _odds())
    hidden = [card for card in range(52) if playout.space.cards.hidden() >> card & 1]
    running = [_Finalist(way, playout.log_odds(way)) for way in ways_of(playout)]
    if not running:
        return []
    running = _leaders(running, _FINALISTS, _MARGIN)
    orders = _orders(hidden)
    for count in budgets.PLAYOUTS:
        if len(running) == 1:
            break
        # Each card comes next equally often.
        for coming in islice(orders, math.ceil(count / len(hidden)) * len(hidden)):
            for each in running:
                each.chances += playout.chance_after(each.way, coming)
                each.playouts += 1
        running = _leaders(running, len(running) // 2 + 1, _MARGIN / 3)
    return [node.move for node in path_to(running[0].way)[1:]]


def _leaders(running: list[_Finalist], most: int, margin: float) -> list[_Finalist]:
    ranked = sorted(running, key=lambda each: -each.standing())[:most]
    return [each for each in ranked if each.standing() >= ranked[0].standing() - margin]


def _orders(hidden: list[int]) -> Iterator[list[int]]:
    """The first cards of every rotation of one shuffle after another, the same on any machine."""
    numbers = random.Random(sum(hidden))
    while True:
        order = sorted(hidden, key=lambda _card: numbers.random())
        for first in range(len(order)):
            yield (order[first:] + order[:first])[:_CARDS_AHEAD]
