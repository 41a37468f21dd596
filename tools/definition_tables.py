"""The tables of rules in docs/definitions.md, which `tools.index_games` writes."""

import re
from enum import Enum

from solitaire_qt.model.cards import RANK_LABELS, SUITS, code
from solitaire_qt.model.definitions.forms import written_settings
from solitaire_qt.model.definitions.vocabulary import VOCABULARY
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.pack import Pack
from solitaire_qt.model.values import Setting, Value


def _default(setting: Setting) -> str:
    value, form = setting.default, setting.spelling.form if setting.spelling else ""
    if value is None:
        return {"passes": "unlimited", "ranks or any": "any"}.get(form, "not set")
    if isinstance(value, Enum):
        return str(value.value)
    if isinstance(value, Value):
        return "the pile's"
    if not isinstance(value, tuple):
        return str(value).lower()
    if value == tuple(range(1, 14)):
        return "A..K"
    spell = {"suits": SUITS.__getitem__, "cards": code, "ranks": RANK_LABELS.__getitem__}
    return " ".join(map(spell.get(form, str), value)) or "not set"


def _cell(setting: Setting) -> str:
    if spelling := setting.spelling:
        form = spelling.form + "†" * spelling.by_option
    elif setting.annotation in (bool, Role):
        form = "switch" if setting.annotation is bool else "a role"
    else:
        form = " / ".join(each.value for each in setting.annotation)
    default = "" if setting.default is ... else f"; {_default(setting)}"
    return f"`{setting.key}` ({form}{default})"


def _row(key: str, kind: type[Value]) -> str:
    settings = ", ".join(map(_cell, written_settings(kind).values()))
    return f"| `{key}` | {settings + ' ' if settings else ''}| {kind.meaning} |\n"


def with_tables(page: str) -> str:
    """The page with its three tables: of the rules of play, the pack, and the deal's steps."""
    rows = {
        place: "".join(_row(f"{place}.{tag}", rule) for tag, rule in rules.items())
        for place, rules in VOCABULARY.items()
    }
    steps = rows.pop("deal")
    tables = iter(("".join(rows.values()), _row("pack", Pack), steps))
    table = r"(\| Key \| Settings .*\n.*\n)(\|.*\n)+"
    return re.sub(table, lambda found: found[1] + next(tables), page)
