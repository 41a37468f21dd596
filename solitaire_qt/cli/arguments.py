"""What the two command lines share: one-line errors, and the arguments that name a deal."""

import argparse
from typing import Any, NoReturn

from solitaire_qt.i18n import _
from solitaire_qt.model.options import parse_setting

_LONGEST_MESSAGE = 500


class Parser(argparse.ArgumentParser):
    """Answers bad arguments with one line on standard error and status 2."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        # An abbreviation that works today would break when an option is added.
        kwargs.setdefault("allow_abbrev", False)
        super().__init__(*args, **kwargs)

    def error(self, message: str) -> NoReturn:
        if len(message) > _LONGEST_MESSAGE:
            message = message[:_LONGEST_MESSAGE] + "…"
        self.exit(2, f"{self.prog}: {printable(message)}\n")


def printable(text: str) -> str:
    """The text with line breaks and a terminal's control codes spelled out."""
    return "".join(char if char.isprintable() else repr(char)[1:-1] for char in text)


def add_deal_arguments(parser: argparse.ArgumentParser, deal_help: str | None = None) -> None:
    """Add `--game`, `--rules`, `--deal`, `--position` and `--set`, as text for others to check."""
    game = parser.add_mutually_exclusive_group()
    game.add_argument("--game", metavar="ID", help=_("the game, such as klondike"))
    game.add_argument("--rules", metavar="FILE", help=_("a game's definition, in place of --game"))
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--deal", metavar="N", help=deal_help or _("the deal number"))
    start.add_argument(
        "--position",
        metavar="FILE",
        help=_("a position, in place of --deal; - is standard input"),
    )
    parser.add_argument(
        "--set",
        metavar="NAME=VALUE",
        action="append",
        default=[],
        help=_("an option of the game, such as draw=3; may be repeated"),
    )


def chosen_options(args: argparse.Namespace) -> dict[str, str]:
    """The options given by `--set`. Raises InputError for one that is not NAME=VALUE."""
    return dict(map(parse_setting, args.set))
