"""Hearing of every move of the keyboard's focus."""

from collections.abc import Callable

from PySide6.QtWidgets import QApplication


def on_focus_change(method: Callable[[], None]) -> None:
    """The connection ends with the QObject whose method it is."""
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    application.focusChanged.connect(method)
