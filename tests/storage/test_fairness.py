"""No route sheds an aid, dodges a loss, makes up a win, or cheats the Vegas balance."""

import pytest

from solitaire_qt.model.moves import parse_line
from solitaire_qt.storage import statistics, vegas
from solitaire_qt.storage.results import Selection
from solitaire_qt.storage.savefile import read_save, write_save
from tests.storage.playing import deal, play, recorded, start, win, winnable, winning_line

LINE = winning_line("klondike")
VEGAS_DEAL = 11
VEGAS_LINE = (
    "t3-f1 turn turn turn turn waste-f2 waste-t5 turn waste-t4 waste-t2 turn waste-f3 turn turn "
    "redeal turn waste-f3 t5-t3:2 t4-t2:2 waste-t2 turn turn waste-t3 turn turn waste-t3 waste-t2 "
    "waste-t2 t1-t2 t2-t1:8 t2-f2 waste-t2 t7-t2 waste-t1 t7-t1 t7-t4 t5-t7 turn turn redeal turn "
    "waste-t2 waste-f4 t5-f4 waste-t4 turn turn waste-f4 t1-f4 t3-f4 t7-f4 t3-t5 t3-f4 t1-t4:3 "
    "t1-f4 t6-f4 t6-f1 t5-t3:2 t5-f1 waste-f1 t4-f1 t6-t3 turn waste-t4 waste-f1 t4-t7:2 t4-f1 "
    "t6-f1 t6-f3 t4-t1 t4-f1 t4-f4 t4-f2 t6-f1 t1-t4:3 t1-f1 waste-f4 t1-f4 waste-t5 waste-f3 "
    "t7-f3 waste-f1 t5-f1 t7-t4:2 t7-t1 t7-f2 t3-f2 t3-f3 t4-f2 t4-f3 t3-f2 t3-f3 t4-f2 t4-f3 "
    "t3-f2 t3-f3 t4-f2 t4-f3 t2-f2 t2-f3 t1-f2 t1-f3 t7-f4 t2-f2 "
)
FREE_MOVES = "set:rules=off over:t1 over:t1 set:rules=on"


@pytest.fixture
def saved(tmp_path):
    """Writes a session to a file, and gives what opens that file."""

    def save(session):
        path = tmp_path / f"{session.id}-{session.cursor}"
        write_save(path, session)
        return lambda: read_save(path)

    return save


def ask_for(store, session, line=""):
    store.recognise(session)
    return start(store, session, line)


def show(session, moves, store):
    for move in parse_line(" ".join(moves)):
        session.add_step([move], shown=True)
        store.sync(session)
    return session


def outcomes(store):
    return [(each.deal, each.won) for each in recorded(store)]


def bests(store):
    figures = store.read(lambda db: statistics.figures(db, Selection(store.player_id, "klondike")))
    return figures.best_scores, *figures.summary[2:]


def balance(store):
    return store.read(lambda db: vegas.balance(db, store.player_id))


def vegas_win(store):
    return start(store, deal(number=VEGAS_DEAL, scoring="vegas", draw="3"), VEGAS_LINE)


# Aids and time


@pytest.mark.parametrize("crash", [False, True])
@pytest.mark.parametrize("route", ["recent", "file", "unmoved file"])
def test_an_earlier_attempt_takes_up_later_aids_and_time(store, launch, saved, route, crash):
    first = start(store, winnable())
    unmoved = saved(first)
    file = saved(play(first, LINE[0], store))
    second = start(store, first.restarted(), LINE[0])
    second.aids.add("hint")
    store.sync(second)
    second.seconds = 900
    store.sync(second)
    store = launch() if crash else store
    routes = {"recent": lambda: store.reopen(first.id), "file": file, "unmoved file": unmoved}
    win(ask_for(store, routes[route]()), store)
    (result,) = recorded(store)
    assert result.aids == "hint restart" and result.seconds >= 900 + len(LINE) - 1


def test_a_restart_has_a_fresh_clock_even_when_resumed(store, launch):
    first = start(store, deal(), "turn")
    first.seconds = 900
    start(store, first.restarted(), "turn")
    later = launch()
    assert start(later, later.current()).seconds == 1


def test_a_save_does_not_bring_back_a_timer_that_was_stopped(store, saved):
    session = start(store, deal(), "turn")
    file = saved(session)
    session.timed = False
    assert not ask_for(store, file()).timed


def test_aids_stay_with_the_cards_and_with_the_player(store):
    start(store, deal("spider")).aids.add("solver")
    start(store, deal("spider", 2))
    assert not ask_for(store, deal("spider", suits="4")).aids
    assert ask_for(store, deal("spider")).aids == {"solver"}
    store.switch_player("Ben")
    assert not ask_for(store, deal("spider")).aids


# Losses


@pytest.mark.parametrize("options", [{}, {"draw": "3"}])
def test_asking_again_for_the_deal_on_the_table_is_one_game(store, launch, options):
    start(store, deal(), "turn")
    start(store, deal("golf"))
    later = launch()
    assert ask_for(later, deal(**options)).aids == {"restart"} and outcomes(later) == []
    ask_for(later, deal(number=2))
    assert outcomes(later) == [(1, False)]


@pytest.mark.parametrize("moves", [0, 5, len(LINE)])
def test_looking_at_a_friends_save_records_nothing(store, launch, saved, moves):
    mine = start(store, deal(number=7), "turn")
    friends = ask_for(store, saved(play(winnable(), " ".join(LINE[:moves])))())
    for friends.cursor in (0, moves):
        store.sync(friends)
    later = launch()
    start(later, later.current())
    start(later, later.reopen(mine.id))
    assert outcomes(later) == []
    start(later, deal(number=2))
    assert outcomes(later) == [(7, False)]


@pytest.mark.parametrize("then", ["move", "deal"])
def test_files_do_not_dodge_the_loss_of_the_game_they_displace(store, launch, saved, then):
    start(store, deal(number=7), "turn")
    for number in range(20, 35):  # more than the recent games hold
        ask_for(store, saved(play(deal(number=number), "turn"))())
    later = launch()
    if then == "move":
        start(later, later.current(), "turn")
    else:
        start(later, deal(number=2))
    assert outcomes(later) == [(7, False)]


def test_a_friends_save_of_the_deal_on_the_table_is_that_deal(store, saved):
    start(store, deal(), "turn")
    ask_for(store, saved(play(deal(), "t5-f1"))(), "turn")
    start(store, deal(number=2))
    assert outcomes(store) == [(1, False)]


@pytest.mark.parametrize("then", ["leave", "restart", "win", "undo"])
def test_free_play_dodges_no_loss(store, launch, then):
    session = start(store, winnable(), f"{LINE[0]} {FREE_MOVES}")
    if then == "restart":
        start(store, play(session, "set:rules=off", store).restarted(), "over:t1")
    elif then == "win":
        play(session, " ".join(LINE[1:]), store)
    elif then == "undo":
        session.cursor = 0
        play(session, FREE_MOVES, store)
    later = launch()
    start(later, deal(number=2))
    (loss,) = recorded(later)
    assert not loss.won and loss.moves <= 1 and recorded(later, free_play=True) == []


# Show Me


@pytest.mark.parametrize("own", [0, 1])
def test_show_mes_win_is_not_the_players(store, launch, saved, own):
    session = start(store, winnable(), " ".join(LINE[:own]))
    score = session.score()
    show(session, LINE[own:], store)
    later = launch()
    resumed = start(later, later.current())
    for resumed.cursor in (3, len(LINE)):
        later.sync(resumed)
    play(ask_for(later, saved(session)()), "set:draw=3", later)
    assert outcomes(later) == [] and later.current().finished_by_show_me
    start(later, deal(number=2))
    assert [(r.won, r.score, r.moves) for r in recorded(later)] == [(False, score, 1)] * own


def test_a_win_after_show_me_is_aided_and_sets_a_best_only_if_all_its_moves_are_own(store):
    session = start(store, winnable())
    session.aids.add("solver")
    show(session, LINE, store).cursor -= 1
    store.sync(session)
    win(session, store)
    assert [(r.won, r.aids) for r in recorded(store)] == [(True, "solver")]
    assert bests(store) == ({}, None, None)
    start(store, deal(number=2))
    win(ask_for(store, winnable()), store)
    assert recorded(store)[1].aids == "solver" and bests(store)[2] == len(LINE)


# Vegas


def test_vegas_chosen_before_the_last_card_books_nothing_and_sets_no_best(store):
    start(store, winnable(), " ".join([*LINE[:-1], "set:scoring=vegas", LINE[-1]]))
    assert (recorded(store)[0].score, balance(store), bests(store)[0]) == (208, 0, {})


@pytest.mark.parametrize(
    ("line", "booked"),
    [
        ("set:scoring=vegas", -52),
        ("set:scoring=vegas set:scoring=none set:scoring=vegas t5-f1", -47),
        ("set:scoring=vegas set:scoring=none t5-f1", -52),
        ("set:scoring=vegas turn set:scoring=none", -52),
        ("set:scoring=vegas turn set:scoring=none set:scoring=vegas t5-f1", -52),
        ("set:scoring=vegas t5-f1 set:scoring=none", -47),
        ("turn set:scoring=vegas t5-f1", 0),
    ],
)
def test_the_stake_is_charged_once_and_cards_earn_only_under_unbroken_vegas(store, line, booked):
    start(store, deal(), line)
    start(store, deal(number=2))
    assert balance(store) == booked


def test_restarting_under_another_score_refunds_nothing(store):
    start(store, start(store, deal(scoring="vegas"), "t5-f1 set:scoring=none").restarted())
    assert balance(store) == -52


def test_a_finished_deal_keeps_its_booking(store, launch):
    won = vegas_win(store)
    won.cursor = 5
    store.sync(won)
    later = launch()
    start(later, later.current().restarted(), "turn")
    assert balance(later) == 208
    lost = start(later, deal(scoring="vegas"), "t5-f1")
    start(later, deal(number=2))
    start(later, start(later, later.reopen(lost.id)).restarted())
    assert balance(later) == 208 - 47


def test_old_winnings_do_not_return_after_a_reset(store):
    won = vegas_win(store)
    start(store, deal(number=2))
    store.reset_vegas_balance()
    start(store, store.reopen(won.id))
    assert balance(store) == 0


def test_show_me_and_a_friends_save_earn_nothing(store, saved):
    friends = play(deal(number=VEGAS_DEAL, scoring="vegas", draw="3"), VEGAS_LINE)
    ask_for(store, saved(friends)())
    assert friends.score() == 208 and balance(store) == 0
    show(
        start(store, deal(number=VEGAS_DEAL, scoring="vegas", draw="3")), VEGAS_LINE.split(), store
    )
    assert balance(store) == -52


# Starting options


@pytest.mark.parametrize(
    ("steps", "cursor", "after"),
    [
        (["set:draw=3", "set:scoring=vegas", "turn", "set:draw=1"], 3, (2, 1, "3")),
        (["set:draw=3", "turn"], 0, (1, 0, "3")),
        (["set:draw=3 turn", "turn"], 2, (2, 2, "3")),
        (["set:draw=3", "set:draw=1"], 1, (0, 0, "3")),
    ],
)
def test_leading_options_become_starting_options(store, launch, steps, cursor, after):
    session = start(store, deal())
    for line in steps:
        session.add_step(parse_line(line))
    session.cursor = cursor
    store.sync(session)
    position = session.position_at(len(steps) if session.started else cursor)
    session.absorb_leading_options()
    store.sync(session)
    resumed = launch().current()
    assert (len(resumed.steps), resumed.cursor, resumed.start_options["draw"]) == after
    assert resumed.position_at(-1) == position
