"""The cumulative Vegas balance: what a deal is worth to it, and the booking of that."""

import sqlite3

from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.options import Options
from solitaire_qt.model.rules.scores import Wager
from solitaire_qt.model.session import Session


def in_force(game: Game, options: Options) -> bool:
    """Whether the score is money, played for a stake."""
    return isinstance(game.scoring_under(options), Wager)


def stake(game: Game) -> int:
    return next((each.stake for each in game.all_scoring if isinstance(each, Wager)), 0)


def _earning_steps(session: Session) -> int | None:
    """How many steps it has been in force for without a break. None if not at the first move.

    A position that was set up has no stake, and earns nothing.
    """
    game, options = session.game, session.opening_options()
    if session.set_up or not in_force(game, options):
        return None
    begun = False
    for index, step in enumerate(session.steps[: session.cursor]):
        for move in step.moves:
            if move.kind is not Kind.SET:
                begun = True
            elif begun:
                options.update([move.setting])
                if not in_force(game, options):
                    return index
    return session.cursor


def is_only_shown(session: Session) -> bool:
    """Whether the score is money, but books nothing and sets no best."""
    money = in_force(session.game, dict(session.position.options))
    return money and _earning_steps(session) != session.cursor


def worth(session: Session) -> int | None:
    """This attempt's earnings less the stake. None if it was not begun for a stake."""
    steps = _earning_steps(session)
    if steps is None:
        return None
    own = session.rewound(steps).own_part()
    if session.used_free_play or not in_force(own.game, dict(own.position.options)):
        return -stake(session.game)
    return engine.score(session.game, own.position)


def balance(db: sqlite3.Connection, player: int) -> int:
    query = "SELECT CAST(total(vegas) AS INTEGER) FROM players WHERE id = ?"
    return int(db.execute(query, [player]).fetchone()[0])


def booked(db: sqlite3.Connection, player: int, result_id: str) -> int | None:
    """A deal's part in the balance. None if it has not been charged its stake."""
    query = """SELECT CAST(score AS INTEGER) FROM vegas
        WHERE player = ? AND result_id = ? AND score BETWEEN -1e9 AND 1e9"""
    found = db.execute(query, [player, result_id]).fetchone()
    return int(found[0]) if found else None


def book(db: sqlite3.Connection, player: int, result_id: str, amount: int) -> None:
    """Make this the deal's part in the balance, whatever was booked before."""
    before = booked(db, player, result_id)
    if amount != before:
        db.execute("REPLACE INTO vegas VALUES (?, ?, ?)", [player, result_id, amount])
        change = amount - (before or 0)
        db.execute("UPDATE players SET vegas = vegas + ? WHERE id = ?", [change, player])
