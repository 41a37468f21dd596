"""`games`, `show` and `scores`, and the arguments of `solve`."""

import argparse
import csv
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from solitaire_qt.cli import main
from solitaire_qt.cli.arguments import Parser, add_deal_arguments, chosen_options
from solitaire_qt.cli.positions import add_position_arguments, named_sessions
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.storage.store import Store
from tests.storage.playing import ALL_WINS, ROOT, deal, start, win, winnable

DEAL = ["--game", "klondike", "--deal", "1"]
COMMAND = [sys.executable, "-m", "solitaire_qt.cli"]


@pytest.fixture
def text(capsys):
    def printed(*arguments):
        assert main(list(map(str, arguments))) == 0
        captured = capsys.readouterr()
        assert captured.err == ""
        return captured.out

    return printed


@pytest.fixture
def objects(text):
    return lambda *arguments: list(map(json.loads, text(*arguments, "--json").splitlines()))


@pytest.fixture
def refusal(capsys):
    def line(*arguments):
        with pytest.raises(SystemExit) as raised:
            main(list(map(str, arguments)))
        captured = capsys.readouterr()
        assert (raised.value.code, captured.out, captured.err.count("\n")) == (2, "", 1)
        return captured.err

    return line


@pytest.fixture
def window():
    """The store of an open window."""
    with closing(Store(pytest.fail)) as store:
        yield store


def test_games(text, objects):
    games = objects("games")
    assert [game["id"] for game in games] == list(GAME_IDS)
    assert games[0]["name"] == "Klondike" and games[0]["options"]["draw"] == ["1", "3"]
    assert [line.split()[0] for line in text("games").splitlines()] == list(GAME_IDS)
    assert text("--json", "games") == text("games", "--json")


def test_show_gives_the_documented_fields(objects):
    (shown,) = objects("show", *DEAL, "--set", "draw=3")
    assert [shown[key] for key in ("game", "deal", "pass", "won", "score")] == [
        *("klondike", 1, 1, False, 0)
    ]
    assert (shown["options"]["draw"], shown["options"]["rules"]) == ("3", "on")
    piles = shown["piles"]
    assert (piles["stock"][0], piles["waste"], piles["t2"]) == ("#6H", [], ["#2D", "5H"])
    assert set(shown["legal"]) == {"turn", "t1-t3", "t5-f1", "t5-f2", "t5-f3", "t5-f4"}


def test_show_for_people(text):
    lines = text("show", *DEAL, "--moves", "t5-f1", "--each").splitlines()
    assert lines[0] == "Klondike #1: pass 1, score 0"
    after = lines[lines.index("After t5-f1:") :]
    assert after[1] == "Klondike #1: pass 1, score 15" and ["f1", "AH"] in map(str.split, after)


@pytest.mark.parametrize("known", ALL_WINS, ids=lambda known: known["game"])
def test_each_follows_a_winning_line(objects, known):
    options = [f"--set={name}={value}" for name, value in known.get("options", {}).items()]
    position = ["--game", known["game"], "--deal", known["deal"], *options]
    shown, moves = objects("show", *position, "--moves", known["moves"], "--each"), known["moves"]
    assert [each["won"] for each in shown] == [False] * len(moves.split()) + [True]
    assert all(move in each["legal"] for move, each in zip(moves.split(), shown, strict=False))


def test_only_the_piles_on_the_table_are_listed(objects):
    (row,) = objects("show", "--game", "accordion", "--deal", 1, "--moves", "turn")
    assert all(row["piles"].values())
    (free,) = objects("show", *DEAL, "--set", "rules=off", "--moves", "t1-@50,-20")
    assert (free["piles"]["l1"], free["loose"]) == (["JD"], {"l1": [50, -20]})


def test_a_saved_position_can_be_played_on(objects, tmp_path):
    path = tmp_path / "game.solitaire"
    saved = objects("show", *DEAL, "--moves", "turn t5-f1", "--save", path)
    later = objects("show", *DEAL, "--moves", "turn t5-f1 turn")
    assert objects("show", path) == saved
    assert objects("show", path, "--moves", "turn", "--each") == saved + later


def test_current_follows_the_open_window_and_changes_nothing(objects, window):
    session = start(window, deal(draw="3"), "turn turn")
    session.cursor = 1
    window.sync(session)
    expected = objects("show", *DEAL, "--set", "draw=3", "--moves", "turn")
    objects("show", "--current", "--moves", "t5-f1")
    assert objects("show", "--current") == expected


def test_scores_in_every_form(text, objects, window):
    window.switch_player("=1+1")
    won = win(start(window, winnable()), window)
    window.switch_player("<b>")
    start(window, deal(scoring="vegas"), "turn")
    start(window, deal(number=2))
    first, second = objects("scores")
    assert [first[key] for key in ("game", "deal", "won", "score", "moves", "seconds")] == [
        *("klondike", won.deal, True, won.score(), won.move_count, won.seconds)
    ]
    assert (first["player"], second["options"]["scoring"]) == ("=1+1", "vegas")
    assert second["won"] is False
    rows = list(csv.DictReader(text("scores", "--csv").splitlines()))
    assert [(row["player"], row["score"]) for row in rows] == [
        ("'=1+1", str(won.score())),
        ("<b>", "-52"),
    ]
    assert [line.split()[4] for line in text("scores").splitlines()[1:]] == ["Won", "Lost"]


def test_looking_at_no_records_creates_none(text, objects, refusal, home):
    assert objects("scores") == [] and "No results" in text("scores")
    assert "no current game" in refusal("show", "--current")
    assert not home.exists()


def test_newer_or_damaged_records_are_named_and_left_alone(refusal, window, home):
    window.close()
    path = home / "data/records.sqlite"
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 99")
    assert "newer version" in refusal("scores")
    path.write_bytes(b"spoiled" * 99)
    assert "cannot read the records" in refusal("show", "--current")
    assert path.read_bytes() == b"spoiled" * 99


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "name a command"),
        (["play"], "'play'"),
        (["games", "--fast\nand\x1b"], "--fast"),
        (["show"], "name one position"),
        (["show", "--current", *DEAL], "name one position"),
        (["show", "--deal", "1"], "need --game"),
        (["show", "--game", "klondike"], "needs --deal"),
        (["show", "--game"], "--game"),
        (["show", "--game", "bridge", "--deal", "1"], "'bridge'"),
        *((["show", *DEAL[:3], n], n) for n in ("0", "-1", "2147483648", "1.5", "1-3", "1,2")),
        (["show", *DEAL, "--set", "draw"], "NAME=VALUE"),
        (["show", *DEAL, "--set", "draw=2"], "'2'"),
        (["show", *DEAL, "--set", "suits=2"], "'suits'"),
        (["show", *DEAL, "--each", "--moves", "turn t1-f1"], "illegal move t1-f1"),
        (["show", *DEAL, "--moves", "jump"], "'jump'"),
        (["show", *DEAL, "--save", "no/such/folder/x"], "cannot write"),
        (["show", "no such\nfile"], "cannot open"),
        (["show", "\udcff"], "cannot open"),
        *((["solve", *DEAL, "--seconds", s], s) for s in ("0", "-1", "nan", "inf", "soon")),
        (["scores", "--csv", "--json"], "either"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(refusal, arguments, cause):
    assert cause in refusal(*arguments)


def sessions_of(deals):
    parser = argparse.ArgumentParser()
    add_position_arguments(parser)
    return named_sessions(parser.parse_args([*DEAL[:3], deals, "--moves", "turn"]))


def test_lists_and_ranges_of_deals():
    assert [(each.deal, each.cursor) for each in sessions_of("17,3-5")] == [
        (number, 1) for number in (17, 3, 4, 5)
    ]
    assert next(sessions_of("1-2147483647")).deal == 1


@pytest.mark.parametrize("deals", ["1,5-3", "1,", "1,2-", "1,1-2-3", "1,0-4"])
def test_a_bad_list_is_refused_before_any_deal(deals):
    with pytest.raises(ValueError, match=r"backwards|out of range"):
        next(sessions_of(deals))


def test_the_window_can_borrow_the_deal_arguments():
    parser = Parser()
    add_deal_arguments(parser)
    assert chosen_options(parser.parse_args(["--set=draw=1", "--set=draw=3"])) == {"draw": "3"}
    assert chosen_options(parser.parse_args([])) == {}


def run(*arguments, **settings):
    return subprocess.run(
        arguments, cwd=ROOT, **{"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **settings}
    )


def test_no_command_imports_qt(window):
    start(window, deal())
    script = (
        "import sys; from solitaire_qt.cli import main;"
        "main(['games']); main(['scores']); main(['show', '--current']);"
        "sys.exit('PySide6' in sys.modules)"
    )
    assert run(sys.executable, "-c", script).returncode == 0


@pytest.mark.parametrize("arguments", [["games"], ["--help"], ["games", "--json"]])
def test_a_closed_pipe_is_met_in_silence(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    with open(writer, "wb") as pipe:
        assert run(*COMMAND, *arguments, stdout=pipe).stderr == b""


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_is_an_error():
    with open("/dev/full", "wb") as full:
        done = run(*COMMAND, "games", stdout=full)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


def test_an_ascii_console(window):
    window.switch_player("Zoë 王")
    win(start(window, winnable()), window)
    plain = {**os.environ, "PYTHONIOENCODING": "ascii"}
    done = run(*COMMAND, "scores", env=plain)
    assert done.returncode == 0 and rb"Zo\xeb \u738b" in done.stdout
    assert "Zoë 王".encode() in run(*COMMAND, "scores", "--csv", env=plain).stdout
    done = run(*COMMAND, "show", "王", env=plain)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)
