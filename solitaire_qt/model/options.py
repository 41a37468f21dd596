"""The options that tune a game's rules."""

from collections.abc import Mapping
from typing import NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted

Options = Mapping[str, str]


class Option(NamedTuple):
    name: str
    title: str
    values: Mapping[str, str]  # each value and its title, the default first
    mid_game: bool = True  # false if it decides the cards themselves

    @property
    def default(self) -> str:
        return next(iter(self.values))

    def checked(self, value: str) -> str:
        if value not in self.values:
            raise InputError(
                _("option {name} has no value {value}: use one of {values}").format(
                    name=self.name, value=quoted(value), values=", ".join(self.values)
                )
            )
        return value


RULES = Option("rules", _("Rules"), {"on": _("Enforced"), "off": _("Free Play")})
DRAW = Option("draw", _("Flip by"), {"1": _("Ones"), "3": _("Threes")})
PASSES = Option(
    "passes",
    _("Times through the deck"),
    {"unlimited": _("Unlimited"), "1": "1", "3": "3", "5": "5", "10": "10"},
)
RUNS = Option(
    "runs", _("Runs between columns"), {"any": _("Any run"), "whole": _("All face-up cards")}
)
TAKE_BACK = Option(
    "take_back", _("Cards back from foundations"), {"on": _("Allowed"), "off": _("Not allowed")}
)
FLIP = Option("flip", _("Uncovered cards"), {"auto": _("Turn up"), "manual": _("Wait for a click")})
SCORING = Option(
    "scoring", _("Scoring"), {"standard": _("Standard"), "vegas": _("Vegas"), "none": _("None")}
)
SUIT_COUNT = Option(
    "suits", _("Suits"), {"1": _("One"), "2": _("Two"), "4": _("Four")}, mid_game=False
)

AMIGA_RULES: Options = {"runs": "whole", "take_back": "off", "flip": "manual"}


def parse_setting(text: str) -> tuple[str, str]:
    """The two halves of `NAME=VALUE`."""
    name, equals, value = text.partition("=")
    if not (name and equals and value):
        raise InputError(_("{text} is not of the form NAME=VALUE").format(text=quoted(text)))
    return name, value
