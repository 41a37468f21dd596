"""The games that are cleared in pairs."""

import pytest

from solitaire_qt.model import engine, intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import code
from solitaire_qt.model.games import get_game
from solitaire_qt.model.intents import Grab
from solitaire_qt.solver.solve import WINNABLE, examine
from tests.model.positions import Table, row
from tests.model.rules.cases import rule, sheet

FULL = {f"t{place}": "9S" for place in range(1, 26)}
SQUARE = {f"t{place}": "9S" for place in range(1, 17)}


@sheet(
    rule(
        "thirteen treize yield",
        "the turned card pairs with the one beneath, which is otherwise covered",
        waste="2C 6D",
        hand="7S",
        t28="7H",
        only="waste+hand-discard",
    ),
    rule(
        "thirteen",
        "the waste gives the next card to turn with",
        stock="#9C",
        waste="2C 6D",
        hand="7S",
        play="waste+hand-discard turn",
        then={"waste": "2C", "hand": "9C", "stock": ""},
        refuses="redeal",
    ),
    rule(
        "treize",
        "no card of the pyramid pairs with its cover",
        t21="6D",
        t28="7S",
        refuses="t21+t28-discard",
    ),
    rule(
        "treize yield",
        "the oldest card plays, and the next takes its place",
        first="6D",
        waste="2C 3C",
        hand="4C",
        t28="7S",
        play="first+t28-discard",
        then={"first": "2C", "waste": "3C", "hand": "4C"},
    ),
    rule("yield", "the point covers two cards", t26="KS", t27="KH", t28="KD", only="t28-discard"),
    rule("thirteen", "the waste must go too", t28="KS", hand="2C", play="t28-discard", won=False),
    rule(
        "jamestown isabel",
        "a rank pairs, in either order",
        **row("5C 5H 6C"),
        only="t1+t2-discard t2+t1-discard",
    ),
    rule(
        "jamestown",
        "both places are refilled",
        **(row("5C 5H 6C 7C 8C 9C TC JC QC") | {"stock": "#4D #3D #2D"}),
        play="t1+t2-discard",
        then={"t1": "2D", "t2": "3D", "stock": "#4D"},
    ),
    rule("cover", "a suit pairs", **row("2C 9C 9H 3S"), only="t1+t2-discard"),
    rule(
        "cover",
        "it is won with the stock",
        **row("2C 9C 9H 3S"),
        stock="#4D #5S",
        play="t1+t2-discard",
        won=True,
    ),
    rule(
        "block-ten",
        "tens are made, courts pair, and a ten stays",
        **row("4C 6H JC JD TC TD QS KS"),
        only="t1+t2-discard t3+t4-discard t4+t3-discard",
    ),
    rule("block-ten", "tens may be left", **row("4C 6H TC"), play="t1+t2-discard", won=True),
    rule("helsinki", "a king goes alone", **row("KC 6H 7C 8C"), only="t1-discard t2+t3-discard"),
    rule("fourteen", "an ace goes with a king", **row("AC KH QC"), only="t1+t2-discard"),
    rule(
        "gay-gordons",
        "elevens, two jacks, and a king with any queen",
        **row("AC TH JC JD QS KH"),
        reserve="2C QD",
        only="t1+t2-discard t3+t4-discard t4+t3-discard t5+t6-discard reserve+t6-discard",
    ),
    rule(
        "monte-carlo",
        "a pair touches, and a row does not run on into the next",
        t1="5C",
        t7="5D",
        t5="8C",
        t6="8D",
        allows="t1+t7-discard",
        refuses="t5+t6-discard",
    ),
    rule(
        "monte-carlo",
        "a turn closes up and fills",
        **(FULL | {"t1": "", "t2": "2C", "stock": "#4D #3D"}),
        play="turn",
        then={"t1": "2C", "t25": "3D", "stock": "#4D"},
        refuses="turn",
    ),
    rule(
        "monte-carlo",
        "it closes up without a stock",
        t9="2C",
        play="turn",
        then={"t1": "2C"},
        only="",
    ),
    rule(
        "neighbor",
        "the square closes up before it is filled",
        **(FULL | {"t1": "KC", "t2": "2C", "stock": "#3D"}),
        play="t1-discard",
        then={"t1": "2C", "t25": "3D"},
    ),
    rule(
        "quatorze",
        "a pair shares a line",
        **(FULL | {"t1": "AC", "t5": "KC", "t21": "KD", "t7": "KH"}),
        only="t1+t5-discard t1+t21-discard",
    ),
    rule(
        "quatorze",
        "the square closes up once the stock is gone",
        **(FULL | {"t1": "AC", "t3": "KC", "t4": "2C", "stock": "#3D"}),
        play="t1+t3-discard",
        then={"t1": "3D", "t3": "2C", "t25": ""},
    ),
    rule("camelot", "a king goes to a corner", hand="KS", only="hand-t1 hand-t4 hand-t13 hand-t16"),
    rule("camelot", "a jack goes to a side", hand="JS", only="hand-t5 hand-t8 hand-t9 hand-t12"),
    rule(
        "camelot",
        "the next card comes at once, and nothing leaves meanwhile",
        hand="TS",
        stock="#2C",
        play="hand-t6",
        then={"hand": "2C"},
        refuses="t6-discard turn hand-t6",
    ),
    rule(
        "camelot",
        "tens leave a full square",
        **(SQUARE | {"t6": "", "t7": "AC", "hand": "TS", "stock": "#2C"}),
        play="hand-t6",
        allows="t6-discard t7+t1-discard",
        refuses="turn",
    ),
    rule("camelot", "the last court card must be seated", hand="KS", won=False),
    rule("camelot", "the court alone wins", hand="KS", play="hand-t1", won=True),
)
def test_pairs(case):
    case.check()


def test_cards_that_lie_apart_are_told_so():
    table = Table.of("monte-carlo", t1="5C", t3="5D", t2="6D")
    board = Board(table.game, table.position)
    held, specs = Grab(board.game.specs["t1"], 1), board.game.specs
    assert intents.drop(board, held, specs["t3"]).reason.code == "not-touching"
    assert intents.drop(board, held, specs["t2"]).reason.code == "not-a-pair"


def test_a_card_with_one_partner_of_its_rank_may_be_dropped_on_the_discard():
    table = Table.of("isabel", t1="5C", t3="5D")
    board = Board(table.game, table.position)
    moves = intents.drop(board, Grab(board.game.specs["t1"], 1), board.game.specs["discard"])
    assert engine.is_won(table.game, engine.play(table.game, table.position, moves))


@pytest.mark.parametrize("deal", [1, 2, 617, 11982, 2147483647])
def test_gay_gordons_deals_the_whole_pack_so_that_it_can_be_won(deal):
    game = get_game("gay-gordons")
    start = game.start(deal)
    assert len({code(card) for pile in start.piles for card in pile}) == 52
    assert sorted(map(len, start.piles)) == [0, 2, *[5] * 10]
    assert examine(game, start, 50_000).outcome == WINNABLE
