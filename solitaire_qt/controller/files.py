"""Safe writing and naming of files, for the view. Light, because the studio's process loads it."""

from solitaire_qt.storage.files import cause, shown_name, write_atomically

__all__ = ["cause", "shown_name", "write_atomically"]
