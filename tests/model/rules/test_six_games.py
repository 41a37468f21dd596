"""Black Hole, La Belle Lucie, Aces Up, Gaps, Clock and Grandfather's Clock."""

import hashlib
import json

import pytest

from solitaire_qt.model.cards import code
from solitaire_qt.model.games import get_game
from tests.model.positions import Table, expand, row, suited
from tests.model.rules.cases import rule, sheet

GAMES = ("black-hole", "la-belle-lucie", "aces-up", "gaps", "clock", "grandfathers-clock")
TWO_UP = "23456789TJQK"
SORTED_ROWS = {
    f"t{13 * line + place}": rank + suit
    for line, suit in enumerate("SHDC")
    for place, rank in enumerate(TWO_UP, 1)
}


@sheet(
    rule(
        "black-hole",
        "the hole takes a neighbour, round the corner too",
        hole="AS",
        **row("KH 2D 3C AH"),
        only="t1-hole t2-hole",
    ),
    rule(
        "black-hole",
        "it is won when the fans are gone",
        hole="AS",
        t17="2D",
        play="t17-hole",
        won=True,
    ),
    rule(
        "la-belle-lucie",
        "single cards build down in suit, and no space is filled",
        t1="8H",
        t2="7H",
        t3="7S",
        t4="KS",
        t5="9S 8S",
        t6="TS",
        only="t2-t1 t3-t5 redeal",
    ),
    rule("la-belle-lucie", "there are two redeals", t1="8H", passes=2, play="redeal", only=""),
    rule(
        "aces-up",
        "the lower card of a suit goes, and aces are high",
        t1="AH",
        t2="KH",
        t3="2S",
        t4="9D 3C",
        only="t2-discard",
    ),
    rule(
        "aces-up",
        "a space takes one top card, and nothing is built",
        t1="9D 8S",
        t2="9H",
        t3="2C",
        only="t1-t4 t2-t4 t3-t4",
    ),
    rule(
        "aces-up",
        "a turn deals a row, spaces or not",
        stock="#2C #3C #4C #5C",
        t1="AH",
        play="turn",
        then={"t1": "AH 5C", "t4": "2C"},
    ),
    rule("aces-up", "only the aces may be left", t1="AH AS", t2="2S", play="t2-discard", won=True),
    rule("aces-up", "the stock must go too", t1="AH", stock="#2S", won=False),
    rule(
        "gaps",
        "a gap takes the next of the suit on its left",
        t2="7H",
        t5="8H",
        t7="8S",
        allows="t5-t3",
        refuses="t7-t3 t5-t4 t5-t2 redeal",
    ),
    rule(
        "gaps",
        "a row starts with any two, which then stays",
        t5="2H",
        t7="3H",
        play="t5-t14",
        allows="t7-t15",
        refuses="t14-t1 t7-t1",
    ),
    rule(
        "gaps",
        "nothing follows a king, and a row does not run on",
        t2="KH",
        t13="4S",
        t20="5S",
        refuses="t20-t3 t20-t14",
    ),
    rule("gaps", "it is won with every row in suit", **SORTED_ROWS, won=True, only=""),
    rule(
        "gaps",
        "suits may not be mixed",
        **SORTED_ROWS | {"t12": "KH", "t25": "KS"},
        won=False,
        allows="redeal",
    ),
    rule(
        "clock",
        "a card goes to its hour, whose lowest card comes next",
        hand="3H",
        t3="#9C #2D #4D #5D",
        t4="#6D",
        play="hand-t3",
        then={"t3": "#2D #4D #5D 3H", "hand": "9C"},
        only="hand-t9",
    ),
    rule(
        "clock",
        "a king draws from the centre",
        hand="KH",
        centre="#9C #2D #4D",
        play="hand-centre",
        then={"centre": "#2D #4D KH", "hand": "9C"},
    ),
    rule(
        "clock",
        "the fourth king ends it",
        hand="KH",
        centre="KS KD KC",
        t1="#2C",
        play="hand-centre",
        only="",
        won=False,
    ),
    rule(
        "grandfathers-clock",
        "a foundation goes up in suit, past the king",
        f1=suited("TJQK", "S"),
        t1="AS",
        t2="AH",
        allows="t1-f1",
        refuses="t2-f1",
    ),
    rule(
        "grandfathers-clock",
        "columns build down in any suit, singly, without wrap",
        t1="9D 8S",
        t2="TH",
        t3="9S",
        t4="AH",
        t5="KH",
        allows="t1-t3 t3-t2 t5-t6",
        refuses="t1-t2:2 t5-t4",
    ),
)
def test_rule(case):
    case.check()


def pack(game_id, deal):
    return list(map(code, get_game(game_id).pack(deal)))


@pytest.mark.parametrize("deal", [1, 617])
def test_the_deals(deal):
    cards = pack("gaps", deal)
    assert [Table.dealt("gaps", deal).piles[name] for name in expand("t1..52")] == [
        "" if card[0] == "A" else card for card in cards
    ]
    rest = [card for card in cards if card != "AS"]
    assert Table.dealt("black-hole", deal).piles["t2"].split() == rest[1::17]
    fans = Table.dealt("la-belle-lucie", deal).piles
    assert (fans["t1"].split(), fans["t18"]) == (cards[:51:17], cards[51])
    assert [Table.dealt("aces-up", deal).piles[name] for name in expand("t1..4")] == cards[:4]
    clock = Table.dealt("clock", deal).piles
    assert (clock["t1"].split(), clock["hand"]) == (["#" + c for c in cards[:48:12]], cards[51])
    dial = Table.dealt("grandfathers-clock", deal).piles
    hours = [dial[name] for name in expand("f1..12")]
    assert " ".join(hours) == "TS JH QC KD 2S 3H 4C 5D 6S 7H 8C 9D"
    assert dial["t3"].split() == [card for card in cards if card not in hours][2::8]


def stuck(table):
    while moves := [move for move in table.legal if move != "redeal"]:
        table = table.after(moves[0])
    return table


def test_a_redeal_of_gaps_keeps_what_is_sorted_and_opens_a_gap_after_it():
    table = stuck(Table.dealt("gaps", 4))
    again = table.after("redeal")
    kept = 0
    for line in range(4):
        before, after = (
            [each.piles[f"t{13 * line + n}"] for n in range(1, 14)] for each in (table, again)
        )
        length = after.index("")
        assert after.count("") == 1
        assert (
            after[:length] == before[:length] == [rank + before[0][1:] for rank in TWO_UP[:length]]
        )
        kept += length
    assert kept == table.score > 0


def test_a_shuffle_depends_on_the_deal_and_the_cards_left_but_not_on_their_order():
    start = Table.dealt("la-belle-lucie", 1)
    build = next(move for move in start.legal if "-t" in move)
    once, twice = start.after("redeal").piles, start.after("redeal redeal").piles
    assert start.after(f"{build} redeal").piles == once
    assert (
        len(
            {
                json.dumps(each)
                for each in (
                    start.piles,
                    once,
                    twice,
                    Table.dealt("la-belle-lucie", 2).after("redeal").piles,
                )
            }
        )
        == 4
    )
    assert [len(once[name].split()) for name in expand("t1..18")] == [3] * 17 + [1]


def test_one_clock_in_thirteen_comes_out():
    wins = sum(stuck(Table.dealt("clock", deal)).won for deal in range(1, 66))
    assert 1 <= wins <= 11


def test_deal_numbers_and_their_shuffles_never_change():
    layouts = [Table.dealt(game_id, n).piles for game_id in GAMES for n in (1, 617, 2**31 - 1)]
    layouts += [
        stuck(Table.dealt("gaps", 1)).after("redeal").piles,
        Table.dealt("la-belle-lucie", 1).after("redeal").piles,
    ]
    digest = hashlib.sha256(json.dumps(layouts, sort_keys=True).encode()).hexdigest()
    assert digest == "1d7a3fd9ba84b50295de0fba593c10eb711247c90e7973e70625f7b1039fbf8a"
