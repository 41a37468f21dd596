"""All that a player has used on a deal, over every attempt that shares its `result_id`."""

import sqlite3
from enum import IntEnum
from typing import NamedTuple

from solitaire_qt.model.session import Moved, Session
from solitaire_qt.storage.notation import format_pack


class Ended(IntEnum):
    """The database stores these numbers. They outlast a reset of the statistics."""

    NOT = 0
    UNWON = 1  # it has a result, which is no win by the rules
    WON = 2


class Identity(NamedTuple):
    aids: frozenset[str] = frozenset()
    seconds: float = 0.0  # the longest clock of any attempt
    timed: bool = True
    moved: Moved = Moved.NOT
    ended: Ended = Ended.NOT
    settings: frozenset[tuple[str, str]] = frozenset()  # each that a move by the rules had

    def including(self, session: Session) -> "Identity":
        return self._replace(
            aids=self.aids | session.aids,
            seconds=max(self.seconds, session.seconds),
            timed=self.timed and (session.timed or not session.started),
            moved=max(self.moved, session.moved),
            settings=self.settings | session.settings_played,
        )


UNUSED = Identity()


def find(db: sqlite3.Connection, player: int, result_id: str) -> Identity:
    # SQLite does not enforce types, so a spoiled value is read as none.
    found = db.execute(
        """SELECT CAST(aids AS TEXT), CASE WHEN seconds BETWEEN 0 AND 1e9 THEN seconds ELSE 0 END,
        timed, CASE WHEN moved IN (1, 2) THEN moved ELSE 0 END,
        CASE WHEN ended IN (1, 2) THEN ended ELSE 0 END, CAST(settings AS TEXT)
        FROM identities WHERE player = ? AND result_id = ?""",
        [player, result_id],
    ).fetchone()
    if not found:
        return UNUSED
    aids, seconds, timed, moved, ended, settings = found
    had = frozenset(word.partition("=")[::2] for word in settings.split())
    return Identity(_words(aids), seconds, bool(timed), Moved(moved), Ended(ended), had)


def aids_on_cards(db: sqlite3.Connection, player: int, session: Session) -> frozenset[str]:
    """The aids of every game that the player has had with these cards."""
    found = db.execute(
        """SELECT group_concat(aids, ' ') FROM identities
        WHERE player = ? AND game = ? AND deal = ? AND coalesce(pack = ?, true)""",
        [player, session.game.id, session.deal, format_pack(session.pack)],
    )
    return _words(found.fetchone()[0])


def _words(text: str | None) -> frozenset[str]:
    return frozenset(word for word in (text or "").split() if word.replace("-", "").isalnum())


def note(db: sqlite3.Connection, player: int, session: Session, ended: Ended = Ended.NOT) -> None:
    """Add what this attempt has used. A deal that was only looked at gets no row."""
    before = find(db, player, session.result_id)
    now = before.including(session)._replace(ended=max(before.ended, ended))
    if now == before:
        return
    db.execute(
        """INSERT INTO identities
        (player, result_id, game, deal, pack, aids, seconds, timed, moved, ended, settings)
        VALUES (:player, :result_id, :game, :deal, :pack, :aids, :seconds, :timed, :moved, :ended,
        :settings) ON CONFLICT (player, result_id) DO UPDATE SET aids = :aids, seconds = :seconds,
        timed = :timed, moved = :moved, ended = :ended, settings = :settings""",
        now._asdict()
        | {
            "aids": " ".join(sorted(now.aids)),
            "settings": " ".join(sorted(map("=".join, now.settings))),
            "player": player,
            "result_id": session.result_id,
            "game": session.game.id,
            "deal": session.deal,
            "pack": format_pack(session.pack),
        },
    )
