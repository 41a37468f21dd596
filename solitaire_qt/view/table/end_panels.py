"""What the table says when play stops: won, blocked or paused."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtGui import QAction

from solitaire_qt.controller import loss_judge
from solitaire_qt.controller.controller import Cause, Change
from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.timekeeper import Hold
from solitaire_qt.i18n import _, paragraph, pgettext
from solitaire_qt.model import engine
from solitaire_qt.model.daily import deals_of
from solitaire_qt.solver.protocol import WINNABLE
from solitaire_qt.view.theme.icons import icon

if TYPE_CHECKING:
    from solitaire_qt.model.session import Session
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
        self._quiet.timeout.connect(self._look_for_end)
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
            actions = self._commands("pause")
            labels = {actions[0]: _("Resume")}
            banner = self._show(_("Paused"), _("The clock has stopped."), actions, labels=labels)
            banner.buttons[0].setIcon(icon("play"))
        else:
            self._quiet.start(_QUIET_MS)

    def _look_for_end(self) -> None:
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
        controller, session = self._controller, self._controller.session
        if session.finished_by_show_me:
            text = _("That is not your win. Restart to win the deal yourself.")
            onward = ("calendar", "own-game") if controller.daily else ("new", "choose")
            self._show(_("Show Me has finished"), text, self._commands("restart", *onward))
            return
        if self._just_won:
            self.won.emit()
            if self._window.table.pace:
                from solitaire_qt.view.table.celebration import Celebration

                self.celebration = Celebration(self._window.table)
        self._just_won = False
        from solitaire_qt.view.table.end_wording import describe_win

        has_par = self._window.adviser.has_par
        win = describe_win(controller, with_par=has_par)
        watch = QAction(icon("replay"), _("Watch Par"), enabled=False)
        watch.setStatusTip(_("Replay the shortest win that the solver found for this deal"))
        banner = self._show(
            win.title,
            win.text,
            self._after_win() + [watch] * has_par,
            subtitle=win.subtitle,
            emblem="" if session.used_free_play else "trophy",
            figures=win.figures,
        )
        if has_par:
            self._window.adviser.look_for_par(partial(self._show_par, banner, watch))

    def _show_par(self, banner: Banner, watch: QAction, par: Session | None) -> None:
        from solitaire_qt.view.table.end_wording import PAR

        if banner is self.banner:
            banner.set_value(PAR, number(par.move_count if par else None))
            if par:
                watch.setEnabled(True)
                watch.triggered.connect(lambda: self._window.adviser.par_wanted.emit(par))

    def _after_win(self) -> list[QAction]:
        controller, daily = self._controller, self._controller.daily
        if not daily:
            return self._commands("new", "choose", "statistics")
        actions = self._commands("calendar", "copy-result", "own-game")
        won = controller.records.daily_wins().late
        if left := [each for each in deals_of(daily.day) if each != daily and each not in won]:
            onward = QAction(icon("next"), _("Next: {game}").format(game=left[0].game.name))
            onward.triggered.connect(lambda: controller.play_daily(left[0]))
            actions.insert(0, onward)
        return actions

    def _show_dead_end(self, cause: str) -> None:
        controller = self._controller
        controller.timekeeper.hold(Hold.DEAD_END)
        if self.banner or controller.paused or controller.replay_cursor is not None:
            return
        from solitaire_qt.view.table.end_wording import dead_end_cost

        text = paragraph([self._window.adviser.hedged(cause), dead_end_cost(controller)]).strip()
        if controller.daily:
            actions = self._commands("undo", "restart", "own-game", "review")
        else:
            ask = QAction(_("Was It Winnable?"))
            ask.setStatusTip(_("Ask the solver whether this deal could have been won at all"))
            ask.triggered.connect(self._judge_deal)
            actions = [*self._commands("undo", "restart", "new"), ask, *self._commands("review")]
        # Translators: it must not read as a dialog's Cancel.
        labels = {actions[0]: pgettext("a button at a dead end", "Undo")}
        self._show(_("No more moves"), text, actions, low=True, labels=labels)
        if not controller.daily:
            # So that Review answers in the panel too, and its warning of a loss is put right.
            self._window.adviser.never_winnable.connect(ask.trigger)

    def _judge_deal(self) -> None:
        from solitaire_qt.view.table.end_wording import dead_end_cost, verdict_on_deal

        controller, banner = self._controller, self.banner

        def say(text: str) -> None:
            if banner and banner is self.banner:
                banner.set_text(text)
                self.announced.emit(text)

        def done(verdict: str) -> None:
            if verdict == WINNABLE and banner is self.banner:
                controller.note_aid("solver")  # it would help a player who goes on
            answer = self._window.adviser.hedged(verdict_on_deal(verdict))
            say(paragraph([answer, dead_end_cost(controller, verdict)]))

        say(_("Thinking, for up to {seconds} seconds…").format(seconds=round(loss_judge.SECONDS)))
        controller.loss_judge.judge(controller.session, done)

    def _commands(self, *names: str) -> list[QAction]:
        return [self._window.commands[name] for name in names]

    def _show(self, title: str, text: str, actions: list[QAction], **looks: Any) -> Banner:
        from solitaire_qt.view.table.banner import Banner

        self.banner = Banner(self._window.table, title, text, actions, **looks)
        for action in actions:
            if not action.parent():
                action.setParent(self.banner)
        self.announced.emit(paragraph([title, self.banner.text]).strip())
        return self.banner
