"""Dead ends of the games with one pass whose columns each hold one run, as in Rainbow.

When a card leaves the waste, those beneath it are still there. So every card that follows one of
them in its suit, and is out of the stock and the reserve, lies in a column. If the columns cannot
hold those cards at any moment still to come, all is lost.

Sets of cards are rebased here, so that the foundations' first rank is the lowest.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.heuristics import Heuristic
from solitaire_qt.solver.core.klondike_sets import next_home
from solitaire_qt.solver.core.layout import ALL_CARDS, FACE, HOME, ONE_SUIT
from solitaire_qt.solver.core.rank_counts import (
    and_higher,
    by_rank,
    cards_counted,
    excess,
    lowered,
    one_of_rank,
    raised,
    rebased,
    total,
)
from solitaire_qt.solver.core.stacks import Stack, Stacks
from solitaire_qt.solver.core.talon import count_of, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

_WASTE_BYTES: Final = 200
_DEADLINE_BYTES: Final = 64


class Deadline:
    """A latest moment at which a card can leave the waste, and then each one beneath it."""

    def __init__(self, undealt: i64, home: i64, others: Deadline | None) -> None:
        self.undealt = undealt  # the cards still in the stock and the reserve
        self.home = home
        self.others = others


class Waste:
    def __init__(self, cards: i64, top: i64, below: Waste | None) -> None:
        self.cards = cards
        self.top = top
        self.below = below
        self.deadlines: Deadline | None = None
        self.sizes_done: i64 = 0  # the deadlines with a smaller reserve than this are all known

    def allows(self, undealt: i64, home: i64) -> bool:
        each = self.deadlines
        while each is not None:
            if not (each.undealt & ~undealt or home & ~each.home):
                return True
            each = each.others
        return False


class WasteDeadlines(Heuristic):
    """`early_columns` counts those that are in play while the reserve has cards."""

    def __init__(self, stacks: Stacks, cards: list[bytes], early_columns: i64) -> None:
        super().__init__(stacks.weights)
        layout = self.layout = stacks.layout
        self.base = stacks.base
        self.early_columns = early_columns
        self.reserve: i64 = layout.reserves[0] if layout.reserves else -1
        # By size: the cards that the pile then holds.
        self.stocks = self._remainders(cards[layout.stock])
        self.reserves = self._remainders(cards[self.reserve] if layout.reserves else b"")
        bare = Waste(0, 0, None)
        bare.deadlines, bare.sizes_done = Deadline(0, ALL_CARDS, None), len(self.reserves)
        self.wastes: dict[int, Waste] = {0: bare}
        self.found: i64 = 0
        # Of the moment being tried.
        self.undealt: i64 = 0
        self.columns: i64 = 0
        self.parent: i64 = 0  # a count of 1 for the rank that the card is to lie on, if any
        self.free: i64 = 0  # the cards that may be kept from home, to join two runs into one

    def _remainders(self, pile: bytes) -> list[int]:
        found = [0]
        for card in pile:
            found.append(found[-1] | rebased(1 << (card & FACE), self.base))
        return found

    def bytes_held(self) -> i64:
        return len(self.wastes) * _WASTE_BYTES + self.found * _DEADLINE_BYTES

    def is_lost(self, piles: list[Stack], passes: i64) -> bool:
        reserve: i64 = piles[self.reserve].size if self.reserve >= 0 else 0
        waste, stock = piles[self.layout.waste], piles[self.layout.stock]
        return self.is_late(waste, stock.size, reserve, cards_at_home(piles, self.base))

    def is_late(self, stack: Stack, stock: i64, reserve: i64, home: i64) -> bool:
        """Whether this waste has missed every deadline, with so many cards in those two piles."""
        undealt: i64 = self.stocks[stock] | self.reserves[reserve]
        waste = self._waste(stack)
        while not waste.allows(undealt, home):
            if waste.sizes_done > reserve:
                return True
            self._try_next_size(waste)
        return False

    def _waste(self, stack: Stack) -> Waste:
        found = self.wastes.get(stack.holds)
        if found is None:
            cards, top = rebased(stack.holds, self.base), rebased(stack.bit, self.base)
            found = self.wastes[stack.holds] = Waste(cards, top, self._waste(stack.below))
        return found

    def _try_next_size(self, waste: Waste) -> None:
        """Find the deadlines at which the reserve has the next size."""
        below, size = waste.below, waste.sizes_done
        assert below is not None
        if below.sizes_done == size:
            self._try_next_size(below)
        waste.sizes_done += 1
        self.columns = self.early_columns if size else len(self.layout.columns)
        reserve: i64 = self.reserves[size]
        later = below.deadlines
        while later is not None:
            for each in self.stocks:
                stock: i64 = each
                if stock & waste.top:
                    break
                self.undealt = stock | reserve
                if not later.undealt & ~self.undealt and self._try_moment(waste, later.home):
                    break
            later = later.others

    def _try_moment(self, waste: Waste, most_home: i64) -> bool:
        """Says whether earlier moments have nothing to add."""
        home = most_home & ~and_higher(self.undealt | waste.cards)
        if waste.allows(self.undealt, home):
            return True
        if waste.top & most_home & next_home(home):
            self.parent, self.free = 0, ~(ONE_SUIT << (lowest(waste.top) & 3))
            self._fit(waste, home)
        self.parent, self.free = raised(one_of_rank(waste.top)), ALL_CARDS
        self._fit(waste, home)
        return False

    def _fit(self, waste: Waste, home: i64) -> None:
        """Note each way to fit the cards into the columns, with as many at home as can be."""
        if waste.allows(self.undealt, home):
            return
        counts = by_rank(ALL_CARDS & ~(self.undealt | waste.cards | home))
        children = raised(counts) + self.parent
        tops = excess(counts, children)
        lacking = total(tops) + (1 if self.parent else 0) - self.columns
        if lacking <= 0:
            waste.deadlines = Deadline(self.undealt, home, waste.deadlines)
            self.found += 1
        elif wanted := cards_counted(excess(children, counts)):
            links = self._last_home(home) & lowered(cards_counted(tops)) & -(wanted & -wanted)
            if lacking <= count_of(links):
                self._join_runs(waste, home, links, wanted)

    def _join_runs(self, waste: Waste, home: i64, links: i64, wanted: i64) -> None:
        """Keep one of `links` from home, and lower cards on it, down to a rank that a run wants."""
        while links:
            link = links & -links
            links ^= link
            if link & wanted:
                self._fit(waste, home ^ link)
            else:
                lower = self._last_home(home ^ link) & cards_counted(link) >> 4
                self._join_runs(waste, home ^ link, lower, wanted)

    def _last_home(self, home: i64) -> i64:
        return home & ~(home >> 4) & self.free


def cards_at_home(piles: list[Stack], base: i64) -> i64:
    home: i64 = 0
    for stack in piles:
        if stack.kind.use == HOME:
            home |= stack.holds
    return rebased(home, base)
