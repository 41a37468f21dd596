"""Sets a position up for the search, with the pruning that its rules make safe."""

from typing import NamedTuple

from solitaire_qt.model.cards import DOWN, FACE, HEARTS, KING, QUEEN, Pile, card_of
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.goals import Wedding
from solitaire_qt.model.rules.series import Start
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.bundle_space import BundleSpace
from solitaire_qt.solver.core.judges import Judge, Neighbours, Partners, Timetable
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


def row_space(game: Game, position: Position, weights: Weights) -> RowSpace:
    piles = dict(zip(game.specs, position.piles, strict=True))
    wedding = isinstance(game.goal, Wedding)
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
    talon, cursor = None, 0
    if style.talon and has_talon(layout):
        talon, cursor = talon_of(layout, position)
        cards[layout.stock] = cards[layout.waste] = b""
    stacks = Stacks(layout, weights, *_needs(layout, cards), 3 if style.blurred else 0)
    pruning = _pruning(layout, style) if homes_are_sound(game, position) else Pruning()
    judge = _judge(stacks, cards, style.dead_ends)
    space = (BundleSpace if style.bundled else PileSpace)(
        stacks, judge, pruning, cards, position.passes
    )
    stacks.pools = style.pooled
    space.talon, space.start_cursor = talon, cursor
    return space


def _judge(stacks: Stacks, cards: list[bytes], dead_ends: bool) -> Judge:
    layout, weights = stacks.layout, stacks.weights
    if layout.deal_needs_room:
        return Timetable(weights, layout)
    if layout.waste >= 0 and (onto := layout.kinds[layout.waste].onto):
        return Neighbours(weights, bool(onto[0] >> 48), dead_ends)
    pairs = next((kind.partners for kind in layout.kinds if kind.partners), None)
    tableau = (
        pile for kind, pile in zip(layout.kinds, cards, strict=True) if kind.use == core.TABLEAU
    )
    if pairs and layout.goal == core.CLEAR_TABLEAU and max(map(len, tableau)) <= 1:
        return Partners(weights, layout, cards, pairs, dead_ends)
    loaded = next((kind for kind in layout.kinds if core.ALL_CARDS in kind.carries), None)
    if dead_ends and loaded and layout.packs == 1:
        return Knots(weights, loaded.onto, stacks.before)
    holders = (kind.gives and kind.use != core.WASTE for kind in layout.kinds)
    if dead_ends and layout.suits_matter and not any(holders) and not has_talon(layout):
        return Rehearsal(weights, layout, stacks.before)
    return Judge(weights)


def has_talon(layout: Layout) -> bool:
    """Whether the stock is better seen as a set of cards within reach."""
    turns_to_waste = set(layout.dealt_to) == {layout.waste}
    return turns_to_waste and (len(layout.dealt_to) > 1 or layout.pass_limit == 0)


def talon_of(layout: Layout, position: Position) -> tuple[Talon, int]:
    waste = position.piles[layout.waste]
    row = bytes(card & FACE for card in waste + position.piles[layout.stock][::-1])
    return Talon(row, len(layout.dealt_to), layout.pass_limit), len(waste)


def can_pool(layout: Layout, position: Position) -> bool:
    """Whether one pack is built regardless of suit, on a tableau where all cards lie face up."""
    tableau = [n for n, kind in enumerate(layout.kinds) if kind.use == core.TABLEAU]
    builds = layout.kinds[tableau[0]].onto if tableau else []
    return (
        layout.packs == 1
        and layout.suits_matter
        and bool(builds)
        and builds[4] == builds[5] == 15
        and not any(card & DOWN for n in tableau for card in position.piles[n])
    )


def can_bundle(layout: Layout, position: Position) -> bool:
    """Whether a pooled game turns single cards to a waste, once, and fills no space from it."""
    once = layout.dealt_to == [layout.waste] and layout.pass_limit == 1
    return once and not refills_from_waste(layout) and can_pool(layout, position)


def refills_from_waste(layout: Layout) -> bool:
    return layout.waste in layout.refill_from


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


def _pruning(layout: Layout, style: Style) -> Pruning:
    pruning = Pruning()
    pruning.keeps_runs = style.blurred and layout.removes_suits
    pruning.turns_first = style.spare_cards and layout.deal_needs_room
    for place, kind in enumerate(layout.kinds):
        if style.spare_cards and kind.use == core.SINK and kind.starts and not kind.onto:
            pruning.discard = place
    homes = [kind for kind in layout.kinds if kind.series]
    if not homes or not all(kind.in_suit and kind.takes_from for kind in homes):
        return pruning
    tableau = next((kind for kind in layout.kinds if kind.use == core.TABLEAU), None)
    builds = tableau.onto if tableau else [0] * 52
    pruning.dependants = builds
    pruning.home_is_final = not homes[0].gives
    if tableau:
        pruning.loads = core.ALL_CARDS in tableau.carries
        if builds[0] == 1 << 4:  # built upward in suit: that card could follow it home
            pruning.dependants = [mask & (1 << face) - 1 for face, mask in enumerate(builds)]
        twins_are_alike = all(a == b or not a & b for a in set(builds) for b in set(builds))
        pruning.split_only_to_play = (
            style.whole_runs and tableau.carries == builds and twins_are_alike
        )
    ranks = [rank for kind in set(homes) for rank in kind.series]
    one_home_each = len(ranks) == len(set(ranks))
    if style.spare_cards and not refills_from_waste(layout) and one_home_each:
        roles = [Role.TABLEAU, Role.CELL, Role.RESERVE]
        if len(layout.dealt_to) == 1:
            roles.append(Role.WASTE)
        pruning.safe_from = sum(ROLE_BITS[role] for role in roles)
    return pruning
