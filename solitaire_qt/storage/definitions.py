"""Players' own definitions, kept with the records so that their games outlive the files."""

import sqlite3

from solitaire_qt.model import games
from solitaire_qt.model.game import Game


def keep(db: sqlite3.Connection, game: Game) -> None:
    if text := games.own_definition(game):
        db.execute("REPLACE INTO definitions VALUES (?, ?)", [game.id, text])
        games.remember(game.id, game)


def recall(db: sqlite3.Connection) -> None:
    """Let `get_game` find them. None is parsed until it is wanted."""
    for game_id, text in db.execute("SELECT game, text FROM definitions"):
        if not games.is_known(str(game_id)):
            games.remember(str(game_id), str(text))
