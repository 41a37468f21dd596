"""The Solver menu, the verdict in the status bar, and hints as the table shows them."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from solitaire_qt.controller.adviser import THINKING, WON
from solitaire_qt.controller.dealing import DEAL_CHOICES
from solitaire_qt.i18n import _, pgettext
from solitaire_qt.model.moves import Move
from solitaire_qt.solver.protocol import UNKNOWN, UNWINNABLE, WINNABLE
from solitaire_qt.view import letter_keys
from solitaire_qt.view.menus.moves import show_replay
from solitaire_qt.view.menus.options import add_switch
from solitaire_qt.view.theme.icons import lamp

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell

_VERDICTS = {
    None: _("Can I still win?"),
    THINKING: _("Thinking…"),
    WINNABLE: _("Winnable"),
    WON: _("Won"),
    UNWINNABLE: pgettext("the solver's verdict", "Lost"),
    UNKNOWN: _("Not yet known"),
}
_GUESSES = _VERDICTS | {WINNABLE: _("Winnable (a guess)"), UNWINNABLE: _("Lost (a guess)")}
_LAMPS = {THINKING: "#9a9a9a", WINNABLE: "#22a04a", UNWINNABLE: "#e0392d", UNKNOWN: "#e0921a"}
_LAMPS[WON] = _LAMPS[WINNABLE]


class Advice(QObject):
    def __init__(self, window: Shell) -> None:
        super().__init__(window.widget)
        self._window = window
        self._adviser = adviser = window.adviser
        self._tips: dict[str, str] = {}
        menu = window.menuBar().addMenu(_("&Solver"))
        tip = _("Show a good move, and say what it achieves")
        self._add(menu, "hint", _("&Hint"), tip, adviser.hint, letter_keys.HINT, icon="hint")
        tip = _("A verdict after every move. The solver sees the face-down cards")
        self._add(
            menu,
            "verdict",
            _("&Can I Still Win?"),
            tip,
            self._toggle_verdict,
            letter_keys.VERDICT,
            checked=lambda: bool(adviser.verdict),
        )
        tip = _("Undo as far as needed, in steps that Redo brings back")
        self._add(
            menu,
            "back",
            _("&Back to the Last Winnable Position"),
            tip,
            adviser.back_to_winnable,
            "Ctrl+B",
        )
        self._add(
            menu,
            "show",
            _("&Show Me"),
            _("Watch a short win being played; any touch stops it"),
            adviser.show_win,
            "Ctrl+Shift+W",
        )
        tip = _("Find the move that lost the game, and one that would have kept it")
        self._add(menu, "review", _("&Review"), tip, adviser.review, "Ctrl+Shift+B")
        menu.addSeparator()
        tip = _("Let hints see the face-down cards, and follow a winning line")
        add_switch(window, menu, "hints_peek", _("Hints May &Peek"), tip)
        self._add_deals(menu.addMenu(_("&New Deals")))

        self.button = window.status.verdict
        self.button.clicked.connect(window.commands["verdict"].trigger)

        window.commands.on_refresh(self._show_state)
        window.commands.starting.connect(adviser.stop)
        window.table.touched.connect(adviser.stop)
        adviser.verdict_changed.connect(self._verdict_changed)
        adviser.hinted.connect(self._show_hint)
        adviser.marked_again.connect(self._show_hint)
        adviser.reviewed.connect(self._show_review)
        adviser.par_wanted.connect(lambda par: show_replay(window, 0, other=par))

    def _add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        tip: str,
        run: Callable[[], None],
        key: str,
        icon: str = "",
        checked: Callable[[], bool] | None = None,
    ) -> None:
        self._tips[name] = tip
        self._window.commands.add(
            menu,
            name,
            text,
            tip,
            run,
            key,
            icon=icon,
            checked=checked,
            enabled=lambda: not self._adviser.obstacle,
        )

    def _add_deals(self, menu: QMenu) -> None:
        preferences, group = self._window.preferences, QActionGroup(menu)
        tip = _("Let New Game deal only games that the solver has won")
        menu.menuAction().setStatusTip(tip)

        def add(value: str, text: str) -> None:
            action = self._window.commands.add(
                menu,
                f"deals={value}",
                text,
                tip,
                lambda: preferences.change(deals=value),
                checked=lambda: preferences.now.deals == value,
            )
            group.addAction(action)

        for value, text in DEAL_CHOICES.items():
            add(value, text)

    def _toggle_verdict(self) -> None:
        self._adviser.watch(not self._adviser.verdict)
        if self._adviser.verdict:
            self._window.status.say(
                _("The verdict is a guess: the unknown cards were filled in at random.")
                if self._window.controller.session.guessed
                else _("The verdict sees the face-down cards. Choose it again to turn it off.")
            )

    def _verdict_changed(self) -> None:
        verdict = self._adviser.verdict
        self.button.setIcon(lamp(_LAMPS.get(verdict or "")))
        self._show_state()

    def _show_state(self) -> None:
        obstacle, commands = self._adviser.obstacle, self._window.commands
        for name, tip in self._tips.items():
            commands[name].setStatusTip(obstacle or tip)
        free_play = self._window.controller.free_play
        words = _GUESSES if self._window.controller.session.guessed else _VERDICTS
        self.button.setText(words[None if free_play else self._adviser.verdict])
        self.button.setStatusTip(commands["verdict"].statusTip())
        self.button.setEnabled(not obstacle)

    def _show_hint(self, move: Move | None, text: str) -> None:
        self._window.table.point_out(move)
        self._window.status.say(text, lasting=True)

    def _show_review(self, cursor: int, keep: Move | None) -> None:
        show_replay(self._window, cursor, marked=cursor + 1)
        self._window.table.point_out(keep)
