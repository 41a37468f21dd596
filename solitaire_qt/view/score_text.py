"""A score as the player reads it, wherever it is shown."""

from PySide6.QtCore import QLocale

from solitaire_qt.model import scoring
from solitaire_qt.model.game import Game


def _locale() -> QLocale:
    # By name, since the system's own locale adds cents whatever precision is asked for.
    name = QLocale().name()
    # The C locale groups no digits, and puts the dollar sign last.
    return QLocale("en_US" if name == "C" else name)


def money(dollars: int) -> str:
    """A loss has a minus sign, where some locales would use an accountant's brackets."""
    locale = _locale()
    sign = locale.negativeSign() if dollars < 0 else ""
    return sign + locale.toCurrencyString(float(abs(dollars)), "$", 0)


def score_text(game: Game, system: str, score: int) -> str:
    """`system` is the name that `scoring.system_name` gives, and that a result stores."""
    return money(score) if scoring.is_money(game, system) else _locale().toString(score)
