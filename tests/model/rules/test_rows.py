"""Accordion and the games on its layout."""

from tests.model.positions import row, suited
from tests.model.rules.cases import rule, sheet

BOTH = "accordion open-accordion"
PACK = " ".join(suited("A23456789TJQK", suit) for suit in "CDSH").split()


@sheet(
    rule(
        "accordion royal-marriage",
        "a card is dealt to the right end at any time",
        **row("2H 3H 4H"),
        stock="#9C #8S",
        play="turn",
        then={"t3": "4H", "t4": "8S", "t5": None, "stock": "#9C"},
    ),
    rule("accordion royal-marriage", "there is no redeal", t1="2H", refuses="turn redeal"),
    rule(
        BOTH,
        "a pile moves one or three places to the left, and never right",
        **row("2H 3H 4H 5H 6H"),
        only="t2-t1 t3-t2 t4-t3 t5-t4 t4-t1 t5-t2",
        refuses="t3-t1 t5-t1 t1-t2 t1-t4 t5-t6",
    ),
    rule(
        BOTH,
        "the top cards must share a suit or a rank",
        **row("2H 2S 7D 9H"),
        only="t2-t1 t4-t1",
        refuses="t3-t2 t4-t3",
    ),
    rule(BOTH, "only top cards count", t1="5S 2H", t2="2D 5C", only="", refuses="t2-t1 t2-t1:1"),
    rule(BOTH, "piles never split", t1="2H", t2="3H 4H", only="t2-t1", refuses="t2-t1:1"),
    rule(
        BOTH,
        "the moved pile goes on top, and the row closes up",
        **{**row("2H 7C 8D 9S KS"), "t4": "9S 9H"},
        play="t4-t1",
        then={"t1": "2H 9S 9H", "t2": "7C", "t3": "8D", "t4": "KS", "t5": None},
    ),
    rule(
        BOTH,
        "line breaks have no effect",
        **row(" ".join(PACK)),
        allows=" ".join(f"t{n}-t{n - step}" for n in range(43, 53) for step in (1, 3)),
    ),
    rule(BOTH, "one pile wins", t1=" ".join(PACK[:-1]), t2="KH", play="t2-t1", won=True),
    rule(BOTH, "two piles do not", t1=" ".join(PACK[:-1]), t2="KH", won=False),
    rule("accordion", "the stock must be empty", t1=" ".join(PACK[:-1]), stock="#KH", won=False),
    rule(
        "royal-marriage",
        "one card between two of a suit or a rank is discarded",
        **row("QH 2C 5H 9D 5S"),
        only="t2-discard t4-discard",
        refuses="t1-discard t3-discard t5-discard",
    ),
    rule(
        "royal-marriage",
        "two cards between go together",
        **row("QH 2C 5D QS"),
        only="t2+t3-discard",
        refuses="t2-discard t3-discard t1+t2-discard t3+t4-discard",
    ),
    rule(
        "royal-marriage",
        "three cards between stay",
        **row("QH 2C 5D 7S 9H"),
        only="",
        refuses="t2+t4-discard t2+t3-discard",
    ),
    rule("royal-marriage", "piles are not stacked", **row("QH 2H"), only="", refuses="t2-t1"),
    rule(
        "royal-marriage",
        "the row closes, and discards take no further part",
        **row("QH 2C 5D QS 8C"),
        play="t2+t3-discard",
        then={"t1": "QH", "t2": "QS", "t3": "8C", "t4": None, "discard": "2C 5D"},
        only="",
    ),
    rule(
        "royal-marriage",
        "won when only the queen and king remain",
        **row("QH AC KH"),
        discard=" ".join(PACK[1:-2]),
        play="t2-discard",
        won=True,
    ),
    rule(
        "royal-marriage", "not before", **row("QH AC KH"), discard=" ".join(PACK[1:-2]), won=False
    ),
)
def test_row(case):
    case.check()
