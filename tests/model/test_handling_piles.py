"""Free Play's shuffling, squaring and fanning."""

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import code
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import format_line, parse_line, parse_move
from solitaire_qt.model.narration import describe_move, describe_pile
from solitaire_qt.model.piles import Fan

GAME = get_game("klondike")


def after(line, rules="off"):
    return Board(GAME, engine.play(GAME, GAME.start(1, {"rules": rules}), parse_line(line)))


def test_the_notation_reads_back():
    line = "shuffle:stock square:t7 fan:l1"
    assert format_line(parse_line(line)) == line


def test_a_shuffle_is_pinned_and_each_card_keeps_its_side():
    assert " ".join(map(code, after("shuffle:t7").piles["t7"])) == "#4C #AD #KS #TS #AS #7C QH"
    assert sorted(after("shuffle:t7").piles["t7"]) == sorted(after("").piles["t7"])


def test_every_shuffle_changes_the_order():
    orders = [after("shuffle:t2 " * count).piles["t2"] for count in range(6)]
    assert orders[1:] == [order[::-1] for order in orders[:-1]]
    assert len({after("shuffle:stock " * count).stock for count in range(9)}) == 9


def test_a_pile_lies_as_it_was_left_until_it_is_emptied_or_the_rules_return():
    def fans(line):
        board = after(line)
        return [board.fan_of(GAME.specs[name]) for name in ("t2", "stock")]

    assert fans("square:t2 fan:stock turn") == [Fan.SQUARED, Fan.DOWN]
    assert fans("square:t2 fan:stock fan:t2 square:stock") == [Fan.DOWN, Fan.SQUARED]
    assert fans("square:t2 t2-t3:2 t3-t2:2") == [Fan.DOWN, Fan.SQUARED]
    assert fans("square:t2 fan:stock set:rules=on set:rules=off") == [Fan.DOWN, Fan.SQUARED]


@pytest.mark.parametrize(
    ("move", "rules", "why"),
    [
        *((f"{kind}:t7", "on", "free-play-only") for kind in ("shuffle", "square", "fan")),
        ("shuffle:t1", "off", "too-few-cards"),
        ("fan:t7", "off", "lies-so-already"),
        ("square:stock", "off", "lies-so-already"),
    ],
)
def test_refusals(move, rules, why):
    assert engine.apply(GAME, after("", rules).position(), parse_move(move)).reason.code == why


def test_only_the_top_of_a_squared_pile_is_named():
    board = after("t1-t2 square:t2")
    assert describe_pile(board, GAME.specs["t2"]) == "Column 2, 3 cards, jack of diamonds"
    assert describe_move(board, [parse_move("shuffle:t2")]) == "Column 2 shuffled."
