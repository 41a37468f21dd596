"""Turns a game's own rules into the search's tables, mostly by asking them about every card."""

from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.arriving import AllFaceUpOfColumn, Holds
from solitaire_qt.model.rules.automatic import Refill, RemoveSuits
from solitaire_qt.model.rules.base import Arrival, Gives, Pair, Pairs, Takes, in_force
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.rules.goals import Clear, SuitColumns
from solitaire_qt.model.rules.leaving import TopOrAllFaceUp
from solitaire_qt.model.rules.series import Start
from solitaire_qt.solver.core import layout as core
from solitaire_qt.solver.core.layout import Kind, Layout

FACES = range(52)
ROLE_BITS = {role: 1 << place for place, role in enumerate(Role)}
_USES = {Role.STOCK: core.STOCK, Role.CELL: core.CELL, Role.HAND: core.CELL}


class Setting(NamedTuple):
    """All that a game's tables depend on."""

    game: Game
    options: tuple[tuple[str, str], ...]
    base: int

    def board(self, **piles: Pile) -> Board:
        cards = tuple(piles.get(name, ()) for name in self.game.specs)
        return Board(self.game, Position(cards, self.options, base=self.base))


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


def _by_card(related: Callable[[Card, Card], bool]) -> list[int]:
    return [mask_of(other for other in FACES if related(card, other)) for card in FACES]


@lru_cache(maxsize=64)
def layout_of(setting: Setting, *, refills: bool = True) -> Layout:
    """Without `refills`, the player fills spaces from the waste at will: an easier game."""
    game, board = setting.game, setting.board()
    places = {name: place for place, name in enumerate(game.specs)}
    layout = Layout()
    layout.stock, layout.waste = places.get("stock", -1), places.get("waste", -1)
    if turning := game.turning:
        targets = turning.targets(board)
        layout.dealt_to = [places[name] for name in targets]
        layout.deal_needs_cards = bool(turning.obstacle(board))
        filled = setting.board(**dict.fromkeys(targets, (0,)))
        layout.deal_needs_room = bool(turning.obstacle(filled))
        layout.pass_limit = turning.pass_limit(board.options) or 0
    layout.blockers = [[places[name] for name in _blockers(setting, spec)] for spec in game.piles]
    layout.kinds = _kinds(setting, layout)
    for step in game.automatic:
        layout.removes_suits |= isinstance(step, RemoveSuits)
        if isinstance(step, Refill):
            spaces = [places[name] for name in game.named(step.role)]
            if refills:
                layout.refilled = spaces
                layout.refill_from = [places[name] for name in step.sources]
            else:
                layout.kinds[spaces[0]].starts = core.ALL_CARDS
                layout.kinds[spaces[0]].starts_from |= ROLE_BITS[Role.WASTE]
    layout.packs = len(game.cards(board.options)) // 52
    if isinstance(game.goal, Clear):
        layout.goal = core.CLEAR_TABLEAU
    elif isinstance(game.goal, SuitColumns):
        layout.goal, layout.goal_gain = core.SUIT_COLUMNS, 52
    else:
        layout.goal_gain = sum(len(kind.series) for kind in layout.kinds)
    layout.suits_matter = any(map(_tells_suits_apart, set(layout.kinds)))
    return layout


def _blockers(setting: Setting, spec: PileSpec) -> tuple[str, ...]:
    if spec.present and spec.takes:
        return tuple(
            name
            for name in setting.game.specs
            if not spec.present(setting.board(**{name: (0,)}), spec)
        )
    return spec.covered_by


def _kinds(setting: Setting, layout: Layout) -> list[Kind]:
    piles = setting.game.piles
    covering = {name for spec in piles for name in spec.covered_by}
    kinds: dict[object, Kind] = {}
    found = []
    for place, spec in enumerate(piles):
        placed = spec.covered_by or spec.name in covering or place in layout.dealt_to
        rules = (spec.role, spec.gives, spec.takes, spec.pairs, spec.series, placed and place)
        if rules not in kinds:
            kinds[rules] = _kind(setting, spec, len(kinds))
        found.append(kinds[rules])
    return found


def _kind(setting: Setting, spec: PileSpec, number: int) -> Kind:
    board = setting.board()
    gives, takes = in_force(spec.gives, board.options), in_force(spec.takes, board.options)
    kind = Kind(number, _use(spec, bool(gives)), ROLE_BITS[spec.role])
    kind.gives = bool(gives)
    # These two count a column's face-up cards, which a table by card cannot.
    kind.whole_runs = any(isinstance(rule, AllFaceUpOfColumn) for rule in takes)
    takes = [rule for rule in takes if not isinstance(rule, AllFaceUpOfColumn)]
    if gives:
        kind.carries = _carries(tuple(r for r in gives if not isinstance(r, TopOrAllFaceUp)))
    if series := spec.series:
        kind.series = [rank - 1 for rank in series.ranks_for(setting.base, ())]
        kind.in_suit, kind.own_start = series.in_suit, series.start is Start.OWN
    if takes:
        _read_arrivals(kind, board, takes)
    if spec.pairs:
        kind.partners = _partners(spec.pairs, Setting(setting.game, setting.options, 1))
        first = next(card for card in FACES if kind.partners[card])
        second = kind.partners[first].bit_length() - 1
        kind.pairs_only_start = not spec.pairs.allows(
            Pair(board, first, second, (spec, spec), (0,))
        )
    return kind


def _use(spec: PileSpec, gives: bool) -> int:
    if spec.series:
        return core.HOME
    if spec.role in _USES:
        return _USES[spec.role]
    if not gives:
        return core.SINK
    if spec.name == "waste":
        return core.WASTE
    return core.RESERVE if spec.role is Role.RESERVE else core.TABLEAU


def _read_arrivals(kind: Kind, board: Board, takes: list[Takes]) -> None:
    def allowed(source: PileSpec, cards: Pile, onto: Pile) -> bool:
        return all(rule.allows(Arrival(board, source, cards, onto)) for rule in takes)

    build = next((rule for rule in takes if isinstance(rule, Build)), None)
    if build:
        under = next(card for card in FACES if _builds(build)[card])
    else:
        under = 4 * kind.series[0] if kind.series else 0
    for role, source in {spec.role: spec for spec in board.game.piles}.items():
        if starts := mask_of(card for card in FACES if allowed(source, (card,), ())):
            kind.starts = starts
            kind.starts_from |= ROLE_BITS[role]
        if follows := mask_of(card for card in FACES if allowed(source, (card,), (under,))):
            kind.takes_from |= ROLE_BITS[role]
            if not kind.series:
                kind.onto = _builds(build) if build else [follows] * 52
    kind.takes_runs = not kind.series and not any(isinstance(rule, Holds) for rule in takes)
    if kind.use == core.SINK and not build:
        kind.onto = []  # it takes the same cards whatever it holds, so it may as well stay empty


@cache
def _builds(build: Build) -> list[int]:
    return _by_card(lambda under, card: build.fits(card, under))


@cache
def _carries(gives: tuple[Gives, ...]) -> list[int]:
    table = _by_card(lambda under, card: all(rule.allows((under, card), 2) for rule in gives))
    return table if any(table) else []


@cache
def _partners(pairs: Pairs, setting: Setting) -> list[int]:
    board, spec = setting.board(), setting.game.piles[0]
    return _by_card(lambda one, other: pairs.allows(Pair(board, one, other, (spec, spec), ())))


def _tells_suits_apart(kind: Kind) -> bool:
    masks = [kind.starts, *kind.onto, *kind.carries, *kind.partners]
    return kind.in_suit or any(mask != (mask & core.ONE_SUIT) * 15 for mask in masks)


class RowRules(NamedTuple):
    alike: bytes
    reaches: bytes


@cache
def row_rules(setting: Setting) -> RowRules:
    """Which two cards of a row make a move, and how far apart they lie."""
    game = setting.game
    row = [game.specs[name] for name in game.named(Role.TABLEAU)]
    discard = game.specs.get("discard")
    board = setting.board(**{spec.name: (0,) for spec in row})

    def moves(left: Card, right: Card, reach: int) -> bool:
        board.piles.update({row[0].name: (left,), row[reach].name: (right,)})
        if discard is None:
            arrival = Arrival(board, row[reach], (right,), (left,))
            return all(rule.allows(arrival) for rule in row[0].takes)
        if reach == 3 and discard.pairs:
            return discard.pairs.allows(Pair(board, 0, 0, (row[1], row[2]), ()))
        arrival = Arrival(board, row[1], (0,), ())
        return reach == 2 and all(rule.allows(arrival) for rule in discard.takes)

    reaches = bytes(reach for reach in range(1, len(row)) if moves(0, 1, reach))
    return RowRules(bytes(moves(a, b, reaches[0]) for a in FACES for b in FACES), reaches)
