"""What every rule is, and the three kinds that a pile keeps."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile
from solitaire_qt.model.options import Condition, Options, holds
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.values import Value

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class Arrival(NamedTuple):
    """Cards offered to a pile."""

    board: Board
    source: PileSpec
    cards: Pile
    onto: Pile


class Pair(NamedTuple):
    """Two top cards offered to a pile together; `first` would lie beneath `second`."""

    board: Board
    first: Card
    second: Card
    sources: tuple[PileSpec, PileSpec]
    onto: Pile


class Rule(Value, ABC):
    condition: ClassVar[Condition | None] = None  # each rule's own, through `when`

    def when(self, option: str, value: str) -> Self:
        """This rule, in force only while the option has that value."""
        return self.changed(condition=(option, value))

    def _identity(self) -> tuple[Any, ...]:
        return (*super()._identity(), self.condition)

    @abstractmethod
    def describe(self, board: Board) -> str:
        """The rule as a sentence of help."""

    def mark(self, board: Board) -> str:
        """What an empty pile shows of this rule, if anything."""
        return ""

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        """What this rule of a group becomes on one of its piles, which lies in `row`."""
        return (self,)

    def mistake(self, game: Game) -> str | None:
        """Why this rule cannot work in the game, for the author of a definition."""
        return None


class Gives(Rule):
    """What may leave a pile."""

    @abstractmethod
    def allows(self, pile: Pile, count: int) -> bool: ...

    def allows_on(self, board: Board, pile: Pile, count: int) -> bool:
        """The same, for a rule that looks beyond the pile."""
        return self.allows(pile, count)

    def turns_up(self, pile: Pile) -> bool:
        """Whether a top card that lies face down is to be turned up."""
        return True

    @abstractmethod
    def refusal(self) -> str: ...


class Takes(Rule):
    """What may arrive on a pile."""

    @abstractmethod
    def allows(self, arrival: Arrival) -> bool: ...

    @abstractmethod
    def refusal(self, arrival: Arrival) -> str: ...

    def on_arrival(self, board: Board, source: str, target: str, count: int) -> None:
        """What else the move does, once its cards lie on the pile."""


class Pairs(Rule):
    """Which two cards may arrive on a pile together."""

    @abstractmethod
    def allows(self, pair: Pair) -> bool: ...

    def refusal(self, pair: Pair) -> str:
        return self.describe(pair.board)

    def allows_covering(self, options: Options) -> bool:
        """Whether a card may pair with the only card that still covers it."""
        return False


R = TypeVar("R", bound=Rule)


def in_force(rules: Iterable[R], options: Options) -> list[R]:
    return [rule for rule in rules if rule.condition is None or holds(rule.condition, options)]
