"""The window's language, and the locale of its numbers and dates. Both are chosen at the start."""

import os

from PySide6.QtCore import QLocale

from solitaire_qt import i18n
from solitaire_qt.controller.numbers import number_locale
from solitaire_qt.folders import settings_file
from solitaire_qt.phrases import Numbers
from solitaire_qt.storage.settings import SYSTEM_LANGUAGE, stored_language

__all__ = ["SYSTEM_LANGUAGE", "choose_language", "language_for"]


def language_for(setting: str) -> str:
    """The setting outranks LANGUAGE, which many Linux desktops set for every program."""
    chosen = [] if setting == SYSTEM_LANGUAGE else [setting]
    variable = os.environ.get("LANGUAGE", "").split(":")
    return i18n.best_language([*chosen, *variable, *QLocale.system().uiLanguages()])


def choose_language() -> None:
    setting = stored_language(settings_file())
    i18n.use_language(code := language_for(setting))
    system, spoken = QLocale.system(), QLocale(code).language()
    # Where English only stands in for a language that we lack, the system's dates stay.
    is_wanted = code != i18n.ENGLISH or setting == i18n.ENGLISH
    if is_wanted and system.monthName(1) != QLocale(spoken, system.territory()).monthName(1):
        QLocale.setDefault(QLocale(spoken, system.territory()))
    locale = number_locale()
    Numbers.marks = {ord(","): locale.groupSeparator(), ord("."): locale.decimalPoint()}
