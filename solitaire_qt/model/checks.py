"""The one place that decides whether a move is allowed.

A check gives None, or a function that words the objection: listing the legal moves asks
thousands of questions and reads none of the answers.
"""

from collections.abc import Callable
from functools import partial

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.automatic import awaits_flip
from solitaire_qt.model.rules.base import Arrival, Pair, in_force

Objection = Callable[[], str] | None

_GIVES_NOTHING = {
    Role.STOCK: _("The stock's cards are turned, not moved."),
    Role.FOUNDATION: _("A card on a foundation stays there."),
}
_TAKES_NOTHING = {
    Role.STOCK: _("Cards cannot be put back on the stock."),
    Role.WASTE: _("Only cards turned from the stock go to the waste."),
    Role.HAND: _("Only a card turned from the stock comes into the hand."),
    Role.RESERVE: _("Nothing is built on the reserve."),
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
            return lambda: _("There is no pile {name} on the table.").format(name=name)
        specs[name] = spec
    source = specs[move.source]
    if not board.free_play and (move.kind is Kind.OVER or move.depth or move.spot):
        return lambda: _("Only Free Play allows that.")
    if move.kind is Kind.PAIR:
        partner = specs[move.partner]
        return (
            check_lift(board, source, 1)
            or check_lift(board, partner, 1)
            or check_pair(board, source, partner, specs[move.target])
        )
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
    return lambda: _("Only an uncovered card that lies face down may be turned up.")


def size_of(board: Board, move: Move) -> int:
    """How many cards a shift carries."""
    spec = board.game.specs.get(move.source)
    whole = spec and spec.whole and not move.depth
    return move.size or (max(1, len(board.piles[move.source])) if whole else 1)


def check_lift(board: Board, source: PileSpec, count: int) -> Objection:
    """Whether the top cards may leave their pile, wherever they are bound."""
    if objection := _check_enough(board, source, count):
        return objection
    if board.free_play:
        return None
    pile = board.piles[source.name]
    rules = in_force(source.gives, board.options)
    if not rules:
        return lambda: _GIVES_NOTHING.get(source.role) or _("These cards take no further part.")
    if board.is_covered(source):
        return lambda: _("That card is still covered.")
    if not all(map(is_up, pile[-1 if source.whole else -count :])):
        return lambda: _("A face-down card cannot be moved.")
    return next((rule.refusal for rule in rules if not rule.allows(pile, count)), None)


def check_arrival(board: Board, source: PileSpec, count: int, target: PileSpec) -> Objection:
    """Whether cards that may leave `source` may land on `target`."""
    if source.name == target.name:
        return lambda: _("The cards are there already.")
    if board.free_play:
        return None
    rules = in_force(target.takes, board.options)
    if not rules:
        if target.pairs:
            return partial(target.pairs.describe, board)
        return lambda: _TAKES_NOTHING.get(target.role) or _("No card may be laid here.")
    onto = board.piles[target.name]
    if onto and not is_up(onto[-1]):
        return lambda: _("Turn the face-down card up first.")
    arrival = Arrival(board, source, board.piles[source.name][-count:], onto)
    return next((partial(r.refusal, arrival) for r in rules if not r.allows(arrival)), None)


def check_pair(board: Board, first: PileSpec, second: PileSpec, target: PileSpec) -> Objection:
    """Whether two available cards may go to `target` together."""
    if len({first.name, second.name, target.name}) < 3:
        return lambda: _("A pair needs cards from two different piles.")
    if board.free_play:
        return None
    if target.pairs is None:
        return lambda: _("This pile takes no pairs.")
    piles = board.piles
    pair = Pair(
        board, piles[first.name][-1], piles[second.name][-1], (first, second), piles[target.name]
    )
    return None if target.pairs.allows(pair) else partial(target.pairs.refusal, pair)


def _check_enough(board: Board, source: PileSpec, count: int) -> Objection:
    held = len(board.piles[source.name])
    if count <= held:
        return None
    text = _("{pile} has too few cards.") if held else _("{pile} is empty.")
    return lambda: text.format(pile=source.title)


def _check_turn(board: Board) -> Objection:
    turning = board.game.turning
    if turning is None:
        return lambda: _("This game has no stock.")
    if not board.piles["stock"]:
        return lambda: _("The stock is empty.")
    obstacle = None if board.free_play else turning.obstacle(board)
    return (lambda: obstacle) if obstacle else None


def passes_remain(board: Board) -> bool:
    """Whether the waste may be redealt once the stock runs out."""
    turning = board.game.turning
    if turning is None or "waste" not in board.piles:
        return False
    limit = turning.pass_limit(board.options)
    return board.free_play or limit is None or board.passes < limit


def _check_redeal(board: Board) -> Objection:
    if not passes_remain(board):
        return lambda: _("No redeal is left.") if board.passes > 1 else _("There is no redeal.")
    if board.piles["stock"]:
        return lambda: _("The stock must be empty before a redeal.")
    if not board.piles["waste"]:
        return lambda: _("The stock and the waste are both empty.")
    return None


def _check_setting(board: Board, name: str, value: str) -> Objection:
    try:
        option = board.game.option(name)
        option.checked(value)
    except InputError as error:
        return error.__str__
    if not option.mid_game and value != board.options[name]:
        return lambda: _("Option {name} can be chosen only for a new deal.").format(name=name)
    if (name, value) == ("rules", "on") and board.spots:
        return lambda: _("The rules cannot return while cards lie loose: put them on piles first.")
    return None
