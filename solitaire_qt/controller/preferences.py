"""The settings in force, with a signal for whoever shows them."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from solitaire_qt.folders import config_folder
from solitaire_qt.model.game import Game
from solitaire_qt.model.options import Options
from solitaire_qt.storage.settings import REMEMBERED, Settings, SettingsFile

__all__ = ["Preferences", "Settings"]

_FIRST_PLAYER = 1


class Preferences(QObject):
    changed = Signal(object)  # the set of the names that changed

    def __init__(self, notify: Callable[[str], None]) -> None:
        super().__init__()
        self._file = SettingsFile(config_folder() / "settings.json", notify)
        self.now = self._file.load()
        self.player_id = _FIRST_PLAYER  # whose options for the games are in force

    def change(self, **values: Any) -> None:
        changes = {
            name: value for name, value in values.items() if getattr(self.now, name) != value
        }
        if changes:
            self.now = self.now._replace(**changes)
            self._file.save(changes)
            self.changed.emit(set(changes))

    def restore_defaults(self) -> None:
        defaults = Settings()._asdict()
        self.change(**{name: defaults[name] for name in defaults if name not in REMEMBERED})

    def options_for(self, game: Game) -> dict[str, str]:
        """The options that the player chose for this game, less any that it does not know."""
        known = game.all_options
        stored = self.now.game_options.get(self._key(game), {})
        return game.full_options(
            {name: v for name, v in stored.items() if name in known and v in known[name].values}
        )

    def remember_options(self, game: Game, options: Options) -> None:
        own = self.options_for(game)
        if not options.items() <= own.items():
            self.change(game_options={**self.now.game_options, self._key(game): {**own, **options}})

    def _key(self, game: Game) -> str:
        return game.id if self.player_id == _FIRST_PLAYER else f"{game.id}@{self.player_id}"
