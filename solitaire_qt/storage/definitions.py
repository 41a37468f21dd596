"""Players' own definitions, kept with the records so that their games outlive the files."""

import sqlite3

from solitaire_qt.model import games
from solitaire_qt.model.game import Game


def text_of(game: Game) -> str | None:
    """What must travel with the game's id; None for one that ships."""
    if not game.is_own:
        return None
    from solitaire_qt.model.definitions.writing import format_definition

    return format_definition(game)


def keep(db: sqlite3.Connection, game: Game) -> None:
    if text := text_of(game):
        db.execute("REPLACE INTO definitions VALUES (?, ?)", [game.id, text])
        games.remember(game.id, game)


def recall(db: sqlite3.Connection) -> None:
    """Let `get_game` find them. None is parsed until it is wanted."""
    for game_id, text in db.execute("SELECT game, text FROM definitions"):
        if not games.is_known(str(game_id)):
            games.remember(str(game_id), str(text))
