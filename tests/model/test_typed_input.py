"""Names and deal numbers as people type them."""

import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from solitaire_qt.model import names
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import all_games, get_game
from solitaire_qt.model.shuffle import read_deal


def test_every_game_answers_to_its_id_and_name_and_an_alias_to_one_that_has_it():
    known = names.game_names()
    for game in all_games():
        assert names.find_game(game.id) is names.find_game(game.name.upper()) is game
        assert all(names.folded(alias) in known for alias in game.aliases)


@pytest.mark.parametrize(
    ("text", "game"),
    [
        (" Free Cell ", "freecell"),
        ("Baker’s\xa0Game", "bakers-game"),
        ("bakers_game", "bakers-game"),
        ("Streets & Alleys", "streets-and-alleys"),
        ("Napoléon at St. Helena", "forty-thieves"),
        ("Yukon Solitaire", "yukon"),
        ("DEMON", "canfield"),
    ],
)
def test_a_game_is_found(text, game):
    assert names.find_game(text).id == game


@pytest.mark.parametrize(
    ("text", "ending"),
    [
        ("klondyke", "did you mean Klondike?"),
        ("Seahaven", "did you mean Seahaven Towers?"),
        ("Xyzzy Solitaire", "unknown game 'Xyzzy Solitaire'"),
        ("", "unknown game ''"),
    ],
)
def test_only_a_near_miss_gets_a_suggestion(text, ending):
    with pytest.raises(InputError) as raised:
        names.find_game(text)
    assert str(raised.value).endswith(ending)


def test_a_name_of_two_games_is_ambiguous_unless_it_is_ones_own(monkeypatch):
    rows = [("golf", "Golf", ("Twin", "Mine")), ("yukon", "Mine", ("Twin",))]
    entries = [SimpleNamespace(id=id, name=name, aliases=aliases) for id, name, aliases in rows]
    monkeypatch.setattr(names, "entries", lambda: entries)
    assert names.find_game("mine").id == "yukon"
    with pytest.raises(InputError, match="several games: Golf, Yukon"):
        names.find_game("twin")


def test_an_id_does_not_load_the_catalogue():
    script = "from solitaire_qt.model import names; del names.entries; names.find_game('Golf')"
    assert (
        subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2]).returncode
        == 0
    )


def test_options_are_read_by_name_or_title():
    typed = {"Scoring": "VEGAS", "take back": " Off", "DRAW": "Threes", "passes": "\uff13"}
    stored = {"scoring": "vegas", "take_back": "off", "draw": "3", "passes": "3"}
    assert names.read_options(get_game("klondike"), typed) == stored


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("scorring", "vegas", "did you mean scoring"),
        ("scoring", "vega", "did you mean vegas"),
        ("colour", "red", "it has rules, draw"),
        ("draw", "-3", "use one of 1, 3"),
        ("passes", "1.0", "no value '1.0'"),
    ],
)
def test_a_wrong_option_is_named(name, value, cause):
    with pytest.raises(InputError, match=cause):
        names.read_setting(get_game("klondike"), name, value)


@pytest.mark.parametrize(
    "text",
    [
        *("1234567", " #1234567 ", "# 1,234,567", "1.234.567", "1 234 567", "1\u202f234\xa0567"),
        *("1’234’567", "12,34,567", "01234567", "1234567.", "\u200e1234567"),
        "\uff03\uff11\uff0c\uff12\uff13\uff14\uff0c\uff15\uff16\uff17",
        "\u0661\u0662\u0663\u0664\u0665\u0666\u0667",
    ],
)
def test_a_deal_number_is_taken(text):
    assert read_deal(text) == 1234567


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("out of range", ["-1", "\u22121", "0", "6000000000", "2,147,483,648", "9" * 5000]),
        ("not one whole number", ["1.5", "1,23", "6 17", "1,234.567", "0.617", "1234,567"]),
        ("not a deal number", ["abc", "1e3", "2²", "1-3", "#", "1_0"]),
        ("type a deal number", ["", " "]),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_wrong_deal_number_is_never_mended(cause, texts):
    for text in texts:
        with pytest.raises(InputError, match=cause):
            read_deal(text)
