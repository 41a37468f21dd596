"""Upgrading the database of the first release, whatever gets in the way."""

import shutil
import sqlite3
from contextlib import closing

import pytest

from solitaire_qt.storage import reading, schema
from solitaire_qt.storage.migrations import MIGRATIONS
from solitaire_qt.storage.savefile import read_save
from tests.storage.playing import SAMPLES, child, deal, everything, recorded, start

OLD = SAMPLES / "version-1.sqlite"


@pytest.fixture
def path(home):
    (home / "data/backups").mkdir(parents=True)
    return shutil.copyfile(OLD, home / "data" / schema.FILE_NAME)


def ask(path, query):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(query).fetchall()


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())


def upgrade_backups(path):
    return list(path.parent.glob("backups/before-upgrade-*.sqlite"))


def assert_whole(store):
    assert [(each.game, each.won, each.score) for each in recorded(store)][:2] == [
        ("accordion", True, 51),
        ("klondike", False, -47),
    ]
    saved = read_save(SAMPLES / "version-1.solitaire")
    assert everything(store.in_progress("klondike")) == everything(saved)
    assert store.vegas_balance(saved) == -47


def test_an_upgrade_is_backed_up_once_and_changes_no_result(path, launch, messages):
    before, results = dump(path), ask(path, "SELECT * FROM results")
    launch().close()
    assert_whole(launch())
    (backup,) = upgrade_backups(path)
    assert dump(backup) == before and messages == []
    assert [row[: len(results[0])] for row in ask(path, "SELECT * FROM results")] == results


def test_an_upgraded_database_has_the_tables_of_a_new_one(path, launch):
    launch().close()
    query = "SELECT sql FROM sqlite_master ORDER BY name"
    with closing(schema.in_memory()) as new:
        schema.create(new)
        assert ask(path, query) == new.execute(query).fetchall()


def test_looking_at_an_old_game_again_leaves_its_result(path, launch):
    ask(path, "UPDATE results SET free_play = 1 WHERE game = 'klondike'")
    store = launch()
    before = recorded(store, free_play=True)
    start(store, store.reopen(store.recent()[0].id))
    start(store, deal(number=9))
    assert recorded(store, free_play=True) == before != []


def test_an_old_game_begun_in_free_play_is_no_loss_by_the_rules(path, launch):
    ask(path, "UPDATE steps SET moves = 'set:rules=off' WHERE moves = 'turn t5-f1'")
    store = launch()
    start(store, deal(number=9))
    assert (len(recorded(store)), len(recorded(store, free_play=True))) == (2, 1)


def run_together(*casts):
    processes = [child("upgrading", *arguments) for arguments in casts]
    for process in processes:
        assert process.stdout.readline() == "ready\n"
    for process in processes:
        process.stdin.write("go\n")
        process.stdin.flush()
    for process in processes:
        process.communicate(timeout=120)
    return [process.returncode for process in processes]


def test_a_process_killed_halfway_leaves_the_old_version_whole(path, launch, messages):
    before = dump(path)
    for fatal in ("BEGIN IMMEDIATE", "DROP INDEX", "DELETE FROM vegas", "COMMIT"):
        assert run_together(["golf", fatal]) == [9]
        assert dump(path) == before
    assert_whole(launch())
    assert messages == [] and all(dump(each) == before for each in upgrade_backups(path))


def test_copies_that_start_at_once_upgrade_once(path, launch, messages):
    assert run_together(["golf"], ["tripeaks"], ["canfield"]) == [0, 0, 0]
    store = launch()
    assert_whole(store)
    assert (len(recorded(store)), len(upgrade_backups(path)), messages) == (5, 1, [])


@pytest.mark.parametrize("content", [b"", b"spoiled" * 99, OLD.read_bytes()[:9000]], ids=len)
def test_an_old_backup_is_restored_and_upgraded(path, launch, messages, content):
    path.rename(path.parent / "backups/auto-00000001.sqlite")
    path.write_bytes(content)
    assert_whole(launch())
    (message,) = messages
    assert "backup of" in message and dump(path)[0] == (schema.VERSION,)


def test_old_backups_do_not_make_an_old_database_look_emptied(path, launch, messages):
    shutil.copyfile(OLD, path.parent / "backups/auto-00000001.sqlite")
    assert_whole(launch())
    assert messages == [] and not list(path.parent.glob("damaged-*"))


def test_without_a_backup_the_file_is_not_upgraded_but_play_goes_on(path, launch, messages):
    before = dump(path)
    (path.parent / "backups").rmdir()
    (path.parent / "backups").write_text("in the way")
    store = launch()
    assert_whole(store)
    start(store, deal("golf"), "turn")
    assert dump(path) == before and len(messages) == 1
    (path.parent / "backups").unlink()
    store.close()
    assert launch().current().game.id == "golf" and len(upgrade_backups(path)) == 1


def test_the_command_line_reads_an_old_database_without_changing_it(path):
    assert [result.game for _player, result in reading.all_results()] == ["accordion", "klondike"]
    assert reading.current_session().cursor == 7
    assert path.read_bytes() == OLD.read_bytes()


@pytest.mark.parametrize("newer", ["records.sqlite", "backups/auto-00000001.sqlite"])
def test_a_newer_version_is_never_taken_for_damage(path, launch, messages, newer):
    path.write_bytes(b"spoiled" * 99)
    ask(shutil.copyfile(OLD, path.parent / newer), f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
    before = {each: each.read_bytes() for each in path.parent.rglob("*.sqlite")}
    store = launch()
    start(store, deal(), "turn")
    store.close()
    assert {each: each.read_bytes() for each in path.parent.rglob("*.sqlite")} == before
    assert len(messages) == 1 and "newer version" in messages[0]


def test_the_samples_of_this_version(path, launch, messages):
    shutil.copyfile(SAMPLES / "version-2.sqlite", path)
    assert schema.is_sound_file(path)
    store, saved = launch(), read_save(SAMPLES / "version-1-shown.solitaire")
    assert everything(store.current()) == everything(saved)
    assert store.current().is_shown(1) and saved.is_shown(1) and not saved.is_shown(0)
    assert [each.score_counts for each in recorded(store)] == [True, True, False]
    assert store.vegas_balance(saved) == -47
    first = start(store, store.reopen(store.recent()[0].id))
    assert (first.seconds, first.aids, messages) == (900, {"hint", "restart", "solver"}, [])
