"""A definition as TOML, laid out as a rule sheet."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game

_WIDTH = 100
_SECTIONS = ("piles", "options", "presets", "scoring")  # a heading for each of their tables
_RULE_KEYS = ("turning", "redeal", "automatic", "goal", "gives", "takes", "pairs", "present")


def format_definition(game: Game) -> str:
    """The whole of it, with nothing left to a parent."""
    if game.definition is None:
        raise InputError(
            _("{game} was made in Python, and has no definition").format(game=game.name)
        )
    return format_table(game.definition)


def format_table(whole: Mapping[str, Any]) -> str:
    """A definition's table, which may have mistakes in it."""
    head = {key: value for key, value in whole.items() if not _is_section(key, value)}
    lines = list(_lines(head))
    for section, tables in whole.items():
        if section in head:
            continue
        if section == "scoring":
            lines += ["", f"[{section}]", *_lines(tables)]
            continue
        for name, table in tables.items():
            lines += ["", f"[{section}.{_key(name)}]", *_lines(table)]
    return "\n".join(lines) + "\n"


def _is_section(key: str, value: Any) -> bool:
    if key not in _SECTIONS or not value or not isinstance(value, dict):
        return False
    return key == "scoring" or all(isinstance(each, dict) for each in value.values())


def _lines(table: Mapping[str, Any], prefix: str = "") -> Iterator[str]:
    for name, value in table.items():
        key = prefix + _key(name)
        line = f"{key} = {format_value(value)}"
        if isinstance(value, dict) and value and (len(line) > _WIDTH or key in _RULE_KEYS):
            yield from _lines(value, f"{key}.")
        elif isinstance(value, list) and len(line) > _WIDTH:
            yield from (f"{key} = [", *_wrapped(value), "]")
        elif isinstance(value, str) and "\n" in value:
            lines = (format_value(each)[1:-1] for each in value.split("\n"))
            yield from (f'{key} = """', "\n".join(lines) + '"""')
        else:
            yield line


def _wrapped(items: list[Any]) -> Iterator[str]:
    line = " "
    for item in items:
        text = f" {format_value(item)},"
        if line.strip() and (isinstance(item, dict) or len(line + text) > _WIDTH):
            yield line
            line = " "
        line += text
    yield line


def _key(name: str) -> str:
    return name if re.fullmatch("[A-Za-z0-9_-]+", name) else format_value(name)


def format_value(value: Any) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(name)} = {format_value(each)}" for name, each in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(format_value, value))}]"
    return json.dumps(value, ensure_ascii=False, default=str)
