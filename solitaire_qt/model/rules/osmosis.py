"""Foundations that take a rank only once the foundation before has it."""

from solitaire_qt.i18n import N_, _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import SUIT_NAMES, rank, rank_label, suit
from solitaire_qt.model.nouns import a_rank
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival
from solitaire_qt.model.rules.placed import TakesHere


class Osmosis(TakesHere, tag="osmosis"):
    meaning = N_(
        "One card: the base rank to start, and then its suit in any order. The pile before it, of "
        "the same role, must have that rank already."
    )

    def _problem(self, arrival: Arrival) -> str:
        board, card, onto = arrival.board, arrival.cards[0], arrival.onto
        if len(arrival.cards) > 1:
            return "one-at-a-time"
        if not onto and board.base not in (rank(card), NO_BASE):
            return "starts-with"
        if onto and suit(card) != suit(onto[-1]):
            return "needs-suit"
        if any(rank(card) not in map(rank, board.piles[n]) for n in self.earlier(board.game)[-1:]):
            return "not-yet-above" if onto else "start-in-order"
        return ""

    def allows(self, arrival: Arrival) -> bool:
        return not self._problem(arrival)

    def refusal(self, arrival: Arrival) -> str:
        match code := self._problem(arrival):
            case "starts-with":
                return Reason(code, wanted=a_rank(arrival.board.base))
            case "needs-suit":
                return Reason(code, suits=SUIT_NAMES[suit(arrival.onto[-1])])
            case "not-yet-above":
                return Reason(code, wanted=a_rank(rank(arrival.cards[0])))
        return Reason(code)

    def describe(self, board: Board) -> str:
        if not self.earlier(board.game):
            return _("It takes the cards of its suit, in any order.")
        return _(
            "It starts with the base rank, and takes the cards of that suit in any order, but only"
            " those whose rank is already on the foundation before it."
        )

    def mark(self, board: Board) -> str:
        return rank_label(board.base)
