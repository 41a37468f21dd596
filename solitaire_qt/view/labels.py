"""Labels and tips, in which Qt reads `&` as the mark of an Alt key and `<` as markup."""

import re
from functools import cache

from PySide6.QtCore import QCollator, QCollatorSortKey

from solitaire_qt.i18n import _
from solitaire_qt.phrases import own_form

# Japanese gives the key after the words: "ゲーム(&G)".
_ALT_KEY = re.compile(r"\(&[^&]\)|&(.)")


def literal(text: str) -> str:
    """For a menu, a button or a field's label, which then shows any ampersand."""
    return text.replace("&", "&&")


def field_label(title: str) -> str:
    return _("{option}:").format(option=literal(title))


def literal_tip(text: str) -> str:
    """For a tool tip, which has no plain format."""
    return text and "<qt>" + text.replace("&", "&amp;").replace("<", "&lt;") + "</qt>"


def without_alt_key(label: str) -> str:
    return _ALT_KEY.sub(r"\1", label)


def bare_name(label: str) -> str:
    """Also without its closing dots or colon."""
    return re.sub(r"[\s:\uff1a…]+$", "", without_alt_key(label))


def alphabetical(name: str) -> QCollatorSortKey:
    """A key to sort names by, as the locale does."""
    return _collator().sortKey((own_form(name, "sort") or name).casefold())


@cache
def _collator() -> QCollator:
    """Made at first use, by when the locale has been chosen for good."""
    return QCollator()
