"""Rules for games that are played in one long row of piles."""

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, card_name, is_up, rank, suit
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.arriving import Stated
from solitaire_qt.model.rules.base import Arrival, Pair, Pairs, Takes


def row_length(board: Board) -> int:
    """Up to the last pile that has cards: Free Play leaves its gaps open."""
    row = board.game.named(Role.TABLEAU)
    return next((n for n in range(len(row), 0, -1) if board.piles[row[n - 1]]), 0)


def in_row(board: Board, spec: PileSpec) -> bool:
    if board.piles[spec.name]:
        return True
    # The first place outlasts the row, or cards carried off in Free Play could never come back.
    return board.free_play and _place(spec) < max(1, row_length(board))


def alike(one: Card, other: Card) -> bool:
    return suit(one) == suit(other) or rank(one) == rank(other)


def _place(spec: PileSpec) -> int:
    return -100 if spec.flow is None else spec.flow


def _framed(board: Board, first: int, last: int) -> bool:
    """Whether the cards on either side of these places share a suit or a rank."""
    row = board.game.named(Role.TABLEAU)
    if first < 1 or last + 1 >= len(row):
        return False
    left, right = board.top(row[first - 1]), board.top(row[last + 1])
    if left is None or right is None:
        return False
    return is_up(left) and is_up(right) and alike(left, right)


class FromTheRight(Stated):
    """For the pile at `place`: what comes must have lain one or three places to its right."""

    sentence = _("A pile moves one or three places to the left.")

    def __init__(self, place: int) -> None:
        self.place = place

    def allows(self, arrival: Arrival) -> bool:
        return _place(arrival.source) - self.place in (1, 3)


class SameSuitOrRank(Takes):
    def allows(self, arrival: Arrival) -> bool:
        return bool(arrival.onto) and alike(arrival.cards[-1], arrival.onto[-1])

    def refusal(self, arrival: Arrival) -> str:
        return _("The {card} needs a card of its own suit or rank.").format(
            card=card_name(arrival.cards[-1])
        )

    def describe(self, board: Board) -> str:
        return _("It lands on the pile there, and their top cards must share a suit or a rank.")


class OneBetween(Stated):
    sentence = _("A card is discarded alone if its two neighbours share a suit or a rank.")

    def allows(self, arrival: Arrival) -> bool:
        place = _place(arrival.source)
        return _framed(arrival.board, place, place)


class TwoBetween(Pairs):
    def allows(self, pair: Pair) -> bool:
        first, second = map(_place, pair.sources)
        return second == first + 1 and _framed(pair.board, first, second)

    def describe(self, board: Board) -> str:
        return _(
            "Two cards side by side are discarded together if the cards on either side of them"
            " share a suit or a rank."
        )
