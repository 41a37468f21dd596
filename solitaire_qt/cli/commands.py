"""The commands of `solitaire-qt-cli`, and what becomes of their errors."""

import argparse
import errno
import io
import json
import math
import os
import sys
from collections.abc import Sequence

from solitaire_qt import APP_NAME, __version__
from solitaire_qt.cli.arguments import Parser
from solitaire_qt.cli.positions import add_position_arguments
from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.games import entries

DEFAULT_SECONDS = 10.0
_INTERRUPTED, _PIPE_CLOSED = 130, 141  # as a shell reports these signals


def run(argv: Sequence[str] | None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    parser = _parser()
    try:
        try:
            return _dispatch(parser.parse_args(argv))
        finally:
            print(end="", flush=True)  # so that a failed write is caught here, not at exit
    except InputError as error:
        parser.error(str(error))
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Python flushes once more on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return _PIPE_CLOSED
        parser.error(error.strerror or str(error))


def _is_closed_pipe(error: OSError) -> bool:
    # Windows gives EINVAL, as it does for a bad file name; but that error names its file.
    invalid = error.errno == errno.EINVAL and error.filename is None
    return isinstance(error, BrokenPipeError) or (sys.platform == "win32" and invalid)


def _dispatch(args: argparse.Namespace) -> int:
    if args.command is None:
        raise InputError(_("name a command: games, rules, show, solve, scores or daily"))
    if args.command == "games":
        return _list_games(args)
    match args.command:  # plain imports, which a packager can follow
        case "show":
            from solitaire_qt.cli.show import run as command
        case "rules":
            from solitaire_qt.cli.rules import run as command
        case "scores":
            from solitaire_qt.cli.scores import run as command
        case "daily":
            from solitaire_qt.cli.daily import run as command
        case _:
            from solitaire_qt.cli.solve import run as command
    return command(args)


def _list_games(args: argparse.Namespace) -> int:
    width = max(len(game.id) for game in entries()) + 2
    for game in entries():
        if args.json:
            keys = ("id", "name", "summary", "aliases", "family", "options")
            print(json.dumps({key: getattr(game, key) for key in keys}))
        else:
            print(f"{game.id:<{width}}{game.name}")
    return 0


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds < math.inf:
        raise argparse.ArgumentTypeError(
            _("{text} is not a number of seconds above 0").format(text=quoted(text))
        )
    return seconds


def _parser() -> Parser:
    json_help = _("print one JSON object a line")
    parser = Parser(
        prog="solitaire-qt-cli", description=_("Deal, play and solve patience without a screen.")
    )
    parser.add_argument("--version", action="version", version=f"{APP_NAME} {__version__}")
    parser.add_argument("--json", action="store_true", help=json_help)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, purpose: str) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=purpose, description=purpose)
        # With a default, this would undo a --json given before the command.
        added.add_argument("--json", action="store_true", default=argparse.SUPPRESS, help=json_help)
        return added

    command("games", _("list the games"))

    show = command("show", _("print a position"))
    add_position_arguments(show)
    show.add_argument(
        "--each", action="store_true", help=_("print the start, and the position after each move")
    )
    show.add_argument("--save", metavar="FILE", help=_("write the game to a save file"))

    solve = command("solve", _("say whether a position can be won"))
    add_position_arguments(solve, _("deal numbers, such as 7 or 1-100 or 3,17,40"))
    solve.add_argument(
        "--seconds",
        metavar="S",
        type=_seconds,
        default=DEFAULT_SECONDS,
        help=_("CPU time for each verdict (default: %(default)g)"),
    )
    solve.add_argument(
        "--short", action="store_true", help=_("spend what is left of that time on a shorter win")
    )

    rules = command("rules", _("print a game's definition, as a file that --rules reads"))
    rules.add_argument("game", metavar="ID", help=_("the game, such as klondike"))

    scores = command("scores", _("print the recorded results"))
    scores.add_argument("--csv", action="store_true", help=_("print CSV, for a spreadsheet"))

    daily = command("daily", _("print a day's three daily deals"))
    daily.add_argument("--date", metavar="YYYY-MM-DD", help=_("the day (default: today)"))
    return parser
