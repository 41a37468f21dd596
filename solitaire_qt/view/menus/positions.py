"""The Game menu's commands for positions, and putting one that has been read on the table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.cards import face_up, is_up
from solitaire_qt.model.errors import InputError

if TYPE_CHECKING:
    from solitaire_qt.controller.positions import Written
    from solitaire_qt.model.position import Position
    from solitaire_qt.model.setting_up.sketch import Sketch
    from solitaire_qt.view.shell.protocol import Shell


class Positions:
    def __init__(self, window: Shell) -> None:
        self._window = window
        self._controller = window.controller

    def add_copy_to(self, menu: QMenu) -> None:
        self._window.commands.add(
            menu,
            "copy-position",
            _("Copy Pos&ition"),
            _("Copy the cards as they lie now, as text that Paste reads"),
            lambda: self.copy(self._controller.position),
            "Ctrl+Shift+P",
        )

    def add_set_up_to(self, menu: QMenu) -> None:
        tip = _("Lay out the cards of a game that you are playing elsewhere, and go on from there")
        self._window.commands.add(menu, "set-up", _("Set &Up Position…"), tip, self._set_up)

    def _set_up(self) -> None:
        from solitaire_qt.view.dialogs.set_up.dialog import SetUpDialog

        dialog = SetUpDialog(self._controller, self._window.theme, self._window.widget)
        dialog.chosen.connect(self._play)
        self._window.open_dialog(dialog)

    def copy(self, position: Position) -> None:
        from solitaire_qt.controller.positions import position_text

        session = self._controller.session
        QGuiApplication.clipboard().setText(position_text(session, position) + "\n")
        hidden = {face_up(card) for pile in position.piles for card in pile if not is_up(card)}
        if session.set_up:
            hidden &= session.guessed  # the player gave the others
        if hidden and not session.won:
            self._controller.note_aid("view-stack")
            text = _("Copied the position. It names the face-down cards, so that counts as an aid.")
        else:
            text = _("Copied the position.")
        self._controller.told.emit(text)

    def open(self, written: Written) -> None:
        """As the game that it names, or the one on the table, or one that the player chooses."""
        from solitaire_qt.controller.positions import find_games

        window = self._window
        try:
            found = find_games(written, self._controller.game, window.preferences.options_for)
        except InputError as error:
            window.notices.tell(sentence(str(error)))
            return
        if not found.doubt:
            self._play(found.sketches[0])
            return
        from solitaire_qt.view.dialogs.which_game import WhichGameDialog

        dialog = WhichGameDialog(found, self._controller.game, window.widget)
        dialog.chosen.connect(self._play)
        window.open_dialog(dialog)

    def _play(self, sketch: Sketch) -> None:
        from solitaire_qt.controller.positions import playable

        try:
            session = playable(sketch).session()
        except InputError as error:
            self._window.notices.tell(sentence(str(error)))
            return
        self._controller.open(session)
        if session.guessed:
            self._controller.told.emit(_("The unknown cards have been filled in at random."))
