"""Chosen base ranks, unusual foundations, and deals and redeals of their own kind."""

from solitaire_qt.model.cards import RANKS
from tests.model.positions import Table, row, suited
from tests.model.rules.cases import rule, sheet

FROM_FIVE = suited("5432AKQJT9876", "H")


@sheet(
    rule(
        "osmosis peek",
        "a rank must be on the foundation before",
        base="5",
        f1="5C 9C",
        f2="5H",
        r1="9H",
        r2="8H",
        r3="8C",
        r4="5S",
        only="r1-f2 r3-f1 r4-f3",
    ),
    rule("doublets", "each card doubles the last", f1="8C", **row("3H 4H KH"), only="t1-f1"),
    rule("doublets", "twice a seven is an ace", f1="7C", **row("AH 2H"), only="t1-f1"),
    rule(
        "mod3",
        "a row rises by threes from its own rank",
        f1="2C",
        f2="5D",
        f9="5C",
        f10="8D",
        t1="2H",
        allows="f9-f1 t1-f3",
        refuses="f10-f2 t1-f11 f2-f1",
    ),
    rule(
        "mod3",
        "aces leave, and the stock fills a space",
        f1="AC",
        **row("AH 2C 3C 4C 5C 6C 7C 8C"),
        stock="#9D",
        play="t1-discard f1-discard",
        then={"t1": "9D", "f1": ""},
    ),
    rule(
        "labyrinth",
        "a column plays from both ends",
        f1="AC",
        r1="2C",
        t1="3C 9H 8H",
        play="r1-f1",
        then={"r1": "3C", "t1": "9H 8H"},
    ),
    rule(
        "labyrinth",
        "the stock fills the first row",
        f1="AC",
        r1="2C",
        stock="#9H",
        play="r1-f1",
        then={"r1": "9H"},
    ),
    rule(
        "labyrinth",
        "but not after a deal",
        f1="AC",
        r1="2C",
        r2="5D",
        t2="6D",
        stock="#9H",
        play="r1-f1",
        then={"r1": ""},
    ),
    rule(
        "scuffle",
        "the wastes become the stock twice",
        w1="5C",
        w3="9H",
        play="redeal turn redeal turn",
        refuses="redeal",
    ),
    rule(
        "grandfather",
        "a redeal keeps the order",
        t1="2C 3C",
        t7="4C 5C 6C 7C 8C 9C",
        play="redeal",
        then={"t1": "3C", "t2": "2C", "t3": "9C", "t7": "#5C 4C"},
    ),
    rule(
        "grounds-for-a-divorce",
        "a deal passes over spaces",
        t2="9C",
        t5="4D",
        stock="#7S #6S #5S",
        play="turn",
        then={"t1": "", "t2": "9C 5S", "t5": "4D 6S", "stock": "#7S"},
    ),
    rule(
        "grounds-for-a-divorce",
        "a suit may start at any rank",
        t1=FROM_FIVE[:-3],
        t2="6H",
        play="t2-t1",
        then={"t1": "", "f1": FROM_FIVE},
    ),
    rule(
        "bristol",
        "foundations ignore suit, and spaces stay",
        f1="AC",
        t1="2H",
        r1="KD",
        allows="t1-f1",
        refuses="r1-t2",
    ),
    rule(
        "bear-river",
        "a fan holds three, and only some refill",
        base="5",
        t1="2C 3C 8H",
        t2="9H",
        t3="TH",
        allows="t2-t3 t3-t2 t1-t2 t2-t16",
        refuses="t2-t1 t2-t4",
    ),
    rule(
        "union-square",
        "a pile keeps its direction",
        t1="7H 8H",
        t2="9H",
        t3="7H",
        allows="t2-t1",
        refuses="t3-t1",
    ),
    rule(
        "union-square",
        "a foundation turns at the king",
        f1=suited(RANKS, "C"),
        t1="KC",
        t2="QC",
        allows="t1-f1",
        refuses="t2-f1",
    ),
    rule(
        "zebra", "foundations alternate", f1="AC", t1="2H", t2="2S", allows="t1-f1", refuses="t2-f1"
    ),
    rule(
        "braid",
        "the first second card settles the way",
        base="5",
        f1="5C",
        f2="5H",
        c1="4C",
        c2="6H",
        c3="4H",
        play="c1-f1",
        allows="c3-f2",
        refuses="c2-f2",
    ),
    rule(
        "lady-jane",
        "a space takes the rank below the base",
        base="5",
        r1="4C",
        r2="KC",
        t1="5H",
        allows="r1-t2",
        refuses="r2-t2 r1-t1",
    ),
    rule(
        "lady-jane",
        "the last two cards lie apart",
        stock="#2C #3C",
        play="turn",
        then={"r8": "3C", "r9": "2C", "r1": ""},
    ),
    rule(
        "agnes",
        "a run ends at the base rank",
        base="5",
        t1="5H 4D",
        t2="6D",
        t3="7H",
        allows="t2-t3",
        refuses="t1-t2:2 t1-t4",
    ),
    rule(
        "diamond-mine",
        "diamonds only go home",
        t1="8D",
        t2="7C",
        t3="9S",
        allows="t1-f1",
        refuses="t2-t1 t1-t3 t1-t4 t2-f1",
    ),
    rule(
        "eagle-wing",
        "the reserve gives only its last card",
        base="5",
        reserve="#9C #5H",
        refuses="reserve-f1",
    ),
    rule(
        "glenwood",
        "the waste waits for the reserves",
        base="5",
        r1="9C",
        waste="2H",
        allows="r1-t1",
        refuses="waste-t1",
    ),
    rule(
        "terrace",
        "a card turned beside a space must be played",
        base="5",
        stock="#2C #9H",
        reserve="KC",
        play="turn",
        then={"hand": "9H"},
        allows="hand-t1",
        refuses="turn reserve-t1",
    ),
    rule(
        "westhaven",
        "one card moves, or all",
        t1="#2C 9H 8C 7D",
        t2="8S",
        t3="9D",
        t4="TS",
        allows="t1-t2 t1-t4:3",
        refuses="t1-t3:2",
    ),
)
def test_rules(case):
    case.check()


def test_the_first_card_home_chooses_the_base_rank():
    table = Table.dealt("glenwood")
    assert table.refusal("turn")
    assert table.refusal("t1-f1")
    chosen = table.after("r2-f1")
    assert RANKS[chosen.position.base - 1] == table.piles["r2"][-2]
    assert chosen.refusal("turn") is None


def test_hamilton_offers_three_cards_and_puts_back_those_passed_over():
    offered = Table.dealt("hamilton").after("turn turn turn")
    assert offered.refusal("turn")
    first, second, _third = offered.piles["hand"].split()
    chosen = offered.after("hand-f1")
    assert chosen.piles["stock"].split()[:2] == [f"#{second}", f"#{first}"]


def test_doublets_deals_no_king():
    for deal in range(1, 30):
        piles = Table.dealt("doublets", deal).piles
        assert not any("K" in cards for name, cards in piles.items() if name != "stock")


def test_bakers_dozen_sinks_its_kings():
    for cards in Table.dealt("bakers-dozen").piles.values():
        is_king = [card[0] == "K" for card in cards.split()]
        assert is_king == sorted(is_king, reverse=True)


def test_each_king_starts_a_column_of_kings():
    piles = Table.dealt("kings").piles
    assert [piles[f"t{n}"].count("K") == 1 and piles[f"t{n}"][0] for n in range(1, 9)] == ["K"] * 8
