"""Translation of every string that a player sees."""

import gettext
import os

_BUNDLED = os.path.join(os.path.dirname(__file__), "resources", "locale")
# The variable lets a translator try a catalogue without reinstalling.
_catalogue = gettext.translation(
    "solitaire-qt", os.environ.get("SOLITAIRE_QT_LOCALE_DIR", _BUNDLED), fallback=True
)

_ = _catalogue.gettext
ngettext = _catalogue.ngettext
pgettext = _catalogue.pgettext


def N_(message: str) -> str:
    """Mark a message for the catalogue, to be given to `translated` when it is wanted."""
    return message


def translated(message: str, form: str = "") -> str:
    """A message that is no literal here, in a grammatical form if the catalogue has that form."""
    if form and (found := _catalogue.pgettext(form, message)) != message:
        return found
    return message and _catalogue.gettext(message)


def capitalised(text: str) -> str:
    """The text with a capital first letter and, unlike `str.capitalize`, the rest untouched."""
    return text[:1].upper() + text[1:]
