"""Entries for the rules that one pile keeps. Each narrows what the pile gives or takes."""

from functools import lru_cache

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import suit
from solitaire_qt.model.options import value_of
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.arriving import (
    AllFaceUpOfColumn,
    Holds,
    NotOnto,
    Only,
    Outranked,
    Space,
)
from solitaire_qt.model.rules.base import Pair, Pairs, Rule, in_force
from solitaire_qt.model.rules.building import Build, Direction, OneWay
from solitaire_qt.model.rules.filling import TurnsNext, WithEmptyHand
from solitaire_qt.model.rules.leaving import AnyLoad, LastCard, Runs, TopCard, TopOrAllFaceUp
from solitaire_qt.model.rules.maze import Between
from solitaire_qt.model.rules.osmosis import Osmosis
from solitaire_qt.model.rules.pairing import Alike, AnyPair, Couple, Reach, Total
from solitaire_qt.model.rules.presence import OnceEmpty, WhileFilled
from solitaire_qt.model.rules.series import Series, Start
from solitaire_qt.model.rules.sets import AllAlike, FirstOfRank
from solitaire_qt.solver.compiler.entries import (
    FACES,
    ROLE_BITS,
    Entries,
    by_card,
    mask_of,
    mask_of_ranks,
    mask_of_suits,
    require,
    require_plain_pile,
    require_rule,
)
from solitaire_qt.solver.core.layout import ALL_CARDS

_OF_BUILD = ("suits", "direction", "step", "wrap")
_OF_SERIES = ("ranks", "in_suit", "start", "suits", "first_suits", "in_layout")
_OF_ONLY = ("ranks", "suits", "sources", "beside_pairs")
_NOTHING = [0] * 52


class PileDraft:
    """A pile's tables while its rules are read. The fields mean what they do in the core."""

    def __init__(self, board: Board, spec: PileSpec) -> None:
        self.board = board
        self.spec = spec
        self.gives = in_force(spec.gives, board.options)
        self.takes = in_force(spec.takes, board.options)
        roles = sum({ROLE_BITS[each.role] for each in board.game.piles})
        self.carries = [ALL_CARDS if self.gives else 0] * 52
        self.starts = ALL_CARDS if self.takes else 0
        self.onto = [self.starts] * 52
        self.starts_from = self.takes_from = roles if self.takes else 0
        self.waiting_roles = 0  # they may not fill it while a reserve has cards
        self.takes_runs = bool(self.takes)
        self.most = 0
        self.one_way = False
        self.gives_last_only = False
        self.gives_once_empty: list[int] = []
        self.takes_whole_runs = False
        self.gives_top_or_all = False
        self.series: list[int] = []
        self.partners = _NOTHING
        self.pairs_only_start = False
        self.pairs_with_cover = False
        self.outranked_by: list[int] = []
        self.leaves_when_empty = False
        self.reach: Reach | None = None  # of its pairs
        self.only_waste_is_covered = False  # in a pair
        self.further: list[Rule] = []  # rules that look at other piles
        self.waits_for: tuple[str, ...] = ()  # it appears once these piles are empty

    @property
    def receives(self) -> bool:
        """Whether the player can lay cards here."""
        return bool(self.takes) or any(self.partners)


def draft_of(board: Board, spec: PileSpec) -> PileDraft:
    require_plain_pile(spec)
    pile = PileDraft(board, spec)
    for leaving in pile.gives:
        _GIVES.compile(leaving, pile)
    for arriving in pile.takes:
        _TAKES.compile(arriving, pile)
    if spec.pairs:
        _PAIRS.compile(spec.pairs, pile)
    if spec.present:
        _PRESENCE.compile(spec.present, pile)
    if spec.series:
        require_rule(spec.series, Series, *_OF_SERIES)
        require(spec.series.start is not Start.ROUND, "a series that may start anywhere")
        require(not pile.takes or spec.series in pile.takes, "a foundation with a free build")
        is_alone = set(pile.onto) == {ALL_CARDS} and not (pile.most or pile.one_way)
        require(is_alone or not pile.takes, "a series with a second rule")
        pile.series = [each - 1 for each in spec.series.ranks_for(board.base, ())]
        pile.onto = _NOTHING
    return pile


def _narrowed(table: list[int], other: list[int]) -> list[int]:
    return [one & two for one, two in zip(table, other, strict=True)]


def _closed(table: list[int], cards: int) -> list[int]:
    """With nothing for these cards."""
    return [0 if cards >> face & 1 else others for face, others in enumerate(table)]


@lru_cache(maxsize=64)
def _builds(build: Build) -> list[int]:
    return by_card(lambda under, card: build.fits(card, under))


_GIVES = Entries[PileDraft]()


@_GIVES.entry(TopCard)
def _top_card(rule: TopCard, pile: PileDraft) -> None:
    pile.carries = _NOTHING


@_GIVES.entry(LastCard)
def _last_card(rule: LastCard, pile: PileDraft) -> None:
    pile.carries, pile.gives_last_only = _NOTHING, True


@_GIVES.entry(Runs, "build", "past_base")
def _runs(rule: Runs, pile: PileDraft) -> None:
    require_rule(rule.build, Build, *_OF_BUILD)
    pile.carries = _narrowed(pile.carries, _builds(rule.build))
    if not rule.past_base:
        pile.carries = _closed(pile.carries, mask_of_ranks((pile.board.base,)))


@_GIVES.entry(AnyLoad)
def _any_load(rule: AnyLoad, pile: PileDraft) -> None:
    """It forbids nothing."""


@_GIVES.entry(TopOrAllFaceUp)
def _top_or_all(rule: TopOrAllFaceUp, pile: PileDraft) -> None:
    pile.gives_top_or_all = True


_TAKES = Entries[PileDraft]()


@_TAKES.entry(Build, *_OF_BUILD)
def _build(rule: Build, pile: PileDraft) -> None:
    pile.onto = _narrowed(pile.onto, _builds(rule))


@_TAKES.entry(OneWay)
def _one_way(rule: OneWay, pile: PileDraft) -> None:
    pile.one_way = True


@_TAKES.entry(Space, *_OF_ONLY, "below_base", "after_reserve")
def _space(rule: Space, pile: PileDraft) -> None:
    pile.starts &= _cards(rule.in_deal(pile.board))
    pile.starts_from &= _sources(rule)
    pile.waiting_roles |= sum(ROLE_BITS[role] for role in set(rule.after_reserve))


@_TAKES.entry(Only, *_OF_ONLY)
def _only(rule: Only, pile: PileDraft) -> None:
    pile.starts &= _cards(rule)
    pile.starts_from &= _sources(rule)
    pile.onto = _narrowed(pile.onto, [_cards(rule)] * 52)
    pile.takes_from &= _sources(rule)


def _cards(rule: Only) -> int:
    return mask_of(face for face in FACES if rule.takes_rank(face) and rule.takes_suit(face))


def _sources(rule: Only) -> int:
    return sum(bit for role, bit in ROLE_BITS.items() if rule.takes_from(role))


@_TAKES.entry(NotOnto, "ranks", "base", "suits")
def _not_onto(rule: NotOnto, pile: PileDraft) -> None:
    closed = mask_of(face for face in FACES if rule.is_closed(pile.board, face))
    pile.onto = _closed(pile.onto, closed)


@_TAKES.entry(Holds, "most", "cell")
def _holds(rule: Holds, pile: PileDraft) -> None:
    if rule.most == 1:
        pile.onto, pile.takes_runs = _NOTHING, False
    else:
        pile.most = min(rule.most, pile.most or rule.most)


@_TAKES.entry(AllFaceUpOfColumn)
def _whole_runs(rule: AllFaceUpOfColumn, pile: PileDraft) -> None:
    pile.takes_whole_runs = True


@_TAKES.entry(Outranked, "ace_high")
def _outranked(rule: Outranked, pile: PileDraft) -> None:
    require(not (pile.outranked_by or pile.spec.series), "outranked cards with a second rule")
    pile.takes_runs = False
    pile.outranked_by = by_card(
        lambda card, top: suit(top) == suit(card) and rule.height(top) > rule.height(card)
    )


@_TAKES.entry(Series, *_OF_SERIES)
def _series(rule: Series, pile: PileDraft) -> None:
    require(rule == pile.spec.series, "a series that does not complete its pile")
    if rule.start is not Start.OWN:
        pile.starts &= mask_of_ranks(rule.ranks_for(pile.board.base, ())[:1])
    if rule.first_suits:
        pile.starts &= mask_of_suits(rule.first_suits)
    if not rule.in_layout:
        pile.starts_from &= ~ROLE_BITS[Role.FOUNDATION]
        pile.takes_from &= ~ROLE_BITS[Role.FOUNDATION]
    pile.takes_runs = False


@_TAKES.entry(FirstOfRank, "pile")
def _first_of_rank(rule: FirstOfRank, pile: PileDraft) -> None:
    pile.onto = _narrowed(pile.onto, _builds(Build(direction=Direction.LEVEL)))
    pile.starts = 0
    _one_card_by(rule, pile)


@_TAKES.entry(Osmosis, "pile")
def _osmosis(rule: Osmosis, pile: PileDraft) -> None:
    pile.onto = _narrowed(pile.onto, by_card(lambda under, card: suit(under) == suit(card)))
    pile.starts &= mask_of_ranks((pile.board.base,))
    _one_card_by(rule, pile)


@_TAKES.entry(Between, "pile", "last")
def _between(rule: Between, pile: PileDraft) -> None:
    pile.onto = _NOTHING
    _one_card_by(rule, pile)


@_TAKES.entry(AllAlike)
def _one_card_by(rule: Rule, pile: PileDraft) -> None:
    pile.takes_runs = False
    pile.further.append(rule)


@_GIVES.entry(WithEmptyHand)
@_TAKES.entry(TurnsNext)
def _further(rule: Rule, pile: PileDraft) -> None:
    pile.further.append(rule)


_PAIRS = Entries[PileDraft]()


@_PAIRS.entry(Couple, "lower", "upper", "only_to_start", "in_suit")
def _couple(rule: Couple, pile: PileDraft) -> None:
    _add_partners(rule, pile, Reach.ANY, only_to_start=rule.only_to_start)


@_PAIRS.entry(Total, "total", "covering", "covering_waste", "reach")
def _total(rule: Total, pile: PileDraft) -> None:
    pile.pairs_with_cover |= rule.allows_covering(pile.board.options)
    pile.only_waste_is_covered = rule.covering_waste and not value_of(
        rule.covering, pile.board.options
    )
    require(not rule.covering_waste or rule == pile.spec.pairs, "covering pairs of several kinds")
    _add_partners(rule, pile, rule.reach)


@_PAIRS.entry(Alike, "by", "ranks", "reach")
def _alike(rule: Alike, pile: PileDraft) -> None:
    _add_partners(rule, pile, rule.reach)


@_PAIRS.entry(AnyPair, "rules")
def _any_pair(rule: AnyPair, pile: PileDraft) -> None:
    for each in in_force(rule.rules, pile.board.options):
        _PAIRS.compile(each, pile)


def _add_partners(
    rule: Pairs, pile: PileDraft, reach: Reach, *, only_to_start: bool = False
) -> None:
    require(pile.reach in (None, reach), "pairs of which only some must lie together")
    pile.reach = reach
    agree = not any(pile.partners) or pile.pairs_only_start == only_to_start
    require(agree, "pairs of which only some start a pile")
    board, sources = pile.board, (pile.spec, pile.spec)
    table = by_card(lambda one, other: rule.allows(Pair(board, one, other, sources, ())))
    pile.partners = [one | two for one, two in zip(pile.partners, table, strict=True)]
    pile.pairs_only_start = only_to_start


_PRESENCE = Entries[PileDraft]()


@_PRESENCE.entry(WhileFilled)
def _while_filled(rule: WhileFilled, pile: PileDraft) -> None:
    require(not any(pile.partners), "pairs to a pile that comes and goes")
    pile.starts, pile.leaves_when_empty = 0, True


@_PRESENCE.entry(OnceEmpty, "piles")
def _once_empty(rule: OnceEmpty, pile: PileDraft) -> None:
    require(not any(pile.partners), "pairs to a pile that comes and goes")
    pile.waits_for = rule.piles
