"""A deal as one line of text: `Solitaire Qt: klondike #617 draw=3`."""

import re
import unicodedata

from solitaire_qt import APP_NAME
from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.session import Session
from solitaire_qt.storage.notation import dealt, format_options, parse_options

_LONGEST = 10_000
_DECORATION = dict.fromkeys(map(ord, "\"'`\u2018\u2019\u201a“”„«»<>()*\u200b\ufeff"))
_LINE = re.compile(
    r"(?:solitaire qt ?: ?)?(?P<game>[a-z][a-z -]{0,40}?) ?# ?(?P<deal>[^ ]+?)"
    r"(?P<options>(?: [^ =]+=[^ ]+?)*)(?: - solitaire qt)?[.!]?"
)


def deal_line(session: Session) -> str:
    """The game, the number, and those starting options that are not the defaults."""
    defaults = session.game.full_options()
    chosen = {key: value for key, value in session.start_options.items() if value != defaults[key]}
    return f"{APP_NAME}: {session.game.id} #{session.deal} {format_options(chosen)}".rstrip()


def parse_deal_line(text: str) -> Session:
    """The deal that a line names, however a chat or a mail has quoted, wrapped or cased it."""
    found = None
    if len(text) <= _LONGEST:
        plain = unicodedata.normalize("NFKC", text).translate(_DECORATION).lower()
        found = _LINE.fullmatch(" ".join(plain.split()))
    if not found:
        raise InputError(
            _("the text is not a deal, which looks like: {example}").format(
                example=f"{APP_NAME}: klondike #617 draw=3"
            )
        )
    return dealt(found["game"].replace(" ", "-"), found["deal"], parse_options(found["options"]))
