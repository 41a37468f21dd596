"""What picking up, putting down and turning mean. Mouse, keys and screen reader all ask here."""

from typing import NamedTuple

from solitaire_qt.model import checks, engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile, is_up, rank
from solitaire_qt.model.conveniences import build_rule, carry_run
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.game import Click
from solitaire_qt.model.moves import REDEAL, TURN, Kind, Move
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.position import Spot
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.leaving import Runs


class Grab(NamedTuple):
    """Cards that the player has picked up."""

    pile: PileSpec
    size: int
    depth: int = 0  # Free Play: cards left lying on top of them

    def cards(self, board: Board) -> Pile:
        pile = board.piles[self.pile.name]
        end = len(pile) - self.depth
        return pile[end - self.size : end]


def grab(board: Board, pile: PileSpec, index: int, *, alone: bool = False) -> Grab | Refusal:
    """What comes up with the card at `index`. Only Free Play lifts a covered card `alone`."""
    cards = board.piles[pile.name]
    size = len(cards) - index
    if board.free_play and alone:
        return Grab(pile, 1, size - 1)
    if pile.whole and cards:
        size = len(cards)
    objection = checks.check_lift(board, pile, size)
    # A covered card may still pair with the card that covers it.
    if objection is None or (size == 1 and pile.covered_by and has_partner(board, Grab(pile, 1))):
        return Grab(pile, size)
    # Where a run may not be split, any card of it picks up the whole.
    if larger := [count for count in engine.liftable(board, pile) if count > size]:
        return Grab(pile, larger[0])
    build = build_rule(pile, board.options)
    if board.game.shortcut and build and size > 1:
        runs = Runs(build)
        return Grab(pile, size) if runs.allows(cards, size) else Refusal(runs.refusal())
    return Refusal(objection())


def _shift(board: Board, held: Grab, target: str) -> Move:
    if held.depth:
        return Move(Kind.SHIFT, held.pile.name, target, depth=held.depth)
    return engine.shift(board, held.pile, target, held.size)


def drop_on_felt(board: Board, held: Grab, spot: Spot) -> Move:
    return _shift(board, held, "")._replace(spot=spot)


def _pairs(board: Board, held: Grab) -> list[Move]:
    name = held.pile.name
    own = (move for move in engine.pairs(board) if name in (move.source, move.partner))
    # Two cards of one rank may be named in either order.
    return list({(frozenset((m.source, m.partner)), m.target): m for m in own}.values())


def drops(board: Board, held: Grab) -> dict[str, list[Move]]:
    """Every pile that would take the cards, and the moves that a drop there makes."""
    pairs = _pairs(board, held)
    found = {spec.name: _drop(board, held, spec, pairs) for spec in board.specs()}
    return {name: moves for name, moves in found.items() if not isinstance(moves, Refusal)}


def drop(board: Board, held: Grab, target: PileSpec) -> list[Move] | Refusal:
    return _drop(board, held, target, _pairs(board, held))


def _drop(board: Board, held: Grab, target: PileSpec, pairs: list[Move]) -> list[Move] | Refusal:
    if target == held.pile:
        return Refusal(Reason("already-there"))
    move = _shift(board, held, target.name)
    objection = checks.check(board, move)
    if objection is None:
        return [move]
    if board.game.shortcut and held.size > 1:
        return carry_run(board, held.pile, held.size, target)
    with_partner = [pair for pair in pairs if target.name in (pair.source, pair.partner)]
    to_place = [pair for pair in pairs if pair.target == target.name]
    if with_partner or len(to_place) == 1:
        return (with_partner or to_place)[:1]
    if to_place:
        return Refusal(Reason("several-partners"))
    if (held.pile.name, target.name) == (board.game.stock, board.game.waste):
        return [TURN]
    homes = [spec for spec in board.game.piles if spec.pairs]
    if homes and target.gives and (not target.takes or board.game.click is Click.PAIR):
        if covered := checks.check_lift(board, target, 1):
            return Refusal((objection if target.takes else covered)())
        return Refusal(_why_no_pair(board, held.pile, target, homes[0]))
    return Refusal(objection())


def _why_no_pair(board: Board, one: PileSpec, other: PileSpec, home: PileSpec) -> str:
    """Where the cards lie is worth saying; that they do not match, the player can see."""
    first, second = sorted((one, other), key=lambda spec: rank(board.piles[spec.name][-1]))
    objection = checks.check_pair(board, first, second, home)
    reason = objection() if objection else ""
    is_apart = isinstance(reason, Reason) and reason.code in ("not-touching", "not-in-line")
    return reason if is_apart else Reason("not-a-pair")


def stock_move(board: Board) -> Move:
    """What a click on the stock asks for."""
    game = board.game
    goes_on = board.stock or (game.turning and game.turning.goes_on(board))
    return TURN if goes_on or not game.redeal.applies(game) else REDEAL


def flip_move(board: Board, pile: PileSpec, index: int) -> Move | None:
    """The move that turns this face-down card up, if the player may."""
    cards = board.piles[pile.name]
    if not cards or is_up(cards[index]):
        return None
    move = Move(Kind.FLIP, pile.name, depth=len(cards) - 1 - index)
    return None if checks.check(board, move) else move


def spread_move(board: Board, pile: PileSpec) -> Move:
    """Free Play's move that squares a fan up, or fans any other pile out."""
    return Move(Kind.SQUARE if board.fan_of(pile).shows_all else Kind.FAN, pile.name)


def has_partner(board: Board, held: Grab) -> bool:
    return bool(_pairs(board, held))
