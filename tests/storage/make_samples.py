"""Writes the samples of the unreleased formats. Those of a released version are never rewritten."""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from solitaire_qt.model.definitions.files import parse_definition
from solitaire_qt.model.moves import TURN
from solitaire_qt.storage import schema
from solitaire_qt.storage.positions.fitting import session_for_command
from solitaire_qt.storage.positions.reading import read_position
from solitaire_qt.storage.savefile import write_save
from solitaire_qt.storage.store import Store
from tests.storage.playing import SAMPLES, deal, play, start, win, winnable


def main():
    with tempfile.TemporaryDirectory() as name:
        with closing(Store(print, Path(name))) as store:
            store.switch_player("Zoë")
            win(start(store, winnable("accordion")), store)
            start(store, deal(scoring="vegas"), "t5-f1")
            start(store, deal(number=2), "turn set:scoring=vegas")
            first = start(store, deal(number=3), "turn")
            first.aids.add("hint")
            first.seconds = 900
            again = play(start(store, first.restarted()), "turn")
            again.aids.add("solver")
            again.add_step([TURN], shown=True)
            store.sync(again)
            write_save(SAMPLES / "version-1-shown.solitaire", again)
        rows = [f"t{n} {'? ' * (n - 1)}{top}S" for n, top in enumerate("A234567", 1)]
        own = parse_definition('extends = "klondike"\nname = "Mine"')
        set_up = session_for_command(read_position("\n".join(["stock 24x?", *rows])), own, {})
        write_save(SAMPLES / "version-2.solitaire", play(set_up, "t1-f1 turn"))
        shutil.copy(Path(name, schema.FILE_NAME), SAMPLES / "version-2.sqlite")


if __name__ == "__main__":
    main()
