"""This system standing in for macOS: its choices, its names for keys, and no Alt mnemonics."""

import sys
from contextlib import contextmanager
from unittest import mock

from PySide6.QtCore import QTranslator
from PySide6.QtGui import qt_set_sequence_auto_mnemonic

from solitaire_qt.view import platforms


class _KeyNames(QTranslator):
    """Whatever asks Qt for a key's native name gets the Command sign."""

    def isEmpty(self):
        return False

    def translate(self, context, text, disambiguation=None, n=-1):
        return "⌘" if (context, text) == ("QShortcut", "Ctrl") else text


@contextmanager
def as_macos(application):
    names = _KeyNames()
    application.installTranslator(names)
    qt_set_sequence_auto_mnemonic(False)
    try:
        with mock.patch.object(platforms, "SYSTEM", "darwin"):
            yield
    finally:
        qt_set_sequence_auto_mnemonic(sys.platform != "darwin")
        application.removeTranslator(names)
