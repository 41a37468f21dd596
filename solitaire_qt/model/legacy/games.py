"""The first release's games as constants: `KLONDIKE`, and each old module's `GAMES`."""

from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game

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


def __getattr__(name: str) -> Game | tuple[Game, ...]:
    if ids := FAMILIES.get(name):
        return tuple(map(get_game, ids))
    if name.isupper() and (game_id := name.lower().replace("_", "-")) in GAME_IDS:
        return get_game(game_id)
    raise AttributeError(name)


def __dir__() -> list[str]:
    return [game_id.upper().replace("-", "_") for ids in FAMILIES.values() for game_id in ids]
