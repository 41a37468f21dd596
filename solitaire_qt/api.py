"""Solitaire Qt's games, engine, solver and saves, for other programs. It imports no Qt.

New programs should rely on this module alone. See docs/api.md.
"""

from collections.abc import Iterable

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import code
from solitaire_qt.model.definitions.files import parse_definition, read_definition
from solitaire_qt.model.definitions.node import DefinitionError
from solitaire_qt.model.definitions.writing import format_definition
from solitaire_qt.model.engine import is_won, score
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import Entry, entries
from solitaire_qt.model.moves import Move, format_line, parse_line, parse_move
from solitaire_qt.model.names import find_game
from solitaire_qt.model.position import Position
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.session import Session
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE, Verdict, solve
from solitaire_qt.storage.savefile import read_save, write_save

__all__ = [
    "UNKNOWN", "UNWINNABLE", "WINNABLE", "DefinitionError", "Entry", "Game", "InputError", "Move",
    "Position", "Reason", "Session", "Verdict", "entries", "find_game", "format_definition",
    "format_line", "is_won", "legal_moves", "parse_definition", "parse_line", "piles", "play",
    "read_definition", "read_save", "refusal", "score", "solve", "write_save",
]  # fmt: skip


def piles(game: Game, position: Position) -> dict[str, list[str]]:
    """The cards of each pile on the table, bottom to top, such as `["#QS", "TH"]`."""
    board = Board(game, position)
    return {spec.name: list(map(code, board.piles[spec.name])) for spec in board.specs()}


def legal_moves(game: Game, position: Position) -> list[Move]:
    return list(engine.legal(game, position))


def play(game: Game, position: Position, moves: str | Iterable[Move]) -> Position:
    """The position after the moves. Raises InputError at the first illegal one."""
    return engine.play(game, position, parse_line(moves) if isinstance(moves, str) else moves)


def refusal(game: Game, position: Position, move: str | Move) -> str | None:
    """Why the move is not allowed, or None if it is."""
    after = engine.apply(game, position, parse_move(move) if isinstance(move, str) else move)
    return after.reason if isinstance(after, engine.Refusal) else None
