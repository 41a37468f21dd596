"""The one place that decides whether a move is allowed.

A check gives None, or a function that gives the reason: listing the legal moves asks
thousands of questions and reads none of the answers.
"""

from collections.abc import Callable
from functools import partial

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.moves import ON_A_PILE, Kind, Move
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.automatic import awaits_flip
from solitaire_qt.model.rules.base import Arrival, Pair, in_force
from solitaire_qt.model.rules.chosen_base import awaited_choice

Objection = Callable[[], str] | None

_GIVES_NOTHING = {
    Role.STOCK: "stock-is-turned",
    Role.FOUNDATION: "stays-on-foundation",
}
_TAKES_NOTHING = {
    Role.STOCK: "not-to-stock",
    Role.WASTE: "not-to-waste",
    Role.HAND: "not-to-hand",
    Role.RESERVE: "not-to-reserve",
}


def check(board: Board, move: Move) -> Objection:
    """The objection to any move, if there is one."""
    if move.kind is Kind.TURN:
        return _check_turn(board)
    if move.kind is Kind.REDEAL:
        return _check_redeal(board)
    if move.kind is Kind.SET:
        return _check_setting(board, *move.setting)
    specs = {}
    for name in (move.source, *filter(None, (move.partner, move.target))):
        if (spec := board.spec(name)) is None:
            return partial(Reason, "no-such-pile", name=name)
        specs[name] = spec
    source = specs[move.source]
    if not board.free_play and (move.kind in ON_A_PILE or move.depth or move.spot):
        return partial(Reason, "free-play-only")
    if move.kind is Kind.PAIR:
        partner, home = specs[move.partner], specs[move.target]
        covering = home.pairs and home.pairs.allows_covering(board.options)
        return (
            check_lift(board, source, 1, partner.name if covering else "")
            or check_lift(board, partner, 1, source.name if covering else "")
            or check_pair(board, source, partner, home)
        )
    if move.kind in (Kind.SHUFFLE, Kind.SQUARE, Kind.FAN):
        return _check_enough(board, source, 2) or _check_spread(board, source, move.kind)
    count = size_of(board, move) if move.kind is Kind.SHIFT else 1
    if objection := _check_enough(board, source, count + move.depth):
        return objection
    if move.kind is Kind.SHIFT:
        if move.spot:
            return None
        target = specs[move.target]
        if move.depth and target == source:
            return None
        return check_lift(board, source, count) or check_arrival(board, source, count, target)
    if board.free_play or awaits_flip(board, source):
        return None
    return partial(Reason, "nothing-to-flip")


def size_of(board: Board, move: Move) -> int:
    """How many cards a shift carries."""
    spec = board.game.specs.get(move.source)
    whole = spec and spec.whole and not move.depth
    return move.size or (max(1, len(board.piles[move.source])) if whole else 1)


def check_lift(board: Board, source: PileSpec, count: int, along_with: str = "") -> Objection:
    """Whether the top cards may leave their pile, wherever they are bound.

    The card of the pile `along_with` leaves too, so it is no cover.
    """
    if objection := _check_enough(board, source, count):
        return objection
    if board.free_play:
        return None
    pile = board.piles[source.name]
    rules = in_force(source.gives, board.options)
    if not rules:
        return partial(Reason, _GIVES_NOTHING.get(source.role, "out-of-play"))
    if (choice := awaited_choice(board)) and source.role not in choice.sources:
        return partial(choice.refusal, board)
    if board.is_covered(source, along_with):
        return partial(Reason, "covered")
    if not all(map(is_up, pile[-1 if source.whole else -count :])):
        return partial(Reason, "face-down")
    return next((rule.refusal for rule in rules if not rule.allows_on(board, pile, count)), None)


def check_arrival(board: Board, source: PileSpec, count: int, target: PileSpec) -> Objection:
    """Whether cards that may leave `source` may land on `target`."""
    if source.name == target.name:
        return partial(Reason, "already-there")
    if board.free_play:
        return None
    rules = in_force(target.takes, board.options)
    if not rules:
        if target.pairs:
            return partial(target.pairs.describe, board)
        return partial(Reason, _TAKES_NOTHING.get(target.role, "takes-nothing"))
    if not board.base and target.role is not Role.FOUNDATION and (choice := awaited_choice(board)):
        return partial(choice.refusal, board)
    onto = board.piles[target.name]
    if onto and not is_up(onto[-1]) and not target.stays_down:
        return partial(Reason, "turn-up-first")
    arrival = Arrival(board, source, board.piles[source.name][-count:], onto)
    for rule in rules:
        if not rule.allows(arrival):
            return partial(rule.refusal, arrival)
    return None


def check_pair(board: Board, first: PileSpec, second: PileSpec, target: PileSpec) -> Objection:
    """Whether two available cards may go to `target` together."""
    if len({first.name, second.name, target.name}) < 3:
        return partial(Reason, "pair-from-one-pile")
    if board.free_play:
        return None
    if target.pairs is None:
        return partial(Reason, "takes-no-pairs")
    piles = board.piles
    pair = Pair(
        board, piles[first.name][-1], piles[second.name][-1], (first, second), piles[target.name]
    )
    return None if target.pairs.allows(pair) else partial(target.pairs.refusal, pair)


def _check_enough(board: Board, source: PileSpec, count: int) -> Objection:
    held = len(board.piles[source.name])
    if count <= held:
        return None
    return lambda: Reason("too-few-cards" if held else "pile-is-empty", pile=source.title)


def _check_spread(board: Board, source: PileSpec, kind: Kind) -> Objection:
    if kind is (Kind.FAN if board.fan_of(source).shows_all else Kind.SQUARE):
        return partial(Reason, "lies-so-already", pile=source.title)
    return None


def _check_turn(board: Board) -> Objection:
    turning = board.game.turning
    if turning is None:
        return partial(Reason, "no-stock")
    if not (board.stock or turning.goes_on(board)):
        return partial(Reason, "stock-is-empty")
    if board.free_play:
        return None
    if choice := awaited_choice(board):
        roles = {board.game.specs[name].role for name in turning.targets(board)}
        if Role.HAND not in roles.intersection(choice.sources):
            return partial(choice.refusal, board)
    obstacle = turning.obstacle(board)
    return (lambda: obstacle) if obstacle else None


def pass_limit(board: Board) -> int | None:
    """The passes that the game has, the first included; None is without limit."""
    redeal = board.game.redeal
    if not redeal.applies(board.game):
        return 1
    return None if board.free_play else redeal.limit(board)


def passes_remain(board: Board) -> bool:
    """Whether there may be a redeal once the stock runs out."""
    limit = pass_limit(board)
    return limit is None or board.passes < limit


def _check_redeal(board: Board) -> Objection:
    if not passes_remain(board):
        return partial(Reason, "no-redeal-left" if board.passes > 1 else "no-redeal")
    if board.stock:
        return partial(Reason, "stock-not-empty")
    if not board.free_play and (choice := awaited_choice(board)):
        return partial(choice.refusal, board)
    if not board.free_play and board.waste and board.is_covered(board.game.specs[board.game.waste]):
        return partial(Reason, "waste-is-covered")
    obstacle = board.game.redeal.obstacle(board)
    return (lambda: obstacle) if obstacle else None


def _check_setting(board: Board, name: str, value: str) -> Objection:
    try:
        option = board.game.option(name)
        option.checked(value)
    except InputError as error:
        return error.__str__
    if not option.mid_game and value != board.options[name]:
        return partial(Reason, "new-deal-only", name=name)
    if (name, value) == ("rules", "on") and board.spots:
        return partial(Reason, "cards-lie-loose")
    return None
