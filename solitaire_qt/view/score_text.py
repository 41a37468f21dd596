"""A score as the player reads it, wherever it is shown."""

from solitaire_qt.controller.numbers import number, number_locale
from solitaire_qt.model import scoring
from solitaire_qt.model.game import Game


def money(dollars: int) -> str:
    """A loss has a minus sign, where some locales would use an accountant's brackets."""
    locale = number_locale()
    sign = locale.negativeSign() if dollars < 0 else ""
    return sign + locale.toCurrencyString(float(abs(dollars)), "$", 0)


def score_text(game: Game, system: str, score: int) -> str:
    """`system` is the name that `scoring.system_name` gives, and that a result stores."""
    return money(score) if scoring.is_money(game, system) else number(score)
