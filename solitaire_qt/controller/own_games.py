"""The player's own games, for the view."""

from solitaire_qt.storage.own_games import OwnGame, Unsaved, add, delete, drafts, scan, write

__all__ = ["OwnGame", "Unsaved", "add", "delete", "drafts", "scan", "write"]
