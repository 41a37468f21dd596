"""The catalogue of games. A family's module is imported only when one of its games is wanted."""

from importlib import import_module

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.game import Game

# Each module, and the games that it lists in its GAMES; the first gives the family its name.
FAMILIES = {
    "klondike": ("klondike", "thumb-and-pouch", "whitehead"),
    "fortunes_favor": ("fortunes-favor", "preference", "simplicity", "busy-aces"),
    "accordion": ("accordion", "open-accordion", "royal-marriage"),
    "castle": ("beleaguered-castle", "streets-and-alleys", "citadel", "fortress"),
    "calculation": ("calculation", "sir-tommy", "betsy-ross", "auld-lang-syne"),
    "quadrille": ("quadrille", "quadrille-dealt", "contradance"),
    "chameleon": ("chameleon", "canfield", "rainbow", "storehouse"),
    "four_seasons": ("four-seasons", "czarina", "florentine-patience", "corners"),
    "audience": ("queens-audience", "carpet", "royal-rendezvous"),
    "freecell": ("freecell", "bakers-game", "eight-off", "seahaven-towers"),
    "spider": ("spider", "scorpion"),
    "pyramid": ("pyramid",),
    "golf": ("golf", "tripeaks"),
    "yukon": ("yukon",),
    "forty_thieves": ("forty-thieves",),
}
_MODULES = {game_id: module for module, ids in FAMILIES.items() for game_id in ids}
GAME_IDS = tuple(_MODULES)
DEFAULT_GAME = "klondike"


def get_game(game_id: str) -> Game:
    if game_id not in _MODULES:
        raise InputError(_("unknown game {name}").format(name=quoted(game_id)))
    games: tuple[Game, ...] = import_module(f"{__name__}.{_MODULES[game_id]}").GAMES
    return next(game for game in games if game.id == game_id)


def all_games() -> list[Game]:
    return [get_game(game_id) for game_id in GAME_IDS]


def family(game: Game) -> list[Game]:
    """The games that share this one's layout or idea, their parent first."""
    return [get_game(game_id) for game_id in FAMILIES[_MODULES[game.id]]]
