"""Puts the compiled rules of a game on piles together, if the core can play them together."""

from functools import lru_cache
from itertools import groupby

from solitaire_qt.model.cards import ACE, KING
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.rules.automatic import turns_up_by_hand
from solitaire_qt.model.rules.series import Start
from solitaire_qt.solver.compiler.draft import GameDraft
from solitaire_qt.solver.compiler.entries import (
    ROLE_BITS,
    CannotCompile,
    GameSetting,
    mask_of,
    require,
)
from solitaire_qt.solver.compiler.game_rules import read_game
from solitaire_qt.solver.compiler.pile_rules import PileDraft, draft_of
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.layout import CompiledLayout, PileKind

_USES = {Role.STOCK: core.STOCK, Role.CELL: core.CELL, Role.HAND: core.CELL}
_SUITS = range(4)  # which are also the aces
# For each suit, the one that stands for it.
_BY_RANK, _BY_COLOUR = (0, 0, 0, 0), (0, 1, 1, 0)


def compile_piles(setting: GameSetting) -> CompiledLayout:
    draft = read_game(setting)
    layout = draft.layout
    layout.blockers = [draft.places(p.spec.covered_by + p.waits_for) for p in draft.piles]
    layout.kinds = _kinds(draft)
    if not (draft.reads_suits or layout.gather_shuffles or layout.goal == core.SUIT_COLUMNS):
        fitting = (each for each in (_BY_RANK, _BY_COLOUR) if _treats_alike(layout, each))
        layout.stand_ins = list(next(fitting, _SUITS))
    for place in range(len(draft.piles)):
        _check_pile(draft, place)
    _check_whole_runs(draft)
    covering = [pile for pile in draft.piles if pile.pairs_with_cover]
    if covering:
        (only_waste, *others) = {pile.only_waste_is_covered for pile in covering}
        require(not others, "covering pairs of several kinds")
        layout.pairs_under = mask_of(
            draft.places((draft.game.waste,) if only_waste else tuple(draft.game.specs))
        )
    kinds = [kind for kind, _piles in groupby(layout.kinds[place] for place in layout.refilled)]
    require(len(kinds) == len(set(kinds)), "refills whose order tells like piles apart")
    if turns_up_by_hand(draft.board):
        # The core turns cards up at once, which must never hurt.
        require(not (layout.refilled or layout.removes_suits), "automatic steps wait for a flip")
        require(layout.is_plain and not layout.gather_slots, "rules that look at a card's side")
        require(not any(kind.gives_top_or_all for kind in layout.kinds), "a flip lengthens a run")
        dealt_on_runs = any(layout.kinds[place].whole_runs for place in layout.dealt_to)
        require(not dealt_on_runs, "a flip can lengthen a run that may not be split")
    return layout


@lru_cache(maxsize=16)
def only_series_read_the_base(game: Game, options: tuple[tuple[str, str], ...]) -> bool:
    """Whether the base rank decides only which card starts the foundations that follow it."""

    def tables(base: int) -> list[object]:
        board = GameSetting(game, options, base).board()
        drafts = (draft_of(board, spec) for spec in game.piles)
        return [(d.carries, d.onto, None if d.series else d.starts) for d in drafts]

    if any(spec.series and (spec.pairs or len(spec.takes) != 1) for spec in game.piles):
        return False
    try:
        first = tables(NO_BASE)
        return all(tables(base) == first for base in range(ACE, KING + 1))
    except CannotCompile:
        return False


def _watched(layout: CompiledLayout) -> set[int]:
    """The piles whose cards some rule looks at from elsewhere."""
    return {*layout.refill_from, *(place for each in layout.blockers for place in each)}


def _kinds(draft: GameDraft) -> list[PileKind]:
    """Piles share a kind if they have the same rules, and no rule names one of them."""
    layout = draft.layout
    named = {*_watched(layout), *layout.dealt_to, layout.stock, layout.waste, *draft.ordered}
    named.update(draft.kept)
    named.update(() if layout.gather_shuffles else layout.gathered)
    kinds: dict[object, PileKind] = {}
    found = []
    for place, pile in enumerate(draft.piles):
        spec = pile.spec
        rules = (
            (spec.role, spec.gives, spec.takes, spec.pairs, spec.series),
            (pile.leaves_when_empty, draft.must_leave[place]),
            place in layout.gathered,
            place if spec.covered_by or place in named else None,
        )
        if rules not in kinds:
            kinds[rules] = _kind(pile, len(kinds), _use(draft, place))
            kinds[rules].must_leave = draft.must_leave[place]
            kinds[rules].conditions = draft.conditions.get(place, [])
        found.append(kinds[rules])
    return found


def _use(draft: GameDraft, place: int) -> int:
    pile, layout = draft.piles[place], draft.layout
    if pile.series:
        return core.HOME
    if place in draft.kept:
        return core.KEPT
    if pile.spec.role in _USES:
        return _USES[pile.spec.role]
    if place == layout.waste and (pile.gives or layout.pass_limit != 1):
        return core.WASTE
    if not pile.gives:
        return core.SINK
    return core.RESERVE if pile.spec.role is Role.RESERVE else core.TABLEAU


def _kind(pile: PileDraft, number: int, use: int) -> PileKind:
    kind = PileKind(number, use, ROLE_BITS[pile.spec.role])
    kind.gives, kind.gives_last_only = bool(pile.gives), pile.gives_last_only
    kind.gives_top_or_all = pile.gives_top_or_all and not pile.takes_whole_runs
    kind.gives_once_empty = pile.gives_once_empty
    kind.most, kind.one_way = pile.most, pile.one_way
    kind.carries = pile.carries if any(pile.carries) else []
    kind.whole_runs, kind.takes_runs = pile.takes_whole_runs, pile.takes_runs
    kind.outranked_by = pile.outranked_by
    if pile.starts and pile.starts_from:
        kind.starts, kind.starts_from = pile.starts, pile.starts_from & ~pile.waiting_roles
        kind.starts_later_from = pile.starts_from & pile.waiting_roles
    if pile.takes_from and any(pile.onto):
        kind.onto, kind.takes_from = pile.onto, pile.takes_from
    if series := pile.spec.series:
        kind.series, kind.takes_from = pile.series, pile.takes_from
        kind.own_start = series.start is Start.OWN
        kind.first_suits = mask_of(series.first_suits or _SUITS)
        kind.next_suits = [
            mask_of(each for each in _SUITS if series.relation.allow(each, under))
            for under in _SUITS
        ]
    if any(pile.partners):
        kind.partners, kind.pairs_only_start = pile.partners, pile.pairs_only_start
        kind.pairs_with_cover = pile.pairs_with_cover
    if use == core.SINK:
        # One that takes the same cards whatever it holds may as well stay empty.
        same = set(kind.onto or [0]) == {kind.starts} and kind.starts_from == kind.takes_from
        kind.onto = [] if same and not kind.pairs_only_start else kind.onto or [0] * 54
    return kind


def _check_pile(draft: GameDraft, place: int) -> None:
    layout, pile = draft.layout, draft.piles[place]
    kind, spec = layout.kinds[place], pile.spec
    dealt, refilled = place in layout.dealt_to + layout.gathered, place in layout.refilled
    if kind.use == core.SINK:
        is_read = refilled or kind.must_leave or place in (*_watched(layout), *layout.gathered)
        is_read = is_read or (dealt and (layout.deal_needs_cards or layout.skips_spaces))
        is_read = is_read or bool(kind.most or kind.one_way or kind.starts_later_from)
        is_read = is_read or (layout.forces_play and place in layout.columns + layout.dealt_to)
        if any(other.starts_later_from for other in layout.kinds):
            is_read = is_read or place in layout.reserves
        require(not is_read, "a rule looks into a pile that gives nothing")
    if kind.use == core.KEPT:
        is_changed = dealt or refilled or place in (*layout.refill_from, layout.waste)
        require(not (is_changed or kind.must_leave), "osmosis with other rules")
    if kind.use == core.STOCK:
        require(place == layout.stock, "several stocks")
        require(
            not (pile.receives or dealt or refilled or kind.carries), "a stock that is built on"
        )
    if kind.use == core.HOME:
        require(not (dealt or refilled or place in layout.refill_from), "a foundation is dealt")
    if kind.gives_last_only:
        is_plain = kind.use == core.RESERVE and not (pile.receives or dealt or refilled)
        require(is_plain and not spec.covered_by, "a last card that is not a plain reserve's")
    if spec.covered_by:
        # No turn comes while the hand has a card.
        waits = layout.forces_play and layout.dealt_to == [place, *layout.blockers[place]]
        regains = pile.receives or (dealt and not waits) or refilled or place in layout.gathered
        require(not (regains or pile.series), "cards go under a cover")
    if spec.present:
        is_fixed = dealt or place in (layout.stock, layout.waste)
        require(not is_fixed, "cards are dealt to or from a pile that comes and goes")
    for other in draft.places(pile.waits_for):
        regains = other in (*layout.dealt_to, *layout.refilled, *layout.gathered)
        regains = (
            regains
            or draft.piles[other].receives
            or (other == layout.stock and layout.pass_limit != 1)
        )
        require(not (regains or pile.series or draft.piles[other].series), "a pile comes and goes")
    if any(other.outranked_by for other in layout.kinds):
        shows_its_top = kind.gives and not (spec.covered_by or kind.gives_last_only)
        is_compared = any(other.gives and other.role == kind.role for other in layout.kinds)
        require(shows_its_top or not is_compared, "a card is outranked by one that is out of play")
    require(not (refilled and place == layout.waste), "the waste is refilled")
    if kind.pairs_with_cover:
        plain = kind.use == core.SINK and not any(each.waits_for for each in draft.piles)
        require(plain, "covering pairs that start a series, or among piles that come and go")
    require(not (kind.partners and kind.gives), "a pile that takes pairs also gives")


def _check_whole_runs(draft: GameDraft) -> None:
    """The core has one switch for all columns: between them, all face-up cards move or none."""
    piles = list(zip(draft.piles, draft.layout.kinds, strict=True))
    if any(kind.whole_runs for kind in draft.layout.kinds):
        for pile, kind in piles:
            if pile.spec.role is Role.TABLEAU:
                fits = kind.whole_runs and bool(kind.carries)
            else:
                fits = not (kind.whole_runs or kind.takes_runs or kind.carries)
                fits = fits and kind.use != core.TABLEAU
            require(fits, "runs that may be split on some piles only")


def _treats_alike(layout: CompiledLayout, firsts: tuple[int, ...]) -> bool:
    """Whether no rule tells apart two cards of one rank for whose suits one suit stands."""

    def is_blind(cards: int) -> bool:
        return all(
            cards >> suit & core.ONE_SUIT == cards >> firsts[suit] & core.ONE_SUIT
            for suit in _SUITS
        )

    for kind in set(layout.kinds):
        tables = (kind.onto, kind.carries, kind.partners, kind.outranked_by, kind.next_suits)
        sets = {kind.starts, kind.first_suits, *(cards for table in tables for cards in table)}
        rows_agree = all(
            cards == table[face & 60 | firsts[face & 3]]
            for table in tables
            for face, cards in enumerate(table)
        )
        if not (rows_agree and all(map(is_blind, sets))):
            return False
    return True
