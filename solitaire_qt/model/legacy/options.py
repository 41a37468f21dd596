"""The options that the first release kept as constants."""

from solitaire_qt.model.games import get_game

_KLONDIKE = get_game("klondike")
DRAW, PASSES, RUNS, TAKE_BACK, FLIP, SCORING = map(
    _KLONDIKE.option, ("draw", "passes", "runs", "take_back", "flip", "scoring")
)
SUIT_COUNT = get_game("spider").option("suits")
AMIGA_RULES = _KLONDIKE.presets[0].options
