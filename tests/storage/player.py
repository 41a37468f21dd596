"""A child process that plays at random through a Store, saying what it is about to store.

Before each change it prints the game as it should then stand and any result that it should
yield, and after the change it prints `stored`.
"""

import json
import random
import sys

from solitaire_qt.storage import backups
from solitaire_qt.storage.store import Store
from tests.storage.playing import everything, play, winnable, winning_line

GAMES = ("queens-audience", "beleaguered-castle", "klondike")


def announced(change, session, result=None):
    print(json.dumps({"game": everything(session), "result": result}), flush=True)
    change(session)
    print("stored", flush=True)


def act(store, session, chance, games):
    line, dice = winning_line(session.game.id), chance.random()
    if dice < 0.03 or (session.won and dice < 0.5):
        moved = session.started or "restart" in session.aids
        loss = [session.result_id, False] if moved else None
        session = winnable(session.game.id)
        announced(store.activate, session, loss)
    elif dice < 0.07:
        game = chance.choice(games)
        session = store.in_progress(game) or winnable(game)
        announced(store.activate, session)
    elif dice < 0.08:
        session = session.restarted()
        announced(store.activate, session)
    else:
        if dice < 0.2 or session.won:
            session.cursor = chance.randint(max(0, session.cursor - 3), len(session.steps))
            session.aids.add("undo")
        elif dice < 0.25:
            session.seconds += 3
        else:
            play(session, " ".join(line[session.cursor :][: chance.randint(1, 12)]))
        announced(store.sync, session, [session.result_id, True] if session.won else None)
    return session


def main(seed, actions, games):
    backups.DELAY = backups.INTERVAL = 0.02  # so that kills meet backups too
    print("opening", flush=True)
    sys.stdin.readline()
    chance, store = random.Random(seed), Store(sys.exit)
    session = store.current()
    if not session or session.game.id not in games:
        session = store.in_progress(games[0]) or winnable(games[0])
    announced(store.activate, session)
    for _action in range(actions):
        session = act(store, session, chance, games)
    store.close()


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:] or GAMES)
