"""Results survive a damaged log, and garbled values in them raise nothing."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from solitaire_qt.cli import main
from solitaire_qt.storage import database, schema
from solitaire_qt.storage.results import Result
from solitaire_qt.storage.store import Store
from tests.storage.playing import deal, recorded, start, turn

GARBAGE = ["yesterday", "", "a=\0\x1b", b"\xff\x00", 1e300, -1e300, float("inf"), -(2**63), 0.5]


def two_losses(store):
    for number in (1, 2, 3):
        start(store, deal(number=number), "turn")


def garblings(home, column):
    """Spoils the first result in each way in turn."""
    for won in (0, 1):
        for value in GARBAGE:
            with closing(sqlite3.connect(home / "data" / schema.FILE_NAME)) as db, db:
                db.execute("UPDATE results SET won = ?", [won])
                db.execute(f"UPDATE results SET {column} = ? WHERE id = 1", [value])
            yield


@pytest.mark.parametrize("column", ["player", *Result._fields])
def test_scores_lists_every_result_whatever_is_garbled(store, home, capsys, column):
    two_losses(store)
    for _each in garblings(home, column):
        for form in ([], ["--csv"], ["--json"]):
            assert main(["scores", *form]) == 0
            lines = capsys.readouterr().out.splitlines()
        assert [json.loads(line, parse_constant=pytest.fail)["deal"] for line in lines][1:] == [2]


def test_an_option_that_a_result_lacks_had_its_default(store):
    two_losses(store)
    assert recorded(store)[0]._replace(start_options="").dealt_again().position == deal().position


@pytest.mark.parametrize("sound", [0, 0.1, 0.5, 0.9])
def test_a_damaged_log_loses_no_result(store, home, tmp_path, sound):
    two_losses(store)
    for _move in range(5):
        turn(store.current(), store)
    crashed = tmp_path / "crashed"
    shutil.copytree(home / "data", crashed, ignore=shutil.ignore_patterns("*-shm"))
    log = crashed / f"{schema.FILE_NAME}-wal"
    content = log.read_bytes()
    log.write_bytes(content[: int(len(content) * sound)].ljust(len(content), b"\xa5"))
    with closing(Store(pytest.fail, crashed)) as later:
        assert [each.deal for each in recorded(later)] == [1, 2]


def test_a_result_that_a_reader_held_in_the_log_leaves_it_at_the_next_step(
    store, home, monkeypatch
):
    monkeypatch.setattr(database, "_LOG_PATIENCE", 0)
    path = home / "data" / schema.FILE_NAME
    log = path.with_name(f"{path.name}-wal")
    with closing(sqlite3.connect(path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM results").fetchall()
        two_losses(store)
        assert log.stat().st_size
    turn(store.current(), store)
    assert not log.stat().st_size
