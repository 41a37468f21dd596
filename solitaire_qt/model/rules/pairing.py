"""Rules on cards that are played two at a time."""

from enum import Enum
from typing import Annotated

from solitaire_qt.i18n import N_, _, capitalised, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import JACK, KING, Card, rank, rank_label, suit
from solitaire_qt.model.nouns import a_rank, bare_rank, one_of
from solitaire_qt.model.options import Options, value_of
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Pair, Pairs, in_force
from solitaire_qt.model.rules.settings import AnyRanks, Count, Rank, Switch
from solitaire_qt.model.values import DERIVED

_NEXT_PLACE = 1.25  # in steps; a layout may leave some room between its places


class Reach(Enum):
    """Where the two cards of a pair must lie."""

    ANY = "any"
    TOUCHING = "touching"
    IN_LINE = "in line"

    def allows(self, one: PileSpec, other: PileSpec) -> bool:
        if self is Reach.ANY:
            return True
        apart = (abs(a - b) for a, b in zip(one.at, other.at, strict=True))
        return max(apart) <= _NEXT_PLACE if self is Reach.TOUCHING else min(apart) == 0

    def sentences(self) -> list[str]:
        codes = {Reach.TOUCHING: "not-touching", Reach.IN_LINE: "not-in-line"}
        return [Reason(codes[self])] if self in codes else []


class Couple(Pairs, tag="couple"):
    """Two given ranks."""

    meaning = N_("Two ranks, of one suit unless `in_suit` is off.")

    lower: Rank
    upper: Rank
    only_to_start: bool = False
    in_suit: bool = True

    @property
    def ranks(self) -> tuple[int, int]:
        return self.lower, self.upper

    def allows(self, pair: Pair) -> bool:
        return (
            (rank(pair.first), rank(pair.second)) == self.ranks
            and (suit(pair.first) == suit(pair.second) or not self.in_suit)
            and not (self.only_to_start and pair.onto)
        )

    def describe(self, board: Board) -> str:
        if not self.in_suit:
            return Reason("ranks-pair", lower=a_rank(self.lower), upper=a_rank(self.upper))
        lower, upper = map(bare_rank, self.ranks)
        if self.only_to_start:
            return Reason("couple-starts", lower=lower, upper=upper)
        return Reason("couple-only", lower=lower, upper=upper)

    def mark(self, board: Board) -> str:
        return "+".join(map(rank_label, self.ranks))


class Total(Pairs, tag="total"):
    meaning = N_(
        "Two cards whose ranks add up to this. With `covering`, one may be the other's only cover;"
        " `covering_waste` allows that for the waste alone. `reach` is where they must lie."
    )
    total: Count
    covering: Switch = False
    covering_waste: bool = False
    reach: Reach = Reach.ANY

    def allows_covering(self, options: Options) -> bool:
        return self.covering_waste or value_of(self.covering, options)

    def _is_held_by_cover(self, pair: Pair) -> bool:
        board = pair.board
        return (
            self.covering_waste
            and not value_of(self.covering, board.options)
            and any(board.is_covered(s) for s in pair.sources if s.name != board.game.waste)
        )

    def allows(self, pair: Pair) -> bool:
        first, second = rank(pair.first), rank(pair.second)
        fit = first + second == self.total and first <= second
        return fit and self.reach.allows(*pair.sources) and not self._is_held_by_cover(pair)

    def refusal(self, pair: Pair) -> str:
        total = rank(pair.first) + rank(pair.second)
        if total != self.total:
            return Reason("wrong-total", total=total, wanted=self.total)
        if not self.reach.allows(*pair.sources):
            return self.reach.sentences()[0]
        return Reason("covered" if self._is_held_by_cover(pair) else "lower-card-first")

    def describe(self, board: Board) -> str:
        if self.total <= JACK:
            rule = _("Two available cards that total {total} are removed together; ace counts 1.")
        elif self.total <= KING:
            rule = _(
                "Two available cards that total {total} are removed together;"
                " ace counts 1, jack 11 and queen 12."
            )
        else:
            rule = _(
                "Two available cards that total {total} are removed together;"
                " ace counts 1, jack 11, queen 12 and king 13."
            )
        sentences = [rule.format(total=self.total), *self.reach.sentences()]
        if value_of(self.covering, board.options):
            sentences.append(
                _("A card may also pair with the only card that covers it, if that one is free.")
            )
        elif self.covering_waste:
            sentences.append(_("The card last turned may also pair with the one beneath it."))
        return paragraph(sentences)

    def mark(self, board: Board) -> str:
        return str(self.total)


class Trait(Enum):
    RANK = "rank"
    SUIT = "suit"


class Alike(Pairs, tag="alike"):
    meaning = N_(
        "Two cards of one rank, or of one suit, among these `ranks`. `reach` is where they must"
        " lie."
    )
    by: Trait = Trait.RANK
    ranks: AnyRanks = None
    reach: Reach = Reach.ANY

    def _match(self, one: Card, other: Card) -> bool:
        trait = rank if self.by is Trait.RANK else suit
        among = self.ranks is None or (rank(one) in self.ranks and rank(other) in self.ranks)
        return among and trait(one) == trait(other) and rank(one) <= rank(other)

    def allows(self, pair: Pair) -> bool:
        return self._match(pair.first, pair.second) and self.reach.allows(*pair.sources)

    def refusal(self, pair: Pair) -> str:
        if self._match(pair.first, pair.second):
            return self.reach.sentences()[0]
        if self._match(pair.second, pair.first):
            return Reason("lower-card-first")
        if self.ranks is not None:
            return Reason("not-a-pair")
        return Reason("ranks-differ" if self.by is Trait.RANK else "suits-differ")

    def describe(self, board: Board) -> str:
        if self.by is Trait.SUIT:
            sentences = [_("Two available cards of one suit are removed together.")]
            among = _("Each must be {card}.")
        else:
            sentences = (
                [] if self.ranks else [_("Two available cards of one rank are removed together.")]
            )
            among = _("{card} pairs with another of its rank.")
        if self.ranks:
            sentences.append(capitalised(among.format(card=one_of(map(a_rank, self.ranks)))))
        return paragraph([*sentences, *self.reach.sentences()])

    def mark(self, board: Board) -> str:
        return _("Pairs")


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
        return paragraph(rule.describe(board) for rule in rules) or Reason("takes-no-pairs")

    def mark(self, board: Board) -> str:
        return next((rule.mark(board) for rule in in_force(self.rules, board.options)), "")
