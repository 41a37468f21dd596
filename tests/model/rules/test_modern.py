"""What the modern favourites add to building and foundations."""

import pytest

from tests.model.positions import Table, row, suited
from tests.model.rules.cases import rule, sheet

WITH_CELLS = "freecell bakers-game eight-off seahaven-towers"
DOWN = "KQJT98765432A"
SUITS = [suited(DOWN, suit) for suit in "CDHS"]
TEN = row("KS " * 10)


@sheet(
    rule(
        WITH_CELLS,
        "a cell holds any one card",
        c1="9H",
        t1="5C 4C",
        allows="t1-c2 t1-c3 t1-c4 c1-c2",
        refuses="t1-c1 t1-c2:2",
    ),
    rule(WITH_CELLS, "a cell's card goes home", c1="AH", c2="3H", allows="c1-f1", refuses="c2-f1"),
    rule("eight-off", "eight cells", t1="5C", allows="t1-c8", refuses="t1-c9"),
    rule("freecell bakers-game seahaven-towers", "four cells", t1="5C", refuses="t1-c5"),
    rule(
        "fortress",
        "building changes direction freely",
        t1="5H 6H",
        t2="5H",
        t3="7H",
        allows="t2-t1 t3-t1",
    ),
    rule(
        "spider yukon scorpion",
        "an uncovered card turns up",
        t1="#2C #9D KH",
        play="t1-t2",
        then={"t1": "#2C 9D", "t2": "KH"},
    ),
    rule(
        "yukon scorpion",
        "a king takes its load, in whatever order, to a space",
        t1="#2C KH 3S 9D",
        play="t1-t2:3",
        then={"t1": "2C", "t2": "KH 3S 9D"},
    ),
)
def test_cells_and_loads(case):
    case.check()


@sheet(
    rule(
        "spider",
        "a deal puts a card face up on every column",
        **TEN,
        stock="#KS " + " ".join(f"#{rank}S" for rank in DOWN[3:]),
        play="turn",
        then={"stock": "#KS", **{f"t{n}": f"KS {r}S" for n, r in enumerate("A23456789T", 1)}},
    ),
    rule(
        "spider",
        "no deal while a space exists",
        **{**TEN, "t7": ""},
        stock="#2S " * 10,
        refuses="turn",
    ),
    rule("spider scorpion", "no redeal", t1="KS", refuses="turn redeal"),
    rule(
        "spider",
        "a king-to-ace run of one suit is removed at once",
        t1=f"#2D #9C {suited(DOWN[:-1], 'H')}",
        t2="AH",
        play="t2-t1",
        then={"t1": "#2D 9C", "f1": suited(DOWN, "H")},
        won=False,
    ),
    rule(
        "spider",
        "also when a deal completes it",
        **{**TEN, "t1": suited(DOWN[:-1], "H"), "t2": suited(DOWN[:-1], "S")},
        stock="#5C " * 8 + "#AS #AH",
        play="turn",
        then={"t1": "", "t2": "", "f1": suited(DOWN, "H"), "f2": suited(DOWN, "S")},
    ),
    rule(
        "spider",
        "a run of mixed suits stays",
        t1=suited(DOWN[:-1], "H"),
        t2="AS",
        play="t2-t1",
        then={"t1": suited(DOWN[:-1], "H") + " AS", "f1": ""},
    ),
    rule(
        "spider",
        "the player neither lays cards on removed runs nor takes them",
        t1="KS",
        t2="2C",
        f1=SUITS[0],
        refuses="t1-f2 f1-t2 f1-t3",
    ),
    rule(
        "spider",
        "the eighth run wins",
        **{f"f{n}": SUITS[n % 4] for n in range(1, 8)},
        t1=SUITS[0][:-3],
        t2="AC",
        play="t2-t1",
        won=True,
    ),
    rule("spider", "seven do not", **{f"f{n}": SUITS[n % 4] for n in range(1, 8)}, won=False),
    rule(
        "scorpion",
        "the stock is dealt once, at any time, onto columns 1 to 3",
        stock="#4C #3C #2C",
        t1="9H",
        t3="9S",
        play="turn",
        then={"t1": "9H 2C", "t2": "3C", "t3": "9S 4C", "t4": ""},
        refuses="turn",
    ),
    rule(
        "scorpion",
        "a finished suit stays, for there are no foundations",
        t1=SUITS[0][:-3],
        t2="AC",
        play="t2-t1",
        then={"t1": SUITS[0], "f1": None},
        won=False,
    ),
    rule(
        "scorpion", "four suits win", t1=SUITS[0], t3=SUITS[1], t4=SUITS[2], t7=SUITS[3], won=True
    ),
    rule(
        "scorpion",
        "mixed suits do not",
        t1=SUITS[0].replace("AC", "AD"),
        t2=SUITS[1].replace("AD", "AC"),
        t3=SUITS[2],
        t4=SUITS[3],
        won=False,
    ),
)
def test_spider_and_scorpion(case):
    case.check()


@sheet(
    rule(
        "pyramid",
        "a king goes alone",
        t22="KH",
        t23="QH",
        only="t22-discard",
        refuses="t23-discard",
    ),
    rule(
        "pyramid",
        "two cards that total 13 go together",
        t22="6H",
        t23="7S",
        t24="8S",
        t25="AC",
        t26="QD",
        only="t22+t23-discard t25+t26-discard",
        refuses="t22+t24-discard t23+t24-discard t22-t23 t22-waste t22-t27",
    ),
    rule(
        "pyramid",
        "the tops of the stock and the waste are available",
        stock="#KC 6H",
        waste="KD 7S",
        t22="7C",
        t23="6C",
        only="turn stock+waste-discard stock+t22-discard t23+waste-discard t23+t22-discard",
    ),
    rule(
        "pyramid",
        "a card does not pair with its cover",
        t1="6H",
        t2="7S",
        only="",
        refuses="t1+t2-discard",
    ),
    rule(
        "pyramid",
        "the stock shows its next card when one is removed",
        stock="#2C #9C KH",
        play="stock-discard",
        then={"stock": "#2C 9C", "discard": "KH"},
        only="turn",
    ),
    rule(
        "pyramid",
        "or moved to the waste",
        stock="#2C #9C 5H",
        play="turn",
        then={"stock": "#2C 9C", "waste": "5H"},
    ),
    rule(
        "pyramid",
        "won when the pyramid is gone, whatever else remains",
        t1="KH",
        stock="5C",
        waste="9D",
        play="t1-discard",
        won=True,
    ),
    rule("pyramid golf tripeaks", "not won while a card is left", t1="KH", won=False),
    rule(
        "golf tripeaks",
        "won with cards in the stock",
        t1="5H",
        waste="6C",
        stock="#2C",
        play="t1-waste",
        won=True,
    ),
    rule(
        "golf",
        "there is no building, and the waste gives nothing back",
        t1="5H 9C",
        t2="TD",
        waste="4C",
        only="",
        refuses="t1-t2 t1-t3 t1-waste:2 waste-t3",
    ),
    rule(
        "tripeaks",
        "there is no building, and the waste gives nothing back",
        t19="9C",
        t20="TD",
        waste="4C",
        only="",
        refuses="t19-t20 t19-t21 waste-t21",
    ),
)
def test_games_of_clearing(case):
    case.check()


@pytest.mark.parametrize(
    ("game_id", "top", "ranks"),
    [
        ("golf", "7", "68"),
        ("golf", "A", "2"),
        ("golf", "K", "Q"),
        ("tripeaks", "7", "68"),
        ("tripeaks", "A", "K2"),
        ("tripeaks", "K", "QA"),
    ],
)
def test_the_waste_takes_a_neighbouring_rank_of_any_suit(game_id, top, ranks):
    cards = " ".join(SUITS).split()
    fitting = {c for c in cards if not Table.of(game_id, t1=c, waste=f"{top}H").refusal("t1-waste")}
    assert fitting == {rank + suit for rank in ranks for suit in "CDHS"}


# For each place in dealing order, the left one of the two that cover it.
PYRAMID = [2, 4, 5, 7, 8, 9, 11, 12, 13, 14, 16, 17, 18, 19, 20, 22, 23, 24, 25, 26, 27]
PEAKS = [4, 6, 8, 10, 11, 13, 14, 16, 17, *range(19, 28)]


@pytest.mark.parametrize(("place", "left"), list(enumerate(PYRAMID, 1)))
def test_a_pyramid_card_is_available_only_when_wholly_uncovered(place, left):
    full = row("KH " * 28)
    covers = [f"t{left}", f"t{left + 1}"]
    for gone in (covers[:1], covers[1:], covers):
        table = Table.of("pyramid", **{**full, **dict.fromkeys(gone, "")})
        assert (table.refusal(f"t{place}-discard") is None) == (gone == covers)


@pytest.mark.parametrize(("place", "left"), list(enumerate(PEAKS, 1)))
def test_a_peak_card_turns_up_when_both_of_its_covers_are_gone(place, left):
    full = row("#5H " * 28)
    covers = [f"t{left}", f"t{left + 1}"]
    for gone in (covers[:1], covers[1:], covers):
        table = Table.of("tripeaks", stock="#6C", **{**full, **dict.fromkeys(gone, "")})
        table = table.after("turn")
        assert table.piles[f"t{place}"] == ("5H" if gone == covers else "#5H")
        assert (table.refusal(f"t{place}-waste") is None) == (gone == covers)
