"""Variants: a game with those of its options that change the odds. Statistics keep them apart.

A variant is written as the settings that are not the defaults, such as `draw=3 passes=3`.
"""

from contextlib import suppress
from functools import lru_cache

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.options import Options
from solitaire_qt.storage.notation import format_options, parse_options

MIXED = "mixed"  # of a game in which the odds were changed after the first move
# SQL for a result's variant, which is worked out for one from the first release. The function
# gets bytes, because SQLite cannot pass it spoiled text.
OF_RESULT = """coalesce(CAST(variant AS TEXT), variant_of(CAST(game AS BLOB),
    CAST(start_options AS BLOB), CAST(changes AS BLOB), CAST(options AS BLOB)))"""


def variant(game: Game, options: Options) -> str:
    options = game.full_options(options)
    return format_options(
        {
            name: value
            for name, value in options.items()
            if value != game.option(name).default and _changes_odds(game, options, name)
        }
    )


def _changes_odds(game: Game, options: Options, name: str) -> bool:
    """An option that says so, or one whose value limits the passes, as Vegas scoring does."""
    option, turning = game.option(name), game.turning
    if option.changes_odds or not turning:
        return option.changes_odds
    return turning.pass_limit(options) != turning.pass_limit({**options, name: option.default})


@lru_cache(maxsize=1024)
def of_stored(*columns: bytes) -> str:
    """From a result's game and starting options, and what was set after them."""
    game_id, start, *later = (column.decode(errors="replace") for column in columns)
    try:
        game = get_game(game_id)
    except InputError:  # a later version's game
        return ""
    options = dict(_readable(game, start))
    first = variant(game, options)
    for name, value in _readable(game, " ".join(later)):
        options[name] = value
        if variant(game, options) != first:
            return MIXED
    return first


def _readable(game: Game, text: str) -> list[tuple[str, str]]:
    settings = []
    for word in text.split():
        with suppress(InputError):
            ((name, value),) = parse_options(word).items()
            settings.append((name, game.option(name).checked(value)))
    return settings
