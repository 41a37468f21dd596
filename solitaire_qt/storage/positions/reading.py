"""Telling which format a position is in, and reading it."""

import re

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.names import folded, game_names
from solitaire_qt.model.setting_up.card_text import cards_in, plain, words_of
from solitaire_qt.model.setting_up.state import PASS
from solitaire_qt.storage.jsontext import parse_object
from solitaire_qt.storage.positions import MAX_MEGABYTES, other_formats, own_formats
from solitaire_qt.storage.positions.own_formats import label_of
from solitaire_qt.storage.positions.written import Written, at_line

MAX_LINES = 10_000

_LONGEST_HEADING = 200
_HEADING = re.compile(r"(.+?)[\s,]*(?:#[\d ,]+|\([^()]*\))\s*(?::(.*))?")
_POSITION_KEY = re.compile(r'"(?:piles|tableau.?piles)"\s*:', re.IGNORECASE)
_FENCE = re.compile(r"\A\s*```\w*\s*?\n|```\s*\Z")  # as a chat or a forum has it
_FEWEST_CARDS = 8
_SAMPLE = 20_000  # characters


def is_position(text: str) -> bool:
    """Whether it is meant as one, though it may be faulty."""
    text = _FENCE.sub("", plain(text[:_SAMPLE]))
    if text.lstrip().startswith("{"):
        return bool(_POSITION_KEY.search(text))
    cards = sum(len(cards_in(word)) for word in words_of(text))
    return cards >= _FEWEST_CARDS


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES * 2**20:
        message = _("a position cannot be larger than {size} MB")
        raise InputError(message.format(size=MAX_MEGABYTES))


def read_position(text: str) -> Written:
    """Raises InputError with the cause."""
    check_size(len(text))
    text = _FENCE.sub("", plain(text)).rstrip()
    check_size(len(text))
    if not text:
        raise InputError(_("it is empty"))
    if text.lstrip().startswith("{"):
        return _from_json(text)
    if len(lines := text.splitlines()) > MAX_LINES:
        raise InputError(_("it has more than {count:,} lines").format(count=MAX_LINES))
    # Mail puts `>` before the lines that it quotes.
    return _from_lines([(n, line.lstrip(" \t>").rstrip()) for n, line in enumerate(lines, 1)])


def _from_json(text: str) -> Written:
    if re.search(r"}\s*\n\s*{", text):
        raise InputError(_("it holds more than one position"))
    given = parse_object(text.encode(errors="replace"))
    fields = {re.sub(r"[\W_]", "", key).lower(): value for key, value in given.items()}
    if other_formats.TABLEAU_KEY in fields:
        return other_formats.read_deal(fields)
    if "piles" in fields:
        return own_formats.read_fields(fields)
    raise InputError(_('it is not a position: it has neither "piles" nor "tableau piles"'))


def _from_lines(lines: list[tuple[int, str]]) -> Written:
    first = next((place for place, (_number, line) in enumerate(lines) if line), 0)
    name, figures = _heading(lines[first][1])
    if not name and folded(lines[first][1][:_LONGEST_HEADING]) in game_names():
        name = lines[first][1]
    if name:
        lines = lines[first + 1 :]
    for number, line in lines:
        if name and _heading(line) != ("", "") and folded(_heading(line)[0]) == folded(name):
            raise at_line(number, _("it holds more than one position"))
    labels = {folded(label_of(line)[0]) for _number, line in lines} - {""}
    if figures or (len(labels) > 1 and labels.isdisjoint(other_formats.BOARD_LABELS)):
        written = own_formats.read_text(lines, bool(figures))
    else:
        written = other_formats.read_board(lines)
    state = dict(written.state)
    if passes := re.search(r"pass\W*?(\d+)", figures, re.IGNORECASE):
        state[PASS] = passes[1]
    score = re.search(r"score\W*?(-?\d{1,9})", figures, re.IGNORECASE)
    return written._replace(game_name=name, state=state, score=int(score[1]) if score else None)


def _heading(line: str) -> tuple[str, str]:
    """The game and the figures of `Klondike #1: pass 1, score 0`; nothing for any other line."""
    found = _HEADING.fullmatch(line) if len(line) <= _LONGEST_HEADING else None
    if not found or any(map(cards_in, words_of(found[1])[-1:])):
        return "", ""
    return found[1], found[2] or ""
