"""Klondike's Standard and Vegas scoring."""

import random

import pytest

from solitaire_qt.model import scoring
from solitaire_qt.model.cards import numbered, parse_card
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import parse_line
from solitaire_qt.model.session import Session
from tests.model.positions import Table, expand, suited
from tests.model.test_wins import WINS

RANKS = "A23456789TJQK"
WIN = WINS[0]
VEGAS = {"scoring": "vegas"}
LAYOUT = {"stock": "#9C", "waste": "AD 6S", "f1": "AH 2H", "t1": "7H", "t2": "#4C AS", "t3": "3S"}


def session_of(line, options=None, deal=1, seconds=0):
    session = Session(get_game("klondike"), deal, options)
    for move in parse_line(line):
        session.add_step([move])
    session.seconds = seconds
    return session


@pytest.mark.parametrize(
    ("options", "line", "points"),
    [
        ({}, "waste-t1", 5),
        ({}, "waste-t1 waste-f2", 5 + 10),
        ({}, "t2-f2", 10 + 5),
        ({"flip": "manual"}, "t2-f2", 10),
        ({"flip": "manual"}, "t2-f2 flip:t2", 10 + 5),
        ({}, "turn", 0),
        ({}, "f1-t3", -15),
        ({}, "f1-t3 t3-f1", -15 + 10),
        ({}, "turn redeal", -100),
        ({}, "turn redeal turn turn turn redeal", -200),
        ({"draw": "3"}, "turn redeal turn redeal", 0),
        ({"draw": "3"}, "turn redeal turn redeal turn redeal", -20),
        ({"draw": "3"}, "turn redeal turn redeal turn redeal turn redeal", -40),
    ],
    ids=str,
)
def test_standard_events(options, line, points):
    assert Table.of("klondike", options, points=300, **LAYOUT).after(line).score == 300 + points


def test_a_move_between_columns_earns_only_its_flip():
    table = Table.of("klondike", t1="#2C 8S", t2="9H", t3="9D")
    assert table.after("t1-t2").score == table.after("t1-t2 t2-t3 t3-t2").score == 5


def test_the_score_starts_at_0_and_is_raised_to_0_after_every_event():
    assert Table.dealt("klondike").score == 0
    table = Table.of("klondike", points=5, **LAYOUT).after("f1-t3")
    assert table.score == 0
    assert table.after("waste-t1").score == 5


def test_a_perfect_game_earns_745():
    # The columns hold the low cards, ready to go home. Each later card rests in a column first.
    low = [rank + suit for rank in RANKS[:7] for suit in "CDHS"]
    high = ["KC", "QD", "JC", "TD", "9C", "8D", "KD", "QC", "JD", "TC", "9D", "8C"]
    high += [card.replace("C", "S").replace("D", "H") for card in high]
    columns = [[low.pop() for _ in range(size)] for size in range(1, 8)]
    pack = [column[row] for row in range(7) for column in columns[row:]] + high
    game = get_game("klondike")
    table = Table(game, game.lay_out(numbered(map(parse_card, pack))))
    while not table.won:
        moves = table.legal
        wanted = [move for move in moves if move[0] == "t" and "-f" in move]
        wanted += [move for move in moves if move.startswith("waste-t")]
        if table.piles["stock"] or table.piles["waste"]:
            wanted = [m for m in wanted if table.piles[m.split("-")[0]][-2] < "8" or "waste" in m]
            wanted += [m for m in moves if "-f" in m and table.piles[m.split("-")[0]][-2] == "A"]
        table = table.after(wanted[0] if wanted else "turn")
    assert table.score == 24 * 5 + 21 * 5 + 52 * 10 == 745


@pytest.mark.parametrize("draw", "13")
@pytest.mark.parametrize("rules", ["on", "off"])
def test_no_circle_of_moves_earns_points(draw, rules):
    chance = random.Random(draw)
    table = Table.dealt("klondike", 18, {"draw": draw, "rules": rules})
    for _ in range(400 if rules == "on" else 40):
        table = table.after(chance.choice(table.legal))
        piles = table.piles
        home = sum(len(piles[name].split()) for name in expand("f1..4"))
        hidden = sum(piles[name].count("#") for name in expand("t1..7"))
        played = 24 - len(f"{piles['stock']} {piles['waste']}".split())
        earned = 10 * home + 5 * (21 - hidden) + 5 * played if rules == "on" else 0
        assert 0 <= table.score <= earned


def test_carrying_a_card_back_in_free_play_earns_no_endless_points():
    circle = "waste-f1 set:rules=off f1-waste set:rules=on "
    assert Table.of("klondike", waste="AH").after(circle * 100).score <= 745


@pytest.mark.parametrize(
    ("seconds", "bonus"), [(0, 0), (29.9, 0), (30, 23333), (30.9, 23333), (120, 5833), (300, 2333)]
)
def test_time_bonus(seconds, bonus):
    assert scoring.time_bonus(seconds) == bonus


@pytest.mark.parametrize(("seconds", "change"), [(9.9, 0), (10, -2), (29, -4), (120, 5833 - 24)])
def test_a_timed_win_pays_for_each_full_ten_seconds_and_gains_the_bonus(seconds, change):
    session = session_of(WIN["moves"], WIN["options"], WIN["deal"], seconds)
    untimed = Table(session.game, session.position).score
    assert session.score() == untimed + change
    session.timed = False
    assert session.score() == untimed


def test_time_spent_at_0_is_not_charged_later():
    session = session_of("", WIN["options"], WIN["deal"], seconds=100)
    assert session.score() == 0
    session.add_step(parse_line("t5-t4 flip:t5"))
    assert session.score() == 5


@pytest.mark.parametrize(("cards", "score"), [(0, -52), (10, -2), (11, 3), (13, 13)])
def test_vegas_is_five_a_card_less_the_stake(cards, score):
    assert Table.of("klondike", VEGAS, f1=suited(RANKS[:cards], "H")).score == score


def test_vegas_counts_nothing_but_foundations():
    table = Table.of("klondike", VEGAS, **LAYOUT)
    assert table.after("waste-t1 turn").score == table.score == -42
    assert table.after("t2-f2").score == -37
    assert table.after("f1-t3").score == -47


@pytest.mark.parametrize(("system", "start", "end"), [("vegas", -52, 208), ("none", 0, 0)])
def test_the_clock_counts_only_in_standard(system, start, end):
    options = {**WIN["options"], "scoring": system}
    assert session_of("", options, seconds=120).score() == start
    assert session_of(WIN["moves"], options, WIN["deal"], 120).score() == end
