"""A game whose options decide its piles, series or goal has a form for each of their values."""

from dataclasses import replace

from solitaire_qt.model.game import Game
from solitaire_qt.model.options import ByOption, Options
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.goals import AllGoals
from solitaire_qt.model.rules.presence import Counted, is_dealt_to
from solitaire_qt.model.rules.series import Series


class GameForms:
    """Each form has only its own piles, so that nothing else need know of the others."""

    def __init__(self, whole: Game) -> None:
        self._whole = whole
        counts = (spec.present.count for spec in whole.piles if isinstance(spec.present, Counted))
        names = [count.option for count in counts if isinstance(count, ByOption)]
        names += [s.series.condition[0] for s in whole.piles if s.series and s.series.condition]
        goals = whole.goal.goals if isinstance(whole.goal, AllGoals) else ()
        choosing = [goal.condition[0] for goal in goals if goal.condition]
        self._settles_goal = not any(whole.option(name).mid_game for name in choosing)
        self.deciding = tuple(dict.fromkeys(names + choosing * self._settles_goal))
        self._made: dict[tuple[str, ...], Game] = {}

    def under(self, options: Options) -> Game:
        values = tuple(options.get(n) or self._whole.option(n).default for n in self.deciding)
        if values not in self._made:
            self._made[values] = self._form(dict(zip(self.deciding, values, strict=True)))
        return self._made[values]

    def _form(self, options: Options) -> Game:
        whole, goal = self._whole, self._whole.goal
        piles = tuple(_settled(spec, options) for spec in whole.piles if is_dealt_to(spec, options))
        if self._settles_goal:
            parts = tuple(part.changed(condition=None) for part in goal.parts(options))
            goal = parts[0] if len(parts) == 1 else AllGoals(parts)
        form = replace(whole, piles=piles, goal=goal)
        vars(form).update(definition=whole.definition, forms=self)
        return form


def _settled(spec: PileSpec, options: Options) -> PileSpec:
    if isinstance(spec.present, Counted):
        spec = spec._replace(present=None)
    if not (spec.series and spec.series.condition):
        return spec
    (chosen,) = in_force((rule for rule in spec.takes if isinstance(rule, Series)), options)
    series = chosen.changed(condition=None)
    others = (rule for rule in spec.takes if not isinstance(rule, Series))
    return spec._replace(series=series, takes=(series, *others))
