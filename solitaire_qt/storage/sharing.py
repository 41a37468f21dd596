"""A deal as one line of text: `Solitaire Qt: klondike #617 draw=3`."""

from solitaire_qt import APP_NAME
from solitaire_qt.model.session import Session
from solitaire_qt.storage.notation import format_options
from solitaire_qt.storage.pasting import pasted_deal


def deal_line(session: Session) -> str:
    """The game, the number, and those starting options that are not the defaults."""
    defaults = session.game.full_options()
    chosen = {key: value for key, value in session.start_options.items() if value != defaults[key]}
    return f"{APP_NAME}: {session.game.id} #{session.deal} {format_options(chosen)}".rstrip()


def parse_deal_line(text: str, table: Session | None = None) -> Session:
    """The deal that a text names. A number alone is a deal of the game on the `table`."""
    return pasted_deal(text, table)
