"""A position's score, by whichever of the game's systems is in force."""

from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.rules.scores import Scoring


def system(board: Board) -> Scoring:
    return board.game.scoring_under(board.options)


def score(board: Board) -> int:
    """The score without time penalties and bonuses."""
    return system(board).score(board)


def system_name(board: Board) -> str:
    """The value of the option that chose the system, such as "vegas"; empty if none did."""
    condition = system(board).condition
    return condition[1] if condition else ""


def system_title(game: Game, name: str) -> str:
    """What the game calls the system of that name."""
    conditions = (each.condition for each in game.all_scoring if each.condition)
    return next(
        (game.option(option).values[name] for option, value in conditions if value == name), name
    )
