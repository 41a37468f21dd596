"""The games as the chooser lists them: from the index, so that none is loaded to be listed."""

from functools import cache

from solitaire_qt.controller.own_games import scan
from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import Entry, entries, get_game
from solitaire_qt.view.labels import alphabetical

Listed = Entry | Game  # a player's own game is in no index


@cache
def _by_id() -> dict[str, Entry]:
    return {entry.id: entry for entry in entries()}


def own_games() -> list[Game]:
    found = {each.game.id: each.game for each in scan() if each.game}
    return sorted(found.values(), key=lambda game: alphabetical(game.name))


def every_game() -> list[Listed]:
    return [*entries(), *own_games()]


def game_by_id(game_id: str) -> Listed:
    return _by_id().get(game_id) or get_game(game_id)


def loaded(game: Listed) -> Game:
    return game if isinstance(game, Game) else get_game(game.id)


def family_title(game: Listed) -> str:
    if isinstance(game, Game) and game.is_own:
        return _("Your own game")
    return _("{game} family").format(game=_by_id().get(game.family, game).name)
