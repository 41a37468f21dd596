"""Games that are won by sorting, discarding or scoring, and not by building foundations."""

import pytest

from solitaire_qt.model.attacking import attack_moves
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANKS, parse_card
from solitaire_qt.model.moves import format_line
from solitaire_qt.model.rules.poker import hand_points
from tests.model.positions import Table, row, suited
from tests.model.rules.cases import rule, sheet

SUITS_IN_ORDER = " ".join(suited(RANKS[:12], suit) for suit in "HCSD")
SETS = {f"t{n}": " ".join(rank + suit for suit in "CDHS") for n, rank in enumerate(RANKS, 1)}
WALL = {f"t{place}": "2C" for place in range(1, 46)} | {
    **{f"low{place}": "#3C #3D #3H" for place in range(1, 5)},
    **{f"high{place}": "4C 4D" for place in range(1, 4)},
    "throne": "KS KS",
}
FLUSHES = " ".join(
    suited(ranks, suit) for ranks, suit in zip(["23456"] * 4 + ["9TJQK"], "CDHSC", strict=True)
)


@sheet(
    rule(
        "fortunes",
        "a group goes only to a space",
        t1="2C 9H 4S",
        t2="5D",
        allows="t1-t3:2",
        refuses="t1-t2",
    ),
    rule(
        "first-law",
        "a card goes to the first of its rank",
        **row("5C 9H 5D 5S"),
        only="t3-t1 t4-t1 redeal",
    ),
    rule(
        "first-law",
        "four of a rank leave together",
        **(row("5C 5H 5D 5S") | {"t2": "9C 5H"}),
        play="t3-discard",
        then={"t1": "", "t2": "9C", "t4": ""},
        refuses="t2-discard",
    ),
    rule(
        "first-law",
        "the piles become the stock in order",
        t1="2C 3C",
        t3="4C",
        play="redeal",
        then={"stock": "#4C #3C #2C", "t1": ""},
    ),
    rule(
        "maze",
        "either neighbour admits a card",
        t9="5H",
        t11="9S",
        t30="6H",
        t31="8S",
        t32="6C",
        allows="t30-t10 t31-t10",
        refuses="t32-t10 t30-t9",
    ),
    rule(
        "maze",
        "aces follow queens, and the ends take both",
        t20="QH",
        t30="AS",
        t40="2S",
        allows="t30-t21 t30-t1 t20-t54 t20-t29",
        refuses="t40-t1 t30-t54",
    ),
    rule(
        "maze",
        "gaps do not spoil the order",
        **(row(SUITS_IN_ORDER) | {"t48": "", "t52": "QD"}),
        won=True,
    ),
    rule(
        "maze",
        "a card out of order does",
        **(row(SUITS_IN_ORDER) | {"t1": "", "t52": "AH"}),
        won=False,
    ),
    rule(
        "pileon",
        "equal ranks gather, four at most",
        t1="2C 9C 5C",
        t2="5D 5H",
        t3="6C",
        allows="t1-t2 t2-t1 t2-t4:2",
        refuses="t2-t1:2 t3-t1",
    ),
    rule("pileon", "thirteen sets win", **SETS, won=True),
    rule("pileon", "a split set does not", **SETS, play="t1-t14", won=False),
    rule(
        "valentine",
        "spaces are filled from the waste first",
        t1="9C",
        t3="2D",
        waste="5H",
        stock="#7S #6S",
        play="turn",
        then={"t2": "5H", "t4": "6S", "stock": "#7S"},
    ),
    rule(
        "valentine",
        "with no space one card is turned",
        **row("9C 2D 5H 7S"),
        stock="#8C",
        play="turn",
        then={"waste": "8C"},
        only="waste-t1 turn",
    ),
    rule(
        "valentine",
        "then the piles go under the stock",
        **(row("9C 2D 5H 7S") | {"t1": "9C 8C"}),
        waste="KD",
        stock="#AS",
        play="turn",
        then={"t1": "KD", "t2": "AS", "t3": "7S", "t4": "5H", "stock": "#8C #9C #2D"},
    ),
    rule(
        "poker",
        "a card stays where it is laid",
        hand="2C",
        stock="#3C",
        play="hand-t7",
        then={"hand": "3C"},
        allows="hand-t8",
        refuses="hand-t7 t7-t8 turn",
    ),
    rule("poker", "a full square with enough points wins", **row(FLUSHES), won=True),
    rule("poker", "it must be full", **(row(FLUSHES) | {"t25": ""}), won=False),
    rule(
        "wall",
        "an attack must exceed the card and its two supports",
        **WALL,
        h1="6C",
        h2="7C",
        allows="h2-t39",
        refuses="h1-t39 h2-t31",
    ),
    rule(
        "wall",
        "a removal opens the cards over it and beside it",
        **WALL,
        h1="7C",
        h2="7D",
        play="h1-t39",
        then={"t39": "", "h1": "", "discard": "2C 7C"},
        allows="h2-t31 h2-t32",
        refuses="h2-t33 h2-t39",
    ),
    rule(
        "wall",
        "attackers add up, and the last to go brings more",
        **WALL,
        h1="3C",
        h2="4C",
        stock="#9C #8C #7C #6C",
        play="h1-h2 h2-t39:2",
        then={"h1": "6C", "h3": "8C", "stock": "#9C"},
    ),
    rule(
        "wall",
        "a turn discards the attackers",
        **WALL,
        h1="3C",
        stock="#9C",
        play="turn",
        then={"h1": "9C", "discard": "3C"},
    ),
    rule(
        "wall",
        "a hidden guard is turned up by any attack",
        **(WALL | {"t1": ""}),
        h1="2C",
        h2="9C",
        play="h1-low1",
        then={"low1": "3C 3D 3H", "h1": ""},
        refuses="h2-low1 h2-low2",
    ),
    rule(
        "wall",
        "the throne waits for all its guards",
        throne="KS KS",
        high2="4C 4D",
        h1="KC KD KH",
        refuses="h1-throne:3",
    ),
    rule("wall", "and then falls", throne="KS KS", h1="KC KD AH", play="h1-throne:3", won=True),
    rule(
        "thieves",
        "a joker goes anywhere and takes anything",
        waste="KC",
        **row("XC 5D AH"),
        only="t1-waste",
    ),
    rule(
        "eliminator",
        "any card starts a foundation",
        f1="KC",
        **row("AH 5D"),
        allows="t1-f1 t2-f6",
        refuses="t2-f1",
    ),
    rule(
        "late-binding-solitaire",
        "the unused cards do not count",
        t1="2C " * 17,
        t2="3C",
        aside="#4C " * 34,
        play="t2-t1",
        won=True,
    ),
)
def test_rules(case):
    case.check()


@pytest.mark.parametrize(
    ("hand", "points"),
    [
        ("2C 5D 9H JS KC", 0),
        ("2C 2D 9H JS KC", 1),
        ("2C 2D 9H 9S KC", 3),
        ("2C 5C 9C JC KC", 5),
        ("2C 2D 2H JS KC", 6),
        ("2C 2D 2H KS KC", 10),
        ("AC 2D 3H 4S 5C", 12),
        ("AC KD QH JS TC", 12),
        ("AC KD QH 2S 3C", 0),
        ("2C 2D 2H 2S KC", 16),
        ("9C TC JC QC KC", 30),
    ],
)
def test_a_poker_hand_has_its_points(hand, points):
    assert hand_points([parse_card(card) for card in hand.split()]) == points


def test_a_click_on_the_wall_spends_the_least_that_will_do():
    def attack(target, **piles):
        table = Table.of("wall", **(WALL | piles))
        return attack_moves(Board(table.game, table.position), table.game.specs[target])

    assert format_line(attack("t39", h1="KC", h2="3C", h3="4C")) == "h3-h2 h2-t39:2"
    assert format_line(attack("low1", t1="", h1="KC", h2="3C")) == "h2-h1 h1-low1:2"
    assert (
        attack("t39", h1="2C", h2="3C").reason == "The attack makes 5, and must make more than 6."
    )
