"""Streaks, bests and the calendar of the chart."""

from datetime import date, datetime, timedelta

import pytest

from solitaire_qt.storage import schema
from solitaire_qt.storage.results import Selection, record, result_of
from solitaire_qt.storage.statistics import Unit, figures
from solitaire_qt.view.dialogs.statistics.wording import percent
from tests.storage.playing import deal


def figures_of(changes, game_id="klondike"):
    db = schema.in_memory()
    schema.create(db)
    for fields in changes:
        record(db, 1, result_of(deal())._replace(**fields))
    found = figures(db, Selection(1, game_id))
    db.close()
    return found


@pytest.mark.parametrize(
    ("outcomes", "streaks"),
    [("", (0, 0, 0)), ("W", (1, 1, 0)), ("WWWLLWW", (2, 3, 2)), ("LWLLL", (-3, 1, 3))],
)
def test_streaks_follow_the_order_of_play_though_the_clock_goes_back(outcomes, streaks):
    found = figures_of({"won": o == "W", "finished": 1e9 - n} for n, o in enumerate(outcomes))
    assert (found.streak, found.longest_wins, found.longest_losses) == streaks


def test_scores_of_different_systems_or_games_are_not_compared():
    scores = [("standard", 300), ("vegas", -7), ("vegas", -47), ("none", 0), ("standard", 900)]
    changes = [{"scoring": system, "score": score} for system, score in scores]
    assert figures_of(changes).best_scores == {"standard": 900, "vegas": -7}
    assert figures_of(changes, None).best_scores == {}


@pytest.mark.parametrize(
    ("days", "unit"),
    [(0, Unit.DAY), (61, Unit.DAY), (62, Unit.WEEK), (500, Unit.MONTH), (9000, Unit.YEAR)],
)
def test_the_periods_hold_every_result_once(days, unit):
    last = datetime(2026, 3, 29, 23, 59, 59)
    moments = [last - timedelta(days * share // 8) for share in range(9)]
    found = figures_of({"finished": m.timestamp(), "won": n < 3} for n, m in enumerate(moments))
    assert found.unit is unit and 9 <= len(found.periods) <= 64
    ends = [period.start for period in found.periods[1:]] + [date.max]
    for period, end in zip(found.periods, ends, strict=True):
        assert period.played == sum(period.start <= moment.date() < end for moment in moments)
    assert sum(period.played for period in found.periods) == 9
    assert found.periods[-1].rate_so_far == 3 / 9


def test_a_rate_is_never_rounded_to_all_or_nothing():
    assert [percent(share) for share in (0, 0.001, 0.999, 1)] == ["0%", "1%", "99%", "100%"]
