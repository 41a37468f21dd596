"""The options that tune a game's rules, and settings that depend on them."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeAlias, TypeVar

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted

Options = Mapping[str, str]
Condition = tuple[str, str]  # an option, and the value that it must have
NOT = "!"  # before a condition's value: the option must have any other
OR = "|"  # between a condition's values: any of them will do
T = TypeVar("T")
Varying: TypeAlias = T | Callable[[Options], T]


class Option(NamedTuple):
    name: str
    title: str
    values: Mapping[str, str]  # each value and its title, the default first
    mid_game: bool = True  # false if it decides the cards themselves
    menu: str = ""  # its title in the Options menu, with & before its Alt key
    tip: str = ""
    digit_keys: bool = False  # each value is a digit, which chooses it with the command key
    changes_odds: bool = False  # statistics keep its values apart
    window_default: str = ""  # what a player who has not chosen gets there, if not the default
    main: bool = False  # it is offered along with the game, before the deal
    everyday: Mapping[str, str] = {}  # today's word for a value whose title is an old program's

    @property
    def default(self) -> str:
        return next(iter(self.values))

    @property
    def listed(self) -> list[str]:
        """The values as a player expects them listed: numbers rise, whichever is the default."""
        numbers = iter(sorted(filter(str.isdecimal, self.values), key=int))
        return [next(numbers) if value.isdecimal() else value for value in self.values]

    def full_title(self, value: str) -> str:
        """With today's word, if there is one: "Threes (Draw 3)"."""
        if value not in self.everyday:
            return self.values[value]
        return _("{title} ({word})").format(title=self.values[value], word=self.everyday[value])

    def checked(self, value: str) -> str:
        if value not in self.values:
            raise InputError(
                _("option {name} has no value {value}: use one of {values}").format(
                    name=self.name, value=quoted(value), values=", ".join(self.values)
                )
            )
        return value


class Preset(NamedTuple):
    """One choice that sets several options."""

    name: str
    menu: str
    tip: str
    options: Options
    foundation_click: bool = False  # with it, a click sends a card only to a foundation


RULES = Option("rules", _("Rules"), {"on": _("Enforced"), "off": _("Free Play")})


def holds(condition: Condition | None, options: Options) -> bool:
    if condition is None:
        return True
    name, value = condition
    return (options.get(name) in value.removeprefix(NOT).split(OR)) != value.startswith(NOT)


class ByOption(NamedTuple):
    """A setting with a value for each value of an option."""

    option: str
    values: tuple[tuple[str, Any], ...]
    condition: Condition | None = None  # while this fails, there is no value

    def __call__(self, options: Options) -> Any:
        # A game made in Python from another's parts may lack the option, and gets its default.
        chosen = options.get(self.option, self.values[0][0])
        return dict(self.values)[chosen] if holds(self.condition, options) else None


class Least(NamedTuple):
    """The strictest of several limits, where None is no limit."""

    limits: tuple[Varying[int | None], ...]

    def __call__(self, options: Options) -> int | None:
        return min(filter(None, (value_of(each, options) for each in self.limits)), default=None)


def value_of(setting: Varying[T], options: Options) -> T:
    return setting(options) if callable(setting) else setting


def parse_setting(text: str) -> tuple[str, str]:
    """The two halves of `NAME=VALUE`."""
    name, equals, value = text.partition("=")
    if not (name and equals and value):
        raise InputError(_("{text} is not of the form NAME=VALUE").format(text=quoted(text)))
    return name, value
