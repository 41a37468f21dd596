"""Sets a position up for the search, with the pruning that its rules make safe."""

from collections import Counter
from typing import NamedTuple

from solitaire_qt.model.cards import DOWN, FACE, HEARTS, KING, QUEEN, Pile, card_of
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.goals import (
    Clear,
    CompleteFoundations,
    LeaveOnly,
    OnePile,
    SuitColumns,
)
from solitaire_qt.model.rules.series import Start
from solitaire_qt.solver.assumptions import features, of_judges, of_pruning, of_spaces
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.bundle_space import BundleSpace
from solitaire_qt.solver.core.judges import Judge, Neighbours, Partners, ShortDeal, Timetable
from solitaire_qt.solver.core.knots import Knots
from solitaire_qt.solver.core.layout import Kind, Layout
from solitaire_qt.solver.core.pile_space import PileSpace
from solitaire_qt.solver.core.pruning import Pruning
from solitaire_qt.solver.core.rehearsal import Rehearsal
from solitaire_qt.solver.core.row_space import BENEATH, RowSpace
from solitaire_qt.solver.core.stacks import Stacks
from solitaire_qt.solver.core.talon import Talon
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.tables import FACES, ROLE_BITS, Setting, layout_of, row_rules


class Style(NamedTuple):
    """How a space departs from the game's bare rules."""

    spare_cards: bool = True  # the first four are safe
    whole_runs: bool = True
    talon: bool = True
    dead_ends: bool = True
    blurred: bool = False  # this may miss a win
    eased: bool = False  # and these two may find one that is not there
    pooled: bool = False
    bundled: bool = False  # with `pooled`, whose verdicts it keeps


UNPRUNED = Style(spare_cards=False, whole_runs=False, talon=False, dead_ends=False)


def setting_of(game: Game, position: Position) -> Setting:
    return Setting(game, position.options, position.base)


def is_row_game(game: Game) -> bool:
    return game.piles[-1].flow is not None


def suits_tables(game: Game, position: Position) -> bool:
    """Whether a row, or tables of piles, can stand for this game. If not, its engine must."""
    if is_row_game(game):
        wedding = isinstance(game.goal, LeaveOnly)
        others = {spec.name for spec in game.piles if spec.flow is None} - {"stock"}
        return (
            (wedding or isinstance(game.goal, OnePile))
            and others == ({"discard"} if wedding else set())
            and len(game.named(Role.TABLEAU)) >= sum(map(len, position.piles)) == 52
        )
    return (
        isinstance(game.goal, CompleteFoundations | Clear | SuitColumns)
        and not any(spec.covered_by and spec.takes for spec in game.piles)
        and of_spaces.fits_piles(layout_of(setting_of(game, position)))
    )


def row_space(game: Game, position: Position, weights: Weights) -> RowSpace:
    piles = dict(zip(game.specs, position.piles, strict=True))
    wedding = isinstance(game.goal, LeaveOnly)
    row = []
    for name in game.named(Role.TABLEAU):
        for depth, card in enumerate(piles[name][::-1][: None if wedding else 1]):
            row.append(card & FACE | (BENEATH if depth else 0))
    row += [card & FACE for card in reversed(piles.get("stock", ()))]
    ending = [card_of(QUEEN, HEARTS), card_of(KING, HEARTS)] if wedding else []
    return RowSpace(bytes(row), *row_rules(setting_of(game, position)), bytes(ending), weights)


def pile_space(game: Game, position: Position, weights: Weights, style: Style) -> PileSpace:
    setting = setting_of(game, position)
    layout = layout_of(setting, refills=False) if style.eased else layout_of(setting)
    cards = [_bare(layout, *each) for each in zip(layout.kinds, position.piles, strict=True)]
    whole_packs = has_whole_packs(layout, position)
    talon, cursor = None, 0
    if style.talon and whole_packs and has_talon(layout):
        talon, cursor = talon_of(layout, position)
        cards[layout.stock] = cards[layout.waste] = b""
    stacks = Stacks(layout, weights, *_needs(layout, cards), 3 if style.blurred else 0)
    pruning = _pruning(layout, style, whole_packs and homes_are_sound(game, position))
    judge = _judge(stacks, cards, style.dead_ends, whole_packs)
    space = (BundleSpace if style.bundled else PileSpace)(
        stacks, judge, pruning, cards, position.passes
    )
    stacks.pools = style.pooled
    space.fills_spaces = of_spaces.any_card_fills_for_a_deal(layout)
    space.talon, space.start_cursor = talon, cursor
    return space


def _judge(stacks: Stacks, cards: list[bytes], dead_ends: bool, whole_packs: bool) -> Judge:
    layout, weights = stacks.layout, stacks.weights
    if of_judges.suits_timetable(layout):
        return Timetable(weights, layout)
    if dead_ends and of_judges.stock_must_be_dealt(layout, sum(map(len, cards))):
        return ShortDeal(weights, layout)
    dead_ends = dead_ends and whole_packs
    if of_judges.suits_neighbours(layout):
        wraps = of_judges.joins_king_and_ace(layout.kinds[layout.waste].onto)
        # Any card may go to an empty waste, without a neighbour.
        return Neighbours(weights, wraps, dead_ends and bool(cards[layout.waste]))
    tableau = [n for n, kind in enumerate(layout.kinds) if kind.use == core.TABLEAU]
    if of_judges.suits_partners(layout) and all(len(cards[n]) <= 1 for n in tableau):
        pairs = next(kind.partners for kind in layout.kinds if kind.partners)
        return Partners(weights, layout, cards, pairs, dead_ends)
    if dead_ends and of_judges.suits_knots(layout):
        return Knots(weights, layout.kinds[tableau[0]].onto, stacks.before)
    if dead_ends and of_judges.suits_rehearsal(layout):
        return Rehearsal(weights, layout, stacks.before)
    return Judge(weights)


def has_talon(layout: Layout) -> bool:
    """Whether the stock may be seen as a set of cards within reach, and is better so."""
    return (
        layout.packs == 1
        and features.stock_only_feeds_waste(layout)
        and (len(layout.dealt_to) > 1 or layout.pass_limit == 0)
    )


def talon_of(layout: Layout, position: Position) -> tuple[Talon, int]:
    waste = position.piles[layout.waste]
    row = bytes(card & FACE for card in waste + position.piles[layout.stock][::-1])
    return Talon(row, len(layout.dealt_to), layout.pass_limit), len(waste)


def can_pool(layout: Layout, position: Position) -> bool:
    """Whether one pack is built regardless of suit, on a tableau where all cards lie face up."""
    piles = zip(layout.kinds, position.piles, strict=True)
    return (
        of_spaces.only_homes_tell_suits(layout)
        and has_whole_packs(layout, position)
        and not any(c & DOWN for kind, pile in piles if kind.use == core.TABLEAU for c in pile)
    )


def can_bundle(layout: Layout, position: Position) -> bool:
    """Whether a pooled game turns single cards to a waste, once, and fills no space from it."""
    once = layout.dealt_to == [layout.waste] and layout.pass_limit == 1
    return once and features.stock_only_feeds_waste(layout) and can_pool(layout, position)


def refills_from_waste(layout: Layout) -> bool:
    return layout.waste in layout.refill_from


def has_whole_packs(layout: Layout, position: Position) -> bool:
    """Whether there are one or two packs, and no card more often: sets of cards count on that."""
    copies = Counter([card & FACE for pile in position.piles for card in pile])
    return max(copies.values(), default=0) <= layout.packs <= 2


def homes_are_sound(game: Game, position: Position) -> bool:
    """Free Play can leave anything on a foundation, and pruning counts on order there."""
    return all(
        spec.series.sound_length(position.base, pile) == len(pile)
        and (bool(pile) or spec.series.start is not Start.OWN)
        for spec, pile in zip(game.piles, position.piles, strict=True)
        if spec.series
    )


def _bare(layout: Layout, kind: Kind, pile: Pile) -> bytes:
    """The cards without what cannot matter: their copy, and often their side or suit."""
    kept = FACE if layout.suits_matter else FACE & ~3
    if kind.carries or kind.series:
        kept |= DOWN
    return bytes([card & kept for card in pile])


def _needs(layout: Layout, cards: list[bytes]) -> tuple[list[int], list[int]]:
    """How late the foundations need each card, and the cards that they need before it."""
    need, before = [face >> 2 for face in FACES], [0] * 52
    if layout.goal == core.CLEAR_TABLEAU:
        return [0] * 52, before
    done = set()
    for kind, pile in reversed(list(zip(layout.kinds, cards, strict=True))):
        own = kind.own_start and pile
        if kind.takes_from and kind.series and (own or kind not in done):
            done.add(kind)
            shift = ((pile[0] & FACE) >> 2) - kind.series[0] if own else 0
            for suit in [pile[0] & 3] if own else range(4):
                earlier = 0
                for place, rank in enumerate(kind.series):
                    face = (rank + shift) % 13 * 4 + suit
                    need[face], before[face] = place, earlier
                    earlier |= 1 << face
    if layout.goal == core.SUIT_COLUMNS or layout.removes_suits:
        before = [(1 << face) - 1 for face in FACES]
    return need, before


def _pruning(layout: Layout, style: Style, orderly: bool) -> Pruning:
    """`orderly` says that the packs are whole and the foundations in order."""
    pruning = Pruning()
    pruning.keeps_runs = style.blurred and layout.removes_suits
    if style.spare_cards:
        pruning.turns_first = of_pruning.turning_hinders_nothing(layout)
        pruning.discard = of_pruning.harmless_discard(layout)
    if style.whole_runs and orderly and of_pruning.splits_can_wait(layout):
        pruning.split_only_to_play = True
        pruning.cycle = 0 if style.blurred else of_pruning.shortest_cycle(layout)
    if style.spare_cards and orderly and of_pruning.spare_cards_can_go(layout):
        pruning.dependants = of_pruning.dependants(layout)
        pruning.home_is_final = of_pruning.home_is_final(layout)
        pruning.loads = of_pruning.carries_loads(layout)
        roles = [Role.TABLEAU, Role.CELL, Role.RESERVE]
        if len(layout.dealt_to) == 1:  # or the later turns would bring up other cards
            roles.append(Role.WASTE)
        pruning.safe_from = sum(ROLE_BITS[role] for role in roles)
    return pruning
