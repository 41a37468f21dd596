"""`rules`, and `--rules` in place of `--game`."""

import json

import pytest

from solitaire_qt.cli import main

KINGS_ONLY = 'extends = "freecell"\nname = "Kings Only"\npiles.t.takes.space.ranks = "K"\n'
OPEN_A_SPACE = "set:rules=off t1-t2:7 set:rules=on"


@pytest.fixture
def run(capsys):
    def run(*arguments):
        assert main(list(map(str, arguments))) == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("name", ["Baker's Game", "klondike", "spider"])
def test_what_rules_prints_plays_as_the_game_does(run, tmp_path, name):
    (path := tmp_path / "game.toml").write_text(run("rules", name), "utf-8")
    deal = ("--deal", 617, "--json")
    assert run("show", "--rules", path, *deal) == run("show", "--game", name, *deal)


def test_a_save_carries_its_definition(run, tmp_path):
    (path := tmp_path / "mine.toml").write_text(KINGS_ONLY)
    save = tmp_path / "mine.solitaire"
    shown = run(
        "show", "--rules", path, "--deal", 1, "--moves", OPEN_A_SPACE, "--save", save, "--json"
    )
    path.unlink()
    assert run("show", save, "--json") == shown
    fields = json.loads(shown)
    assert fields["game"] == "kings-only"
    assert not [move for move in fields["legal"] if move.endswith("-t1")]


def test_a_game_of_ones_own_is_solved(run, tmp_path):
    (path := tmp_path / "mine.toml").write_text(KINGS_ONLY)
    found = json.loads(run("solve", "--rules", path, "--deal", 1, "--json"))
    line = " ".join(found["moves"])
    assert json.loads(run("show", "--rules", path, "--deal", 1, "--moves", line, "--json"))["won"]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["rules", "frecell"], "did you mean FreeCell"),
        (["show", "--rules", "FILE", "--deal", "1"], "mine.toml: piles.t.cuont: unknown key"),
        (["show", "--rules", "FILE", "--game", "golf", "--deal", "1"], "not allowed with"),
        (["show", "--rules", "missing.toml", "--deal", "1"], "missing.toml: "),
    ],
)
def test_bad_input_gets_one_line(capsys, tmp_path, arguments, words):
    (path := tmp_path / "mine.toml").write_text(KINGS_ONLY + "piles.t.cuont = 3")
    with pytest.raises(SystemExit) as stopped:
        main([str(path) if each == "FILE" else each for each in arguments])
    (line,) = capsys.readouterr().err.splitlines()
    assert (stopped.value.code, words in line) == (2, True), line
