"""A child process that plays while its folder cannot be written, and prints what it saw."""

import json
import os
import resource
import signal
import sys
from pathlib import Path

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import all_games
from solitaire_qt.storage.store import Store
from tests.storage.playing import deal, everything, start, turn, win, winnable

NOBODY = 65534


def fill_disk(full, folder):
    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    most = resource.getrlimit(resource.RLIMIT_FSIZE)[1]
    resource.setrlimit(resource.RLIMIT_FSIZE, (0 if full else most, most))


def lock_folder(locked, folder):
    root = os.getuid() == 0  # whom modes do not bind
    if root and not locked:
        os.seteuid(0)
    for path in (folder, *folder.rglob("*")):
        path.chmod(0o555 if locked else 0o755)
    if root and locked:
        os.seteuid(NOBODY)


def main(folder, trouble, when, ending):
    cause = {"full": fill_disk, "read-only": lock_folder}[trouble]
    all_games()  # imported while the source can still be read
    messages = []
    if when == "before":
        cause(True, folder)
    store = Store(messages.append, folder)
    resumed = store.current()
    seen = {"resumed": resumed and everything(resumed)}
    first = start(store, resumed or deal(), "turn")
    if when == "during":
        cause(True, folder)
    turn(first, store)
    won = win(start(store, winnable("accordion")), store)
    won.cursor -= 1
    store.sync(won)
    store.activate(store.in_progress("klondike"))
    start(store, deal(number=2), "turn")
    seen["reopened"] = everything(store.reopen(store.recent()[0].id)) == everything(first)
    try:
        store.reset_statistics(None)
    except InputError as error:
        seen["reset"] = str(error)
    seen |= {"tally": store.summary(None)[:2], "current": everything(store.current())}
    if ending == "mended":
        cause(False, folder)
    store.close()
    cause(False, folder)
    print(json.dumps({**seen, "messages": messages}))


if __name__ == "__main__":
    main(Path(sys.argv[1]), *sys.argv[2:])
