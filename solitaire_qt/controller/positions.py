"""Reading and writing positions, for the view."""

from solitaire_qt.storage.positions.fitting import Found, find_games, playable
from solitaire_qt.storage.positions.reading import read_position
from solitaire_qt.storage.positions.writing import position_text
from solitaire_qt.storage.positions.written import Written

__all__ = [
    "Found",
    "Written",
    "find_games",
    "playable",
    "position_text",
    "read_position",
]
