"""The games in progress and the results of the chosen player, kept as play goes on."""

import os
import sqlite3
from collections.abc import Callable, Hashable
from functools import partial
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from solitaire_qt.folders import data_folder
from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.daily import ID_PREFIX, daily_of
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.games import is_known
from solitaire_qt.model.session import Moved, Origin, Session
from solitaire_qt.storage import (
    daily_wins,
    definitions,
    identities,
    outcomes,
    players,
    results,
    sessions,
    vegas,
)
from solitaire_qt.storage.database import Database, Work
from solitaire_qt.storage.identities import Ended, Identity
from solitaire_qt.storage.results import Result, Selection, Summary
from solitaire_qt.storage.sessions import RecentGame, Slot, Tracker

__all__ = ["RecentGame", "Store", "Summary"]

T = TypeVar("T")


class Store:
    """No method raises for trouble with the disk: `notify` tells the player, and play goes on."""

    def __init__(self, notify: Callable[[str], None], folder: Path | None = None) -> None:
        self._notify = notify
        self._database = Database(folder or data_folder(), notify)
        self._trackers: WeakKeyDictionary[Session, Tracker] = WeakKeyDictionary()
        # What this copy of the program last had on the table, by player and slot.
        self._positions: dict[tuple[int, Slot], Session] = {}
        self._result_is_due = False  # among the work that is being gathered for a write
        self._cumulative = True
        self._last_loaded: Session | None = None  # one deal asks for its forerunner several times
        self.player_id, self.player = self._database.read(players.last_chosen)
        self._database.read(definitions.recall)

    def close(self) -> None:
        self._database.close()

    # Games

    def current(self) -> Session | None:
        """The game last played."""
        return self._position(None, None)

    def in_progress(self, game_id: str | None) -> Session | None:
        """That game's own position, won or not, or the last played of any. Never a daily deal."""
        return self._position(game_id, False)

    def games_in_progress(self) -> set[str]:
        """The games whose position is started and not won."""
        return {game_id for game_id, unfinished in self._games().items() if unfinished}

    def recent_game_ids(self) -> list[str]:
        """The games that have been on the table, the latest first."""
        return list(self._games())

    def recent(self) -> list[RecentGame]:
        """The games last displaced, the latest first."""
        found = self.read(lambda db: sessions.recent(db, self.player_id))
        return [game for game in found if is_known(game.game_id)]

    def games_left(self, on_table: Session) -> list[RecentGame]:
        """The last that were displaced, or left for another game, the latest first."""
        found = self.read(lambda db: sessions.recent(db, self.player_id, positions=True))
        left = [game for game in found if is_known(game.game_id) and game.id != on_table.id]
        return left[: sessions.RECENT_GAMES]

    def reopen(self, session_id: str) -> Session | None:
        """A stored game, ready for `activate`."""
        try:
            return self.read(lambda db: self._load(db, session_id))
        except InputError as error:
            self._database.write(lambda db: sessions.shelve(db, session_id))
            self._notify(
                sentence(_("A stored game could not be reopened: {why}").format(why=error))
            )
            return None

    def recognise(self, session: Session) -> None:
        """Before `activate`, tie a new deal or a file to earlier play on the same cards.

        It takes on the aids used on them. If they are on the table it is that deal, and no other.
        """
        if session in self._trackers or session.origin not in (Origin.DEALT, Origin.FILE):
            return
        session.aids |= self.read(lambda db: identities.aids_on_cards(db, self.player_id, session))
        self._recognise_daily(session)
        present = self._position(*Slot.of(session))
        if not present or not _same_deal(present, session):
            return
        if Slot.of(session).daily and session.result_id != present.result_id:
            return  # the same cards on another day, years apart
        moved = self._identity(present).moved
        if session.origin is Origin.DEALT and not session.started:
            session.result_id, session.origin = present.result_id, Origin.RESTARTED
            session.aids |= {"restart"} if moved or present.started else set()
        elif moved and session.origin is Origin.FILE and not self._identity(session).moved:
            session.result_id = present.result_id

    def _recognise_daily(self, session: Session) -> None:
        """A file is daily only if it truly is. The number of the daily on the table restarts it."""
        if Slot.of(session).daily:
            daily = daily_of(session.result_id)
            if not daily or daily.is_future or not daily.is_played_in(session):
                session.result_id = session.result_id.replace(ID_PREFIX, "other-", 1)
            elif session.origin is Origin.DEALT and self._identity(session).moved:
                session.aids.add("restart")
        elif session.origin is Origin.DEALT and not session.started:
            table = self.current()
            daily = daily_of(table.result_id) if table else None
            if table and daily and _same_deal(table, session):
                session.result_id = daily.id
                session.start_with(daily.options)

    def activate(self, session: Session) -> None:
        """Make it its game's position. Another deal that the player had moved in is a loss.

        For a file, that loss waits until the player moves in it or deals again.
        """
        player, slot = self.player_id, Slot.of(session)
        displaced = self._positions.get((player, slot))
        stored_id = self.read(lambda db: sessions.position_id(db, player, *slot))
        resumed = stored_id == session.id
        if resumed:
            displaced = None  # if ours was another, a second copy displaced it
        elif stored_id and not displaced:
            displaced = self.reopen(stored_id)
        looking = session.origin is Origin.FILE and not session.moved
        works = [] if resumed or looking else self._giving_up_waiting_games(session)
        if displaced and displaced is not session:
            works += self._leaving(displaced, session, looking)
        if session in self._trackers and self._trackers[session].player != player:
            session.id = os.urandom(16).hex()  # the other player keeps the original
            session.moved = Moved.NOT
            del self._trackers[session]
        self._last_loaded = None
        self._carry_over(session, displaced, resumed)
        self._trackers.setdefault(session, Tracker(player))
        self._positions[player, slot] = session
        self._write(works + self._storing(session, played=True))

    def _carry_over(self, session: Session, displaced: Session | None, resumed: bool) -> None:
        """Give an attempt its deal's aids and, if it is reopened, its deal's longest clock."""
        used = self._identity(session)
        if displaced and displaced.result_id == session.result_id:
            used = used.including(displaced)
        session.aids |= used.aids
        fresh = session.origin is Origin.RESTARTED and session not in self._trackers
        if not (resumed or fresh or used.ended is Ended.WON):
            session.seconds, session.timed = used.seconds, session.timed and used.timed

    def sync(self, session: Session) -> None:
        """Store what has changed, and in the same transaction the result, if it is now won."""
        tracker = self._trackers.get(session)
        if not tracker:
            self.activate(session)
            return
        played = tracker.is_behind(session)
        if played:
            self._positions[tracker.player, Slot.of(session)] = session
        if played or session.seconds != tracker.seconds:
            works = []
            if session.moved and not tracker.has_moved:
                tracker.has_moved = True
                works = self._giving_up_waiting_games(session)
            works += self._storing(session, played)
            self._write(works, key=(tracker, played) if len(works) == 1 else None)

    def _games(self) -> dict[str, bool]:
        found = self.read(lambda db: sessions.unfinished_by_game(db, self.player_id))
        return {game_id: found[game_id] for game_id in found if is_known(game_id)}

    def _position(self, game_id: str | None, daily: bool | None) -> Session | None:
        session_id = self.read(lambda db: sessions.position_id(db, self.player_id, game_id, daily))
        return self.reopen(session_id) if session_id else None

    def _load(self, db: sqlite3.Connection, session_id: str) -> Session | None:
        for (player, _slot), session in self._positions.items():
            is_it = (player, session.id) == (self.player_id, session_id)
            if is_it and self._trackers[session].revision == sessions.revision(db, session_id):
                return session  # spares a replay when the player switches back to a game
        if (last := self._last_loaded) and last.id == session_id:
            tracker = self._trackers[last]
            unchanged = not tracker.is_behind(last) and tracker.seconds == last.seconds
            current = (self.player_id, sessions.revision(db, session_id))
            if unchanged and (tracker.player, tracker.revision) == current:
                return last
        loaded = sessions.load(db, self.player_id, session_id)
        if not loaded:
            return None
        session, self._trackers[session] = loaded
        self._last_loaded = session
        return session

    def _identity(self, session: Session) -> Identity:
        tracker = self._trackers.get(session)
        player = tracker.player if tracker else self.player_id
        stored = self.read(lambda db: identities.find(db, player, session.result_id))
        return stored.including(session)

    def _storing(self, session: Session, played: bool) -> list[Work[None]]:
        tracker, cumulative = self._trackers[session], self._cumulative

        def store(db: sqlite3.Connection) -> None:
            sessions.store(db, session, tracker, played)
            identities.note(db, tracker.player, session)
            if played:
                players.book_vegas(db, tracker.player, session, cumulative)

        works: list[Work[None]] = [store]
        if not tracker.won and outcomes.is_players_win(session):
            works.append(self._recording(session, outcomes.win(session, self._identity(session))))
        return works

    def _leaving(self, session: Session, successor: Session, looking: bool) -> list[Work[None]]:
        tracker = self._trackers[session]
        works = self._storing(session, tracker.is_behind(session))
        if session.result_id == successor.result_id:
            return works
        if loss := outcomes.loss(session, self._identity(session)):
            if looking:
                works.append(lambda db: sessions.set_waiting(db, session.id, True))
            else:
                works.append(self._recording(session, loss))
        return works

    def _giving_up_waiting_games(self, successor: Session) -> list[Work[None]]:
        """The games that waited behind a file are now given up, unless one is taken up again."""
        works: list[Work[None]] = []
        slot = Slot.of(successor)
        for each in self.read(lambda db: sessions.waiting_ids(db, self.player_id, slot)):
            works.append(partial(sessions.set_waiting, session_id=each, waiting=False))
            left = self.reopen(each)
            if left and left.result_id != successor.result_id:
                loss = outcomes.loss(left, self._identity(left))
                works += [self._recording(left, loss)] if loss else []
        return works

    def _recording(self, session: Session, result: Result) -> Work[None]:
        player, cumulative = self._trackers[session].player, self._cumulative
        ended = Ended.WON if result.won and not result.free_play else Ended.UNWON
        final = session.rewound(session.cursor)  # for the work may be run again after an undo
        self._result_is_due = True

        def record(db: sqlite3.Connection) -> None:
            if result.won:
                players.book_vegas(db, player, final, cumulative)
            results.record(db, player, result)
            daily_wins.note(db, player, result)
            identities.note(db, player, final, ended)

        return record

    def _write(self, works: list[Work[None]], key: Hashable = None) -> None:
        player, name = self.player_id, self.player

        def all_at_once(db: sqlite3.Connection) -> None:
            players.add(db, player, name)  # a restored backup may be older than the player
            for work in works:
                work(db)

        durable, self._result_is_due = self._result_is_due, False
        self._database.write(all_at_once, key, durable=durable)

    # Results

    def summary(self, game_id: str | None = None) -> Summary:
        """For one game or all, without Free Play."""
        return self.read(lambda db: results.summary(db, Selection(self.player_id, game_id)))

    def summaries(self) -> dict[str, Summary]:
        """For each game that has a result, without Free Play."""
        return self.read(lambda db: results.summaries(db, Selection(self.player_id)))

    def read(self, work: Work[T]) -> T:
        """Run a query, such as those of `storage.statistics`."""
        return self._database.read(work)

    def write(self, work: Work[None]) -> None:
        """Run a change that is safe to repeat, such as `verdicts.record`."""
        self._database.write(work)

    def reset_statistics(self, game_id: str | None) -> Path:
        """Erase the player's results, and say where the backup is. No backup: InputError."""
        backup, player = self._database.back_up_before_reset(), self.player_id
        self._database.write(lambda db: results.erase(db, player, game_id), durable=True)
        return backup

    def loss_if_left(self, session: Session) -> Result | None:
        return outcomes.loss(session, self._identity(session))

    def is_unwon_by_the_rules(self, session: Session) -> bool:
        """Whether leaving the deal as it stands is a loss by the rules."""
        loss = self.loss_if_left(session)
        return bool(loss and not loss.free_play)

    # The cumulative Vegas balance

    def set_cumulative(self, on: bool, session: Session | None = None) -> None:
        """While it is off the balance is kept, and no deal joins it. `session` joins at once."""
        self._cumulative = on
        if on and session:
            self._write(self._storing(session, played=True))

    def balance_with(self, session: Session) -> int | None:
        """The whole balance, or None if this game is not playing for it."""
        money = vegas.in_force(session.game, dict(session.position.options))
        if not money or vegas.is_only_shown(session):
            return None

        def find(db: sqlite3.Connection) -> int | None:
            booked = vegas.booked(db, self.player_id, session.result_id)
            return None if booked is None else vegas.balance(db, self.player_id)

        return self.read(find)

    def vegas_balance(self, session: Session) -> int:
        """The cumulative balance that is carried into a game, without its own score."""
        return self.read(lambda db: players.carried_balance(db, self.player_id, session.result_id))

    def reset_vegas_balance(self) -> None:
        player = self.player_id
        self._database.write(lambda db: players.reset_vegas(db, player))

    # Players

    def players(self) -> list[str]:
        names = self.read(players.names) | {self.player_id: self.player}
        return sorted(names.values(), key=str.casefold)

    def switch_player(self, name: str) -> None:
        """Creates the player if new. Raises InputError for a name that cannot be one."""
        name = players.checked_name(name)
        self.player_id, self.player = self._find(name) or (_new_player_id(), name)
        player = self.player_id
        self._write([lambda db: players.choose(db, player)])

    def add_player(self, name: str) -> None:
        """Raises InputError if the name is taken or cannot be one."""
        name, player = players.checked_name(name), _new_player_id()
        if self._find(name):
            raise _name_taken(name)
        self._write([lambda db: players.add(db, player, name)])

    def rename_player(self, old: str, new: str) -> None:
        """Raises InputError if the new name is taken or cannot be one."""
        new = players.checked_name(new)
        renamed, namesake = self._find(old), self._find(new)
        if not renamed:
            raise InputError(_("There is no player called {name}.").format(name=quoted(old)))
        if namesake and namesake != renamed:
            raise _name_taken(new)
        if renamed[0] == self.player_id:
            self.player = new
        self._write([lambda db: players.rename(db, renamed[0], new)])

    def _find(self, name: str) -> tuple[int, str] | None:
        known = self.read(players.names) | {self.player_id: self.player}
        return next((each for each in known.items() if each[1].casefold() == name.casefold()), None)


def _same_deal(one: Session, other: Session) -> bool:
    """The same cards, and the same value of each option that cannot change in mid-game."""
    fixed = [name for name, option in one.game.all_options.items() if not option.mid_game]
    return (one.deal, one.pack, one.set_up) == (other.deal, other.pack, other.set_up) and all(
        one.start_options[name] == other.start_options[name] for name in fixed
    )


def _name_taken(name: str) -> InputError:
    return InputError(_("There is already a player called {name}.").format(name=quoted(name)))


def _new_player_id() -> int:
    """Random, so that it can be chosen while the database is out of reach."""
    return int.from_bytes(os.urandom(5)) + 2
