"""The three kinds of rule that a pile keeps."""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import NamedTuple, Self, TypeVar

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import PileSpec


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


class Rule(ABC):
    condition: tuple[str, str] | None = None

    def when(self, option: str, value: str) -> Self:
        """This rule, in force only while the option has that value."""
        rule = copy.copy(self)
        rule.condition = (option, value)
        return rule

    @abstractmethod
    def describe(self, board: Board) -> str:
        """The rule as a sentence of help."""

    def mark(self, board: Board) -> str:
        """What an empty pile shows of this rule, if anything."""
        return ""


class Gives(Rule):
    """What may leave a pile."""

    @abstractmethod
    def allows(self, pile: Pile, count: int) -> bool: ...

    @abstractmethod
    def refusal(self) -> str: ...


class Takes(Rule):
    """What may arrive on a pile."""

    @abstractmethod
    def allows(self, arrival: Arrival) -> bool: ...

    @abstractmethod
    def refusal(self, arrival: Arrival) -> str: ...


class Pairs(Rule):
    """Which two cards may arrive on a pile together."""

    @abstractmethod
    def allows(self, pair: Pair) -> bool: ...

    def refusal(self, pair: Pair) -> str:
        return self.describe(pair.board)


R = TypeVar("R", bound=Rule)


def in_force(rules: Iterable[R], options: Options) -> list[R]:
    return [
        rule
        for rule in rules
        if rule.condition is None or options[rule.condition[0]] == rule.condition[1]
    ]
