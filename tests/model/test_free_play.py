"""With the rules off, cards go where the player likes and nothing happens by itself."""

import pytest

from solitaire_qt.model.games import GAME_IDS
from tests.model.positions import Table, is_sentence, row, suited

OFF = {"rules": "off"}
HOME = {f"f{n}": suited("A23456789TJQK", suit) for n, suit in enumerate("CDHS", 1)}
COLUMN = "#2C #9D 5H KS"


def free(game_id, **piles):
    return Table.of(game_id, OFF, **piles)


@pytest.mark.parametrize(
    ("line", "piles"),
    [
        ("t1-f1", {"t1": "#2C #9D 5H", "f1": "KS"}),
        ("t1-stock:3", {"t1": "#2C", "stock": "#9D 5H KS"}),
        ("t1/1-t2", {"t1": "#2C #9D KS", "t2": "5H"}),
        ("t1/1-t2:2", {"t1": "#2C KS", "t2": "#9D 5H"}),
        ("t1/3-t1", {"t1": "#9D 5H KS #2C"}),
        ("flip:t1", {"t1": "#2C #9D 5H #KS"}),
        ("flip:t1/3", {"t1": "2C #9D 5H KS"}),
        ("over:t1", {"t1": "#KS #5H 9D 2C"}),
        ("t1-@50,-20:2", {"t1": "#2C #9D", "l1": "5H KS"}),
        ("t1-@0,0 t1-@9,9 t1-l1", {"l1": "KS #9D", "l2": "5H"}),
        ("t1-@0,0 l1-waste", {"waste": "KS", "l1": None}),
    ],
)
def test_free_moves_work_only_with_the_rules_off(line, piles):
    after = free("klondike", t1=COLUMN).after(line).piles
    assert {name: after.get(name) for name in piles} == piles
    assert is_sentence(Table.of("klondike", t1=COLUMN).refusal(line.split()[0]))


def test_a_loose_pile_keeps_its_spot_until_it_is_moved():
    table = free("klondike", t1=COLUMN).after("t1-@50,-20 t1-l1")
    assert [pile.at for pile in table.position.loose] == [(50, -20)]
    assert [pile.at for pile in table.after("l1-@7,8:2").position.loose] == [(7, 8)]


@pytest.mark.parametrize(
    "move",
    ["t2-t1", "t1-t2:5", "t1/4-t2", "t1/2-t2:3", "flip:t2", "over:t2", "l1-t1", "t1-l1", "turn"],
)
def test_cards_that_are_not_there_cannot_move(move):
    assert is_sentence(free("klondike", t1=COLUMN).refusal(move))


@pytest.mark.parametrize(
    ("game_id", "piles", "move", "pile", "left", "by_the_rules"),
    [
        ("klondike", {"t1": "#9D AH"}, "t1-f1", "t1", "#9D", "9D"),
        ("chameleon", {"reserve": "#4C 9D", **row("AH 5C 5D")}, "t1-f1", "t1", "", "9D"),
        ("czarina", {"waste": "9D", "t1": "AH"}, "t1-f1", "t1", "", "9D"),
        ("queens-audience", {"stock": "#9D", "r1": "AH"}, "r1-royal", "r1", "", "9D"),
        ("accordion", row("2H 3H 9C"), "t2-t1", "t2", "", "9C"),
        ("tripeaks", {"t10": "#9D", "t19": "5C"}, "t19-waste", "t10", "#9D", "9D"),
        (
            "spider",
            {"t1": suited("KQJT98765432", "S"), "t2": "AS"},
            *("t2-t1", "f1", "", suited("KQJT98765432A", "S")),
        ),
    ],
)
def test_automatic_steps_wait_for_the_rules(game_id, piles, move, pile, left, by_the_rules):
    table = free(game_id, **piles).after(move)
    assert table.piles[pile] == left
    assert table.after("set:rules=on").piles[pile] == by_the_rules


@pytest.mark.parametrize("game_id", ["thumb-and-pouch", "quadrille", "queens-audience", "golf"])
def test_redeals_have_no_limit(game_id):
    assert free(game_id, stock="#9C").after("turn redeal " * 20).position.passes == 21


def test_nothing_holds_the_stock_back():
    assert free("calculation", stock="#9C", hand="2C").after("turn").piles["hand"] == "2C 9C"
    assert free("spider", stock="#9S").after("turn").piles["t1"] == "9S"


def test_a_row_that_has_been_carried_off_can_be_begun_again():
    table = free("open-accordion", t1="2H 3H").after("t1-@0,300")
    assert table.after("l1-t1:2 set:rules=on").piles == {"t1": "2H 3H"}


def test_a_win_is_recognised_only_if_the_foundations_are_properly_built():
    table = free("klondike", **{**HOME, "f1": HOME["f1"][:-6], "t1": "QC", "t2": "KC"})
    assert table.after("t1-f1 t2-f1").won
    assert not table.after("t2-f1 t1-f1").won
    assert not table.after("t1-f1 t2-f1 flip:f1/4").won
    assert not table.after("t1-f1 t2-f2").won


@pytest.mark.parametrize("game_id", ["golf", "tripeaks", "pyramid"])
def test_a_layout_is_not_cleared_by_leaving_it_on_the_felt(game_id):
    table = free(game_id, t1="5H").after("t1-@0,0")
    assert not table.won
    assert table.after("l1-waste").won


def test_a_foundation_left_out_of_order_takes_no_more_under_the_rules():
    table = free("klondike", t1="QS KS", t2="3S").after("t1-f1:2 set:rules=on")
    assert "out of order" in table.refusal("t2-f1")
    assert table.after("f1-t1").piles["f1"] == "QS"


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_rules_return_only_when_no_card_lies_loose(game_id):
    table = Table.dealt(game_id).after("set:rules=off")
    name = next(name for name, cards in table.piles.items() if cards)
    table = table.after(f"{name}-@0,0:1")
    assert is_sentence(table.refusal("set:rules=on"))
    assert not table.after(f"l1-{name} set:rules=on").position.free_play
