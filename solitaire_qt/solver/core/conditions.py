"""Rules on a move that look beyond its two piles, and so do not fit the tables."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.layout import FACE
from solitaire_qt.solver.core.stacks import Stack
from solitaire_qt.solver.core.working_position import WorkingPosition

if TYPE_CHECKING:
    from mypy_extensions import i64

_ONE: Final[i64] = 1


class Condition:
    """Of the pile that the cards go to. It is asked only about what the tables allow."""

    def allows(self, piles: list[Stack], source: i64, card: i64) -> bool:
        return True

    def allows_pair(self, first: i64, second: i64) -> bool:
        return True

    def on_arrival(self, working: WorkingPosition, source: i64, target: i64) -> None:
        """What else the move does."""


def _shows(stack: Stack, card: i64) -> bool:
    return stack.size > 0 and (stack.card ^ card) & 60 == 0


class WithinReach(Condition):
    """`near` has, for each pile, a bit for each that it may pair with."""

    def __init__(self, near: list[int]) -> None:
        self.near = near

    def allows_pair(self, first: i64, second: i64) -> bool:
        piles: i64 = self.near[first]
        return piles >> second & 1 != 0


class FirstOfRank(Condition):
    def __init__(self, earlier: list[int], later: i64) -> None:
        self.earlier = earlier
        self.later = later

    def allows(self, piles: list[Stack], source: i64, card: i64) -> bool:
        for place in self.earlier:
            if _shows(piles[place], card):
                return False
        return self.later >> source & 1 != 0


class AllAlike(Condition):
    def allows(self, piles: list[Stack], source: i64, card: i64) -> bool:
        role = piles[source].kind.role
        for stack in piles:  # noqa: SIM110 - a generator is slower
            if stack.kind.role == role and not _shows(stack, card):
                return False
        return True

    def on_arrival(self, working: WorkingPosition, source: i64, target: i64) -> None:
        role = working.piles[source].kind.role
        for place, stack in enumerate(working.start):
            if stack.kind.role == role and place != source and place != target:
                working.shift(place, target, 1)


class RankIsThere(Condition):
    """Another pile holds a card of that rank."""

    def __init__(self, place: i64) -> None:
        self.place = place

    def allows(self, piles: list[Stack], source: i64, card: i64) -> bool:
        return piles[self.place].holds & _ONE * 15 << (card & 60) != 0


class Between(Condition):
    """`after` has each card's successors. A missing neighbour is -1, and admits the `ends`."""

    def __init__(self, left: i64, right: i64, ends: i64, after: list[int]) -> None:
        self.left = left
        self.right = right
        self.ends = ends
        self.after = after

    def allows(self, piles: list[Stack], source: i64, card: i64) -> bool:
        wanted = self.ends
        if self.left >= 0 and piles[self.left].size:
            following: i64 = self.after[piles[self.left].card & FACE]
            wanted |= following
        own: i64 = self.after[card]
        return wanted >> card & 1 != 0 or (self.right >= 0 and own & piles[self.right].bit != 0)


class TurnsNext(Condition):
    def on_arrival(self, working: WorkingPosition, source: i64, target: i64) -> None:
        turning = working.layout.turning
        if turning is not None and working.piles[working.layout.stock].size:
            turning.run(working)
