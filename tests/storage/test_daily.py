"""Daily deals in the records."""

from datetime import date, timedelta
from functools import cache

import pytest

from solitaire_qt.model import daily
from solitaire_qt.model.daily import Daily, daily_of
from solitaire_qt.model.errors import InputError
from solitaire_qt.solver.solve import solve
from solitaire_qt.storage import daily_wins, export
from solitaire_qt.storage.daily_wins import DailyWins
from solitaire_qt.storage.savefile import read_save, write_save
from solitaire_qt.storage.sharing import deal_line, parse_deal_line, result_line
from tests.storage.playing import deal, play, recorded, start

DAY = date(2026, 12, 26)
KLONDIKE, EARLIER = Daily(DAY, "easy"), Daily(DAY - timedelta(22), "easy")


@pytest.fixture(autouse=True)
def _today(monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: DAY)


@cache
def winning_line(which):
    return " ".join(map(str, solve(which.game, which.dealt().position, nodes=10**5).moves))


def put(store, session, line=""):
    store.recognise(session)
    return start(store, session, line)


def wins(store):
    return store.read(lambda db: daily_wins.of_player(db, store.player_id)).late


def test_a_daily_deal_and_ones_own_game_of_the_same_kind_both_stay(launch):
    store = launch()
    own = put(store, deal(), "turn")
    put(store, KLONDIKE.dealt(), "turn turn")
    store = launch()
    assert (store.current().result_id, store.current().cursor) == (KLONDIKE.id, 2)
    assert store.in_progress("klondike").id == store.in_progress(None).id == own.id
    store.activate(store.in_progress(None))
    assert (recorded(store), store.recent()) == ([], [])
    put(store, deal(number=2))
    assert [each.deal for each in recorded(store)] == [1]


def test_another_daily_deal_of_the_game_is_a_loss_until_the_first_is_won(store):
    put(store, EARLIER.dealt(), "turn")
    put(store, KLONDIKE.dealt())
    assert [(each.daily, each.won) for each in recorded(store)] == [(EARLIER, False)]
    assert [each.daily for each in store.recent()] == [EARLIER]
    put(store, recorded(store)[0].dealt_again(), winning_line(EARLIER))
    assert [(each.won, each.late, each.aids) for each in recorded(store)] == [
        (True, True, "restart")
    ]


def test_a_win_counts_once_and_the_calendar_outlasts_a_reset(store, monkeypatch):
    put(store, KLONDIKE.dealt(), winning_line(KLONDIKE))
    monkeypatch.setattr(daily, "today", lambda: DAY + timedelta(1))
    put(store, KLONDIKE.dealt(), winning_line(KLONDIKE))
    (result,) = recorded(store)
    fields = export.json_fields("", result)
    assert (fields["daily"], fields["late"], fields["impossible"]) == ("2026-12-26", False, False)
    store.reset_statistics(None)
    assert wins(store) == {KLONDIKE: False}


def test_a_win_in_free_play_is_not_on_the_calendar(store):
    most, _space, last = winning_line(KLONDIKE).rpartition(" ")
    put(store, KLONDIKE.dealt(), f"{most} set:rules=off {last}")
    assert (len(recorded(store, free_play=True)), wins(store)) == (1, {})


def test_its_number_restarts_the_daily_on_the_table_and_spares_ones_own_game(store):
    own = put(store, deal(), "turn")
    put(store, KLONDIKE.dealt(), "turn")
    again = put(store, deal(number=KLONDIKE.deal, draw="3"))
    assert (again.result_id, again.start_options) == (KLONDIKE.id, KLONDIKE.options)
    assert (recorded(store), store.in_progress("klondike").id) == ([], own.id)


@pytest.mark.parametrize(
    ("which", "line", "is_daily"),
    [
        (KLONDIKE, "turn", True),
        (KLONDIKE, "turn set:draw=3 turn set:draw=1", False),
        (Daily(DAY + timedelta(22), "easy"), "turn", False),
    ],
)
def test_a_file_is_a_daily_deal_only_if_it_truly_is(store, tmp_path, which, line, is_daily):
    write_save(tmp_path / "a.solitaire", play(which.dealt(), line))
    opened = put(store, read_save(tmp_path / "a.solitaire"))
    assert bool(daily_of(opened.result_id)) is is_daily


def test_other_cards_cannot_pass_for_a_daily_deal(store):
    session = deal()
    session.result_id = KLONDIKE.id
    assert not daily_of(put(store, session).result_id)


def test_the_line_of_a_result_is_pasted_as_that_daily_deal(store):
    put(store, KLONDIKE.dealt(), winning_line(KLONDIKE))
    line = result_line(recorded(store)[0])
    assert line.startswith("Solitaire Qt: klondike #10448 (daily 2026-12-26 easy) Won · time ")
    for text in (line, f"Beat this!\n> {line.replace('(daily ', '(daily' + chr(10) + '> ')} :)"):
        assert parse_deal_line(text).result_id == KLONDIKE.id
    assert not daily_of(parse_deal_line(line.replace("#10448", "#7")).result_id)


def test_every_kind_of_daily_deal_can_be_pasted_but_not_before_its_day():
    for back in range(22):
        for each in daily.deals_of(DAY - timedelta(back)):
            text = f"{deal_line(each.dealt())} Won · time 1:02:03 · 104 moves · score 12500"
            assert parse_deal_line(text).result_id == each.id
    with pytest.raises(InputError, match="2026-12-27"):
        parse_deal_line(deal_line(Daily(DAY + timedelta(1), "easy").dealt()))


def test_the_streak_counts_days_won_on_time_and_waits_for_today():
    def back(days):
        return Daily(DAY - timedelta(days), "hard")

    won = DailyWins({back(days): days == 3 for days in (1, 2, 3, 4, 5, 6)})
    assert [won.streak(DAY + timedelta(days)) for days in (-1, 0, 1)] == [2, 2, 0]
    assert won.longest_streak() == 3


def test_full_and_perfect_months():
    days = [date(2028, 1, 1) + timedelta(count) for count in range(31 + 29 + 30)]
    late = {Daily(day, "easy"): True for day in days}
    late |= {each: False for day in days[31:60] for each in daily.deals_of(day)}
    assert DailyWins(late).full_months() == [(date(2028, 1, 1), False), (date(2028, 2, 1), True)]
