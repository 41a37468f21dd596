"""A rule is compiled truly or refused, and every aid works either way."""

import datetime
from itertools import product

import pytest

from solitaire_qt import api
from solitaire_qt.model import engine
from solitaire_qt.model.cards import rank
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import REDEAL, format_line
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.arriving import Holds
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.stock import ToWaste
from solitaire_qt.solver import deals, plans, spaces
from solitaire_qt.solver.blocked import is_blocked
from solitaire_qt.solver.compiler.entries import CannotCompile, require_rule
from solitaire_qt.solver.hints import hint
from solitaire_qt.solver.review import Review, review
from solitaire_qt.solver.solve import UNWINNABLE, WINNABLE, solve
from solitaire_qt.solver.tables import compiled
from tests.solver.test_hard_positions import assert_wins, laid_out

BY_ENGINE = {"clock", "wall", "poker"}
CELL = PileSpec("c1", Role.CELL, (9, 0), gives=TOP_CARD, takes=(Holds(),))
CELL_TEXT = (
    'piles.c = { role = "cell", count = 1, at = [9, 0], gives.top = true, takes.holds = true }'
)
KEEP_CELL = '\ngoal.clear.piles = ["t", "c"]'
FAULTS = {
    "golf redealt": ("golf", {"waste": "6C 2S", "t1": "7H"}, "redeal t1-waste"),
    "pyramid cell": ("pyramid", {"t16": "6H", "t22": "7C"}, "t22-c1 t16+c1-discard"),
    "golf cell": ("golf", {"waste": "5S", "t1": "6H KH"}, "t1-c1 t1-waste"),
}
SMALL_FANS = """
format = 1
name = "Small fans"
pack.ranks = "A..5"
deal = [{ rows = 4, to = "t" }]
redeal.gather = { piles = "t", size = 4, passes = 3, shuffle = true }
piles.stock = { role = "stock", at = [0, 0] }
piles.f = { role = "foundation", count = 4, at = [1, 0], takes.series.ranks = "A..5" }

[piles.t]
role = "tableau"
count = 5
at = [0, 1]
gives.top = true
takes.build.suits = "same"
takes.space.ranks = "none"
"""


def extended(parent, text):
    return api.parse_definition(f'format = 1\nextends = "{parent}"\nname = "Other"\n{text}\n')


def why_not(game, options=None):
    tables = compiled(spaces.setting_of(game, game.start(1, options)))
    return tables if isinstance(tables, str) else None


class SevensGoAnywhere(Build):
    def allows(self, arrival):
        return rank(arrival.cards[0]) == 7 or super().allows(arrival)


def golf_with_a_python_rule():
    golf = get_game("golf")
    piles = golf.piles_with(Role.WASTE, takes=(SevensGoAnywhere(either_way=True),))
    return golf.variant("golf", "Golf", "", piles=piles)


@pytest.mark.parametrize("game_id", [each for each in GAME_IDS if each not in BY_ENGINE])
def test_a_shipped_game_compiles_under_every_option(game_id):
    game = get_game(game_id)
    for values in product(*(option.values for option in game.options)):
        options = dict(zip((option.name for option in game.options), values, strict=True))
        start = game.start(1, options)
        assert spaces.branches_of(game, start) or why_not(game, options) is None, options
    assert spaces.branches_of(game, game.start(1)) or spaces.tables_for(game, game.start(1))


@pytest.mark.parametrize("in_python", [False, True])
@pytest.mark.parametrize("name", FAULTS)
def test_a_variant_that_misled_the_first_release(name, in_python):
    parent_id, piles, line = FAULTS[name]
    parent, redealt = get_game(parent_id), name == "golf redealt"
    if in_python:
        change = {"turning": ToWaste(passes=2)} if redealt else {"piles": (*parent.piles, CELL)}
        game = parent.variant("other", "Other", "", **change)
    else:
        game = extended(parent_id, "turning.to_waste.passes = 2" if redealt else CELL_TEXT)
    position = laid_out(game, **piles)
    assert engine.is_won(game, api.play(game, position, line))
    assert why_not(game) is None
    assert_wins(game, position)


@pytest.mark.parametrize(
    ("parent", "text", "reason"),
    [
        ("klondike", "pack.jokers = 2", "jokers"),
        (
            "golf",
            'turning = { to_waste = false, to_piles = { piles = "waste", no_spaces = true } }',
            "looks into",
        ),
        ("klondike", "redeal.turn_waste.shuffle = true", "shuffled"),
        ("klondike", "piles.t.stays_down = true", "stays_down"),
        ("freecell", "piles.t.count = 60", "more than 62 piles"),
        ("accordion", CELL_TEXT, "OnePile where LeaveOnly"),
    ],
)
def test_what_cannot_be_compiled_is_named(parent, text, reason):
    assert reason in why_not(extended(parent, text))


def test_a_new_setting_is_refused_unless_it_has_its_default():
    require_rule(Build(), Build, "suits")
    with pytest.raises(CannotCompile, match="wrap"):
        require_rule(Build(wrap=True), Build, "suits")


def test_every_aid_obeys_a_python_subclass_of_a_rule():
    game = golf_with_a_python_rule()
    assert why_not(game) == "no entry for SevensGoAnywhere"
    start = laid_out(game, waste="2S", t1="7H", t2="3C", t3="KD 6D")
    assert solve(game, start, nodes=10_000).outcome == UNWINNABLE

    start = laid_out(game, waste="2S", t1="7H", t2="3C", t3="6D")
    assert format_line(solve(game, start, nodes=10_000).moves) == "t2-waste t1-waste t3-waste"
    assert [str(hint(game, [start], peek=peek).move) for peek in (False, True)] == ["t2-waste"] * 2
    spoiled = api.play(game, start, "t1-waste")
    assert review(game, [start, spoiled], 10) == Review(0, True, api.parse_line("t2-waste")[0])
    assert not is_blocked(game, spoiled)
    assert is_blocked(game, api.play(game, spoiled, "t3-waste"))


def test_idle_moves_block_a_game_that_is_not_compiled():
    game = extended("freecell", "piles.c.stays_down = true")
    position = laid_out(game, t1="5S")
    assert any(engine.legal(game, position))
    assert is_blocked(game, position)


@pytest.mark.parametrize(
    ("parent", "piles"),
    [("freecell", {"t1": "#5S 9H"}), ("tripeaks", {"t10": "#5S", "t19": "9H", "waste": "2S"})],
)
def test_a_game_is_not_blocked_while_a_card_can_be_turned_up(parent, piles):
    game = extended(parent, "") if parent == "freecell" else extended(parent, CELL_TEXT + KEEP_CELL)
    assert not is_blocked(game, laid_out(game, **piles))


def test_endless_passes_are_one_position_to_the_engine_search():
    changes = ['turning.to_waste.passes = "unlimited"', 'piles.waste.takes.space.ranks = "none"']
    game = extended("golf", "\n".join(["pack.jokers = 1", *changes]))
    position = laid_out(game, stock="#2C #3C", waste="2S", t1="9H")
    assert solve(game, position, nodes=10_000).outcome == UNWINNABLE


def test_a_variant_with_its_parents_id_gets_neither_its_weights_nor_its_deals():
    golf, game = get_game("golf"), golf_with_a_python_rule()
    assert plans.tuning_of(golf, golf.start(1)) != plans.tunings()["default"]
    assert plans.tuning_of(game, game.start(1)) == plans.tunings()["default"]
    assert deals.shipped_deal(game, {}, "easy", 0) is None


def test_deals_are_found_for_a_game_that_ships_none():
    game, day = api.parse_definition(SMALL_FANS), datetime.date(2027, 1, 1)
    found = [deals.deal_of_the_day(game, day), deals.winnable_deal(game, {}, "easy", 1)]
    assert found[0] == deals.deal_of_the_day(game, day)
    assert [solve(game, game.start(n), nodes=60_000).outcome for n in found] == [WINNABLE] * 2


def test_a_hint_that_does_not_peek_does_not_foresee_a_shuffle():
    game, redeals = api.parse_definition(SMALL_FANS), 0
    for deal in range(1, 5):
        history = [game.start(deal)]
        while found := hint(game, history, peek=False):
            assert hint(game, [each._replace(seed=7) for each in history], peek=False) == found
            redeals += found.move == REDEAL
            history.append(engine.play(game, history[-1], [found.move]))
            assert len(history) < 100
        assert engine.is_won(game, history[-1]) or history[-1].passes == 3
    assert redeals
