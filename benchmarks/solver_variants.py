"""The games and options on which the solver is measured, and for which deals are shipped."""

from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.options import parse_setting

FIRST_DEAL = 10_001  # of those measured; nothing was tuned on them
VARIANTS = (
    *GAME_IDS,
    "klondike draw=3",
    "klondike runs=whole take_back=off",
    "klondike draw=3 runs=whole take_back=off",
    "spider suits=2",
    "spider suits=4",
)


def read_variant(variant: str) -> tuple[Game, dict[str, str]]:
    game_id, *settings = variant.split()
    options = dict(map(parse_setting, settings))
    return get_game(game_id).under(options), options


def variant_title(variant: str) -> str:
    game, options = read_variant(variant)
    return " ".join([game.name, *(f"`{key}={value}`" for key, value in options.items())])
