"""The shipped definitions, their index and the reference page."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_qt.api import format_definition, parse_definition
from solitaire_qt.model import games
from solitaire_qt.model.definitions import forms, limits, loader, piles
from solitaire_qt.model.games import GAME_IDS, get_game
from tools import definition_tables, index_games

ROOT = Path(__file__).parents[3]
PAGE = (ROOT / "docs" / "definitions.md").read_text("utf-8")


def test_the_index_and_the_list_of_games_are_up_to_date():
    found = index_games.checked_games()
    assert index_games.index_text(found) == Path(games.INDEX_FILE).read_text("utf-8")
    assert index_games.page_text(found) == index_games.PAGE.read_text("utf-8")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_is_all_data_and_survives_being_written_out(game_id):
    game = get_game(game_id)
    assert all(
        each.is_data for each in (*game.all_rules(), *game.all_scoring, game.deal, game.cards)
    )
    text = format_definition(game)
    assert "extends" not in text
    assert parse_definition(text) is game
    renamed = parse_definition(re.sub('(?m)^name = "', 'name = "My ', text))
    assert renamed.is_own
    assert renamed.piles == game.piles
    assert renamed.all_rules() == game.all_rules()
    assert (renamed.start(617), renamed.setup) == (game.start(617), game.setup)


def test_listing_and_naming_games_loads_none():
    program = """
from solitaire_qt.cli import main
from solitaire_qt.model import games, names
main(["games", "--json"])
assert names.game_names()["demon"] == ["canfield"]
assert games.shipped_table.cache_info().misses == 0
"""
    child = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, cwd=ROOT, env=os.environ
    )
    assert child.returncode == 0, child.stderr
    assert len(child.stdout.splitlines()) == len(GAME_IDS)


def first_column(heading):
    section = PAGE.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return [cell.strip("` ") for cell in re.findall(r"(?m)^\|([^|]*)\|", section)[2:]]


@pytest.mark.parametrize(
    ("heading", "keys"),
    [
        ("The game", loader.KEYS),
        ("Piles", (*piles.PILE_KEYS, *piles.GROUP_KEYS)),
        ("Options", loader.OPTION_KEYS),
        ("Forms of settings", forms.FORMS),
    ],
)
def test_the_page_lists_every_key(heading, keys):
    assert sorted(first_column(heading)) == sorted(keys)


def test_the_page_gives_every_rule_with_its_settings():
    assert definition_tables.with_tables(PAGE) == PAGE, "run python -m tools.index_games"
    assert "| `takes.build` | `suits` (any / same" in PAGE


def test_the_page_states_the_limits():
    stated = re.findall(r"\| (\d+) \|", PAGE.partition("## Limits")[2])
    names = ("KILOBYTES", "PACKS", "PILES", "OPTIONS", "VALUES", "DEALS", "STEPS")
    assert list(map(int, stated)) == [getattr(limits, name) for name in names]
