"""A full disk, a read-only folder, damage, and data from a newer version."""

import json
import os
import random
import shutil
import sqlite3
import sys
import tempfile
import threading
from contextlib import closing
from pathlib import Path

import pytest

from solitaire_qt.storage import backups, database, schema
from solitaire_qt.storage.store import Store
from tests.storage.playing import child, deal, everything, start, turn, win, winnable

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits, modes and renames")


@pytest.fixture
def open_folder():
    """A folder that a process without privileges can reach, unlike pytest's own."""
    with tempfile.TemporaryDirectory() as name:
        Path(name).chmod(0o755)
        yield Path(name)


@pytest.fixture
def path(home):
    return home / "data" / schema.FILE_NAME


def troubled(*arguments):
    process = child("troubled", *arguments)
    printed, _errors = process.communicate(timeout=120)
    assert process.returncode == 0
    return json.loads(printed)


@posix
@pytest.mark.parametrize("ending", ["mended", "not mended"])
@pytest.mark.parametrize(
    ("trouble", "when", "last_run"),
    [
        ("full", "during", "quit"),
        ("full", "before", "quit"),
        ("full", "before", "crashed"),
        ("read-only", "before", "quit"),
        ("read-only", "before", "crashed"),
    ],
)
def test_play_goes_on_when_nothing_can_be_written(
    open_folder, tmp_path, trouble, when, last_run, ending
):
    earlier = Store(pytest.fail, tmp_path / "earlier")
    win(start(earlier, winnable("queens-audience")), earlier)
    left = everything(start(earlier, deal(), "turn"))
    if last_run == "quit":
        earlier.close()
    folder = shutil.copytree(tmp_path / "earlier", open_folder / "data")
    earlier.close()

    seen = troubled(folder, trouble, when, ending)
    (message,) = seen["messages"]
    assert trouble in message and str(folder) in message
    assert (seen["resumed"], seen["reopened"], seen["tally"]) == (left, True, [3, 2])
    assert seen["reset"].startswith("Nothing was reset")
    with closing(Store(pytest.fail, folder)) as later:
        if ending == "mended":
            assert everything(later.current()) == seen["current"]
            assert later.summary(None)[:2] == (3, 2)
            assert [(game.deal, game.moves) for game in later.recent()] == [(1, 3)]
        else:
            assert len(later.current().steps) == (2 if when == "during" else 1)
            assert later.summary(None)[:2] == (1, 1)


@posix
@pytest.mark.parametrize("trouble", ["full", "read-only"])
def test_a_first_run_needs_no_folder(open_folder, trouble):
    seen = troubled(open_folder, trouble, "before", "mended")
    assert (len(seen["messages"]), seen["reopened"], seen["tally"]) == (1, True, [2, 1])
    with closing(Store(pytest.fail, open_folder)) as later:
        assert everything(later.current()) == seen["current"]


def test_the_limit_of_a_full_database_is_named(store, messages):
    session = start(store, deal())
    store.read(lambda db: db.execute("PRAGMA max_page_count = 1").fetchall())
    for _move in range(150):
        turn(session, store)
    assert len(messages) == 1 and "is full" in messages[0]


def test_a_locked_database_is_caught_up_in_mid_game(launch, messages, path, monkeypatch):
    monkeypatch.setattr(schema, "PATIENCE", 0.01)
    monkeypatch.setattr(database, "RETRY_INTERVAL", 0)
    store = launch()
    session = start(store, deal(), "turn")
    with closing(sqlite3.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        for _move in range(3):
            turn(session, store)
    turn(session, store)
    later = launch()
    assert everything(later.current()) == everything(session)
    assert (len(messages), later.recent()) == (1, [])


def test_a_file_in_the_folders_place_does_not_stop_play(launch, messages, home):
    home.mkdir()
    (home / "data").write_text("mine")
    store = launch()
    win(start(store, winnable()), store)
    assert (store.summary(None).won, len(messages)) == (1, 1)
    assert (home / "data").read_text() == "mine"


def spoil_pages(content):
    return content[:4096] + b"\xa5" * (len(content) - 4096)


DAMAGE = {
    "foreign": lambda content: b"not a database at all" * 99,
    "cut": lambda content: content[:5000],
    "emptied": lambda content: b"",
    "pages": spoil_pages,
}


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_database_is_set_aside_for_the_backup(store, launch, messages, path, damage):
    session = win(start(store, winnable()), store)
    store.close()
    spoiled = DAMAGE[damage](path.read_bytes())
    path.write_bytes(spoiled)
    later = launch()
    assert everything(later.current()) == everything(session)
    assert later.summary(None).won == 1
    (aside,) = path.parent.glob("damaged-*.sqlite")
    assert aside.read_bytes() == spoiled
    (message,) = messages
    assert "backup of" in message and aside.name in message


def test_damage_without_a_backup_starts_afresh_and_overwrites_nothing(launch, messages, path):
    path.parent.mkdir(parents=True)
    for content in (b"first" * 99, b"second" * 99):
        path.write_bytes(content)
        launch().close()
    assert len({each.read_bytes() for each in path.parent.glob("damaged-*.sqlite")}) == 2
    assert len(messages) == 2 and "no backup" in messages[0]


def test_few_backups_are_kept_and_a_damaged_one_is_passed_over(launch, path, monkeypatch):
    monkeypatch.setattr(backups, "INTERVAL", 0)
    for number in range(1, 6):
        store = launch()
        start(store, deal(number=number), "turn")
        store.close()
    made = sorted((path.parent / "backups").iterdir())
    assert len(made) == backups.KEPT
    for spoiled in (made[-1], path):
        spoiled.write_bytes(spoil_pages(spoiled.read_bytes()))
    assert launch().current().deal == 4


def test_a_backup_is_made_in_the_background(launch, path, monkeypatch):
    monkeypatch.setattr(backups, "DELAY", 0)
    before = set(threading.enumerate())
    start(launch(), deal())
    for thread in set(threading.enumerate()) - before:
        thread.join()
    (backup,) = (path.parent / "backups").glob("auto-*.sqlite")
    assert schema.is_sound_file(backup)


@posix
def test_the_game_on_the_table_survives_the_loss_of_the_file(store, launch, path):
    session = start(store, deal(), "turn turn")
    shutil.rmtree(path.parent)
    turn(session, store)
    assert everything(launch().current()) == everything(session)


def test_random_damage_never_raises(store, path, tmp_path):
    win(start(store, winnable()), store)
    start(store, deal(number=2, scoring="vegas"), "turn")
    start(store, deal(), "turn")
    store.close()
    sound, chance = path.read_bytes(), random.Random(1)
    used = [place for place, byte in enumerate(sound) if byte]
    for attempt in range(int(os.environ.get("SOLITAIRE_QT_FUZZ", "150")) // 2):
        content = bytearray(sound)
        for place in chance.sample(used, chance.choice([1, 10, 100])):
            content[place] = chance.randrange(256)
        folder = tmp_path / str(attempt)
        folder.mkdir()
        (folder / path.name).write_bytes(content)
        with closing(Store(lambda message: None, folder)) as later:
            later.current(), later.summaries(), later.players(), later.games_in_progress()
            for game in later.recent():
                later.reopen(game.id)
            session = start(later, deal(number=3, scoring="vegas"), "turn")
            later.vegas_balance(session)
            assert everything(later.current()) == everything(session)
        shutil.rmtree(folder)


def test_newer_data_is_left_untouched(store, launch, messages, path):
    start(store, deal(), "turn")
    store.close()
    with closing(sqlite3.connect(path)) as db:
        db.execute(f"PRAGMA user_version = {schema.VERSION + 1}")
    before = path.read_bytes()
    older = launch()
    assert older.current() is None
    win(start(older, winnable()), older)
    assert older.summary(None).won == 1
    older.close()
    assert path.read_bytes() == before
    assert len(messages) == 1 and "newer version" in messages[0]
