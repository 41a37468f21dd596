"""Klondike's options, and the games on its layout."""

import pytest

from tests.model.positions import Table, suited
from tests.model.rules.cases import rule, sheet

FAMILY = "klondike thumb-and-pouch whitehead"
WHOLE, MANUAL = {"runs": "whole"}, {"flip": "manual"}


@sheet(
    rule(
        "klondike",
        "three cards are turned one after another",
        options={"draw": "3"},
        stock="#9C #4C #3C #2C",
        play="turn",
        then={"stock": "#9C", "waste": "2C 3C 4C"},
    ),
    rule(
        "klondike",
        "if fewer than three remain, those are turned",
        options={"draw": "3"},
        stock="#3C #2C",
        waste="9D",
        play="turn",
        then={"stock": "", "waste": "9D 2C 3C"},
    ),
    rule(
        "klondike",
        "playing the top of the waste frees the card beneath",
        options={"draw": "3"},
        waste="9D 2C AC",
        play="waste-f1",
        allows="waste-f1",
    ),
    rule(
        "klondike",
        "a new draw size applies from the next turn",
        stock="#9C #5C #4C #3C #2C",
        play="turn set:draw=3 turn",
        then={"stock": "#9C", "waste": "2C 3C 4C 5C"},
    ),
    rule(
        "klondike",
        "a lower limit lets the pass finish, and applies from the next redeal",
        passes=4,
        stock="#9C",
        play="set:passes=3 turn",
        refuses="redeal",
    ),
    rule(
        "klondike",
        "a higher limit gives the redeal back",
        options={"passes": "1"},
        waste="9C",
        play="set:passes=3",
        allows="redeal",
    ),
    rule(
        "klondike",
        "modern: any part of a run moves",
        t1="#2C 9H 8S 7D",
        t2="TS",
        t3="9D",
        t4="8C",
        only="t1-t2:3 t1-t3:2 t1-t4 t3-t2 t4-t3",
    ),
    rule(
        "klondike",
        "Amiga: all the face-up cards move, or a column's only one",
        options=WHOLE,
        t1="#2C 9H 8S 7D",
        t2="TS",
        t3="#3C 9D",
        t4="8C",
        only="t1-t2:3 t3-t2 t4-t3",
        refuses="t1-t3:2 t1-t4",
    ),
    rule(
        "klondike",
        "Amiga: the top of a run still goes to a foundation, and the waste to a column",
        options=WHOLE,
        t1="4C 3H",
        f1="AH 2H",
        waste="9D 2S",
        allows="t1-f1 waste-t1",
    ),
    rule(
        "klondike",
        "Amiga: face-up cards headed by a king fill a space",
        options=WHOLE,
        t1="#2C KH QS",
        t2="#3C QH JS",
        allows="t1-t3:2",
        refuses="t1-t3 t2-t3:2",
    ),
    rule(
        "klondike",
        "modern: a foundation's top card comes back, to a fitting card or as a king to a space",
        f1="AH 2H",
        f2=suited("A23456789TJQK", "S"),
        t1="3S",
        t2="3D",
        allows="f1-t1 f2-t3",
        refuses="f1-t2 f1-t3 f1-t1:2 f1-waste",
    ),
    rule(
        "thumb-and-pouch whitehead",
        "a foundation's top card comes back",
        f1="AH 2H",
        t1="3D",
        t2="4D",
        allows="f1-t1 f1-t3",
        refuses="f1-t2",
    ),
    rule(
        "klondike",
        "Amiga: a card on a foundation stays there",
        options={"take_back": "off"},
        f1="AH 2H",
        f2=suited("A23456789TJQK", "S"),
        t1="3S",
        only="",
        refuses="f1-t1 f2-t3",
    ),
    rule(
        FAMILY,
        "modern: an uncovered card turns up by itself",
        t1="#2C #9S AH",
        play="t1-f1",
        then={"t1": "#2C 9S"},
        refuses="flip:t1",
    ),
    rule(
        "klondike",
        "Amiga: an uncovered card waits for the player, and accepts nothing",
        options=MANUAL,
        t1="#2C #9S AH",
        t2="#4C 8H",
        t3="TD",
        stock="#5C",
        play="t1-f1",
        then={"t1": "#2C #9S"},
        only="flip:t1 turn",
        refuses="t2-t1 t1-t3 flip:t2 flip:t4 flip:stock",
    ),
    rule(
        "klondike",
        "Amiga: once flipped, it is in play and stays face up",
        options=MANUAL,
        t1="#2C #9S",
        t2="8H",
        play="flip:t1",
        then={"t1": "#2C 9S"},
        only="t2-t1",
        refuses="flip:t1",
    ),
    rule(
        "klondike",
        "switching to automatic flips turns a waiting card up",
        options=MANUAL,
        t1="#9S",
        play="set:flip=auto",
        then={"t1": "9S"},
    ),
    rule(
        FAMILY,
        "there are no other moves",
        t1="9S",
        refuses="t1-t8 t1-t1 t1/1-t2 over:t1 t1-@0,0",
    ),
)
def test_klondike(case):
    case.check()


@pytest.mark.parametrize(
    ("options", "limit"),
    [
        *(({"passes": str(limit)}, limit) for limit in (1, 3, 5, 10)),
        ({"scoring": "vegas", "draw": "1"}, 1),
        ({"scoring": "vegas", "draw": "3"}, 3),
        ({"scoring": "vegas", "draw": "3", "passes": "10"}, 3),
        ({"scoring": "vegas", "draw": "3", "passes": "1"}, 1),
    ],
    ids=str,
)
def test_redeals_last_while_the_passes_begun_are_fewer_than_the_limit(options, limit):
    table = Table.of("klondike", options, stock="#9C")
    table = table.after("turn" + " redeal turn" * (limit - 1))
    assert table.position.passes == limit
    assert table.refusal("redeal")
