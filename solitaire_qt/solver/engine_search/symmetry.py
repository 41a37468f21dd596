"""Which piles may change places without changing the game."""

from collections.abc import Iterator

from solitaire_qt.model.game import Game
from solitaire_qt.model.rules import arriving, automatic, building, goals, leaving, redeals, stock
from solitaire_qt.model.rules.series import Series
from solitaire_qt.model.values import Value
from solitaire_qt.solver.shuffles import NoRedeal

# They tell piles apart only by their cards, their roles, and the names in their own settings.
_BLIND_TO_ORDER: set[type] = {
    *(leaving.TopCard, leaving.Runs, leaving.AnyLoad, leaving.TopOrAllFaceUp),
    *(building.Build, building.OneWay, Series),
    *(arriving.Holds, arriving.NotOnto, arriving.Only, arriving.Space, arriving.Outranked),
    *(stock.ToWaste, stock.ToPiles, redeals.TurnWaste, NoRedeal, automatic.TurnUp),
    *(goals.CompleteFoundations, goals.Clear, goals.SuitColumns),
}


def like_piles(game: Game) -> list[list[int]]:
    """Groups of places among the game's piles. There are none unless every rule is known."""
    rules = game.all_rules()
    if not _BLIND_TO_ORDER.issuperset(map(type, rules)):
        return []
    named = {game.stock, game.waste, *_texts(tuple(rules))}
    named.update(name for spec in game.piles for name in spec.covered_by)
    groups: dict[object, list[int]] = {}
    for place, spec in enumerate(game.piles):
        if spec.name not in named:
            groups.setdefault(spec._replace(name="", at=(0, 0)), []).append(place)
    return [places for places in groups.values() if len(places) > 1]


def _texts(setting: object) -> Iterator[str]:
    if isinstance(setting, Value):
        setting = tuple(getattr(setting, name) for name in setting.settings)
    if isinstance(setting, str):
        yield setting
    elif isinstance(setting, tuple):
        for each in setting:
            yield from _texts(each)
