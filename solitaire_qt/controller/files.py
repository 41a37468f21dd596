"""Safe writing and naming of files, for the view. Light, because the import worker loads it."""

from solitaire_qt.storage.files import cause, shown_name, write_atomically

__all__ = ["cause", "shown_name", "write_atomically"]
