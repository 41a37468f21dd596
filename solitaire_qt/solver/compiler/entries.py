"""What every part of the compiler shares: its input, its refusal, and its tables of entries."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, NamedTuple, TypeVar

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile, rank, suit
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.base import Rule

FACES = range(52)
ROLE_BITS = {role: 1 << place for place, role in enumerate(Role)}
_READ_OF_A_PILE = ("name", "role", "gives", "takes", "pairs", "series", "covered_by", "present")
_LOOKS_OF_A_PILE = ("at", "fan", "room", "flow", "outline", "noun", "plural")

Target = TypeVar("Target")
Entry = TypeVar("Entry", bound=Callable[..., None])


class CannotCompile(Exception):
    """Its text is for programmers, and is not translated."""


def require(condition: object, otherwise: str) -> None:
    if not condition:
        raise CannotCompile(otherwise)


class GameSetting(NamedTuple):
    """All that a game's tables depend on."""

    game: Game
    options: tuple[tuple[str, str], ...]
    base: int

    def board(self, **piles: Pile) -> Board:
        cards = tuple(piles.get(name, ()) for name in self.game.specs)
        return Board(self.game, Position(cards, self.options, base=self.base))


class Entries(Generic[Target]):
    """For each class of rule, the function that writes such a rule into a target."""

    def __init__(self) -> None:
        self._entries: dict[type, tuple[Callable[[Any, Target], None], tuple[str, ...]]] = {}

    def entry(self, rule: type[Rule], *settings: str) -> Callable[[Entry], Entry]:
        """`settings` are those that the function takes account of."""

        def add(function: Entry) -> Entry:
            self._entries[rule] = function, settings
            return function

        return add

    def has(self, rule: object) -> bool:
        return type(rule) in self._entries

    def compile(self, rule: object, target: Target) -> None:
        require(self.has(rule), f"no entry for {type(rule).__name__}")
        assert isinstance(rule, Rule)
        function, known = self._entries[type(rule)]
        require_rule(rule, type(rule), *known)
        function(rule, target)


def require_rule(rule: object, wanted: type[Rule], *known: str) -> None:
    """The rule is of exactly this class, and any setting but those `known` has its default."""
    require(type(rule) is wanted, f"{type(rule).__name__} where {wanted.__name__} is needed")
    for name, setting in wanted.settings.items():
        is_known = name in known or getattr(rule, name) == setting.default
        require(is_known, f"the setting {setting.key} of {wanted.__name__}")


def require_plain_pile(spec: PileSpec, *known: str) -> None:
    """Any field that is neither read by the compiler nor a matter of looks has its default."""
    for name, default in PileSpec._field_defaults.items():
        is_known = name in (*_READ_OF_A_PILE, *_LOOKS_OF_A_PILE, *known)
        require(is_known or getattr(spec, name) == default, f"{name} of pile {spec.name}")


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in set(cards))


def mask_of_ranks(ranks: tuple[int, ...] | None) -> int:
    """None is any rank."""
    return mask_of(face for face in FACES if ranks is None or rank(face) in ranks)


def mask_of_suits(suits: tuple[int, ...]) -> int:
    return mask_of(face for face in FACES if suit(face) in suits)


def by_card(related: Callable[[Card, Card], bool]) -> list[int]:
    """For each card, the set of those related to it."""
    return [mask_of(other for other in FACES if related(card, other)) for card in FACES]
