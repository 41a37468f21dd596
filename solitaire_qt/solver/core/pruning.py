"""Moves that can be made, or left out, without losing a game that could be won."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.solver.core.layout import FACE, HOME
from solitaire_qt.solver.core.stacks import Stack

if TYPE_CHECKING:
    from mypy_extensions import i64


class Pruning:
    """The rules in force for one search. solver/assumptions knows when each is safe."""

    def __init__(self) -> None:
        self.safe_from: i64 = 0  # the roles from which a card that nothing needs goes home at once
        self.dependants: list[int] = []  # by card: those that may be built on it
        self.home_is_final = True  # no card comes back from a foundation
        self.loads = False  # a dependant may be covered when it moves, and so cannot go home
        self.split_only_to_play = False  # a run is split only to send home the card beneath
        self.cycle: i64 = 0  # but see `hinders_itself`, once a run is this long
        self.keeps_runs = False  # unsafe: a run is split only to make a longer one
        self.keeps_built = False  # unsafe: a built card moves only to send home the one beneath
        self.keeps_homes = False  # unsafe: no card that is in its place leaves a foundation
        self.discard: i64 = -1  # a pile to which a card that can go alone goes at once
        self.kept_from: i64 = 0  # the roles from which a card goes at once to a started pile
        self.turns_first = False  # a turn into the hand hinders no other move


class Needs:
    """Which cards are of no more use on the table, as the foundations now stand."""

    def __init__(self, pruning: Pruning, packs: i64) -> None:
        self.pruning = pruning
        self.packs = packs
        self.home: i64 = 0  # every copy is home
        self.ready: i64 = 0  # every copy is home, or can go as soon as it is free

    def read(self, piles: list[Stack]) -> None:
        home: i64 = 0
        ready: i64 = 0
        home_twice: i64 = 0
        ready_twice: i64 = 0
        for stack in piles:
            if stack.kind.use == HOME:
                home_twice |= home & stack.holds
                ready_twice |= ready & (stack.holds | stack.wants)
                home |= stack.holds
                ready |= stack.holds | stack.wants
        self.home = home if self.packs == 1 else home_twice
        self.ready = ready if self.packs == 1 else ready_twice

    def is_spare(self, stack: Stack) -> bool:
        """Whether all that could be built on the top card, and on those, can go home instead."""
        pruning = self.pruning
        if stack.bit & ~self.ready:
            return False
        waiting: i64 = pruning.dependants[stack.card & FACE]
        if pruning.loads:
            return waiting & ~self.home == 0
        done: i64 = self.home if pruning.home_is_final else 0
        face: i64 = 51
        while waiting & ~done:
            if waiting & ~self.ready:
                return False
            if (waiting & ~done) >> face & 1:
                done |= waiting & _bit(face)
                further: i64 = pruning.dependants[face]
                waiting |= further
            face = face - 1 if face else 51
        return True


def hinders_itself(piles: list[Stack], wanted_home: i64) -> bool:
    """Whether a wrapping run has a move to make onto its own top card, which only a split allows.

    That is a move of the whole run, or of the part on a card that could go home.
    """
    for top in piles:
        head = top
        while head.run > 1:
            if head.bit & top.wants and head.below.bit & wanted_home:
                return True
            head = head.below
        if head.bit & top.wants:
            return True
    return False


def _bit(face: i64) -> i64:
    one: i64 = 1
    return one << face
