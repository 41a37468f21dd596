"""What each option of the favourites allows and refuses, and which games have it."""

import pytest

from solitaire_qt.model import choices, intents, wording
from solitaire_qt.model.board import Board
from solitaire_qt.model.definitions.files import parse_definition
from solitaire_qt.model.games import get_game
from solitaire_qt.solver.deals import shipped_deal, variant_name
from solitaire_qt.storage.sharing import parse_deal_line
from tests.model.positions import Table, is_sentence, suited
from tests.model.rules.cases import rule, sheet

BACK = {"take_back": "off on"}
CELLS = {"cells": "4 0 1 2 3 5 6 7 8", "columns": "8 4 5 6 7 9 10"} | BACK
OPTIONS = {
    "klondike": {
        "draw": "1 3",
        "passes": "unlimited 1 3 5 10",
        "runs": "any whole",
        "take_back": "on off",
        "flip": "auto manual",
        "scoring": "standard vegas none",
        "spaces": "kings any",
    },
    "freecell": CELLS,
    "bakers-game": CELLS,
    "eight-off": BACK,
    "seahaven-towers": BACK,
    "spider": {
        "suits": "1 2 3 4",
        "deal_on_spaces": "off on",
        "face_up": "off on",
        "scoring": "cards windows",
    },
    "pyramid": {
        "passes": "3 1 2 unlimited",
        "goal": "pyramid all",
        "covering_pair": "off on",
        "scoring": "cards rows",
    },
    "tripeaks": {"scoring": "cards streaks"},
    "golf": {"kings": "queen dead wrap"},
    "canfield": {"draw": "3 1", "onto_base": "on off", "runs": "any whole"} | BACK,
    "forty-thieves": {"passes": "1 2"} | BACK,
    "yukon": {"build": "alternate suit"} | BACK,
}
ON, COVERING = {"take_back": "on"}, {"covering_pair": "on"}
BASE_SEVEN = {
    "base": "7",
    "f1": "7C",
    "reserve": "2D",
    "t1": "7H",
    "t2": "6S",
    "t3": "8S",
    "t4": "KD",
}
GOLF = {"t1": "QH", "t2": "AS", "t3": "KD", "t4": "2C"}


@pytest.mark.parametrize("game_id", OPTIONS)
def test_which_options_need_a_new_deal(game_id):
    options = get_game(game_id).options
    deciding = {each.name for each in options if not each.mid_game}
    assert deciding == {"suits", "cells", "columns", "face_up", "goal"} & set(OPTIONS[game_id])


@sheet(
    rule("klondike", "a space takes a king", t1="5H", t2="KS", allows="t2-t3", refuses="t1-t3"),
    rule(
        "klondike",
        "or anything",
        options={"spaces": "any"},
        t1="6S 5H",
        waste="2C",
        allows="t1-t3 t1-t3:2 waste-t3",
    ),
    rule(
        "freecell bakers-game",
        "four cells",
        t1="5H",
        allows="t1-c4",
        refuses="t1-c5",
        then={"c5": None},
    ),
    rule(
        "freecell bakers-game",
        "no cells",
        options={"cells": "0"},
        t1="5H",
        refuses="t1-c1",
        then={"c1": None},
    ),
    rule(
        "freecell bakers-game",
        "six cells",
        options={"cells": "6"},
        t1="5H",
        allows="t1-c6",
        refuses="t1-c7",
    ),
    rule("freecell", "cells are fixed", t1="5H", refuses="set:cells=5"),
    rule("freecell yukon canfield", "home is for good", f1="AH 2H", t1="3S", refuses="f1-t1"),
    rule(
        "bakers-game eight-off seahaven-towers forty-thieves rainbow",
        "home is for good",
        f1="AH 2H",
        t1="3H",
        refuses="f1-t1",
    ),
    rule(
        "freecell yukon canfield",
        "a card comes back",
        options=ON,
        f1="AH 2H",
        t1="3S",
        t2="3D",
        allows="f1-t1",
        refuses="f1-t2 f1-t1:2 f1-f2",
    ),
    rule(
        "bakers-game eight-off seahaven-towers forty-thieves",
        "a card comes back",
        options=ON,
        f1="AH 2H",
        t1="3H",
        t2="3S",
        allows="f1-t1",
        refuses="f1-t2",
    ),
    rule(
        "freecell bakers-game eight-off seahaven-towers",
        "never to a cell",
        options=ON,
        f1="AH",
        t1="9S",
        c2="4D",
        allows="t1-c1 c2-c1",
        refuses="f1-c1",
    ),
    rule("spider", "no deal onto a space", stock="#2S #3S", t1="9S", refuses="turn"),
    rule(
        "spider",
        "unless allowed",
        options={"deal_on_spaces": "on"},
        stock="#2S #3S",
        t1="9S",
        play="turn",
        then={"t1": "9S 3S", "t2": "2S"},
    ),
    rule("pyramid", "three passes", t1="2H", waste="5S", passes=2, allows="redeal"),
    rule("pyramid", "and no fourth", t1="2H", waste="5S", passes=3, refuses="redeal"),
    rule("pyramid", "one pass", options={"passes": "1"}, t1="2H", waste="5S", refuses="redeal"),
    rule(
        "pyramid",
        "two passes",
        options={"passes": "2"},
        t1="2H",
        waste="5S",
        play="redeal turn",
        refuses="redeal",
    ),
    rule(
        "pyramid",
        "any number",
        options={"passes": "unlimited"},
        t1="2H",
        waste="5S",
        passes=40,
        allows="redeal",
    ),
    rule("pyramid", "the waste may stay", waste="5S", won=True),
    rule("pyramid", "the waste must go", options={"goal": "all"}, waste="KS", won=False),
    rule("pyramid", "the stock must go", options={"goal": "all"}, stock="KS", won=False),
    rule("pyramid", "the pyramid must go", options={"goal": "all"}, t1="KS", won=False),
    rule(
        "pyramid",
        "all has gone",
        options={"goal": "all"},
        waste="KS",
        play="waste-discard",
        won=True,
    ),
    rule("pyramid", "no covering pair", t1="6H", t2="7S", only=""),
    rule("pyramid", "a covering pair", options=COVERING, t1="6H", t2="7S", only="t1+t2-discard"),
    rule(
        "pyramid", "the lower card on top", options=COVERING, t1="7H", t3="6S", only="t3+t1-discard"
    ),
    rule("pyramid", "a second cover", options=COVERING, t1="6H", t2="7S", t3="7D", only=""),
    rule(
        "pyramid",
        "the cover is covered",
        options=COVERING,
        t1="6H",
        t2="7S",
        t4="2D",
        only="",
        refuses="t1+t2-discard",
    ),
    rule(
        "pyramid",
        "only with its cover",
        options=COVERING,
        t1="6H",
        t2="2S",
        waste="7D",
        refuses="t1+waste-discard t2+t1-discard",
    ),
    rule("pyramid", "a covered king stays", options=COVERING, t1="KH", t2="2S", only=""),
    rule("golf", "a queen on a king", waste="KS", only="t1-waste", **GOLF),
    rule(
        "golf",
        "nothing on a king",
        options={"kings": "dead"},
        waste="KS",
        only="",
        refuses="t1-waste",
        **GOLF,
    ),
    rule(
        "golf",
        "but a king on a queen",
        options={"kings": "dead"},
        waste="QS",
        only="t3-waste",
        **GOLF,
    ),
    rule(
        "golf",
        "an ace too",
        options={"kings": "wrap"},
        waste="KS",
        only="t1-waste t2-waste",
        **GOLF,
    ),
    rule(
        "golf",
        "a king on an ace",
        options={"kings": "wrap"},
        waste="AD",
        only="t3-waste t4-waste",
        **GOLF,
    ),
    rule("canfield", "threes", stock="#2S #3S #4S #5S", play="turn", then={"waste": "5S 4S 3S"}),
    rule(
        "canfield",
        "ones",
        options={"draw": "1"},
        stock="#2S #3S #4S #5S",
        play="turn",
        then={"waste": "5S"},
    ),
    rule("canfield rainbow", "onto the base rank", allows="t2-t1", **BASE_SEVEN),
    rule(
        "canfield",
        "or not",
        options={"onto_base": "off"},
        refuses="t2-t1",
        allows="t1-t3 t1-f2",
        **BASE_SEVEN,
    ),
    rule("forty-thieves", "one pass", waste="5S", refuses="redeal"),
    rule(
        "forty-thieves",
        "two",
        options={"passes": "2"},
        waste="5S",
        play="redeal turn",
        refuses="redeal",
    ),
    rule(
        "yukon",
        "alternate colours",
        t1="8H 2C",
        t2="9S",
        t3="9H",
        allows="t1-t2:2",
        refuses="t1-t3:2",
    ),
    rule(
        "yukon",
        "in suit",
        options={"build": "suit"},
        t1="8H 2C",
        t2="9S",
        t3="9H",
        allows="t1-t3:2",
        refuses="t1-t2:2",
    ),
)
def test_rule(case):
    case.check()


def test_options_of_the_deal_keep_the_cards_where_they_were():
    usual = Table.dealt("spider", 7).piles
    shown = Table.dealt("spider", 7, {"face_up": "on"}).piles
    assert shown == {k: v if k == "stock" else v.replace("#", "") for k, v in usual.items()}
    assert shown != usual
    two = Table.dealt("freecell", 7, {"cells": "2"}).piles
    assert two | {"c3": "", "c4": ""} == Table.dealt("freecell", 7).piles


@pytest.mark.parametrize(("held", "onto"), [("t1", "t2"), ("t2", "t1")])
def test_either_card_of_a_covering_pair_can_be_picked_up(held, onto):
    board = Board(*Table.of("pyramid", COVERING, t1="6H", t2="7S"))
    specs = board.game.specs
    moves = intents.drop(board, intents.grab(board, specs[held], 0), specs[onto])
    assert list(map(str, moves)) == ["t1+t2-discard"]
    assert len(choices.choices(board)) == 1


@pytest.mark.parametrize(("spaces", "length"), [(0, 1), (1, 2), (2, 4)])
def test_forty_thieves_carries_a_run_through_its_spaces(spaces, length):
    filled = {f"t{n}": "KD" for n in range(3 + spaces, 11)}
    for size in (length, length + 1):
        run = suited("98765"[:size], "H")
        table = Table.of("forty-thieves", t1=f"2C {run}", t2="TH", **filled)
        board, specs = Board(*table), table.game.specs
        moves = intents.drop(board, intents.grab(board, specs["t1"], 1), specs["t2"])
        if size == length:
            assert table.after(" ".join(map(str, moves))).piles["t2"] == f"TH {run}"
        else:
            assert moves.reason.code == "no-room-for-run"


def help_text(game_id, options):
    board = Board(*Table.dealt(game_id, 1, options))
    rules = [each for group in wording.pile_groups(board) for each in group.rules]
    assert all(map(is_sentence, rules))
    game, piles = board.game, [spec.name for spec in board.specs()]
    return rules, piles, game.goal.describe(board), game.describe_deal(board.options)


@pytest.mark.parametrize("game_id", list(OPTIONS)[1:])
def test_the_help_words_every_value_differently(game_id):
    for name, values in OPTIONS[game_id].items():
        if name not in ("scoring", "suits"):
            texts = {repr(help_text(game_id, {name: value})) for value in values.split()}
            assert len(texts) == len(values.split()), name


def test_an_old_deal_line_gets_the_defaults():
    session = parse_deal_line("Solitaire Qt: spider #617 suits=2")
    assert session.start_options == get_game("spider").full_options({"suits": "2"})
    assert session.start_options["scoring"] == "cards"


@pytest.mark.parametrize("game_id", OPTIONS)
def test_shipped_deals_serve_under_another_score_but_under_no_other_new_option(game_id):
    game = get_game(game_id)
    for option in game.options:
        for value in list(option.values)[1:]:
            same = value in ("windows", "rows", "streaks", "none", "manual")
            assert (variant_name(game, {option.name: value}) == game_id) is same
            if same:
                assert shipped_deal(game, {option.name: value}, "easy", 1)


def test_a_variant_loses_an_option_that_it_settles():
    head = 'format = 1\nname = "Mine"\nextends = "yukon"\n'
    assert list(parse_definition(head).all_options) == ["rules", "build", "take_back"]
    settled = parse_definition(head + 'piles.t.takes.build.suits = "any"')
    assert list(settled.all_options) == ["rules", "take_back"]


@pytest.mark.parametrize("game_id", ["freecell", "yukon", "golf", "pyramid", "canfield"])
def test_a_variant_made_in_python_without_the_options_plays_by_the_defaults(game_id):
    game = get_game(game_id)
    bare = game.variant("bare", "Bare", "", options=())
    for deal in range(1, 6):
        assert Table(bare, bare.start(deal)).legal == Table.dealt(game_id, deal).legal
