"""The odds of winning Klondike from what a player can see, as a sum of learned terms.

Each card has a state: where it lies, and how soon it could move if no move spoiled another.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from solitaire_qt.solver.core.klondike_cards import KlondikeCards
from solitaire_qt.solver.core.klondike_relaxation import within_reach
from solitaire_qt.solver.core.klondike_sets import KINGS, fitting, next_home, uncovered
from solitaire_qt.solver.core.talon import count_of, lowest

if TYPE_CHECKING:
    from mypy_extensions import i64

# The states. A head, a hidden card or one in reach adds 1 if it must wait, and 2 if it is stuck.
_HOME: Final = 0
_RIDER: Final = 1
_HEAD: Final = 2
_HIDDEN: Final = 5
_IN_REACH: Final = 8
_LATER_IN_REACH: Final = 11  # adds 1 if it is stuck
_OUT_OF_REACH: Final = 13
_STATES: Final = 14
_TALON_STATES: Final = _STATES - _IN_REACH
_STATE_PAIRS: Final = _STATES * (_STATES + 1) // 2
_DEPTHS: Final = 7
_EIGHTHS: Final = 9
MOST_HIDDEN: Final = _DEPTHS - 1  # under one head
MOST_IN_TALON: Final = 24

# How many terms each table has.
TABLES: Final = {
    "rank": _STATES * 13,
    "next_lower": _STATES * _STATES,
    "twin": _STATES * _STATES,
    "parents": _STATES * _STATE_PAIRS,
    "king": _STATES * 3,
    "talon_place": MOST_IN_TALON * _TALON_STATES,
    "talon_neighbour": 3 * _TALON_STATES * (_TALON_STATES + 1),
    "head_depth": 3 * _DEPTHS,
    "head_rank": _DEPTHS * 13,
    "opened_depth": _DEPTHS,
    "talon_size": (MOST_IN_TALON + 1) * 2,
    "hidden": 7 * MOST_HIDDEN + 1,
    "spaces": 7,
    "hidden_ready": _EIGHTHS,
    "hidden_movable": 4 * _EIGHTHS,
    "out_of_reach": MOST_IN_TALON + 1,
    "talon_ready": MOST_IN_TALON + 1,
    "this_pass_only": MOST_IN_TALON + 1,
}


class KlondikeOdds:
    """Judges a position in which a head has just left, and the card beneath is still unseen."""

    def __init__(self, tables: dict[str, list[float]]) -> None:
        self.rank = tables["rank"]
        self.next_lower = tables["next_lower"]
        self.twin = tables["twin"]
        self.parents = tables["parents"]
        self.king = tables["king"]
        self.talon_place = tables["talon_place"]
        self.talon_neighbour = tables["talon_neighbour"]
        self.head_depth = tables["head_depth"]
        self.head_rank = tables["head_rank"]
        self.opened_depth = tables["opened_depth"]
        self.talon_size = tables["talon_size"]
        self.hidden = tables["hidden"]
        self.spaces = tables["spaces"]
        self.hidden_ready = tables["hidden_ready"]
        self.hidden_movable = tables["hidden_movable"]
        self.out_of_reach = tables["out_of_reach"]
        self.talon_ready = tables["talon_ready"]
        self.this_pass_only = tables["this_pass_only"]
        self.correction = 0.0  # for training: it is added to each term that is counted
        self.total = 0.0
        self.ready: i64 = 0  # the cards for which a place waits
        self.movable: i64 = 0  # and those for which one could be made
        self.reachable: i64 = 0
        self.gets_space = False

    def log_odds(self, cards: KlondikeCards, covers: i64, depths: list[int], opened: i64) -> float:
        """`depths` counts the unseen cards under each head, and under `opened`, which has left."""
        spaces = cards.spaces() - 1
        in_reach, hidden = cards.in_reach(), cards.hidden()
        self._look_ahead(cards, covers, in_reach, spaces > 0)
        states = self._states(cards, in_reach)
        self.total = 0.0
        self._count_cards(states, int(spaces > 0) + int(self.gets_space))
        self._count_talon(cards, states, in_reach)
        heads = cards.heads
        while heads:
            head = lowest(heads)
            heads &= heads - 1
            state: i64 = states[head]
            depth: i64 = depths[head]
            self._count(self.head_depth, (state - _HEAD) * _DEPTHS + depth)
            self._count(self.head_rank, depth * 13 + (head >> 2))
        self._count(self.opened_depth, depths[opened])
        self._count(self.spaces, spaces)
        unseen = count_of(hidden)
        self._count(self.hidden, unseen)
        self._count(self.hidden_ready, count_of(hidden & self.ready) * 8 // unseen)
        openings = min(3, count_of(cards.heads & covers & self.movable))
        eighths = count_of(hidden & self.movable) * 8 // unseen
        self._count(self.hidden_movable, openings * _EIGHTHS + eighths)
        return self.total

    def _count(self, table: list[float], term: i64) -> None:
        value = table[term]
        self.total += value
        if self.correction:
            table[term] = value + self.correction

    def _look_ahead(self, cards: KlondikeCards, covers: i64, reach: i64, has_space: bool) -> None:
        """Plays the game of `KlondikeRelaxation`, but uncovers nothing."""
        heads, home, left = cards.heads, cards.home, cards.left
        table = heads | cards.riders
        self.ready, self.movable = -1, 0
        while True:
            free = uncovered(table, cards.riders & ~home)
            fits = fitting(free)
            if has_space or cards.riders & home & KINGS:
                fits |= KINGS
            self.movable |= fits | next_home(home) & (free | ~table)
            if self.ready < 0:
                self.ready = self.movable
            going = next_home(home) & (table & free | reach)
            laid = (reach | cards.home) & fits & ~table
            moved = heads & (fits | going)
            if going | laid | moved:
                home, table, heads = home | going, table | laid, heads & ~moved
                has_space = has_space or moved & ~covers != 0
            elif more := within_reach(cards.talon, left, left & (home | table)) & ~reach:
                reach |= more
            else:
                self.reachable, self.gets_space = reach, has_space
                return

    def _states(self, cards: KlondikeCards, in_reach: i64) -> list[int]:
        states = [_HOME] * 52
        card: i64 = 0
        while card < 52:
            delay = 2 - (self.ready >> card & 1) - (self.movable >> card & 1)
            if cards.riders >> card & 1:
                states[card] = _RIDER
            elif cards.heads >> card & 1:
                states[card] = _HEAD + delay
            elif in_reach >> card & 1:
                states[card] = _IN_REACH + delay
            elif self.reachable >> card & 1:
                states[card] = _LATER_IN_REACH + (delay >> 1)
            elif cards.left >> card & 1:
                states[card] = _OUT_OF_REACH
            elif not cards.home >> card & 1:
                states[card] = _HIDDEN + delay
            card += 1
        return states

    def _count_cards(self, states: list[int], room_for_kings: i64) -> None:
        card: i64 = 0
        while card < 52:
            state: i64 = states[card]
            if state != _HOME:
                self._count(self.rank, state * 13 + (card >> 2))
                lower: i64 = states[card - 4] if card >= 4 else _HOME
                self._count(self.next_lower, state * _STATES + lower)
            if state >= _HEAD:
                twin: i64 = states[card ^ 1]
                self._count(self.twin, state * _STATES + twin)
                if card >= 48:
                    self._count(self.king, state * 3 + room_for_kings)
                else:
                    one: i64 = states[(card ^ 2) + 4]
                    other: i64 = states[(card ^ 3) + 4]
                    pair = (max(one, other) * (max(one, other) + 1) >> 1) + min(one, other)
                    self._count(self.parents, state * _STATE_PAIRS + pair)
            card += 1

    def _count_talon(self, cards: KlondikeCards, states: list[int], in_reach: i64) -> None:
        talon, left = cards.talon, cards.left
        place: i64 = 0
        previous: i64 = _TALON_STATES
        for code in talon.cards:
            card: i64 = code
            if left >> card & 1:
                state: i64 = states[card]
                state -= _IN_REACH
                self._count(self.talon_place, place * _TALON_STATES + state)
                in_packet = place % 3 * _TALON_STATES + state
                self._count(self.talon_neighbour, in_packet * (_TALON_STATES + 1) + previous)
                place, previous = place + 1, state
        self._count(self.talon_size, place * 2 + int(talon.phase(left, cards.cursor) > 0))
        self._count(self.out_of_reach, count_of(left & ~self.reachable))
        self._count(self.talon_ready, count_of(in_reach & self.ready))
        passing = in_reach & ~talon.next_pass(left, cards.passes)
        self._count(self.this_pass_only, count_of(passing & self.movable))
