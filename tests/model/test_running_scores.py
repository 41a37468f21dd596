"""Spider's, TriPeaks' and Pyramid's scores, against values worked out by hand."""

import pytest

from solitaire_qt.model import scoring
from solitaire_qt.model.board import Board
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import TURN
from solitaire_qt.model.session import Session
from tests.model.positions import Table, row, suited

WINDOWS, STREAKS, ROWS = ({"scoring": name} for name in ("windows", "streaks", "rows"))
DOWN_TO_TWO = suited("KQJT98765432", "S")


def scores(table, line):
    found = []
    for move in line.split():
        table = table.after(move)
        found.append(table.score)
    return found


def free(line):
    return f"set:rules=off {line} set:rules=on"


def test_spider_pays_for_suits_and_charges_for_moves():
    table = Table.of("spider", WINDOWS, t1=DOWN_TO_TWO, t2="AS", t3="6S 5S")
    assert table.score == 500
    line = "t3-t4:2 t4-t3:2 set:deal_on_spaces=on t2-t1"
    assert scores(table, line) == [499, 498, 498, 597]


def test_a_deal_is_one_move_and_may_finish_two_suits():
    options = WINDOWS | {"deal_on_spaces": "on"}
    table = Table.of("spider", options, t1=DOWN_TO_TWO, t2=DOWN_TO_TWO, stock="#AS #AS")
    assert scores(table, "turn") == [699]


def test_a_streak_grows_until_the_stock_is_turned():
    cards = {"t19": "5H", "t20": "6S", "t21": "7D", "t22": "JC", "t23": "QC", "t1": "2C"}
    table = Table.of("tripeaks", STREAKS, waste="4C", stock="#TD", t2="2D", t3="2H", **cards)
    line = "t19-waste t20-waste t21-waste turn t22-waste t23-waste"
    assert scores(table, line) == [100, 400, 900, 900, 1000, 1300]
    assert scoring.streak(Board(*table.after("t19-waste t20-waste"))) == (2, 500)
    assert scoring.streak(Board(*table.after("set:scoring=cards"))) is None


def test_peaks_pay_in_the_order_in_which_they_are_cleared():
    table = Table.of("tripeaks", STREAKS, waste="4C", **row("7D 6S 5H"))
    assert scores(table, "t3-waste t2-waste t1-waste") == [600, 1900, 7400]


def test_a_whole_pyramid_of_kings():
    table = Table.of("pyramid", ROWS, **row("KS " * 28))
    found = scores(table, " ".join(f"t{n}-discard" for n in range(28, 0, -1)))
    ends_of_rows = [found[n - 1] for n in (7, 13, 18, 22, 25, 27, 28)]
    assert found[:6] == [5, 10, 15, 20, 25, 30]
    assert ends_of_rows == [60, 140, 240, 360, 525, 785, 1290]


def test_a_pair_is_worth_five_wherever_it_lay_and_may_clear_two_rows():
    options = ROWS | {"covering_pair": "on"}
    table = Table.of("pyramid", options, t1="6H", t2="7S", waste="AH", stock="#2C QH")
    assert scores(table, "waste+stock-discard turn t1+t2-discard") == [5, 5, 760]


@pytest.mark.parametrize("goal", ["pyramid", "all"])
def test_pyramids_cards_are_those_of_the_pyramid(goal):
    table = Table.of("pyramid", {"goal": goal}, t1="6H", t2="KS", waste="KH")
    assert scores(table, "waste-discard t2-discard") == [26, 27]


@pytest.mark.parametrize(
    ("table", "earn", "put_back"),
    [
        (Table.of("tripeaks", STREAKS, waste="4C", t1="5H", t2="9C"), "t1-waste", "waste-t1"),
        (Table.of("pyramid", ROWS, t1="6H", t2="KS"), "t2-discard", "discard-t2"),
        (Table.of("spider", WINDOWS, t1=DOWN_TO_TWO, t2="AS"), "t2-t1", "f1-t2 f1-t1:12"),
    ],
)
def test_what_free_play_puts_back_earns_nothing_again(table, earn, put_back):
    once = table.after(earn)
    assert once.score > table.score
    assert once.after(f"{free(put_back)} {earn}").score <= once.score


def test_free_play_earns_nothing_and_ends_a_streak():
    table = Table.of("tripeaks", STREAKS, waste="4C", t19="5H", t20="7S", t1="6D", t2="KC")
    assert scores(table, f"t19-waste {free('t1-waste')} t20-waste") == [100, 100, 100, 100, 200]


def test_the_score_is_kept_while_out_of_force_and_undo_gives_it_back():
    table = Table.dealt("spider").after("turn turn")
    assert (table.score, table.after("set:scoring=windows").score) == (0, 498)
    session = Session(get_game("spider"), 1, WINDOWS)
    session.add_step([TURN])
    assert (session.score(), session.rewound(0).score()) == (499, 500)


def test_a_move_to_and_fro_leads_to_the_same_position():
    table = Table.of("spider", WINDOWS, t1="5S")
    assert len({table.position, table.after("t1-t2 t2-t1").position}) == 1


@pytest.mark.parametrize(
    ("game_id", "options", "points"),
    [
        ("spider", WINDOWS, [500, -1, 100]),
        ("tripeaks", STREAKS, [100, 200, 500, 1000, 5000]),
        ("pyramid", ROWS, [5, 25, 50, 75, 100, 150, 250, 500]),
    ],
)
def test_the_help_lists_the_points(game_id, options, points):
    board = Board(*Table.dealt(game_id, 1, options))
    assert [each for each, _event in scoring.system(board).table(board)] == points


@pytest.mark.parametrize("game_id", ["spider", "tripeaks", "pyramid"])
def test_old_results_belong_with_todays_count_of_cards(game_id):
    assert scoring.system_name(Board(*Table.dealt(game_id))) == ""
    assert scoring.system_title(get_game(game_id), "") == "Cards"
    assert scoring.system_title(get_game("klondike"), "") == ""
