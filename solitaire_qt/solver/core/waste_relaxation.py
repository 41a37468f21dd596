"""Dead ends of the games in which a card can only go from the waste to its foundation."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.layout import ALL_CARDS, FACE, HOME, CompiledLayout
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.weights import Weights

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1
_SECOND: Final = 64  # of two copies, the one that is turned later


class WasteRelaxation(Heuristic):
    """Plays the rest of the game in an easier form, which leaves nothing to choose.

    The only real choice is which copy of a card goes home first. Here either copy may count as
    gone once it has had its chance, and may come back to go home second. If even that does not
    clear the waste, the position is lost.
    """

    def __init__(self, weights: Weights, layout: CompiledLayout, before: list[int]) -> None:
        super().__init__(weights)
        self.layout = layout
        self.before = before
        # Sets of cards. With one pack, every card starts as if a copy were home.
        self.one_home: i64 = 0
        self.both_home: i64 = 0
        self.single: i64 = 0  # only one copy was left to play
        self.first_could_go: i64 = 0
        self.second_could_go: i64 = 0

    def cost(self, piles: list[Stack], passes: i64) -> i64:
        layout = self.layout
        waste, stock = piles[layout.waste], piles[layout.stock]
        self._read_homes(piles)
        row = self._row(waste, stock)
        top: i64 = max(0, waste.size - 1)
        redeals: i64 = max(0, layout.pass_limit - passes)
        while (waste.holds | stock.holds) & ~self.both_home:
            if top == len(row):
                if redeals == 0:
                    return DEAD
                top, redeals = 0, redeals - 1
            if not self._dig(row, top):
                top += 1
        return super().cost(piles, passes)

    def _read_homes(self, piles: list[Stack]) -> None:
        self.one_home = ALL_CARDS if self.layout.packs == 1 else 0
        self.both_home = 0
        for stack in piles:
            if stack.kind.use == HOME:
                self.both_home |= self.one_home & stack.holds
                self.one_home |= stack.holds

    def _row(self, waste: Stack, stock: Stack) -> bytes:
        """The cards in the order in which they are turned."""
        cards = [0] * (waste.size + stock.size)
        met = waste.holds
        twins: i64 = 0
        place = waste.size
        while stock.size:
            twins |= met & stock.bit
            cards[place] = stock.card | (_SECOND if met & stock.bit else 0)
            met |= stock.bit
            place, stock = place + 1, stock.below
        while waste.size:
            twins |= waste.below.holds & waste.bit
            cards[waste.size - 1] = waste.card | (_SECOND if waste.below.holds & waste.bit else 0)
            waste = waste.below
        self.single = self.second_could_go = met & ~twins
        self.first_could_go = 0
        return bytes(cards)

    def _dig(self, row: bytes, place: i64) -> bool:
        """Go down the waste as far as its cards can leave. Says whether a foundation grew."""
        one_home, both_home = self.one_home, self.both_home
        gone = self.single  # the cards of which a copy has left on the way down
        while place >= 0:
            card: i64 = row[place]
            place -= 1
            bit = _ONE << (card & FACE)
            if bit & self.both_home:
                continue
            before: i64 = self.before[card & FACE]
            if before & ~self.one_home:
                break
            self.one_home |= bit
            if card & _SECOND:
                self.second_could_go |= bit
            else:
                self.first_could_go |= bit
            if bit & self.first_could_go & self.second_could_go and not before & ~self.both_home:
                self.both_home |= bit
            elif bit & gone:
                break
            gone |= bit
        return one_home != self.one_home or both_home != self.both_home
