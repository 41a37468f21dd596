"""The rules that a definition can name, by the key under which each may stand."""

from importlib import import_module
from pkgutil import iter_modules

from solitaire_qt.model import rules
from solitaire_qt.model.rules.automatic import Automatic
from solitaire_qt.model.rules.base import Gives, Pairs, Rule, Takes
from solitaire_qt.model.rules.dealing import DealStep
from solitaire_qt.model.rules.goals import Goal
from solitaire_qt.model.rules.presence import Presence
from solitaire_qt.model.rules.redeals import Redeal
from solitaire_qt.model.rules.scores import Scoring
from solitaire_qt.model.rules.stock import Turning

_BASES = {
    "deal": DealStep,
    "gives": Gives,
    "takes": Takes,
    "pairs": Pairs,
    "present": Presence,
    "turning": Turning,
    "redeal": Redeal,
    "automatic": Automatic,
    "goal": Goal,
    "scoring": Scoring,
}


def _named_rules() -> list[type[Rule]]:
    """Each class in `model/rules` that has a meaning of its own."""
    return [
        each
        for module in iter_modules(rules.__path__, f"{rules.__name__}.")
        for each in vars(import_module(module.name)).values()
        if isinstance(each, type) and "meaning" in vars(each) and Rule in each.__mro__
    ]


_RULES = sorted(set(_named_rules()), key=lambda rule: rule.tag)
# Not `issubclass`, which is slow for abstract classes, and would delay every start.
VOCABULARY: dict[str, dict[str, type[Rule]]] = {
    key: {rule.tag: rule for rule in _RULES if base in rule.__mro__} for key, base in _BASES.items()
}
# These hold one rule, always in force.
SINGLE = ("present", "turning", "redeal")
