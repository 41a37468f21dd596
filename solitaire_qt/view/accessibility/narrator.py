"""Decides what a screen reader should hear of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Qt

from solitaire_qt.controller.controller import Cause, Change
from solitaire_qt.i18n import _, listed, paragraph, sentence
from solitaire_qt.model import narration
from solitaire_qt.model.board import Board
from solitaire_qt.model.moves import Move
from solitaire_qt.solver.protocol import UNKNOWN, UNWINNABLE, WINNABLE
from solitaire_qt.view.accessibility.announcer import Announcer
from solitaire_qt.view.accessibility.keyboard import Keyboard

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell

_VERDICTS = {
    WINNABLE: _("The game can be won."),
    UNWINNABLE: _("The game can no longer be won."),
    UNKNOWN: _("Whether the game can be won is not known."),
}


class Narrator(QObject):
    def __init__(self, window: Shell, keyboard: Keyboard) -> None:
        super().__init__(window.widget)
        self.announcer = Announcer(window.table, keyboard)
        self._window = window
        self._controller = controller = window.controller
        self._free_play = controller.position.free_play
        self._selected = False
        self._notice = ""
        window.status.said.connect(self._said)
        window.mode_notice.said.connect(self.announcer.mention)
        # Queued, so that the banner is complete.
        window.end_panels.announced.connect(self._ended, Qt.ConnectionType.QueuedConnection)
        window.adviser.verdict_changed.connect(self._verdict_changed)
        window.adviser.reviewed.connect(self._reviewed)
        window.selection.changed.connect(self._selection_changed)
        controller.changed.connect(self._position_changed)
        controller.pause_changed.connect(self._pause_changed)

    def _said(self, text: str) -> None:
        # While a win is played out, the same notice comes with every move.
        if not (self._window.adviser.showing and text == self._notice):
            self.announcer.say(text)
        self._notice = text

    def _position_changed(self, change: Change) -> None:
        controller, say = self._controller, self.announcer.say
        board, session = controller.board, controller.session
        if change.before is None and session.set_up:
            say(_("{game}, from a position that was set up.").format(game=session.game.name))
        elif change.before is None:
            say(_("{game}, deal {number}.").format(game=session.game.name, number=session.deal))
        elif change.cause is Cause.STEP:
            say(narration.describe_step(Board(board.game, change.before), change.moves, change.own))
        elif change.cause is Cause.REPLAY:
            say(self._replayed())
        else:
            say(_("Undone.") if change.cause is Cause.UNDO else _("Redone."))
            say(paragraph(narration.changes(Board(board.game, change.before), board)))
        if board.free_play != self._free_play:
            self._free_play = board.free_play
            say(_("The rules are off.") if board.free_play else _("The rules are on."))

    def _replayed(self) -> str:
        session, cursor = self._controller.on_view, self._controller.replay_cursor
        if cursor is None:
            return _("Back in the game.")
        if cursor == 0:
            return _("The cards as they were dealt.")
        before = Board(session.game, session.position_at(cursor - 1))
        return narration.describe_step(before, session.steps[cursor - 1].moves, 1)

    def _selection_changed(self) -> None:
        selection, board = self._window.selection, self._controller.board
        if selection.held and selection.selected:
            targets = (spec.title for spec in board.specs() if spec.name in selection.drops)
            if board.free_play:
                text = _("Holding {cards}.")
            elif selection.drops:
                text = _("Holding {cards}, for {piles}.")
            else:
                text = _("Holding {cards}, which no pile takes.")
            cards = narration.describe_held(board, selection.held)
            speak = self.announcer.say if selection.prompted else self.announcer.mention
            speak(text.format(cards=cards, piles=listed(targets)))
        elif self._selected:
            self.announcer.mention(_("Put back."))
        self._selected = selection.selected

    def _pause_changed(self, paused: bool) -> None:
        if not paused:
            self.announcer.mention(_("The game goes on."))

    def _verdict_changed(self) -> None:
        adviser = self._window.adviser
        self.announcer.add(adviser.hedged(_VERDICTS.get(adviser.verdict or "", "")))

    def _reviewed(self, cursor: int, keep: Move | None) -> None:
        if keep:
            move = narration.describe_move(self._controller.board, [keep])
            self.announcer.add(_("The marked move: {move}").format(move=move))

    def _ended(self) -> None:
        if (banner := self._window.end_panels.banner) is None:
            return
        for words in filter(None, (banner.title, banner.text)):
            self.announcer.say(sentence(words))
        buttons = listed(button.text() for button in banner.buttons)
        self.announcer.say(_("Tab leads to: {buttons}.").format(buttons=buttons))
