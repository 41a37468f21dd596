"""The games in which spaces fill themselves, from a reserve or from the waste and the stock."""

from tests.model.positions import row, suited
from tests.model.rules.cases import rule, sheet

CANFIELDS = "canfield rainbow storehouse"
WITH_RESERVE = f"chameleon {CANFIELDS}"
AUDIENCE = "queens-audience"


def refills(game_id, prefix, count):
    full = {**row("KS " * count, prefix), f"{prefix}2": "2H", "f1": "AH"}
    play, place = f"{prefix}2-f1", f"{prefix}2"
    return [
        *rule(
            game_id,
            "a space takes the top of the waste",
            **full,
            waste="8C 9C",
            stock="#7C",
            play=play,
            then={place: "9C", "waste": "8C", "stock": "#7C"},
        ),
        *rule(
            game_id,
            "or of the stock, if the waste is empty",
            **full,
            stock="#6C #7C",
            play=play,
            then={place: "7C", "waste": "", "stock": "#6C"},
        ),
        *rule(game_id, "and stays if both are empty", **full, play=play, then={place: ""}),
    ]


def hall(**changed):
    """Queen's Audience's sixteen places, of no use but as changed."""
    return {**row("5S " * 16, "r"), **changed}


@sheet(
    refills("preference", "t", 8),
    refills("czarina", "t", 5),
    refills("corners", "t", 5),
    refills("carpet", "r", 20),
    refills("royal-rendezvous", "r", 16),
    rule(
        "corners",
        "the cross holds single cards, with no building",
        **row("2C 9D 4H 5S", "f"),
        **row("9C 8C 8H 7D"),
        waste="8S",
        passes=3,
        only="",
        refuses="t2-t1 t3-t1 waste-t1 t1-t5",
    ),
    rule(
        f"{AUDIENCE} carpet royal-rendezvous",
        "nothing is built in the reserve, or moved to its spaces",
        **row("9C 8C 8H", "r"),
        waste="8S",
        only="",
        refuses="r2-r1 r3-r1 waste-r1 r1-r4",
    ),
    rule(
        "carpet royal-rendezvous",
        "there are no pairs and no royal pile",
        **row("AC JC KD QD", "r"),
        refuses="r1+r2-f1 r3+r4-royal",
        then={"royal": None},
    ),
)
def test_spaces_filled_from_the_waste(case):
    case.check()


@sheet(
    rule(
        WITH_RESERVE,
        "the reserve's top card goes home, and the next turns up",
        base="2",
        reserve="#4C #9D 3H",
        f1="2H",
        **row("KS KC KD"),
        play="reserve-f1",
        then={"f1": "2H 3H"},
    ),
    rule(
        "chameleon",
        "a new top card of the reserve is turned up",
        reserve="#4C #9D QH",
        **row("KS KC KD"),
        play="reserve-t1",
        then={"t1": "KS QH", "reserve": "#4C 9D", "t4": None},
    ),
    rule(
        WITH_RESERVE,
        "the reserve gives its top card to the tableau, and takes nothing",
        reserve="#4C 8H",
        t1="9H",
        t2="9S",
        t3="7H",
        waste="7S",
        refuses="reserve-t3 reserve-t1:2 t3-reserve waste-reserve",
    ),
    rule("rainbow storehouse", "reserve to tableau", reserve="8H", t1="9H", allows="reserve-t1"),
    rule("canfield", "reserve to tableau", reserve="8H", t1="9S", allows="reserve-t1"),
    rule(
        "chameleon",
        "a space takes the reserve's top card at once",
        reserve="#4C #9D QH",
        **row("5S 6C KD"),
        waste="2C",
        play="t1-t2",
        then={"t1": "QH", "reserve": "#4C 9D", "waste": "2C"},
    ),
    rule(
        CANFIELDS,
        "a space takes the reserve's top card at once",
        base="2",
        reserve="#4C #9D QH",
        **row("KS KC KD 2D"),
        waste="5C",
        play="t4-f1",
        then={"t4": "QH", "reserve": "#4C 9D", "waste": "5C"},
    ),
    rule(
        "chameleon",
        "there is no fourth pile while the reserve lasts",
        reserve="QH",
        **row("5S 9C KD"),
        waste="2C",
        refuses="waste-t4",
        then={"t4": None},
    ),
    rule(
        "chameleon",
        "the emptied reserve becomes a fourth pile, for the waste to fill",
        reserve="QH",
        **row("5S 9C KD"),
        waste="2C",
        play="reserve-t3",
        then={"reserve": None, "t4": "", "waste": "2C"},
        only="waste-t4",
        refuses="t1-t4 t3-t4:2 waste-reserve",
    ),
    rule(
        "chameleon",
        "also when its last card leaves to fill a space",
        reserve="QH",
        **row("5S 6C 9D"),
        play="t1-t2",
        then={"t1": "QH", "reserve": None, "t4": ""},
    ),
    rule(
        "chameleon rainbow",
        "any run moves, wrapping, up to a whole pile",
        base="7",
        t1="2S AD KC QC",
        t2="3H",
        t3="2D",
        allows="t1-t2:4 t1-t3:3",
        refuses="t1-t2:3 t1-t3:2",
    ),
    rule(
        CANFIELDS,
        "the reserve's position never becomes a pile",
        base="2",
        reserve="2H",
        **row("KS KC KD KH"),
        waste="5C",
        play="reserve-f1",
        then={"reserve": "", "t5": None},
        refuses="waste-reserve t1-reserve",
    ),
)
def test_reserve(case):
    case.check()


@sheet(
    rule(
        AUDIENCE,
        "the ace and jack of a suit start any empty foundation, and neither goes alone",
        **hall(r1="JH", r2="AH", r3="JD"),
        f4="AC JC",
        only="r2+r1-f1 r2+r1-f2 r2+r1-f3",
        refuses="r2-f1 r1-f1 r2+r3-f1 r1+r2-f1 r2+r1-f4 r2+r1-royal r2+r2-f1",
    ),
    rule(
        AUDIENCE,
        "the king and queen of a suit go to the one royal pile, and neither goes alone",
        **hall(r1="QH", r2="KH", r3="QD"),
        royal="KC QC",
        only="r2+r1-royal",
        refuses="r2-royal r1-royal r2+r3-royal r1+r2-royal r2+r1-f1",
    ),
    rule(
        AUDIENCE,
        "either card of a pair may be the top of the waste",
        **hall(r1="AH", r2="QD"),
        waste="KD JH",
        allows="r1+waste-f1",
        refuses="waste+r2-royal",
    ),
    rule(
        AUDIENCE,
        "a pair is one move, with the jack or the queen on top",
        **hall(r1="AH", r2="QD"),
        waste="KD 9C 8C JH",
        play="r1+waste-f1",
        then={"f1": "AH JH", "r1": "8C", "waste": "KD 9C"},
    ),
    rule(
        AUDIENCE,
        "not two from the waste",
        **hall(),
        waste="AH JH",
        only="",
        refuses="waste+waste-f1",
    ),
    rule(AUDIENCE, "none from the stock", **hall(r1="AH"), stock="#JH", refuses="r1+stock-f1"),
    rule(AUDIENCE, "couples take no further part", royal="KC QC", only="", refuses="royal-r1"),
    rule(
        AUDIENCE,
        "spaces fill in dealing order, from the waste and then the stock",
        **hall(r3="QD", r12="KD"),
        waste="9C",
        stock="#7C #8C",
        play="r12+r3-royal",
        then={"royal": "KD QD", "r3": "9C", "r12": "8C", "waste": "", "stock": "#7C"},
    ),
    rule(
        AUDIENCE,
        "with nothing to fill it, a space stays",
        **hall(r3="TD"),
        f1="AD JD",
        play="r3-f1",
        then={"f1": "AD JD TD", "r3": ""},
    ),
    rule(
        AUDIENCE,
        "four twos win, with couples still waiting",
        **{f"f{n}": suited("AJT98765432", suit) for n, suit in enumerate("CDHS", 1)},
        **row("KC QC KD QD KH QH KS QS", "r"),
        won=True,
        allows="r1+r2-royal",
    ),
)
def test_audience(case):
    case.check()
