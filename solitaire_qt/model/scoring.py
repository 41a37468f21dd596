"""A position's score, by whichever of the game's systems is in force."""

from typing import NamedTuple

from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.rules.running_score import RunningScore
from solitaire_qt.model.rules.scores import Scoring, Wager


class Streak(NamedTuple):
    length: int
    next_points: int


def system(board: Board) -> Scoring:
    return board.game.scoring_under(board.options)


def score(board: Board) -> int:
    """The score without time penalties and bonuses."""
    return system(board).score(board)


def streak(board: Board) -> Streak | None:
    """The removals since the stock was turned, if the system in force pays for them."""
    running = system(board)
    if isinstance(running, RunningScore) and running.streak:
        return Streak(board.tally.streak, running.next_removal(board))
    return None


def _name(each: Scoring) -> str:
    return each.condition[1] if each.condition else ""


def system_name(board: Board) -> str:
    """The value of the option that chose the system, such as "vegas".

    It is empty for the count of cards that holds when no other system does, so results from
    before a game had other systems compare with today's.
    """
    return _name(system(board))


def is_money(game: Game, name: str) -> bool:
    """Whether the system of that name keeps its score in dollars."""
    return any(isinstance(each, Wager) and _name(each) == name for each in game.all_scoring)


def system_title(game: Game, name: str) -> str:
    """What the game calls the system of that name."""
    named = {_name(each): each.condition[0] for each in game.all_scoring if each.condition}
    for option in named.values():
        titles = game.all_options[option].values if option in game.all_options else {}
        for value, title in titles.items():
            if name == (value if value in named else ""):
                return title
    return name
