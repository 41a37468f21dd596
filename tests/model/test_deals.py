"""The deals, laid out again here from the rule sheets, and checked against other programs'."""

import hashlib
import json
from pathlib import Path

import pytest

from solitaire_qt.model.cards import RANKS, code
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.shuffle import random_deal
from tests.model.positions import Table, expand

OUTSIDE = Path(__file__).resolve().parents[3] / "shared" / "deals"
NUMBERS = (1, 617, 2147483647)
TWO_PACKS = ("busy-aces", "contradance", "royal-rendezvous", "forty-thieves", "spider")

KLONDIKE = " ".join(f"t{r} #t{r + 1}..7" for r in range(1, 8))
YUKON = " ".join(
    f"{'#' * (row < n - 1)}t{n}" for row in range(11) for n in range(1, 8) if row < n + 4 * (n > 1)
)
ACES = "A>f1..4 "
CANFIELD_RESERVE = "#reserve " * 12 + "reserve "
KLONDIKE_PILES = "stock waste f1..4 t1..7"
CROSS = "stock waste f1..4 t1..5"
CANFIELD = "stock waste reserve f1..4 t1..4"
QUADRILLE = "stock waste f1..8 q1..4"
# Each game's piles; where each card goes (A>f1 lifts the first ace, # is face down); its stock.
DEALS = {
    "klondike": (KLONDIKE_PILES, KLONDIKE, 24),
    "thumb-and-pouch": (KLONDIKE_PILES, KLONDIKE, 24),
    "whitehead": (KLONDIKE_PILES, KLONDIKE.replace("#", ""), 24),
    "fortunes-favor": ("stock waste f1..4 t1..12", ACES + "t1..12", 36),
    "preference": ("stock waste f1..4 t1..8", ACES + "t1..8", 40),
    "simplicity": ("stock waste f1..4 t1..12", "f1 t1..12", 39),
    "busy-aces": ("stock waste f1..8 t1..12", "t1..12", 92),
    "accordion": ("stock t1..6", "t1..6", 46),
    "open-accordion": ("t1..52", "t1..52", 0),
    "royal-marriage": ("stock discard t1", "QH>t1 KH>#stock", 51),
    "beleaguered-castle": ("f1..4 t1..8", ACES + "t1..8 " * 6, 0),
    "streets-and-alleys": ("f1..4 t1..8", "t1..8 " * 6 + "t1..4", 0),
    "citadel": ("f1..4 t1..8", ACES + "t1..8 " * 6, 0),
    "fortress": ("f1..4 t1..10", "t1..10 " * 5 + "t1 t6", 0),
    "calculation": ("stock hand f1..4 w1..4", "A>f1 2>f2 3>f3 4>f4", 48),
    "sir-tommy": ("stock hand f1..4 w1..4", "", 52),
    "betsy-ross": ("stock waste f1..4 m1..4", "A>m1 2>m2 3>m3 4>m4 2>f1 4>f2 6>f3 8>f4", 44),
    "auld-lang-syne": ("stock f1..4 w1..4", ACES, 48),
    "quadrille": (QUADRILLE, "Q>q1..4", 48),
    "quadrille-dealt": (QUADRILLE, "Q>q1..4 5>f1..4 6>f5..8", 40),
    "contradance": ("stock waste f1..16", "5>f1..8 6>f9..16", 88),
    "chameleon": ("stock waste reserve f1..4 t1..3", "#reserve " * 11 + "reserve f1 t1..3", 36),
    "canfield": (CANFIELD, CANFIELD_RESERVE + "f1 t1..4", 34),
    "rainbow": (CANFIELD, CANFIELD_RESERVE + "f1 t1..4", 34),
    "storehouse": (CANFIELD, "2>f1..4 " + CANFIELD_RESERVE + "t1..4", 31),
    "four-seasons": (CROSS, "t1..5 f1", 46),
    "czarina": (CROSS, "t1..5 f1", 46),
    "florentine-patience": (CROSS, "t1..5 f1", 46),
    "corners": (CROSS, "?>f1..4 t1..5", 43),
    "queens-audience": ("stock waste royal f1..4 r1..16", "r1..16", 36),
    "carpet": ("stock waste f1..4 r1..20", ACES + "r1..20", 28),
    "royal-rendezvous": ("stock waste f1..12 r1..16", "A?>f1..4 A?>f5..8 2?>f9..12 r1..16", 76),
    "freecell": ("c1..4 f1..4 t1..8", "t1..8 " * 6 + "t1..4", 0),
    "bakers-game": ("c1..4 f1..4 t1..8", "t1..8 " * 6 + "t1..4", 0),
    "eight-off": ("c1..8 f1..4 t1..8", "t1..8 " * 6 + "c1..4", 0),
    "seahaven-towers": ("c1..4 f1..4 t1..10", "t1..10 " * 5 + "c2 c3", 0),
    "spider": ("stock f1..8 t1..10", "#t1..10 " * 4 + "#t1..4 t5..10 t1..4", 50),
    "pyramid": ("stock waste discard t1..28", "t1..28", 24),
    "tripeaks": ("stock waste t1..28", "#t1..18 t19..28 waste", 23),
    "golf": ("stock waste t1..7", "t1..7 " * 5 + "waste", 16),
    "yukon": ("f1..4 t1..7", YUKON, 0),
    "forty-thieves": ("stock waste f1..8 t1..10", "t1..10 " * 4, 64),
    "scorpion": ("stock t1..7", "#t1..4 t5..7 " * 3 + "t1..7 " * 4, 3),
}


def pack_order(number, packs=1):
    cards = [rank + suit for rank in RANKS for suit in "CDHS"] * packs
    order = []
    while cards:
        number = (214013 * number + 2531011) % 2**31
        j = (number >> 16) % len(cards)
        cards[j], cards[-1] = cards[-1], cards[j]
        order.append(cards.pop())
    return order


def laid_out(game_id, number):
    """The deal by the table above. A ? after a rank asks for one card of each suit."""
    names, recipe, _ = DEALS[game_id]
    pack = pack_order(number, 2 if game_id in TWO_PACKS else 1)
    piles = {name: [] for name in expand(names)}
    for step in recipe.split():
        wanted, _, places = step.rpartition(">")
        suits = set("CDHS")
        for place in expand(places):
            card = next(c for c in pack if c.startswith(wanted.rstrip("?")) and c[1] in suits)
            pack.remove(card)
            if wanted.endswith("?"):
                suits.remove(card[1])
            if game_id == "citadel" and not wanted:
                below = RANKS[RANKS.index(card[0]) - 1] + card[1]
                place = next((f for f in expand("f1..4") if piles[f][-1] == below), place)
            piles[place.lstrip("#")].append("#" * place.startswith("#") + card)
    if pack:
        piles["stock"] += [f"#{card}" for card in reversed(pack)]
    if game_id == "pyramid":
        piles["stock"][-1] = pack[0]
    return {name: " ".join(cards) for name, cards in piles.items()}


def outside(name, key):
    if not (OUTSIDE / name).exists():
        pytest.skip(f"needs ../shared/deals/{name}, another program's layouts")
    return json.loads((OUTSIDE / name).read_text())[key]


def test_the_first_43_games_remain_and_each_game_is_named_by_its_id():
    assert len(set(GAME_IDS) & set(DEALS)) == 43
    for game_id in GAME_IDS:
        assert get_game(game_id).name.lower().replace("'", "").replace(" ", "-") == game_id


def test_deal_1_begins_as_published():
    first = " ".join(map(code, get_game("klondike").pack(1)[:8]))
    assert first == "JD 2D 9H JC 5D 7H 7C 5H"


@pytest.mark.parametrize("game_id", DEALS)
def test_piles_and_cards_are_those_of_the_rule_sheet(game_id):
    options = {"suits": "4"} if game_id == "spider" else None
    for number in (*NUMBERS, *range(2, 12)):
        table = Table.dealt(game_id, number, options)
        assert table.piles == laid_out(game_id, number)
        assert len(table.piles.get("stock", "").split()) == DEALS[game_id][2]
        assert (table.position.passes, table.won) == (1, False)


@pytest.mark.parametrize(
    "game_id",
    [
        "simplicity",
        "chameleon",
        "canfield",
        "rainbow",
        "four-seasons",
        "czarina",
        "florentine-patience",
    ],
)
def test_the_dealt_foundation_sets_the_base_rank(game_id):
    for number in range(1, 10):
        table = Table.dealt(game_id, number)
        assert RANKS[table.position.base - 1] == table.piles["f1"][0]


@pytest.mark.parametrize(("option", "suits"), [(None, "S"), ("1", "S"), ("2", "HS"), ("4", "CDHS")])
def test_spiders_pack(option, suits):
    table = Table.dealt("spider", 1, option and {"suits": option})
    cards = " ".join(table.piles.values()).replace("#", "").split()
    assert sorted(cards) == sorted([r + s for r in RANKS for s in suits] * (8 // len(suits)))


def test_klondike_deals_as_kpat_does():
    layouts = outside("kpat-klondike.json", "saved_by_kpat_22_12_3")
    assert layouts
    for number, layout in layouts.items():
        piles = Table.dealt("klondike", int(number)).piles
        cards = {name: pile.replace("#", "").split() for name, pile in piles.items()}
        assert [cards[name] for name in expand("t1..7")] == layout["tableau"]
        assert cards["stock"][::-1] == layout["stock"]


def test_freecell_deals_as_microsofts_does():
    layouts = outside("microsoft-freecell.json", "deals")
    assert layouts
    for number, columns in layouts.items():
        piles = Table.dealt("freecell", int(number)).piles
        assert [piles[name].split() for name in expand("t1..8")] == columns


def test_deal_numbers_never_change():
    """Players share deal numbers. A new game gets a digest of its own; never change this one."""
    setups = [(game_id, None) for game_id in sorted(DEALS)]
    setups += [("spider", {"suits": "2"}), ("spider", {"suits": "4"})]
    layouts = [
        Table.dealt(game_id, number, options).piles
        for game_id, options in setups
        for number in NUMBERS
    ]
    digest = hashlib.sha256(json.dumps(layouts, sort_keys=True).encode()).hexdigest()
    assert digest == "b2bf6260f2ef5a44e6f173bf2ca52f304db9c9c240cb36091bae8a9a98a06391"


@pytest.mark.parametrize(
    "number", [0, -1, 2**31, "", "1.5", "one", "²", "9" * 5000], ids=lambda n: str(n)[:12]
)
def test_a_deal_out_of_range_is_refused_in_one_short_line(number):
    with pytest.raises(InputError, match=r"^deal .{1,45} is out of range.*2147483647$"):
        get_game("klondike").start(number)


def test_random_deals_are_in_range_and_differ():
    numbers = {random_deal() for _ in range(50)}
    assert len(numbers) > 40
    assert all(1 <= number <= 2147483647 for number in numbers)
