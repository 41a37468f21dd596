"""Counts as the player's locale writes them. A deal's number is a name, and is not grouped."""

from PySide6.QtCore import QLocale

from solitaire_qt.phrases import Numeral

NOTHING = "–"


def number_locale() -> QLocale:
    # By name, since the system's own locale adds cents whatever precision is asked for.
    name = QLocale().name()
    # The C locale groups no digits, and puts the dollar sign last.
    return QLocale("en_US" if name == "C" else name)


def number(value: int | None) -> str:
    if value is None:
        return NOTHING
    written = Numeral(number_locale().toString(value))
    written.value = value
    return written
