"""The legal moves as a player counts them: a run goes as one, and like spaces are all one."""

from collections.abc import Hashable
from typing import NamedTuple

from solitaire_qt.model import checks, intents
from solitaire_qt.model.best_place import likeness
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.rules.gaps import Gap
from solitaire_qt.model.rules.maze import Between
from solitaire_qt.model.rules.series import is_home


class Choice(NamedTuple):
    held: Grab  # what the player would pick up or turn
    moves: list[Move]


def grabs(board: Board, pile: PileSpec) -> list[Grab]:
    """Each way to pick cards off a pile, the most cards first."""
    cards = board.piles[pile.name]
    places = (place for place, card in enumerate(cards) if board.free_play or is_up(card))
    found = (intents.grab(board, pile, place) for place in places)
    return list(dict.fromkeys(held for held in found if isinstance(held, Grab)))


def choices(board: Board) -> list[Choice]:
    """Pile by pile, with the stock's turn last."""
    found: dict[Hashable, Choice] = {}
    for pile in board.specs():
        if flip := intents.flip_move(board, pile, len(board.piles[pile.name]) - 1):
            found[flip] = Choice(Grab(pile, 1), [flip])
        for held in grabs(board, pile):
            for moves in intents.drops(board, held).values():
                if moves[0].kind is not Kind.TURN:
                    found.setdefault(_sameness(board, held, moves[-1]), Choice(held, moves))
    return [*found.values(), *stock_choices(board)]


def is_idle(board: Board, held: Grab, moves: list[Move]) -> bool:
    """Whether they only take a card back from home, or to a place just like the one it leaves."""
    last = moves[-1]
    target = board.game.specs.get(last.target)
    if target is None or last.kind is not Kind.SHIFT:
        return False
    if is_home(board, held.pile):
        return True
    if any(isinstance(rule, Gap | Between) for rule in target.takes):
        return False  # its neighbours make each place different
    left = likeness(held.pile, len(board.piles[held.pile.name]) - held.size)
    return left == likeness(target, len(board.piles[target.name]))


def stock_choices(board: Board) -> list[Choice]:
    """The turn or the redeal, if one is allowed."""
    if checks.check(board, turn := intents.stock_move(board)):
        return []
    return [Choice(Grab(board.game.specs[board.game.stock], 1), [turn])]


def _sameness(board: Board, held: Grab, move: Move) -> Hashable:
    target = board.game.specs.get(move.target)
    space = target and not board.piles[target.name] and (target.role, target.series, target.takes)
    cards = frozenset((move.source, move.partner)) if move.partner else held
    return cards, space or move.target
