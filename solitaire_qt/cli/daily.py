"""`daily`: a day's three deals, the easiest first."""

import argparse
import json
import re
from contextlib import suppress
from datetime import date

from solitaire_qt.i18n import _
from solitaire_qt.model import daily
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.storage.sharing import chosen_options


def run(args: argparse.Namespace) -> int:
    day = daily.today() if args.date is None else _read_date(args.date)
    for each in daily.deals_of(day):
        if args.json:
            fields = {"date": day.isoformat(), "game": each.game.id, "deal": each.deal}
            print(json.dumps(fields | {"options": each.options, "difficulty": each.difficulty}))
        else:
            title, options = daily.DIFFICULTIES[each.difficulty], chosen_options(each.dealt())
            print(f"{day}  {title:<8}{each.game.name} #{each.deal} {options}".rstrip())
    return 0


def _read_date(text: str) -> date:
    """Year first, since 01/02/2027 means two days."""
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text.strip()):
        with suppress(ValueError):
            return date(*map(int, found.groups()))
    message = _("{text} is not a date: write it as YYYY-MM-DD, such as 2027-01-31")
    raise InputError(message.format(text=quoted(text)))
