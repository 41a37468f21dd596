"""Plays Klondike by its learned odds, on a table that knows no card until it is uncovered.

A solved guess knows where every card lies, and so trusts moves that only luck makes good.
"""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_cards import BARE, KlondikeCards, KlondikeNode
from solitaire_qt.solver.core.klondike_odds import KlondikeOdds
from solitaire_qt.solver.core.klondike_space import KlondikeSpace
from solitaire_qt.solver.core.klondike_vote import ways_to_uncover
from solitaire_qt.solver.core.nodes import Seen
from solitaire_qt.solver.core.search import Search

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_WAYS: Final = 12  # that a playout chooses among, and the positions in which it looks for them
_LISTING_NODES: Final = 100
_ENDING_NODES: Final = 500
_FADE: Final = 0.7  # the weight of all later estimates, against that of this one
_SURE: Final = 0.97
_COST_OF_A_MOVE: Final = 0.001  # only to break ties


def chance(log_odds: float) -> float:
    return 1 / (1 + math.exp(-log_odds))


class KlondikePlayout:
    """A way is a node whose last move takes a head off an unseen card."""

    def __init__(self, real: KlondikeSpace, odds: KlondikeOdds) -> None:
        cards = KlondikeCards(real.cards.talon, bytes([BARE] * 52))
        cards.load(real.deal)
        self.space = KlondikeSpace(cards, real.take_back, real.weights, True)
        self.space.covers = real.covers & cards.heads
        self.space.is_blind = True
        self.depths = [depth - 1 for depth in real.depths]
        self.odds = odds

    def ways(self, wanted: int, nodes: int) -> list[KlondikeNode]:
        return ways_to_uncover(self.space, wanted, nodes)

    def log_odds(self, way: KlondikeNode) -> float:
        space = self.space
        space.cards.load(way)
        odds = self.odds.log_odds(space.cards, space.covers, self.depths, way.move & 63)
        return odds - _COST_OF_A_MOVE * int(way.depth)

    def uncover(self, way: KlondikeNode, card: i64) -> None:
        """Go on from the end of this way, as if it had brought this card to light."""
        space, bit = self.space, _ONE << card
        depth = self.depths[card] = self.depths[way.move & 63] - 1
        space.covers = space.covers | bit if depth else space.covers & ~bit
        space.cards.load(way)
        if card >= 48 and not depth:
            space.cards.riders |= bit
        else:
            space.cards.heads |= bit
        space.start = KlondikeNode(None, 0, 0, space.cards)

    def is_open(self) -> bool:
        return not self.space.start.heads & self.space.covers

    def ending_is_won(self) -> bool:
        """Once the table is open, few games are lost, and those few show it soon."""
        space = self.space
        space.is_blind, space.seen = False, Seen()
        search = Search(space)
        search.run(_ENDING_NODES)
        space.is_blind = True
        return not search.exhausted

    def chance_after(self, way: KlondikeNode, coming: list[int]) -> float:
        """The chance of a win, if these are the next cards to be uncovered."""
        total, weight, estimate = 0.0, 1.0, 0.0
        for card in coming:
            self.uncover(way, card)
            if self.is_open():
                return total + weight * float(self.ending_is_won())
            ways = self.ways(_WAYS, _LISTING_NODES)
            if not ways:
                return total
            odds = [self.log_odds(each) for each in ways]
            best = max(odds)
            way, estimate = ways[odds.index(best)], chance(best)
            if estimate > _SURE:
                break
            total, weight = total + weight * (1 - _FADE) * estimate, weight * _FADE
        return total + weight * estimate
