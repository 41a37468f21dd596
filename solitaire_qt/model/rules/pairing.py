"""Rules on cards that are played two at a time."""

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANK_LABELS, RANK_NAMES, rank, suit
from solitaire_qt.model.rules.base import Pair, Pairs


class Couple(Pairs):
    """Two given ranks of one suit."""

    def __init__(self, lower: int, upper: int, *, only_to_start: bool = False) -> None:
        self.ranks = (lower, upper)
        self.only_to_start = only_to_start

    def allows(self, pair: Pair) -> bool:
        return (
            (rank(pair.first), rank(pair.second)) == self.ranks
            and suit(pair.first) == suit(pair.second)
            and not (self.only_to_start and pair.onto)
        )

    def describe(self, board: Board) -> str:
        if self.only_to_start:
            text = _("The {lower} and {upper} of one suit start it together, {upper} on top.")
        else:
            text = _("The {lower} and {upper} of one suit come here together, {upper} on top.")
        return text.format(lower=RANK_NAMES[self.ranks[0]], upper=RANK_NAMES[self.ranks[1]])

    def mark(self, board: Board) -> str:
        return "+".join(RANK_LABELS[each] for each in self.ranks)


class Total(Pairs):
    def __init__(self, total: int) -> None:
        self.total = total

    def allows(self, pair: Pair) -> bool:
        first, second = rank(pair.first), rank(pair.second)
        return first + second == self.total and first <= second

    def refusal(self, pair: Pair) -> str:
        total = rank(pair.first) + rank(pair.second)
        if total == self.total:
            return _("Name the lower card of a pair first.")
        return _("These two cards make {total}, not {wanted}.").format(
            total=total, wanted=self.total
        )

    def describe(self, board: Board) -> str:
        return _(
            "Two available cards that total {total} are removed together;"
            " ace counts 1, jack 11 and queen 12."
        ).format(total=self.total)

    def mark(self, board: Board) -> str:
        return str(self.total)
