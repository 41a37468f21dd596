"""A game's rules as tables. Sets of cards are bit masks, with bit `face` for each card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

FACE: Final = 63
DOWN: Final = 64
POOLED: Final = 128  # a card known only by its rank
ALL_CARDS: Final = (1 << 52) - 1
ONE_SUIT: Final = 0x1111111111111

# What a pile is to the heuristics.
TABLEAU: Final = 0
CELL: Final = 1
RESERVE: Final = 2
WASTE: Final = 3
STOCK: Final = 4
HOME: Final = 5
SINK: Final = 6  # nothing ever leaves it, so only its top card can matter

# What wins.
FILL_HOMES: Final = 0
CLEAR_TABLEAU: Final = 1
SUIT_COLUMNS: Final = 2

# A move is TURN (which redeals an empty stock), or these fields packed a byte each.
TURN: Final = -1


def pack_move(source: i64, target: i64, count: i64, partner: i64) -> i64:
    """`partner` is the pile of a pair's second card, or -1."""
    return source | target << 8 | count << 16 | (partner + 1) << 24


class PileKind:
    """The rules of a pile. Piles of one kind can trade places without changing the game."""

    def __init__(self, number: i64, use: i64, role: i64) -> None:
        self.number = number
        self.use = use
        self.role = role  # one bit
        self.gives = False
        self.carries: list[int] = []  # by card: those that may lie on it when it moves
        self.whole_runs = False  # between such piles, all face-up cards move or none
        self.starts: i64 = 0  # the cards that may fill it when it is empty
        self.onto: list[int] = []  # by top card: those that may be laid on it
        self.takes_runs = False
        self.starts_from: i64 = 0  # the roles that may supply `starts`
        self.takes_from: i64 = 0  # and those that may supply `onto`
        self.series: list[int] = []  # a foundation's ranks, from 0
        self.in_suit = False
        self.own_start = False  # the series is shifted to begin at the pile's first card
        self.partners: list[int] = []  # by card: those with which it may arrive as a pair
        self.pairs_only_start = False
        self.pairs_with_cover = False  # a card may pair with the only one that covers it
        self.outranked_by: list[int] = []  # by card: it comes only if one of these is a top card
        self.must_leave: i64 = 0  # the cards that may not be here when the game is won


class CompiledLayout:
    """Piles are named by their place in `kinds`; -1 is a pile that the game lacks."""

    def __init__(self) -> None:
        self.kinds: list[PileKind] = []
        self.blockers: list[list[int]] = []  # by pile: those that must be empty before it plays
        self.stock: i64 = -1
        self.waste: i64 = -1
        self.dealt_to: list[int] = []  # where a turn lays its cards
        self.deal_needs_cards = False  # no turn while one of those piles is empty
        self.deal_needs_room = False  # or while one is not
        self.pass_limit: i64 = 1  # 0 is none
        self.gathered: list[int] = []  # by a redeal, which then leaves the waste alone
        self.gather_size: i64 = 1  # the cards that it deals to each
        self.gather_shuffles = False
        self.refilled: list[int] = []
        self.refill_from: list[int] = []
        self.removes_suits = False
        self.suit_length: i64 = 13  # of a run that is removed
        self.goal: i64 = FILL_HOMES
        self.goal_gain: i64 = 0
        self.packs: i64 = 1
        self.suits_matter = True
