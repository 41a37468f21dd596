"""The chores: runs through cells and spaces, safe cards home, and finishing."""

import pytest

from solitaire_qt.model import conveniences, engine, intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.moves import format_line
from tests.model.positions import Table, suited

RUN = ["QS", "JH", "TS", "9H", "8S", "7H", "6S", "5H", "4S", "3H", "2S", "AH"]


@pytest.mark.parametrize("game", ["freecell", "eight-off"])
@pytest.mark.parametrize("spaces", range(3))
@pytest.mark.parametrize("cells", range(5))
def test_a_run_moves_as_one_up_to_the_limit_of_its_rule_sheet(game, cells, spaces):
    limit = (cells + 1) * 2**spaces if game == "freecell" else cells + 1
    run = RUN if game == "freecell" else [card[0] + "H" for card in RUN]
    for size in range(2, 13):
        piles = {f"c{n}": "KC" for n in range(cells + 1, 5 if game == "freecell" else 9)}
        piles |= {f"t{n}": "KC" for n in range(3 + spaces, 9)}
        table = Table.of(game, t1="KC " + " ".join(run[:size]), t2="KH", **piles)
        board = Board(*table)
        held = intents.grab(board, board.spec("t1"), 1)
        moves = intents.drop(board, held, board.spec("t2"))
        if size > limit:
            assert f"only {limit} of" in moves.reason
        else:
            expected = {**table.piles, "t1": "KC", "t2": "KH " + " ".join(run[:size])}
            assert table.after(format_line(moves)).piles == expected


def safe(game, options=None, **piles):
    return format_line(conveniences.safe_moves_home(*Table.of(game, options, **piles)))


def test_a_card_stays_while_another_may_need_to_rest_on_it():
    home = {"f1": suited("A234", "H"), "f2": suited("A234", "S"), "t1": "5H"}
    assert safe("klondike", **home, stock="#4C") == ""
    assert safe("klondike", **home, stock="#3D") == "", "it could rest on a four taken back"
    assert safe("klondike", **home, stock="#4D") == "t1-f1"


def test_aces_and_twos_are_safe_unless_the_ranks_wrap():
    assert safe("klondike", t1="2H AH", stock="#AS") == "t1-f1 t1-f1"
    assert safe("four-seasons", t1="AH", stock="#KS") == ""


def test_a_card_stays_if_taking_it_would_change_what_comes_up():
    assert safe("klondike", {"draw": "1"}, waste="AH") == "waste-f1"
    assert safe("klondike", {"draw": "3"}, waste="AH") == ""
    assert safe("carpet", f1="AH", r1="2H", waste="9S") == ""


def test_a_card_stays_where_the_choice_of_card_or_place_matters():
    assert safe("calculation", f1="AH", hand="2S") == ""
    assert safe("forty-thieves", f1="AH", t1="2H", stock="#AH") == ""
    assert safe("forty-thieves", f1="AH", f2="AH", t1="2H") == "t1-f1"


def test_nothing_goes_home_in_free_play():
    assert safe("klondike", {"rules": "off"}, t1="AH") == ""


NEARLY = {f"f{n}": suited("A23456789TJ", suit) for n, suit in enumerate("CDHS", 1)}


@pytest.mark.parametrize(
    ("piles", "options", "finished"),
    [
        ({"t1": "KS QH", "t2": "KH QS", "t3": "KC QD", "t4": "KD QC"}, {}, True),
        ({"t1": "#KS QH", "t2": "KH QS", "t3": "KC QD", "t4": "KD QC"}, {}, False),
        ({"t1": "KS QH", "t2": "KH QS", "t3": "KC QD", "stock": "#KD #QC"}, {}, True),
        ({"t1": "KS QH", "t2": "KH QS", "t3": "KC QD", "stock": "#KD #QC"}, {"passes": "3"}, False),
        ({"t1": "KS QH", "t2": "KH QS", "t3": "KD QD", "waste": "QC KC"}, {}, False),
    ],
)
def test_only_a_plainly_won_game_is_finished(piles, options, finished):
    table = Table.of("klondike", options, **NEARLY, **piles)
    line = conveniences.finishing_moves(*table)
    assert bool(line) == finished
    assert engine.is_won(table.game, engine.play(*table, line)) == finished


def test_the_last_couples_of_a_won_audience_are_paired_off():
    homes = {f"f{n}": suited("AJT98765432", suit) for n, suit in enumerate("CDHS", 1)}
    table = Table.of("queens-audience", r1="QH", r2="KH", **homes)
    assert format_line(conveniences.finishing_moves(*table)) == "r2+r1-royal"
