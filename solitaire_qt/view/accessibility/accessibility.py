"""Joins the keyboard and the screen reader to the window. Each is loaded when first needed."""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _, listed, paragraph, sentence
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.view import letter_keys
from solitaire_qt.view.accessibility.focus import on_focus_change

if TYPE_CHECKING:
    from solitaire_qt.view.accessibility.keyboard import Keyboard
    from solitaire_qt.view.accessibility.narrator import Narrator
    from solitaire_qt.view.shell.protocol import Shell


class Accessibility(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window.widget)
        self.narrator: Narrator | None = None
        self._window = window
        window.table.setAccessibleDescription(_("The arrow keys move between the piles."))
        window.table.key_pressed.connect(self._key_pressed)
        window.adviser.hinted.connect(self._hinted)
        window.table.after_first_frame(self._watch_for_reader)
        window.table.after_first_frame(self._serve_other_layouts)

    def _serve_other_layouts(self) -> None:
        from solitaire_qt.view.accessibility.keyboard_layouts import LatinKeys

        LatinKeys(self)

    def _watch_for_reader(self) -> None:
        window = self._window
        # Qt gives Python no signal when a screen reader arrives, so any sign of life asks.
        for signal in (window.table.touched, window.table.arranged, window.commands.starting):
            signal.connect(self._notice_reader)
        on_focus_change(self._notice_reader)
        self._notice_reader()

    @cached_property
    def keyboard(self) -> Keyboard:
        from solitaire_qt.view.accessibility.keyboard import Keyboard

        keyboard = Keyboard(self._window.table)
        self._window.commands.starting.connect(keyboard.typeahead.forget)
        return keyboard

    def _notice_reader(self) -> None:
        from PySide6.QtGui import QAccessible

        if self.narrator is None and QAccessible.isActive():
            from solitaire_qt.view.accessibility.narrator import Narrator

            self.narrator = Narrator(self._window, self.keyboard)

    def _key_pressed(self, event: QKeyEvent) -> None:
        event.setAccepted(self.keyboard.press(event))

    def _hinted(self, move: Move) -> None:
        """Go to the hinted card, so that Space picks it up."""
        from solitaire_qt.model.checks import size_of
        from solitaire_qt.model.intents import Grab

        board, cursor = self._window.controller.board, self.keyboard.cursor
        size = size_of(board, move) if move.kind is Kind.SHIFT else 1
        cursor.go(cursor.head_of(Grab(board.game.specs[move.source or board.game.stock], size)))

    def add_to(self, menu: QMenu) -> None:
        controller, add = self._window.controller, self._window.commands.add
        add(
            menu,
            "list-moves",
            _("&List the Moves…"),
            _("Show every legal move in words, and play one"),
            self._list_moves,
            letter_keys.LIST_MOVES,
            enabled=lambda: controller.accepts_moves,
        )
        add(
            menu,
            "read-table",
            _("Read the T&able"),
            _("Have a screen reader name every pile and its cards"),
            self._read_table,
            letter_keys.READ_TABLE,
            enabled=lambda: not controller.paused,
        )

    def _read_table(self) -> None:
        from solitaire_qt.model.narration import describe_table

        window = self._window
        figures = listed(filter(None, (label.text() for label in window.status.figures.values())))
        window.status.say(paragraph([describe_table(window.controller.board), sentence(figures)]))

    def _list_moves(self) -> None:
        from solitaire_qt.model.choices import choices, is_idle
        from solitaire_qt.view.accessibility.move_list import MoveList

        window, board = self._window, self._window.controller.board
        if board.free_play:
            window.status.say(_("Free Play allows any move."))
        elif found := sorted(choices(board), key=lambda each: is_idle(board, *each)):
            window.open_dialog(MoveList(window.table, found))
        else:
            window.status.say(_("No card can move."))
