"""A heuristic for any game: what each pile's cards are likely to cost before they are played."""

from functools import lru_cache, partial
from operator import call

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, Pile, rank
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.building import Build

GAIN = 40  # a step toward the goal
REDEAL = 60
_HIDDEN = 40  # a face-down card outside the stock
_COVER = 20  # a card above one that the foundations need sooner
_GAP = 2  # and for each rank between them
_LOOSE = 12  # a card that is not built on the one beneath
_USED = 16  # a tableau pile that is not a space
_EACH_CARD = {Role.STOCK: 10, Role.WASTE: 14, Role.HAND: 10, Role.RESERVE: 30, Role.CELL: 24}


class PileCosts:
    def __init__(self, start: Board) -> None:
        game = start.game
        series = next((spec.series for spec in game.piles if spec.series and spec.takes), None)
        order = series.ranks_for(start.base, ()) if series else ()
        by_rules: dict[object, partial[int]] = {}
        for spec in game.piles:
            builds = [rule for rule in in_force(spec.takes, start.options) if type(rule) is Build]
            by_rules[_kind(spec)] = partial(_cost, spec.role, builds[:1], order)
        cached = {kind: lru_cache(maxsize=8192)(cost) for kind, cost in by_rules.items()}
        self._of_piles = [cached[_kind(spec)] for spec in game.piles]

    def __call__(self, board: Board) -> int:
        return sum(map(call, self._of_piles, board.piles.values()))


def _kind(spec: PileSpec) -> object:
    return spec.role, tuple(rule for rule in spec.takes if type(rule) is Build)


def _cost(role: Role, builds: list[Build], order: tuple[int, ...], pile: Pile) -> int:
    """`order` is that in which the foundations need the ranks, if there are any."""
    cost = _EACH_CARD.get(role, 0) * len(pile)
    if role is not Role.TABLEAU or not pile:
        return cost
    cost += _USED
    soonest, under = len(order), -1
    for card in pile:
        if card & DOWN:
            cost += _HIDDEN
        elif under >= 0 and builds and not builds[0].fits(card, under):
            cost += _LOOSE
        need = order.index(rank(card)) if rank(card) in order else len(order)
        if need > soonest:
            cost += _COVER + _GAP * (need - soonest)
        else:
            soonest = need
        under = card
    return cost
