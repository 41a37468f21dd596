"""A player's game keeps a shipped game's words in English, and shows them in any language."""

from solitaire_qt.i18n import ENGLISH, language, translated
from solitaire_qt.model.definitions.merging import Table
from solitaire_qt.model.definitions.texts import Change, with_texts


def as_shown(table: Table) -> Table:
    """What the catalogue lacks is the player's own, and stands as it is."""
    return _but_name(table, _shown)


def as_kept(edited: Table, kept: Table) -> Table:
    """Undo `as_shown(kept)` for each text that the player has left alone."""
    english: dict[tuple[str, str], str] = {}

    def note(text: str, context: str) -> str:
        return english.setdefault((_shown(text, context), _shown(context, "")), text)

    _but_name(kept, note)
    return _but_name(edited, lambda text, context: english.get((text, context), text))


def _shown(text: str, context: str) -> str:
    # A message with fields is the program's, and nothing here would fill them in.
    return text if "{" in text else translated(text, context)


def _but_name(table: Table, change: Change) -> Table:
    if language() == ENGLISH:
        return table
    changed = with_texts({**table, "name": ""}, change)
    return {key: value if key == "name" else changed[key] for key, value in table.items()}
