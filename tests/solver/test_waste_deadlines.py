"""The deadlines of a waste, and the easier game of Rainbow's kin, against searches without them."""

import random
from collections import Counter
from functools import cache
from itertools import islice, pairwise, product

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import TURN
from solitaire_qt.solver import lines, plans, spaces
from solitaire_qt.solver.core.layout import FACE, HOME
from solitaire_qt.solver.core.run_space import RunSpace
from solitaire_qt.solver.core.search import Search
from solitaire_qt.solver.core.waste_deadlines import WasteDeadlines
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.solve import UNWINNABLE, examine
from solitaire_qt.solver.spaces import SearchOptions
from tests.solver.positions import ROUNDS, meddled, small, wander, winning_line
from tests.solver.test_any_rules import extended

GAMES = ["chameleon", "rainbow", "four-seasons"]
# A player's own rules, and whether they keep the deadlines and the easier game.
OWN_RULES = {
    "piles.t.count = 6": (True, True),
    'piles.t.takes.space = { sources = "waste" }': (True, True),
    'piles.t.takes.space = { ranks = "K" }\npiles.t.count = 6': (True, True),
    "piles.t.takes.build.wrap = false\npiles.t.count = 6": (True, True),
    "piles.t.gives.top_or_all = true": (True, True),
    'piles.t.takes.build.suits = "alternate"\npiles.t.count = 7': (True, False),
    "turning.to_waste.draw = 2": (False, False),
    "automatic.refill = false": (True, False),
    "turning.to_waste.passes = 2": (False, False),
    "piles.f.gives = { top = true }": (False, False),
    'piles.t.takes.build.direction = "either"': (False, False),
    'piles.c = { role = "cell", at = [9, 0], gives.top = true, takes.holds = true }': (
        False,
        False,
    ),
}
NODES = 2500 if ROUNDS == 1 else 10_000


def space_of(game, position, **style):
    weights = Weights(plans.tuning_of(game, position))
    return spaces.pile_space(game, position, weights, SearchOptions(**style))


def is_late(game, position):
    space = space_of(game, position)
    assert isinstance(space.heuristic, WasteDeadlines)
    return space.heuristic.is_lost(space.start, 1)


def searched(space, nodes=NODES):
    search = Search(space, 3, 3)
    search.run(nodes)
    return search


def run_plan(game, position):
    (plan,) = (p for p in plans.plans(game, position) if isinstance(p.search.space, RunSpace))
    return plan


def lines_without_deadlines(game):
    if game.id in GAMES:
        yield winning_line(game)
    for deal in range(1, 6 * ROUNDS):
        start = game.start(deal)
        search = searched(space_of(game, start, dead_ends=False, blurred=True), 4 * NODES)
        steps = lines.pile_steps(lines.LinePlayer(game, start), search.line())
        if search.best.won:
            yield [start, *(after for _move, after in steps)]


def careless(game, line, numbers):
    """Positions of a line, after some turns that play no card and some moves at random."""
    for position in line[len(line) // 4 :: 3]:
        for _turn in range(numbers.randrange(10)):
            if TURN in engine.legal(game, position):
                position = engine.play(game, position, [TURN])
        yield wander(game, position, numbers.randrange(8), numbers)


@pytest.mark.parametrize("game_id", GAMES)
def test_no_position_of_a_win_is_late_or_lost_in_the_easier_game(game_id):
    game = get_game(game_id)
    for line in lines_without_deadlines(game):
        assert not any(is_late(game, position) for position in line)
        for position in line[:-1:4] if game_id != "four-seasons" else ():
            assert not searched(run_plan(game, position).search.space, NODES // 5).exhausted


@pytest.mark.parametrize("game_id", GAMES)
def test_after_careless_moves_the_verdict_is_that_of_a_search_without_deadlines(game_id):
    game, numbers, truths = get_game(game_id), random.Random(1), Counter()
    for line in lines_without_deadlines(game):
        for position in careless(game, line, numbers):
            plain = searched(space_of(game, position, dead_ends=False))
            if engine.is_won(game, position) or not (plain.best.won or plain.exhausted):
                continue
            truths[plain.best.won, is_late(game, position)] += 1
            for plan in plans.plans(game, position):
                plan.search.run(NODES)
                assert not (plain.best.won and plan.proves_loss and plan.search.exhausted), position
    assert truths[True, True] == 0
    assert min(truths[True, False], truths[False, True]) >= 2


@pytest.mark.parametrize("rules", OWN_RULES)
def test_no_search_calls_a_win_lost_under_a_players_own_rules(rules):
    game = extended("rainbow", rules)
    start = game.start(1)
    has_deadlines = isinstance(space_of(game, start).heuristic, WasteDeadlines)
    has_runs = any(isinstance(plan.search.space, RunSpace) for plan in plans.plans(game, start))
    assert (has_deadlines, has_runs) == OWN_RULES[rules]
    for line in lines_without_deadlines(game) if has_deadlines else ():
        assert not any(is_late(game, position) for position in line)
        for position in line[:-1:6]:
            for plan in plans.plans(game, position):
                plan.search.run(NODES // 5)
                assert not (plan.proves_loss and plan.search.exhausted), position


def is_late_by_trying_every_moment(space):
    """The rule as waste_deadlines.py states it, with every height of every foundation."""
    layout, base = space.layout, space.stacks.base

    def cards(place):
        found, stack = [], space.start[place] if place >= 0 else None
        while stack and stack.size:
            found.insert(0, divmod(((stack.card & FACE) - base) % 52, 4))
            stack = stack.below
        return found

    stock, waste, reserve = map(cards, (layout.stock, layout.waste, space.heuristic.reserve))
    homes = [card for n, kind in enumerate(layout.kinds) if kind.use == HOME for card in cards(n)]

    @cache
    def can_dig(depth, in_stock, in_reserve, heights):
        if depth == 0:
            return True
        rank, suit = waste[depth - 1]
        for left, kept in product(range(in_stock + 1), range(in_reserve + 1)):
            away = {*stock[:left], *reserve[:kept], *waste[:depth]}
            columns = space.heuristic.early_columns if kept else len(layout.columns)
            most = [min((r for r, s in away if s == each), default=13) for each in range(4)]
            for now in product(*map(range, heights, (each + 1 for each in most))):
                counts = [
                    sum((r, s) not in away and r >= now[s] for s in range(4)) for r in range(13)
                ]
                tops = [max(0, counts[r] - counts[r - 1]) for r in range(13)]
                fits = sum(tops) + (not tops[(rank + 1) % 13]) <= columns
                if fits and can_dig(depth - 1, left, kept, now):
                    return True
                after = tuple(height + (s == suit) for s, height in enumerate(now))
                goes_home = now[suit] == rank and sum(tops) <= columns
                if goes_home and can_dig(depth - 1, left, kept, after):
                    return True
        return False

    heights = tuple(sum(s == each for _r, s in homes) for each in range(4))
    return not can_dig(len(waste), len(stock), len(reserve), heights)


@pytest.mark.parametrize("game_id", GAMES)
def test_the_deadlines_are_those_found_by_trying_every_moment(game_id):
    game, numbers, answers = get_game(game_id), random.Random(2), Counter()
    for line in islice(lines_without_deadlines(game), 5 + ROUNDS):
        for position in careless(game, line, numbers):
            late = is_late(game, position)
            assert late == is_late_by_trying_every_moment(space_of(game, position)), position
            answers[late] += 1
    assert min(answers[True], answers[False]) >= 3


@pytest.mark.parametrize(("game_id", "deal"), [("chameleon", 500_007), ("rainbow", 500_036)])
def test_a_deal_too_large_to_exhaust_is_soon_proved_lost(game_id, deal):
    game = get_game(game_id)
    plan = run_plan(game, game.start(deal))
    plan.search.run(5000)
    assert plan.search.exhausted
    assert examine(game, game.start(deal), 20_000).outcome == UNWINNABLE


@pytest.mark.parametrize("game_id", ["chameleon", "rainbow"])
def test_the_real_game_follows_the_easier_one_to_a_win(game_id):
    game = get_game(game_id)
    line = winning_line(game)
    for position in line[len(line) // 3 : -1 : 20]:
        plan = run_plan(game, position)
        plan.search.run(20_000)
        *_steps, (_move, end) = plan.steps(game, position)
        assert engine.is_won(game, end)


@pytest.mark.parametrize("game_id", GAMES)
def test_columns_or_foundations_out_of_order_have_no_deadlines(game_id):
    game = get_game(game_id)
    positions = [meddled(game, game.start(n), 6, random.Random(n)) for n in range(1, 9)]
    positions += [small(game_id, n, 30) for n in range(1, 5)]
    disordered = [
        position
        for position in positions
        if not spaces.homes_are_sound(game, position)
        or any(
            ((under & FACE) // 4 - (over & FACE) // 4) % 13 != 1
            for spec, pile in zip(game.piles, position.piles, strict=True)
            if spec.role.name == "TABLEAU"
            for under, over in pairwise(pile)
        )
    ]
    assert len(disordered) >= 4
    for position in disordered:
        if spaces.tables_for(game, position):
            assert not isinstance(space_of(game, position).heuristic, WasteDeadlines)
