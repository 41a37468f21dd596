"""What it costs to store a step, early in a game and late in a very long one."""

import random
import sqlite3
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from solitaire_qt.model import engine
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import REDEAL, TURN
from solitaire_qt.model.session import Session
from solitaire_qt.model.shuffle import MAX_DEAL
from solitaire_qt.storage.database import Database
from solitaire_qt.storage.players import last_chosen
from solitaire_qt.storage.results import Result, record, result_of
from solitaire_qt.storage.store import Store

EARLY, LATE, TARGET = 50, 5_000, 2.0
SAMPLES = 400
TWO_YEARS = 2 * 365 * 86_400


def measure() -> list[tuple[str, float, float]]:
    """Rows of (what, ratio, target)."""
    early, late = step_times()
    ratio = statistics.median(late) / statistics.median(early)
    return [(f"Storing a step at move {LATE:,}, against move {EARLY}", ratio, TARGET)]


def step_times() -> tuple[list[float], list[float]]:
    """Seconds for `sync` after a new step. The two games take turns, to share any noise."""
    times: tuple[list[float], list[float]] = [], []
    with tempfile.TemporaryDirectory() as folder:
        games = [_played(Path(folder, str(moves)), moves - 1) for moves in (EARLY, LATE)]
        for _sample in range(SAMPLES):
            for (store, session), taken in zip(games, times, strict=True):
                _turn(session)
                start = time.perf_counter()
                store.sync(session)
                taken.append(time.perf_counter() - start)
                session.cursor -= 1
        for store, _session in games:
            store.close()
    return times


def _played(folder: Path, moves: int) -> tuple[Store, Session]:
    store, session = Store(_fail, folder), Session(get_game("klondike"), 1)
    store.activate(session)
    for _move in range(moves):
        _turn(session)
        store.sync(session)
    return store, session


def _turn(session: Session) -> None:
    refused = isinstance(engine.apply(session.game, session.position, TURN), engine.Refusal)
    session.seconds += 1
    session.add_step([REDEAL if refused else TURN])


def _fail(message: str) -> None:
    raise RuntimeError(message)


def fill(folder: Path, results: int) -> None:
    """Make a database with that many results in a data folder (`$SOLITAIRE_QT_HOME/data`)."""

    def record_all(db: sqlite3.Connection) -> None:
        player, _name = last_chosen(db)
        for result in _made_up(results):
            record(db, player, result)

    database = Database(folder, _fail)
    database.write(record_all)
    database.close()


def _made_up(count: int) -> Iterator[Result]:
    """Two years of play, half of it Klondike."""
    chance = random.Random(count)
    models = [result_of(Session(get_game(game_id), 1)) for game_id in GAME_IDS]
    now = time.time()
    for number in range(count):
        model = chance.choice([models[0], chance.choice(models)])
        yield model._replace(
            result_id=chance.randbytes(16).hex(),
            deal=chance.randint(1, MAX_DEAL),
            won=chance.random() < 0.2 + 0.4 * number / count,
            score=chance.randint(0, 52),
            moves=chance.randint(60, 200),
            seconds=chance.uniform(60, 900),
            aids=chance.choice(["", "", "undo", "hint undo"]),
            finished=now - TWO_YEARS * (1 - number / count),
        )


if __name__ == "__main__":
    for moves, taken in zip((EARLY, LATE), step_times(), strict=True):
        median, worst = 1000 * statistics.median(taken), 1000 * max(taken)
        print(f"move {moves}: median {median:.3f} ms, worst {worst:.1f} ms")
