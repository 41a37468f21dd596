"""Games to play through the storage, and child processes to play them in."""

import json
import subprocess
import sys
from pathlib import Path

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import REDEAL, TURN, parse_line
from solitaire_qt.model.session import Session
from solitaire_qt.storage import statistics
from solitaire_qt.storage.results import Selection

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests/data/formats"
ALL_WINS = json.loads((ROOT / "tests/data/wins.json").read_text())
WINS = {win["game"]: win for win in ALL_WINS}


def deal(game="klondike", number=1, **options):
    return Session(get_game(game), number, options)


def winnable(game="klondike"):
    return deal(game, WINS[game]["deal"], **WINS[game].get("options", {}))


def winning_line(game):
    return WINS[game]["moves"].split()


def play(session, line, store=None):
    """One step and one second for each move."""
    for move in parse_line(line):
        session.seconds += 1
        session.add_step([move])
        if store:
            store.sync(session)
    return session


def turn(session, store=None):
    refused = isinstance(engine.apply(session.game, session.position, TURN), engine.Refusal)
    return play(session, str(REDEAL if refused else TURN), store)


def win(session, store=None):
    """Play the rest of the known winning line."""
    return play(session, " ".join(winning_line(session.game.id)[session.cursor :]), store)


def start(store, session, line=""):
    store.activate(session)
    return play(session, line, store)


def everything(session):
    """All that storing must keep, as plain data."""
    return [
        *(session.game.id, session.deal, session.start_options, list(session.pack)),
        [[" ".join(map(str, step.moves)), step.at] for step in session.steps],
        *(session.cursor, session.seconds, session.timed, sorted(session.aids)),
        *(session.result_id, session.score()),
    ]


def recorded(store, **filters):
    return store.read(lambda db: statistics.selected(db, Selection(store.player_id, **filters)))


def child(module, *arguments):
    return subprocess.Popen(
        [sys.executable, "-m", f"tests.storage.{module}", *map(str, arguments)],
        cwd=ROOT,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )
