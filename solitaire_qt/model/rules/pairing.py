"""Rules on cards that are played two at a time."""

from typing import Annotated

from solitaire_qt.i18n import N_, _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import rank, rank_label, suit
from solitaire_qt.model.nouns import bare_rank
from solitaire_qt.model.options import Options, value_of
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Pair, Pairs, in_force
from solitaire_qt.model.rules.settings import Count, Rank, Switch
from solitaire_qt.model.values import DERIVED


class Couple(Pairs, tag="couple"):
    """Two given ranks of one suit."""

    meaning = N_("Two ranks of one suit.")

    lower: Rank
    upper: Rank
    only_to_start: bool = False

    @property
    def ranks(self) -> tuple[int, int]:
        return self.lower, self.upper

    def allows(self, pair: Pair) -> bool:
        return (
            (rank(pair.first), rank(pair.second)) == self.ranks
            and suit(pair.first) == suit(pair.second)
            and not (self.only_to_start and pair.onto)
        )

    def describe(self, board: Board) -> str:
        lower, upper = map(bare_rank, self.ranks)
        if self.only_to_start:
            return Reason("couple-starts", lower=lower, upper=upper)
        return Reason("couple-only", lower=lower, upper=upper)

    def mark(self, board: Board) -> str:
        return "+".join(map(rank_label, self.ranks))


class Total(Pairs, tag="total"):
    meaning = N_(
        "Two cards whose ranks add up to this. With `covering`, one may be the other's only cover."
    )
    total: Count
    covering: Switch = False

    def allows_covering(self, options: Options) -> bool:
        return value_of(self.covering, options)

    def allows(self, pair: Pair) -> bool:
        first, second = rank(pair.first), rank(pair.second)
        return first + second == self.total and first <= second

    def refusal(self, pair: Pair) -> str:
        total = rank(pair.first) + rank(pair.second)
        if total == self.total:
            return Reason("lower-card-first")
        return Reason("wrong-total", total=total, wanted=self.total)

    def describe(self, board: Board) -> str:
        rule = _(
            "Two available cards that total {total} are removed together;"
            " ace counts 1, jack 11 and queen 12."
        ).format(total=self.total)
        covering = _("A card may also pair with the only card that covers it, if that one is free.")
        return f"{rule} {covering}" if self.allows_covering(board.options) else rule

    def mark(self, board: Board) -> str:
        return str(self.total)


class AnyPair(Pairs, tag="any_pair"):
    """What a definition makes of several rules on pairs: one that is in force must allow it."""

    rules: Annotated[tuple[Pairs, ...], DERIVED]

    def allows(self, pair: Pair) -> bool:
        return any(rule.allows(pair) for rule in in_force(self.rules, pair.board.options))

    def allows_covering(self, options: Options) -> bool:
        return any(rule.allows_covering(options) for rule in in_force(self.rules, options))

    def refusal(self, pair: Pair) -> str:
        rules = in_force(self.rules, pair.board.options)
        return rules[0].refusal(pair) if len(rules) == 1 else Reason("not-a-pair")

    def describe(self, board: Board) -> str:
        rules = in_force(self.rules, board.options)
        return " ".join(rule.describe(board) for rule in rules) or Reason("takes-no-pairs")

    def mark(self, board: Board) -> str:
        return next((rule.mark(board) for rule in in_force(self.rules, board.options)), "")
