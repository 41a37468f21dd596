"""What the table says when play stops: won, blocked or paused."""

from __future__ import annotations

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from solitaire_qt.controller.controller import Cause, Change
from solitaire_qt.controller.records import clock_text
from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model import engine, scoring
from solitaire_qt.view.theme.icons import icon

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell
    from solitaire_qt.view.table.banner import Banner
    from solitaire_qt.view.table.celebration import Celebration

# Long enough that a player in full flow is never held up by the search for a dead end.
_QUIET_MS = 600


class EndPanels(QObject):
    announced = Signal(str)
    won = Signal()

    def __init__(self, window: Shell) -> None:
        super().__init__(window.widget)
        self.banner: Banner | None = None
        self.celebration: Celebration | None = None
        self._window = window
        self._controller = window.controller
        self._just_won = False
        self._quiet = QTimer(self, singleShot=True)
        self._quiet.timeout.connect(self._judge)
        self._controller.changed.connect(self._position_changed)
        self._controller.pause_changed.connect(self._pause_changed)
        window.table.touched.connect(self._touched)
        window.table.arranged.connect(self._stop_celebrating)
        self._quiet.start(_QUIET_MS)

    def clear(self) -> None:
        self._quiet.stop()
        self._stop_celebrating()
        if self.banner:
            if self.banner.isAncestorOf(self._window.widget.focusWidget()):
                self._window.table.setFocus()
            self.banner.hide()
            self.banner.deleteLater()
            self.banner = None

    def _stop_celebrating(self) -> None:
        if self.celebration:
            self.celebration.stop()
            self.celebration = None

    def _touched(self) -> None:
        self._stop_celebrating()
        if self.banner and self.banner.low:
            self.clear()  # it may hide cards that the player wants to study
        # Later, so that the click that resumes the game does not also play in it.
        if self._controller.paused:
            QTimer.singleShot(0, self, lambda: self._controller.set_paused(False))

    def _position_changed(self, change: Change) -> None:
        self.clear()
        game, won = self._controller.game, self._controller.session.won
        before = change.before if change.cause is Cause.STEP else None
        self._just_won = won and before is not None and not engine.is_won(game, before)
        self._quiet.start(0 if won else _QUIET_MS)

    def _pause_changed(self, paused: bool) -> None:
        self.clear()
        if paused:
            banner = self._show(_("Paused"), _("The clock has stopped."), "pause")
            banner.buttons[0].setText(_("Resume"))
            banner.buttons[0].setIcon(icon("play"))
        else:
            self._quiet.start(_QUIET_MS)

    def _judge(self) -> None:
        controller, table = self._controller, self._window.table
        if controller.replay_cursor is not None or self._window.adviser.showing:
            return
        if table.cards.moving or table.mouse.busy:
            self._quiet.start(100)
        elif controller.session.won:
            self._show_win()
        elif not controller.position.free_play:
            self._window.adviser.look_for_dead_end(self._show_dead_end)

    def _show_win(self) -> None:
        session, table = self._controller.session, self._window.table
        if session.finished_by_show_me:
            text = _("That is not your win. Restart to win the deal yourself.")
            self._show(_("Show Me has finished"), text, "restart", "new", "choose")
            return
        count = session.move_count
        facts = [ngettext("{count} move", "{count} moves", count).format(count=count)]
        if self._controller.preferences.now.timer:
            facts.append(_("time {clock}").format(clock=clock_text(session.seconds)))
        if scoring.system(session.board).shown:
            facts.append(_("score {points}").format(points=session.score()))
        if self._just_won:
            self.won.emit()
            if table.pace:
                from solitaire_qt.view.table.celebration import Celebration

                self.celebration = Celebration(table)
        self._just_won = False
        title, lines = _("You won!"), [" · ".join(facts)]
        if session.used_free_play and self._controller.records.is_unwon_by_the_rules(session):
            title = _("Finished in Free Play")
            lines.append(_("You began by the rules, so leaving it like this is a loss."))
        self._show(title, "\n".join(lines), "new", "choose", "statistics")

    def _show_dead_end(self, title: str) -> None:
        if not (
            self.banner or self._controller.paused or self._controller.replay_cursor is not None
        ):
            self._show(title, "", "undo", "restart", "new", low=True)

    def _show(self, title: str, text: str, *commands: str, low: bool = False) -> Banner:
        from solitaire_qt.view.table.banner import Banner

        actions = [self._window.commands[name] for name in commands]
        self.banner = Banner(self._window.table, title, text, actions, low=low)
        self.announced.emit(f"{title} {text}".strip())
        return self.banner
