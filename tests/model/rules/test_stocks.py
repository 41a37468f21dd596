"""Turning and redealing, in every game that has an ordinary waste or no stock at all."""

import pytest

from tests.model.positions import Table, is_sentence
from tests.model.rules.cases import rule, sheet

PASSES = {
    1: "thumb-and-pouch whitehead preference simplicity busy-aces chameleon rainbow four-seasons"
    " czarina queens-audience carpet royal-rendezvous tripeaks golf forty-thieves",
    2: "fortunes-favor contradance florentine-patience",
    3: "quadrille quadrille-dealt betsy-ross storehouse corners pyramid",
    None: "klondike canfield",
}
WITH_WASTE = [(game_id, passes) for passes, ids in PASSES.items() for game_id in ids.split()]
WITHOUT_STOCK = (
    "open-accordion beleaguered-castle streets-and-alleys citadel fortress freecell bakers-game"
    " eight-off seahaven-towers yukon"
)


def faces(pile):
    return pile.replace("#", "").split()


@pytest.mark.parametrize(("game_id", "passes"), WITH_WASTE)
def test_a_turn_lays_the_top_of_the_stock_face_up_on_the_waste(game_id, passes):
    before = Table.dealt(game_id)
    after = before.after("turn").piles
    draw = 3 if game_id == "canfield" else 1
    stock = faces(before.piles["stock"])
    assert after["waste"].split() == before.piles["waste"].split() + stock[::-1][:draw]
    assert faces(after["stock"]) == stock[:-draw]


@pytest.mark.parametrize(("game_id", "passes"), WITH_WASTE)
def test_the_waste_is_redealt_unshuffled_while_a_pass_remains(game_id, passes):
    table = start = Table.dealt(game_id)
    for begun in range(1, (passes or 12) + 1):
        assert (table.position.passes, table.piles) == (begun, start.piles)
        while table.piles["stock"]:
            assert is_sentence(table.refusal("redeal"))
            table = table.after("turn")
        assert is_sentence(table.refusal("turn"))
        assert ("redeal" in table.legal) == (begun != passes)
        if begun == passes:
            assert is_sentence(table.refusal("redeal"))
        else:
            table = table.after("redeal")


ALL = " ".join(PASSES.values())


@sheet(
    rule(ALL, "an empty waste is not redealt", refuses="redeal turn"),
    rule(ALL, "nothing goes back", stock="#5C", waste="4C", refuses="waste-stock stock-waste"),
    rule(WITHOUT_STOCK, "there is no stock", t1="5C", refuses="turn redeal"),
    rule(
        "canfield",
        "fewer than three are turned as they are",
        stock="#2C #3C",
        play="turn",
        then={"stock": "", "waste": "3C 2C"},
    ),
)
def test_stock(case):
    case.check()
