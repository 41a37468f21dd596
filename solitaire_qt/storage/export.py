"""Results for other programs: as JSON fields, and as CSV."""

import csv
import io
from collections.abc import Iterable
from datetime import UTC, datetime

from solitaire_qt.storage.results import Result

_COLUMNS = (
    *("player", "finished", "game", "deal", "won", "score", "moves", "seconds", "timed"),
    *("free_play", "aids", "options", "impossible", "daily", "late", "set_up"),
)
# A spreadsheet takes text that starts with one of these for a formula.
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def _plain_fields(player: str, result: Result) -> dict[str, object]:
    finished = datetime.fromtimestamp(int(result.finished), UTC).isoformat()
    return {
        **result._asdict(),
        "player": player,
        "deal": None if result.set_up else result.deal,
        "set_up": bool(result.set_up),
        "finished": finished if result.finished else None,
        "seconds": int(result.seconds),
        "impossible": result.impossible,
        "daily": result.daily.day.isoformat() if result.daily else None,
    }


def json_fields(player: str, result: Result) -> dict[str, object]:
    fields = _plain_fields(player, result)
    fields |= {"aids": result.aids.split(), "options": result.readable_options()}
    return {column: fields[column] for column in _COLUMNS}


def csv_text(results: Iterable[tuple[str, Result]], separator: str = ",") -> str:
    """A header, and a row for each player's name and result."""
    text = io.StringIO()
    # Text is always quoted: where the separator is `;`, a bare `a;=1` would start a new cell.
    writer = csv.writer(
        text, delimiter=separator, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC
    )
    text.write(separator.join(_COLUMNS) + "\n")
    for player, result in results:
        fields = _plain_fields(player, result)
        writer.writerow([_cell(fields[column]) for column in _COLUMNS])
    return text.getvalue()


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, str) and value.lstrip(" ").startswith(_FORMULA_STARTS):
        return "'" + value
    return value
