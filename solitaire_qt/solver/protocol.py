"""What the window and the solver's process say to each other, one message a line.

The window sends a `Request`, and gets back the answer to its `Question`. It imports this at
start-up, so nothing of the search may be imported here.
"""

from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game, is_known, own_definition, remember
from solitaire_qt.model.moves import Move
from solitaire_qt.model.options import Options
from solitaire_qt.model.position import Position
from solitaire_qt.model.values import Value

WINNABLE, UNWINNABLE, UNKNOWN = "winnable", "unwinnable", "unknown"
Answer = TypeVar("Answer")


class Verdict(NamedTuple):
    outcome: str
    moves: tuple[Move, ...]
    seconds: float


class Hint(NamedTuple):
    move: Move
    text: str


class Review(NamedTuple):
    last_winnable: int | None  # the last position of the history that is proved winnable
    certain: bool  # the next is proved lost or, if none is winnable, the deal itself is
    keep: Move | None  # a move from there that keeps the win; None if an option changed next


class TurningPoint(NamedTuple):
    step: int  # from 1
    lost: bool  # or else the step made a lost game winnable again
    why: str = ""


class Played(NamedTuple):
    deal: int
    outcome: str
    moves: int  # of the win


class Question(Generic[Answer], Value):
    """`worker.answer` has a case for each kind."""


class Solve(Question[Verdict], tag="solve"):
    position: Position
    seconds: float = 1.0


class FindHint(Question[list[Hint]], tag="hint"):
    history: Sequence[Position]
    peek: bool


class FindShortWin(Question[Verdict], tag="short_win"):
    position: Position
    seconds: float  # for the first win


class FindPar(Question[tuple[Move, ...]], tag="par"):
    position: Position


class FindTurningPoints(Question[tuple[Review, list[TurningPoint]]], tag="turning_points"):
    history: Sequence[Position]
    moves: Sequence[Sequence[Move]]  # of each step
    seconds: float


class IsBlocked(Question[bool], tag="is_blocked"):
    position: Position


class ReviewGame(Question[Review], tag="review"):
    history: Sequence[Position]
    seconds: float


class FindDeal(Question[int | None], tag="winnable_deal"):
    options: Options
    difficulty: str
    seed: int


class FindDealOfTheDay(Question[int | None], tag="deal_of_the_day"):
    ordinal: int  # of the date


class JudgeDeal(Question[str], tag="judge_deal"):
    starts: Sequence[Position]
    seconds: float


class PlayDeals(Question[list[Played]], tag="play_deals"):
    deals: Sequence[int]  # as many of them are played as there is time for, and at least one
    seconds_each: float
    seconds: float


class Request(NamedTuple):
    """Only `about` and `game` know how a game travels."""

    game_id: str
    question: Question[Any]
    definition: str | None = None  # of a player's own game

    @classmethod
    def about(cls, game: Game, question: Question[Any]) -> "Request":
        return cls(game.id, question, own_definition(game))

    def game(self) -> Game:
        if self.definition and not is_known(self.game_id):
            remember(self.game_id, self.definition)
        return get_game(self.game_id)


def encode(message: object) -> bytes:
    import base64
    import pickle

    return base64.b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> Any:
    import base64
    import pickle

    return pickle.loads(base64.b64decode(line))
