"""The ways to narrow the list of games."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from solitaire_qt.controller.controller import Controller
from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import all_games, family, get_game
from solitaire_qt.model.wording import origin


class GameFilter(NamedTuple):
    title: str
    games: Callable[[], list[Game]]
    if_empty: str = ""


def personal_filters(controller: Controller) -> list[GameFilter]:
    """The first holds every game, favourites ahead of the rest."""
    games, records = all_games(), controller.records

    def is_favourite(game: Game) -> bool:
        return game.id in controller.preferences.now.favourites

    def in_progress() -> list[Game]:
        started = records.games_in_progress()
        return [get_game(each) for each in records.recent_game_ids() if each in started]

    return [
        GameFilter(
            _("All games"),
            lambda: sorted(games, key=is_favourite, reverse=True),
            _("No game goes by that name."),
        ),
        GameFilter(
            _("Favourites"),
            lambda: list(filter(is_favourite, games)),
            _("Click the star beside a game's name to keep it here."),
        ),
        GameFilter(_("Recent"), lambda: list(map(get_game, records.recent_game_ids()))),
        GameFilter(
            _("In progress"), in_progress, _("A game that you leave unfinished waits here.")
        ),
        GameFilter(_("The original nine"), lambda: list(filter(origin, games))),
    ]


def family_filters() -> list[GameFilter]:
    parents = [game for game in all_games() if family(game)[0] is game]
    return [GameFilter(game.name, partial(family, game)) for game in parents]
