"""Every foundation of every game, built card by card against all 52 candidates."""

import pytest

from tests.model.positions import Table, expand, suited
from tests.model.rules.cases import rule, sheet

UP = "A23456789TJQK"
CALCULATION = [UP, "2468TQA3579JK", "369Q258JA47TK", "48Q37J26TA59K"]
ONE_PACK = (
    "klondike thumb-and-pouch whitehead fortunes-favor preference beleaguered-castle"
    " streets-and-alleys citadel fortress carpet freecell bakers-game eight-off seahaven-towers"
    " yukon"
)
BASE_RANK = "simplicity chameleon canfield rainbow four-seasons czarina florentine-patience"
# Games, their foundations, and the ranks of each from the bottom. The base rank is a jack.
SERIES = [
    (ONE_PACK, "f1..4", UP),
    ("busy-aces forty-thieves", "f1..8", UP),
    (BASE_RANK, "f1..4", "JQKA23456789T"),
    ("storehouse", "f1..4", "23456789TJQKA"),
    ("sir-tommy auld-lang-syne", "f1..4", UP),
    *(("calculation", f"f{n}", ranks) for n, ranks in enumerate(CALCULATION, 1)),
    *(("betsy-ross", f"f{n}", ranks[1:]) for n, ranks in enumerate(CALCULATION, 1)),
    ("quadrille quadrille-dealt", "f1..4", "5432AK"),
    ("quadrille quadrille-dealt", "f5..8", "6789TJ"),
    ("contradance", "f1..8", "5432AK"),
    ("contradance", "f9..16", "6789TJQ"),
    ("corners", "f1", "789TJQKA23456"),
    ("corners", "f2..4", "KA23456789TJQ"),
    ("queens-audience", "f1..4", "AJT98765432"),
    ("royal-rendezvous", "f1..4", UP),
    ("royal-rendezvous", "f5..8", "A3579JK"),
    ("royal-rendezvous", "f9..12", "2468TQ"),
]
FOUNDATIONS = {}
for games, piles, ranks in SERIES:
    for game_id in games.split():
        FOUNDATIONS.setdefault(game_id, {}).update(dict.fromkeys(expand(piles), ranks))
ANY_SUIT = ("calculation", "sir-tommy", "betsy-ross", "auld-lang-syne")
NOT_STARTED_SINGLY = {"corners": 1, "queens-audience": 2}


def source_in(game_id):
    return next(name for name in ("waste", "w1", "t1") if name in Table.of(game_id).piles)


def accepted(game_id, home, held, suits):
    source = source_in(game_id)
    return {
        card
        for card in (rank + suit for rank in UP for suit in suits)
        if not Table.of(game_id, base="J", **{home: held, source: card}).refusal(f"{source}-{home}")
    }


@pytest.mark.parametrize("game_id", FOUNDATIONS)
def test_a_foundation_takes_its_next_card_and_no_other(game_id):
    walked = set()
    for home, ranks in FOUNDATIONS[game_id].items():
        first = NOT_STARTED_SINGLY.get(game_id, 0)
        # One foundation of each kind is walked to its end; the others show that they are its like.
        lengths = [2] if ranks in walked else range(first, len(ranks) + 1)
        walked.add(ranks)
        for length in lengths:
            offered = "CDHS" if length < 2 else "DH"
            suits = offered if game_id in ANY_SUIT or not length else "H"
            wanted = {rank + suit for rank in ranks[length : length + 1] for suit in suits}
            assert accepted(game_id, home, suited(ranks[:length], "H"), offered) == wanted


@pytest.mark.parametrize("game_id", FOUNDATIONS)
def test_the_game_is_won_by_the_last_card_of_any_foundation(game_id):
    source = source_in(game_id)
    full = {
        home: suited(ranks, "CDHS"[n % 4])
        for n, (home, ranks) in enumerate(FOUNDATIONS[game_id].items())
    }
    for home, cards in full.items():
        table = Table.of(game_id, base="J", **{**full, home: cards[:-3], source: cards[-2:]})
        assert not table.won
        assert table.after(f"{source}-{home}").won


@pytest.mark.parametrize(
    "game_id", [each for each in FOUNDATIONS if each not in ONE_PACK.split()[:3]]
)
def test_a_card_on_a_foundation_stays_there(game_id):
    piles = Table.of(game_id).piles
    inviting = {name: card for name, card in (("t1", "4H"), ("t2", "4S")) if name in piles}
    table = Table.of(game_id, f1="AH 2H 3H", f2="AH", **inviting)
    for home in ("f1", "f2"):
        assert all(table.refusal(f"{home}-{target}") for target in piles)


@sheet(
    rule(
        "klondike thumb-and-pouch whitehead yukon chameleon canfield rainbow",
        "a foundation takes one card at a time",
        f1="AH 2H",
        t1="4H 3H",
        t2="3H 2S",
        allows="t1-f1",
        refuses="t1-f1:2 t2-f1:2",
    ),
    rule("storehouse", "one at a time", f1="2H", t1="4H 3H", allows="t1-f1", refuses="t1-f1:2"),
    rule(
        "klondike thumb-and-pouch whitehead",
        "an ace takes any empty foundation, and does not move to another",
        f1="AH",
        t1="AS",
        allows="t1-f2 t1-f3 t1-f4",
        refuses="t1-f1 f1-f2",
    ),
)
def test_foundation(case):
    case.check()
