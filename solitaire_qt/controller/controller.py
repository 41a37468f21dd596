"""The game on the table: every step, undo and change of deal goes through here."""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import Qt, QTimer, Signal

from solitaire_qt.controller.dealing import Dealing
from solitaire_qt.controller.history import History
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.controller.midnight import Midnight
from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.controller.records import Records
from solitaire_qt.controller.table_state import TableState
from solitaire_qt.controller.timekeeper import Hold, Timekeeper
from solitaire_qt.i18n import _
from solitaire_qt.model import engine
from solitaire_qt.model.daily import Daily, daily_of
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move, set_option
from solitaire_qt.model.names import read_options
from solitaire_qt.model.options import RULES, Options
from solitaire_qt.model.position import Position
from solitaire_qt.model.session import Origin, Session
from solitaire_qt.storage.store import Store

if TYPE_CHECKING:
    from solitaire_qt.controller.loss_judge import LossJudge

_REST_BEFORE_JUDGING_MS = 1500


class Cause(Enum):
    DEAL = auto()  # another session is on the table
    STEP = auto()
    UNDO = auto()
    REDO = auto()
    REPLAY = auto()  # the table shows another moment of the game, which itself is unchanged


class Change(NamedTuple):
    cause: Cause
    before: Position | None = None
    moves: tuple[Move, ...] = ()  # of a step: the player's own, then the conveniences'
    own: int = 0  # how many of them are the player's own


class Controller(TableState):
    changed = Signal(object)  # a Change
    refused = Signal(str)  # an illegal move was tried; why it is illegal
    told = Signal(str)  # something worth saying that is no error
    waiting = Signal(str)  # likewise, but it holds until something else happens
    ticked = Signal()
    pause_changed = Signal(bool)

    def __init__(self, store: Store, preferences: Preferences, request: LaunchRequest) -> None:
        super().__init__()
        self.store = store
        self.records = Records(store)
        self.preferences = preferences
        self._free_play_mentioned = False
        self._undo_was_last = False
        self.timekeeper = Timekeeper(store, preferences, self)
        self.timekeeper.ticked.connect(self.ticked)
        preferences.changed.connect(self._preferences_changed)
        preferences.player_id = store.player_id
        store.set_cumulative(preferences.now.vegas_cumulative)
        self.dealing = Dealing(preferences)
        # Queued, so that it is said after the new deal has cleared the status bar.
        self.dealing.told.connect(self.told, Qt.ConnectionType.QueuedConnection)
        # A rest, so that the next deal's cards have landed before a process starts.
        self._judging = QTimer(self, singleShot=True, interval=_REST_BEFORE_JUDGING_MS)
        self._judging.timeout.connect(lambda: self.loss_judge.judge_next())
        self.midnight = Midnight(self)
        self.session = request.session(store, self.dealing)
        self.history = History(self, self.session)
        preferences.remember_options(self.game, read_options(self.game, request.options))
        self.open(self.session)

    @cached_property
    def loss_judge(self) -> "LossJudge":
        from solitaire_qt.controller.loss_judge import LossJudge

        return LossJudge(self.store, self.dealing.solver, self._judging.start)

    def close(self) -> None:
        self.set_away(True)
        self._judging.stop()
        self.midnight.timer.stop()
        self.dealing.solver.close()
        self.store.close()

    # Deals

    def open(self, session: Session) -> None:
        """Put a session on the table. The one that was there is kept by the store.

        Every route to a deal ends here. Asking for the one on the table is a restart, and no loss.
        """
        if session is not self.session:
            self.store_now()
            session = self._unfinished_attempt(session) or session
        self.timekeeper.follow(None)
        session.absorb_leading_options()
        self.store.recognise(session)
        self.session = session
        if not self.preferences.now.timer:
            session.timed = False
        self.history.open(session)
        self._undo_was_last = False
        self.store.activate(session)
        self._judging.start()
        self._announce(Change(Cause.DEAL))

    def _unfinished_attempt(self, session: Session) -> Session | None:
        """A daily deal that is not on the table is taken up where it was left."""
        daily = daily_of(session.result_id)
        if not daily or daily == self.daily or session.origin is not Origin.DEALT:
            return None
        stored = self.records.unfinished_dailies().get(daily)
        return self.store.reopen(stored) if stored else None

    def play_daily(self, daily: Daily) -> None:
        if not daily.is_future and (daily != self.daily or self.session.won):
            self.open(daily.dealt())

    def back_to_own_game(self) -> None:
        self.open(self.store.in_progress(None) or self.dealing(self.game))

    def deal(self, number: int | None = None, options: Options | None = None) -> None:
        """Deal the same game anew, under the player's own options unless others are given."""
        unasked = self.daily and number is None and options is None
        own = self.store.in_progress(self.game.id) if unasked else None
        if own and self.store.loss_if_left(own):
            self.open(own)  # or it would be lost unseen
            self.told.emit(_("This is your own unfinished game. New Game again gives it up."))
        else:
            self.open(self.dealing(self.game, number, options))

    def restart(self) -> None:
        self.open(self.session.restarted())

    def switch_to(self, game: Game, options: Options | None = None) -> None:
        """Take up that game where it was left, or deal it, with these options changed."""
        if options:
            self.preferences.remember_options(game, options)  # so that a new deal is made for them
        if game.id != self.game.id or self.daily:
            self.open(LaunchRequest(game=game).session(self.store, self.dealing))
        if options:
            self.set_options(options)

    def switch_player(self, name: str) -> None:
        self.timekeeper.follow(None)
        self.store.sync(self.session)
        self.store.switch_player(name)
        self.preferences.player_id = self.store.player_id
        # Assigned first, so that `open` does not store the last player's game for this one.
        self.session = self.store.current() or self.dealing(self.game)
        self.open(self.session)

    # Steps

    def play(
        self, moves: Sequence[Move], *, conveniences: bool = True, shown: bool = False, own: int = 0
    ) -> bool:
        """Make the moves, and the chores that follow them, as one step. False if refused.

        They are `shown` if Show Me makes them. Options set before the first move are no step.
        If only the first few are the player's `own` gesture, the rest are shown and told as chores.
        """
        from solitaire_qt.controller.chores import chores

        before = position = self.session.position
        for move in moves:
            after = engine.apply(self.game, position, move)
            if isinstance(after, Refusal):
                self.refuse(after.reason, offer_free_play=move.kind is not Kind.SET)
                return False
            position = after
        line = list(moves)
        if conveniences:
            line += chores(self.game, position, moves[-1], self.preferences)
        self.timekeeper.catch_up()
        if self.session.move_count == 0 and all(move.kind is Kind.SET for move in line):
            self.session.start_with(dict(position.options))
            self.history.open(self.session)
        else:
            self.session.add_step(line, shown=shown)
            self.history.step_added()
        self._undo_was_last = False
        if self.session.origin is Origin.FILE:
            self._judging.start()  # a move in a file gives up the game that it displaced
        self._announce(Change(Cause.STEP, before, tuple(line), own or len(moves)))
        return True

    def send_all_home(self) -> None:
        from solitaire_qt.model.best_place import all_moves_home

        if not self.accepts_moves:
            return
        if line := all_moves_home(self.board):
            self.play(line, own=1)
        else:
            self.told.emit(_("No card can be sent home now."))

    def set_options(self, options: Options) -> None:
        """Change options; in mid-game, as one step.

        One that decides the cards deals anew. So does any after a win, which it must not rescore.
        """
        changes = {name: value for name, value in options.items() if self.options[name] != value}
        if self.daily and changes.keys() - {RULES.name}:
            self.refused.emit(_("A daily deal has the same options for everyone."))
            return
        is_for_next = self.session.won and changes.keys() - {RULES.name}
        if is_for_next or any(not self.game.option(name).mid_game for name in changes):
            self.deal(options=changes)
        elif changes and not self.play([set_option(*change) for change in changes.items()]):
            return
        self._remember(options)

    def _remember(self, options: Options) -> None:
        """Only the player's own choices: not those of a file, a pasted deal or the day's deal."""
        if options:
            self.preferences.remember_options(self.game, options)
            self._prepare_deal()

    def _prepare_deal(self) -> None:
        self.dealing.prepare(self.game, self.preferences.options_for(self.game))

    def refuse(self, reason: str, *, offer_free_play: bool = True) -> None:
        if offer_free_play and not self._free_play_mentioned and not self.position.free_play:
            self._free_play_mentioned = True
            reason = _("{reason} Free Play allows any move.").format(reason=reason)
        self.refused.emit(reason)

    def undo(self) -> None:
        self.go_to(self.session.cursor - 1)

    def redo(self) -> None:
        self.go_to(self.session.cursor + 1)

    @property
    def can_undo_last_move(self) -> bool:
        return self.can_undo or self._undo_was_last

    def undo_last_move(self) -> None:
        """The Amiga's undo: chosen twice in a row, it takes back the undo."""
        undoing = not self._undo_was_last
        self.go_to(self.session.cursor + (-1 if undoing else 1))
        self._undo_was_last = undoing and self.can_redo

    def back_to_rules(self) -> None:
        """Undo all that Free Play has done since the rules were last on; at most, to the deal."""
        session = self.session
        ruled = (n for n in range(session.cursor, 0, -1) if not session.position_at(n).free_play)
        self.go_to(next(ruled, 0))
        self.set_options({RULES.name: "on"})
        self.told.emit(_("This is the last position under the rules."))

    def go_to(self, cursor: int) -> None:
        """Undo or redo up to a place in the history."""
        session = self.session
        if cursor == session.cursor or not 0 <= cursor <= len(session.steps):
            return
        before, cause = self.position, Cause.UNDO if cursor < session.cursor else Cause.REDO
        if cause is Cause.UNDO and session.started:
            session.aids.add("undo")
        options = self.options
        self.history.go_to(cursor)
        self._undo_was_last = False
        self._announce(Change(cause, before))
        self._remember(dict(self.options.items() - options.items()))

    def _announce(self, change: Change) -> None:
        self.replay_cursor = None
        self.timekeeper.follow(self.session)
        self.set_paused(False)
        self.store.sync(self.session)
        self.changed.emit(change)
        self._prepare_deal()

    def note_aid(self, aid: str) -> None:
        if aid not in self.session.aids:
            self.session.aids.add(aid)
            self.store.sync(self.session)

    def replay(self, cursor: int | None, other: Session | None = None) -> None:
        """Show the game, or another play of it, after so many steps; None returns to the game."""
        if cursor != self.replay_cursor or (cursor is not None and other is not self._replayed):
            before, self.replay_cursor, self._replayed = self.position, cursor, other
            self.timekeeper.hold(Hold.REPLAY, cursor is not None)
            self.set_paused(False)
            self.changed.emit(Change(Cause.REPLAY, before))

    # Time

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.timekeeper.hold(Hold.PAUSE, paused)
            self.pause_changed.emit(paused)

    def set_away(self, away: bool) -> None:
        """The window is minimised, or closed."""
        self.timekeeper.hold(Hold.AWAY, away)
        self.store.sync(self.session)

    def store_now(self) -> None:
        self.timekeeper.catch_up()
        self.store.sync(self.session)

    def _preferences_changed(self, names: set[str]) -> None:
        if "vegas_cumulative" in names:
            self.store.set_cumulative(self.preferences.now.vegas_cumulative, self.session)
        if "deals" in names:
            self._prepare_deal()
