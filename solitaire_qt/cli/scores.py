"""`scores`: every player's recorded results, the oldest first."""

import argparse
import io
import json
import sys
import time

from solitaire_qt.cli.arguments import printable
from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.storage import export
from solitaire_qt.storage.reading import all_results
from solitaire_qt.storage.results import Result, clock_text

_ROW = "{:<17} {:<20} {:>10}  {:<6} {:>6} {:>6} {:>8}  {:<12} {}"


def run(args: argparse.Namespace) -> int:
    if args.csv and args.json:
        raise InputError(_("choose either --csv or --json"))
    results = all_results()
    if args.csv:
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(encoding="utf-8")  # data, which must keep every name whole
        print(export.csv_text(results), end="")
    elif args.json:
        for player, result in results:
            print(json.dumps(export.json_fields(player, result)))
    elif results:
        titles = _("Date"), _("Game"), _("Deal"), _("Result"), _("Score"), _("Moves"), _("Time")
        print(_ROW.format(*titles, _("Player"), _("Aids")))
        for player, result in results:
            print(_row(player, result))
    else:
        print(_("No results have been recorded yet."))
    return 0


def _row(player: str, result: Result) -> str:
    row = _ROW.format(
        time.strftime("%Y-%m-%d %H:%M", time.localtime(result.finished))
        if result.finished
        else "-",
        result.game,
        _("set up") if result.set_up else result.deal,
        _("Won") if result.won else _("Lost"),
        result.score,
        result.moves,
        clock_text(result.seconds) if result.timed else "-",
        player,
        f"{_('Free Play')} {result.aids}" if result.free_play else result.aids,
    ).rstrip()
    if result.impossible:
        row += "  " + _("(could not be won)")
    if result.daily:
        mark = _("(daily deal of {day}, late)") if result.late else _("(daily deal of {day})")
        row += "  " + mark.format(day=result.daily.day)
    return printable(row)
