"""The words in a definition. A shipped game's are translated, also in a player's copy of it."""

from collections.abc import Callable
from typing import Any

from solitaire_qt.i18n import ENGLISH, language, translated
from solitaire_qt.model.definitions.merging import Table
from solitaire_qt.phrases import own_form

Change = Callable[[str, str], str]  # of a text and its context in the catalogue

NAME_CONTEXT = "name of a game"
_PLAIN_KEYS = ("summary", "tip", "note", "noun", "plural", "title", "menu")
_VALUE_KEYS = ("values", "everyday")


def with_texts(table: Table, change: Change) -> Table:
    """A copy with each text changed."""

    def copied(part: Any) -> Any:
        if isinstance(part, list):
            return [copied(each) for each in part]
        if not isinstance(part, dict):
            return part
        return {key: entry(part, key, value) for key, value in part.items()}

    def entry(part: Table, key: str, value: Any) -> Any:
        if key in _PLAIN_KEYS and isinstance(value, str):
            return change(" ".join(value.split()), "")
        if key in _VALUE_KEYS and isinstance(part.get("title"), str) and _are_texts(value):
            # "None" and "Allowed" agree with their option in most languages.
            return {name: change(text, part["title"]) for name, text in value.items()}
        return copied(value)

    return {**copied(table), "name": change(table["name"], NAME_CONTEXT)}


def _are_texts(value: Any) -> bool:
    return isinstance(value, dict) and all(isinstance(each, str) for each in value.values())


def in_players_language(table: Table) -> Table:
    """The English name joins the other names, after any that the translation gives as `also`."""
    if language() == ENGLISH:
        return table
    found = with_texts(table, translated)
    name = found["name"]
    local = own_form(name, "also").split(";")
    others = dict.fromkeys([*map(str.strip, local), table["name"], *table.get("aliases", ())])
    return found | {"aliases": [each for each in others if each not in ("", name)]}
