"""Calculation, Quadrille and the games on their layouts, besides their foundations' series."""

from tests.model.positions import row
from tests.model.rules.cases import rule, sheet

WITH_HAND = "calculation sir-tommy"
STARTED = row("AC 2D 3H 4S", "f")


@sheet(
    rule(
        WITH_HAND,
        "a turn brings one card into the hand, only when that is empty",
        stock="#9C #8S",
        play="turn",
        then={"hand": "8S", "stock": "#9C"},
        refuses="turn hand-stock",
    ),
    rule(
        WITH_HAND,
        "an emptied hand takes another",
        stock="#9C",
        hand="8S",
        play="hand-w1",
        only="turn",
    ),
    rule(f"{WITH_HAND} auld-lang-syne", "no redeal", w1="9C", only="", refuses="turn redeal"),
    rule(
        "calculation",
        "the player chooses among foundations, and may park a playable card",
        **{**STARTED, "f1": "AC 2C 3C"},
        hand="4H",
        only="hand-f1 hand-f2 hand-w1 hand-w2 hand-w3 hand-w4",
    ),
    rule(
        WITH_HAND,
        "the hand card goes on any waste pile, whatever its top card",
        w1="KS",
        w2="5D",
        hand="9H",
        only="hand-w1 hand-w2 hand-w3 hand-w4",
    ),
    rule(
        WITH_HAND,
        "a waste pile's top card goes home, though the hand holds a card",
        f1="AC",
        w1="9C 2H",
        w2="2S 9D",
        hand="KH",
        allows="w1-f1",
        refuses="w2-f1 w2-f1:2",
    ),
    rule(
        f"{WITH_HAND} auld-lang-syne",
        "cards never pass between waste piles",
        w1="9C",
        w2="TC",
        only="",
        refuses="w1-w2 w1-w3",
    ),
    rule(WITH_HAND, "nor back into the hand", w1="9C", refuses="w1-hand"),
    rule(
        WITH_HAND,
        "nothing moves by itself",
        f1="AC",
        stock="#2D",
        w1="2H",
        play="turn",
        then={"f1": "AC", "hand": "2D", "w1": "2H"},
    ),
    rule(
        "auld-lang-syne",
        "a deal puts one card on each pile, and there is no hand",
        stock="#KC #9C #8C #7C #6C",
        w2="QD",
        play="turn",
        then={"stock": "#KC", "w1": "6C", "w2": "QD 7C", "w3": "8C", "w4": "9C", "hand": None},
        only="turn",
    ),
    rule(
        "betsy-ross",
        "the markers neither move nor take cards",
        **row("AC 2D 3H 4S", "m"),
        **row("2C 4D 6H 8S", "f"),
        waste="2H",
        stock="#KC",
        only="turn",
        refuses="m3-f1 waste-m1",
    ),
    rule(
        "quadrille quadrille-dealt",
        "the queens neither move nor take cards",
        **row("QC QD QH QS", "q"),
        f5="6C 7C 8C 9C TC JC",
        waste="KC",
        stock="#2C",
        only="turn",
        refuses="q1-f5 q1-waste waste-q1",
    ),
    rule(
        "quadrille",
        "a five starts its kind",
        waste="5D",
        only="waste-f1 waste-f2 waste-f3 waste-f4 redeal",
    ),
    rule(
        "quadrille",
        "a six starts its kind",
        waste="6D",
        only="waste-f5 waste-f6 waste-f7 waste-f8 redeal",
    ),
    rule(
        "quadrille quadrille-dealt contradance betsy-ross",
        "only the top of the waste is available",
        f1="5D",
        waste="4D KS",
        only="redeal",
        refuses="waste-f1:2",
    ),
)
def test_calculation_and_quadrille(case):
    case.check()
