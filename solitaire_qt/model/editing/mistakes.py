"""A draft's mistake, in the words and at the place of the forms."""

import re
from collections.abc import Iterable
from itertools import takewhile
from typing import NamedTuple

from solitaire_qt.i18n import _, capitalised, sentence
from solitaire_qt.model.definitions.vocabulary import VOCABULARY
from solitaire_qt.model.editing.draft import Draft
from solitaire_qt.model.editing.fields import Field
from solitaire_qt.model.editing.pages import page_of, page_titles
from solitaire_qt.model.editing.paths import Path, path_of
from solitaire_qt.model.editing.titles import rule_title, setting_title, value_title
from solitaire_qt.model.errors import in_quotes


class Mistake(NamedTuple):
    text: str
    path: Path
    page: Path | None  # None if only the text can show it
    pile: int | None  # of a group whose piles differ
    summary: str  # the text, after the title of its page
    line: int = 0  # of the text, from 0, where only that can show it


def mistake_of(draft: Draft) -> Mistake | None:
    if draft.mistake is None:
        return None
    path, pile, text = path_of(draft.mistake.key), None, _plain(draft.mistake.cause)
    if path[2:3] == ("each",) and len(path) > 3 and isinstance(path[3], int):
        path, pile = (*path[:2], *path[4:]), int(path[3])
    page = None if draft.table is None else page_of(draft.table, path)
    if path == ("piles",):
        return Mistake(text, path, None, None, text)
    if page is None or draft.table is None or _("unknown key") in draft.mistake.cause:
        summary = str(draft.mistake) if path else capitalised(str(draft.mistake))
        return Mistake(text, path, None, None, summary, _line(draft.text, summary, path))
    summary = _("{page}: {mistake}").format(page=page_titles(draft.table)[page], mistake=text)
    return Mistake(text, path, page, pile, summary)


def _line(text: str, message: str, path: Path) -> int:
    """The one that TOML's message names, or else the first with the key."""
    lines = text.split("\n")
    if found := re.search(r"at line ([0-9]+)", message):
        return min(int(found[1]), len(lines)) - 1
    key = re.compile(rf"\b{re.escape(str(path[-1]))}\b") if path else None
    return next((n for n, line in enumerate(lines) if key and key.search(line)), len(lines) - 1)


def _plain(cause: str) -> str:
    """With titles in place of the keys that it quotes, which are the same in every language."""
    if cause == _("this key is missing"):
        return _("This must be filled in.")

    def setting(found: re.Match[str]) -> str:
        if found[1] == "role":
            return _("the role {role}").format(role=in_quotes(value_title("role", found[2])))
        return in_quotes(
            value_title(found[1], found[2]) if found[2] else setting_title("", found[1])
        )

    cause = re.sub(r'\b([a-z_]+) = (?:"([a-z ]+)"|true|false)', setting, cause)
    rules = rf"\b({'|'.join(VOCABULARY)})\.([a-z_]+)"
    cause = re.sub(rules, lambda found: in_quotes(rule_title(found[1], found[2])), cause)
    return sentence(cause)


def field_of(path: Path, fields: Iterable[Field]) -> Field | None:
    """The field that shows this part of the definition or, failing that, the nearest."""

    def nearness(field: Field) -> tuple[int, int]:
        pairs = zip(path, field.path, strict=False)
        return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs))), -len(field.path)

    related = [f for f in fields if path and nearness(f)[0] == min(len(path), len(f.path))]
    sizes = (each for each in related if each.path == (*path, "rows"))  # of a step of the deal
    return next(sizes, None) or max(related, key=nearness, default=None)
