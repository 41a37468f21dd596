"""The daily deals are the same in every release: never change a value that is pinned here."""

import json
import os
import zlib
from datetime import date, timedelta

import pytest

from solitaire_qt.model import daily
from solitaire_qt.model.games import all_games, get_game
from solitaire_qt.solver.deals import deal_of_the_day
from solitaire_qt.solver.solve import WINNABLE, examine

SCHEDULE = json.loads(daily.SCHEDULE_FILE.read_text(encoding="utf-8"))
FIRST = date(2027, 1, 1)
SAMPLED_DAYS = 1298 if os.environ.get("SOLITAIRE_QT_ALL_DAILIES") else len(SCHEDULE)
FAVOURITES = {"klondike", "spider", "freecell", "pyramid", "tripeaks", "golf", "canfield"}
FAVOURITES |= {"yukon", "forty-thieves"}


def days(count):
    return [FIRST + timedelta(number) for number in range(count)]


def described(each):
    return f"{each.game.id} {each.deal}"


@pytest.mark.parametrize(
    ("day", "expected"),
    [
        ("2024-02-29", "tripeaks 10268, four-seasons 10326, freecell 10013"),
        ("2026-12-26", "klondike 10448, tripeaks 10312, calculation 10236"),
        ("2027-01-01", "golf 10990, klondike 10210, tripeaks 10242"),
        ("2027-07-04", "queens-audience 10022, chameleon 10683, klondike 10735"),
        ("2040-12-31", "tripeaks 10608, klondike 10438, forty-thieves 100598"),
    ],
)
def test_pinned_dates(day, expected):
    assert ", ".join(map(described, daily.deals_of(date.fromisoformat(day)))) == expected


def test_the_whole_schedule_is_pinned():
    assert zlib.crc32(json.dumps(SCHEDULE).encode()) == 1564192913


def test_no_deal_comes_twice_in_three_and_a_half_years():
    found = [
        (each.game.id, each.deal, str(each.options))
        for day in days(1298)
        for each in daily.deals_of(day)
    ]
    assert len(set(found)) == len(found)


def test_each_day_has_three_games_and_they_turn_through_the_favourites_and_the_original_nine():
    seen = set()
    for day in days(len(SCHEDULE)):
        three = daily.deals_of(day)
        assert [each.difficulty for each in three] == ["easy", "medium", "hard"]
        assert len({each.game.id for each in three}) == 3
        seen |= {each.game.id for each in three}
    assert seen == FAVOURITES | {game.id for game in all_games() if game.origin}


@pytest.mark.parametrize("day", days(SAMPLED_DAYS), ids=str)
def test_a_deal_of_each_place_in_the_schedule_can_be_won(day):
    for each in daily.deals_of(day):
        assert examine(each.game, each.dealt().position, 400_000).outcome == WINNABLE, each


@pytest.mark.parametrize("text", ["daily-2027-02-30-easy", "daily-2027-01-01-odd", "a1", "daily-"])
def test_other_ids_are_no_daily_deals(text):
    assert daily.daily_of(text) is None


def test_each_games_deal_of_the_day_keeps_its_number():
    released = {
        "klondike": 10241,
        "spider": 10211,
        "freecell": 10212,
        "pyramid": 10124,
        "golf": 10796,
    }
    assert {each: deal_of_the_day(get_game(each), FIRST) for each in released} == released
