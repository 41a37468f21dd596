"""A child process that opens the records when told to, and may die in the middle of an upgrade."""

import os
import sys

from solitaire_qt.storage import schema
from solitaire_qt.storage.store import Store
from tests.storage.playing import deal, start


def die_at(fatal):
    connect = schema.connect

    def watched(place, uri=False):
        db = connect(place, uri)
        if str(place).endswith(schema.FILE_NAME):
            db.execute("PRAGMA cache_size = 1")  # so that half an upgrade reaches the log
            db.set_trace_callback(lambda statement: fatal in statement and os._exit(9))
        return db

    schema.connect = watched


def main(game, fatal=None):
    if fatal:
        die_at(fatal)
    print("ready", flush=True)
    sys.stdin.readline()
    store = Store(sys.exit)
    start(store, deal(game), "turn")
    start(store, deal(game, 2))
    store.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
