"""The deck and the felt that the settings ask for."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QColor

from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.view.art.deck import BundledDeck, Deck
from solitaire_qt.view.art.felt import Felt

_SETTINGS = {"faces", "four_colour", "back", "colour", "cloth", "high_contrast"}


class Look(QObject):
    changed = Signal()

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self.deck: Deck
        self.felt: Felt
        self._load()
        preferences.changed.connect(self._preferences_changed)

    @property
    def high_contrast(self) -> bool:
        return self._preferences.now.high_contrast

    def _load(self) -> None:
        now = self._preferences.now
        self.deck = BundledDeck(
            now.back, large_print=now.faces == "large", four_colour=now.four_colour
        )
        self.felt = Felt(QColor(now.colour), now.cloth)

    def _preferences_changed(self, names: set[str]) -> None:
        if names & _SETTINGS:
            self._load()
            self.changed.emit()
