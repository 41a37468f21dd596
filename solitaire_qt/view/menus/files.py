"""The Game menu's commands for files and the clipboard."""

from __future__ import annotations

import os
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.session import Session
from solitaire_qt.view.labels import literal
from solitaire_qt.view.menus.positions import Positions

if TYPE_CHECKING:
    from PySide6.QtCore import QMimeData

    from solitaire_qt.controller.saves import Opened
    from solitaire_qt.view.shell.protocol import Shell

_RECENT_FILES = 8


class Files:
    def __init__(self, window: Shell) -> None:
        self._window = window
        self._controller = window.controller
        self.positions = Positions(window)
        self._last: tuple[str, str] | None = None  # the result id of a game, and its file

    def add_to(self, menu: QMenu) -> None:
        add = self._window.commands.add
        tip = _("Open a saved game, a position or a game's definition")
        add(menu, "open", _("&Open…"), tip, self._open, "Ctrl+O")
        recent = menu.addMenu(_("Recent &Files"))
        recent.menuAction().setStatusTip(_("Open a file that you used lately"))
        recent.aboutToShow.connect(lambda: self._list_recent(recent))
        tip = _("Write this game, with all of its moves, to a file")
        add(menu, "save", _("&Save"), tip, self._save, "Ctrl+S")
        add(
            menu,
            "save-as",
            _("Sa&ve As…"),
            _("Write this game to another file"),
            self._save_as,
            "Ctrl+Shift+S",
        )
        tip = _("Copy a line of text with which anyone can play this deal")
        add(menu, "copy", _("&Copy Deal"), tip, self._copy, "Ctrl+Shift+C")
        self.positions.add_copy_to(menu)
        tip = _("Play the deal or the position that you have copied")
        add(menu, "paste", _("&Paste Deal or Position"), tip, self._paste, "Ctrl+Shift+V")
        self.positions.add_set_up_to(menu)

    def open_path(self, path: str) -> None:
        from solitaire_qt.controller.saves import read_file

        self._take(lambda: read_file(path), path)

    def open_data(self, data: QMimeData | None) -> None:
        """What was pasted or dropped: a file, or else text."""
        from solitaire_qt.controller.saves import read_text

        urls = data.urls() if data else []
        if paths := [url.toLocalFile() for url in urls if url.isLocalFile()]:
            self.open_path(paths[0])
        else:
            self._take(lambda: read_text(data.text() if data else "", self._controller.session))

    def _take(self, read: Callable[[], Opened], path: str = "") -> None:
        try:
            opened = read()
        except InputError as error:
            self._window.notices.tell(sentence(str(error)))
            return
        if isinstance(opened, Session):
            self._controller.open(opened)
            if path:
                self.remember(path)
        elif isinstance(opened, Game):
            self._controller.switch_to(opened)
            self.add_own_game(opened)
        else:
            self.positions.open(opened)  # not remembered, or Save would write over the file

    def add_own_game(self, game: Game) -> None:
        from solitaire_qt.controller import own_games

        try:
            if own_games.add(game):
                text = _("{game} is now among your games in Choose Game.")
                self._controller.told.emit(text.format(game=game.name))
        except InputError as error:
            self._window.notices.tell(sentence(str(error)))

    def remember(self, path: str) -> None:
        """The game on the table belongs to this file."""
        path, preferences = os.path.abspath(path), self._window.preferences
        self._last = (self._controller.session.result_id, path)
        others = (each for each in preferences.now.recent_files if each != path)
        preferences.change(recent_files=(path, *others)[:_RECENT_FILES])

    def _list_recent(self, menu: QMenu) -> None:
        menu.clear()
        for path in self._window.preferences.now.recent_files:
            name = " ".join(literal(os.path.basename(path)).split())
            menu.addAction(name, partial(self.open_path, path)).setStatusTip(path)
        if menu.isEmpty():
            menu.addAction(_("None yet")).setEnabled(False)

    def _open(self) -> None:
        self._ask(_("Open a Game or a Position"), self.open_path)

    def _save(self) -> None:
        if self._last and self._last[0] == self._controller.session.result_id:
            self._write(self._last[1])
        else:
            self._save_as()

    def _save_as(self) -> None:
        session = self._controller.session
        name = f"{session.game.plain_id}-{session.deal or 'position'}.solitaire"
        self._ask(_("Save the Game"), self._write, name)

    def _ask(self, title: str, chosen: Callable[[str], None], name: str = "") -> None:
        """With a `name` to suggest, the file is to be written."""
        from solitaire_qt.view.dialogs.file_dialog import file_dialog

        recent = self._window.preferences.now.recent_files
        folder = os.path.dirname(recent[0]) if recent else ""
        kinds = _("Saved games") + " (*.solitaire)"
        if not name:
            kinds = _("Games and positions") + " (*.solitaire *.toml *.txt *.json *.board)"
        dialog = file_dialog(self._window.widget, title, kinds, name, folder)
        dialog.fileSelected.connect(chosen)
        self._window.open_dialog(dialog)

    def _write(self, path: str) -> None:
        from solitaire_qt.controller.saves import write_save

        self._controller.store_now()
        try:
            write_save(path, self._controller.session)
        except InputError as error:
            self._window.notices.tell(sentence(str(error)))
        else:
            self.remember(path)
            self._controller.told.emit(_("Saved as {name}.").format(name=os.path.basename(path)))

    def _copy(self) -> None:
        from solitaire_qt.controller.saves import deal_line

        # As a restart would deal it: with the options now in force.
        start = self._controller.session.restarted()
        if start.set_up:
            self.positions.copy(start.position)
            return
        line = deal_line(start)
        QGuiApplication.clipboard().setText(line)
        self._controller.told.emit(_("Copied: {line}").format(line=line))

    def _paste(self) -> None:
        self.open_data(QGuiApplication.clipboard().mimeData())
