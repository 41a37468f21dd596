"""Translation of every string that a player sees.

Modules translate their constants as they are imported, so `use_language` must come first.
"""

import gettext as _gettext
import os
from collections.abc import Iterable

from solitaire_qt.phrases import Numbers, english_plural, phrase
from solitaire_qt.phrases import capitalised as capitalised

ENGLISH = "en"
# Each by its own name, so that a player finds theirs whatever the window speaks.
LANGUAGES = {
    "de": "Deutsch",
    ENGLISH: "English",
    "es": "Español",
    "fr": "Français",
    "pt_BR": "Português (Brasil)",
    "ru": "Русский",
    "ja": "日本語",
}
# The variable lets a translator try a catalogue without reinstalling.
_FOLDER = os.environ.get("SOLITAIRE_QT_LOCALE_DIR") or os.path.join(
    os.path.dirname(__file__), "resources", "locale"
)
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")

_language = ""
_catalogue: _gettext.NullTranslations | None = None


def _file(code: str) -> str:
    return os.path.join(_FOLDER, code, "LC_MESSAGES", "solitaire-qt.mo")


def catalogue(code: str) -> _gettext.NullTranslations:
    if not os.path.exists(_file(code)):
        return _gettext.NullTranslations()
    with open(_file(code), "rb") as file:
        return _gettext.GNUTranslations(file)


def best_language(wanted: Iterable[str]) -> str:
    """The first that there is a catalogue for, of names such as `de_AT.UTF-8` or `pt-PT`."""
    for name in wanted:
        name = name.partition(".")[0].partition("@")[0].replace("-", "_")
        bare = name.partition("_")[0].lower()
        kin = (code for code in LANGUAGES if code.partition("_")[0] == bare)
        if found := next((c for c in (name, bare, *kin) if c and os.path.exists(_file(c))), ""):
            return found
        if bare in (ENGLISH, "c", "posix"):
            break
    return ENGLISH


def use_language(code: str) -> None:
    global _language, _catalogue
    _language, _catalogue = code, catalogue(code)
    Numbers.plural = getattr(_catalogue, "plural", english_plural)
    # Translators: this number with your marks. The window takes them from the system's locale.
    number = pgettext("a thousand and a half", "1,000.5")
    Numbers.marks = {ord(","): number[1], ord("."): number[-2]}


def language() -> str:
    """That of `use_language` or, until that is called, that of gettext's usual variables."""
    _in_use()
    return _language


def _in_use() -> _gettext.NullTranslations:
    if _catalogue is None:
        use_language(best_language(next(filter(None, map(os.getenv, _VARIABLES)), "").split(":")))
    assert _catalogue
    return _catalogue


def _(message: str) -> str:
    return phrase(_in_use().gettext(message))


def ngettext(msgid1: str, msgid2: str, n: int) -> str:
    return phrase(_in_use().ngettext(msgid1, msgid2, n))


def pgettext(context: str, message: str) -> str:
    return phrase(_in_use().pgettext(context, message))


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be given to `translated` when it is wanted."""
    return message


def translated(message: str, context: str = "") -> str:
    """A message that is no literal here."""
    return message and (pgettext(context, message) if context else _(message))


def listed(parts: Iterable[str]) -> str:
    """The parts with commas between them. Each takes the form that is asked of the list."""
    fields = {f"part{number}": part for number, part in enumerate(parts)}
    # Translators: what stands between the items of a list.
    return phrase(_(", ").join(f"{{{name}}}" for name in fields)).format(**fields)


def sentence(text: str) -> str:
    """With a capital and, unless it has an ending already, the language's full stop."""
    is_ended = text.endswith(tuple(".?!…。\uff1f\uff01"))
    return capitalised(text if is_ended else _("{phrase}.").format(phrase=text))


def paragraph(sentences: Iterable[str]) -> str:
    """With spaces between them, except after the Japanese full stop, which brings its own."""
    return " ".join(sentences).replace("。 ", "。")
