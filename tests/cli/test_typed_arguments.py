"""Both commands take names and numbers as people type them."""

import errno
import json
import os
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from solitaire_qt.cli import commands, main
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.model.session import Session
from solitaire_qt.storage.store import Store


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        (["--game", "FreeCell", "--deal", "#11,982"], "--game freecell --deal 11982"),
        (["--game", "Baker's Game", "--deal", "1"], "--game bakers-game --deal 1"),
        (
            ["--game", "Patience", "--deal", "1", "--set", "Scoring = Vegas"],
            "--game klondike --deal 1 --set scoring=vegas",
        ),
        (
            ["--game=klondike", "--deal=1", "--moves", "turn SET:Take Back = Off set:Draw=3 turn"],
            "--game klondike --deal 1 --moves turn\tset:take_back=off\tset:draw=3\tturn",
        ),
    ],
)
def test_typed_arguments_give_what_clean_ones_give(typed, clean, capsys):
    main(["show", "--each", *typed])
    shown = capsys.readouterr().out
    main(["show", "--each", *clean.split(" ")])
    assert shown == capsys.readouterr().out != ""


def test_a_comma_still_makes_a_list_for_solve(capsys):
    main(["solve", "--game", "Golf", "--deal", "#1, 234", "--seconds", "0.01", "--json"])
    assert [json.loads(line)["deal"] for line in capsys.readouterr().out.splitlines()] == [1, 234]


def test_a_near_miss_gets_the_nearest_name(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["show", "--game", "freecel", "--deal", "1"])
    assert capsys.readouterr().err.endswith("unknown game 'freecel': did you mean FreeCell?\n")


@pytest.mark.parametrize("game", ["KLONDIKE", None])
def test_the_windows_arguments(game):
    request = LaunchRequest.checked(None, game, "#1,234", {"Scoring": "Vegas"})
    with closing(Store(pytest.fail)) as store:
        session = request.session(store, Session)
    assert (session.game.id, session.deal) == ("klondike", 1234)
    assert session.position.option("scoring") == "vegas"


@pytest.mark.parametrize(
    ("platform", "file", "status"), [("win32", None, 141), ("win32", "a?", 2), ("linux", None, 2)]
)
def test_a_closed_pipe_is_einval_on_windows(platform, file, status, monkeypatch, capsys):
    def fail(args):
        raise OSError(errno.EINVAL, "Invalid argument", file)

    with open(os.devnull, "w") as output:
        monkeypatch.setattr(commands, "sys", SimpleNamespace(platform=platform, stdout=output))
        monkeypatch.setattr(commands, "_dispatch", fail)
        with pytest.raises(SystemExit) as raised:
            sys.exit(main(["games"]))
    assert (raised.value.code, capsys.readouterr().err == "") == (status, status == 141)
