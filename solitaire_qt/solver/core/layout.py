"""A game's rules as tables. Sets of cards are bit masks, with bit `face` for each card."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

    from solitaire_qt.solver.core.conditions import Condition
    from solitaire_qt.solver.core.goals import Goal
    from solitaire_qt.solver.core.steps import Step

FACE: Final = 63
DOWN: Final = 64
POOLED: Final = 128  # a card known only by its rank, and perhaps its colour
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
KEPT: Final = 7  # nothing ever leaves it, but a rule asks which cards it holds

# What wins.
FILL_HOMES: Final = 0
CLEAR_TABLEAU: Final = 1
SUIT_COLUMNS: Final = 2
WHOLE_TABLE: Final = 3

# A move is TURN (which redeals an empty stock), or these fields packed a byte each.
TURN: Final = -1


def pack_move(source: i64, target: i64, count: i64, partner: i64) -> i64:
    """`partner` is the pile of a pair's second card, or -1."""
    return source | target << 8 | count << 16 | (partner + 1) << 24


def inverted(table: list[int]) -> list[int]:
    """By card: the cards whose sets in the table hold it."""
    return [sum(1 << face for face in range(52) if table[face] >> card & 1) for card in range(52)]


class PileKind:
    """The rules of a pile. Piles of one kind can trade places without changing the game."""

    def __init__(self, number: i64, use: i64, role: i64) -> None:
        self.number = number
        self.use = use
        self.role = role  # one bit
        self.gives = False
        self.gives_last_only = False
        self.gives_top_or_all = False
        self.gives_once_empty: list[int] = []  # the piles that must be, before it gives
        self.carries: list[int] = []  # by card: those that may lie on it when it moves
        self.whole_runs = False  # between such piles, all face-up cards move or none
        self.starts: i64 = 0  # the cards that may fill it when it is empty
        self.onto: list[int] = []  # by top card: those that may be laid on it
        self.takes_runs = False
        self.most: i64 = 0  # the cards that a move may leave here; 0 is no limit
        self.one_way = False  # it refuses the rank of the card beneath its top one
        self.starts_from: i64 = 0  # the roles that may supply `starts`
        self.starts_later_from: i64 = 0  # those that may too, once the reserves are empty
        self.takes_from: i64 = 0  # and those that may supply `onto`
        self.series: list[int] = []  # a foundation's ranks, from 0
        self.first_suits: i64 = 15  # of a series, a bit for each
        self.next_suits: list[int] = []  # by suit: those that may follow it
        self.own_start = False  # the series is shifted to begin at the pile's first card
        self.partners: list[int] = []  # by card: those with which it may arrive as a pair
        self.pairs_only_start = False
        self.pairs_with_cover = False  # a card may pair with the only one that covers it
        self.outranked_by: list[int] = []  # by card: it comes only if one of these is a top card
        self.must_leave: i64 = 0  # the cards that may not be here when the game is won
        self.conditions: list[Condition] = []

    @property
    def in_suit(self) -> bool:
        return self.next_suits == [1, 2, 4, 8]


class CompiledLayout:
    """Piles are named by their place in `kinds`; -1 is a pile that the game lacks."""

    def __init__(self) -> None:
        self.kinds: list[PileKind] = []
        self.blockers: list[list[int]] = []  # by pile: those that must be empty before it plays
        self.columns: list[int] = []  # the piles with the role of tableau
        self.reserves: list[int] = []
        self.stock: i64 = -1
        self.waste: i64 = -1
        self.dealt_to: list[int] = []  # where a turn lays its cards
        self.last_few: i64 = 0  # so many of those get only the cards too few for the others
        self.forces_play = False  # they are a waste and a hand, of which a turn chooses one
        self.skips_spaces = False
        self.turning: Step | None = None  # in place of `dealt_to`
        self.deal_needs_cards = False  # no turn while one of those piles is empty
        self.deal_needs_room = False  # or while one is not
        self.pass_limit: i64 = 1  # 0 is none
        self.gathered: list[int] = []  # by a redeal, which then leaves the waste alone
        self.gather_size: i64 = 1  # the cards that it deals to each; with 0, they are the stock
        self.gather_slots: list[int] = []  # or, from the top: for each card, pile * 2 + hidden
        self.gather_shuffles = False
        self.refilled: list[int] = []
        self.refill_from: list[int] = []
        self.steps: list[Step] = []  # in place of those and the next
        self.has_shortcut = False  # a run moves only if the cells and the spaces have room for it
        self.removes_suits = False
        self.suit_length: i64 = 13  # of a run that is removed
        self.goal: i64 = FILL_HOMES
        self.goal_gain: i64 = 0
        self.whole_table: Goal | None = None
        self.pairs_under: i64 = 0  # a bit for each pile that may pair with its only cover
        self.is_plain = True  # the tables say it all, which every pruning assumes
        self.column_cards: i64 = ALL_CARDS  # those of which SUIT_COLUMNS wants columns
        self.packs: i64 = 1
        self.stand_ins = [0, 1, 2, 3]  # by suit: the first that no rule tells from it

    @property
    def suits_matter(self) -> bool:
        return any(self.stand_ins)
