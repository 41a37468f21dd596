"""The ways to narrow the list of games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from solitaire_qt.controller.controller import Controller
from solitaire_qt.i18n import _
from solitaire_qt.model.games import entries
from solitaire_qt.view.dialogs.chooser.catalogue import Listed, every_game, game_by_id, own_games
from solitaire_qt.view.labels import alphabetical

MY_GAMES = _("My games")


class GameFilter(NamedTuple):
    title: str
    games: Callable[[], Sequence[Listed]]
    if_empty: str = ""
    compact: bool = False  # its tiles shrink until all are on view


def first_screen(controller: Controller) -> GameFilter:
    """What most people want, the original nine, the player's favourites and the game in play."""

    def games() -> list[Listed]:
        shipped, favourites = entries(), controller.preferences.now.favourites
        wanted = [
            *sorted((game for game in shipped if game.popular), key=lambda game: game.popular),
            *(game for game in shipped if game.origin),
            *(game for game in every_game() if game.id in (*favourites, controller.game.id)),
        ]
        return list({game.id: game for game in wanted}.values())

    return GameFilter(_("Popular and original"), games, compact=True)


def personal_filters(controller: Controller) -> list[GameFilter]:
    """The first holds every game, favourites ahead of the rest."""
    games, records = entries(), controller.records

    def is_favourite(game: Listed) -> bool:
        return game.id in controller.preferences.now.favourites

    def in_progress() -> list[Listed]:
        started = records.games_in_progress()
        return [game_by_id(each) for each in records.recent_game_ids() if each in started]

    return [
        GameFilter(
            _("All games"),
            lambda: sorted(every_game(), key=is_favourite, reverse=True),
            _("No game goes by that name."),
        ),
        GameFilter(
            _("Favourites"),
            lambda: list(filter(is_favourite, every_game())),
            _("Click the star beside a game's name to keep it here."),
        ),
        GameFilter(_("Recent"), lambda: list(map(game_by_id, records.recent_game_ids()))),
        GameFilter(
            _("In progress"), in_progress, _("A game that you leave unfinished waits here.")
        ),
        GameFilter(_("The original nine"), lambda: [game for game in games if game.origin]),
        GameFilter(MY_GAMES, own_games, _("Make a game of your own with the button below.")),
    ]


def family_filters() -> list[GameFilter]:
    def family(head: str) -> list[Listed]:
        return [game for game in entries() if game.family == head]

    heads = sorted(
        (game for game in entries() if game.id == game.family),
        key=lambda game: alphabetical(game.name),
    )
    return [GameFilter(game.name, partial(family, game.id)) for game in heads]
