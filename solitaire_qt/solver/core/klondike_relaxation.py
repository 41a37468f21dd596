"""Proves Klondike positions lost by playing an easier game, in which no move spoils another."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_cards import BARE, KlondikeCards
from solitaire_qt.solver.core.klondike_sets import KINGS, fitting, next_home, pinned, uncovered
from solitaire_qt.solver.core.talon import Talon, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1


class KlondikeRelaxation:
    def __init__(self, talon: Talon, beneath: bytes, take_back: bool) -> None:
        self.talon = talon
        self.beneath = beneath
        self.take_back = take_back

    def rounds(self, cards: KlondikeCards, in_reach: i64) -> i64:
        """How many rounds of moves free every card, or -1 if some card can never be freed."""
        heads, riders, home, left = cards.heads, cards.riders, cards.home, cards.left
        has_space = cards.spaces() > 0
        table = heads | riders  # all that could lie on the columns by now
        back: i64 = home if self.take_back else 0
        rounds: i64 = 0
        while heads or in_reach != left:
            free = uncovered(table, riders & ~home)
            fits = fitting(free)
            if has_space or riders & home & KINGS:
                fits |= KINGS
            free &= ~pinned(cards.straight & ~home, cards.crossed & ~home)
            going = next_home(home) & (table & free | in_reach)
            laid = (in_reach | back) & fits & ~table
            moved = heads & (fits | going)
            if going | laid | moved:
                rounds += 1
                home |= going
                table |= laid
                heads &= ~moved
                while moved:
                    under: i64 = self.beneath[lowest(moved)]
                    moved &= moved - 1
                    if under == BARE:
                        has_space = True
                    else:
                        heads |= _ONE << under
                table |= heads
            else:
                more = within_reach(self.talon, left, left & (home | table)) & ~in_reach
                if not more:
                    return -1
                in_reach |= more
        return rounds


def within_reach(talon: Talon, left: i64, playable: i64) -> i64:
    """The talon's cards that could come to the top, if any of `playable` were taken."""
    draw = talon.draw
    found: i64 = 0
    previous: i64 = 0
    place: i64 = 0
    taken: i64 = 0
    for card in talon.cards:
        bit: i64 = _ONE << card
        if left & bit:
            place = place + 1 if place + 1 < draw else 0
            if place <= taken:
                found |= bit
            if playable & bit:
                found |= previous
                taken += 1
            previous = bit
    return found | previous
