"""The hints of draw-3 Klondike, which play on by learned odds."""

import json
from itertools import islice

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.cards import is_up
from solitaire_qt.solver import budgets, klondike, klondike_playouts, plans
from solitaire_qt.solver.core.klondike_odds import TABLES, KlondikeOdds
from solitaire_qt.solver.core.klondike_playout import KlondikePlayout
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.lines import LinePlayer
from tests.solver.positions import start_of
from tools.learn_klondike_odds import learn_from


def space_of(game, position):
    weights = Weights(plans.tuning_of(game, position))
    space = klondike.klondike_space(game, position, weights, dead_ends=False)
    space.is_blind = True
    return space


def blank_tables():
    return {name: [0.0] * size for name, size in TABLES.items()}


def face_down_in_columns(game, position):
    piles = zip(game.specs, position.piles, strict=True)
    return [card for name, pile in piles if name != game.stock for card in pile if not is_up(card)]


def test_the_shipped_odds_have_every_term():
    shipped = json.loads(klondike_playouts.ODDS_FILE.read_text(encoding="utf-8"))
    assert {name: len(terms) for name, terms in shipped.items()} == TABLES


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ("draw=3", True),
        ("draw=1", False),
        ("draw=3 passes=3", False),
        ("draw=3 take_back=off", False),
    ],
)
def test_the_odds_serve_only_the_rules_that_they_were_learned_under(options, expected):
    assert klondike_playouts.has_odds(space_of(*start_of(f"klondike {options}", 1))) == expected


def test_the_odds_do_not_serve_a_column_deeper_than_a_deal_makes():
    game, start = start_of("klondike draw=3", 1)
    *others, sixth, seventh = start.piles
    deep = start._replace(piles=(*others, sixth[1:], sixth[:1] + seventh))
    assert not klondike_playouts.has_odds(space_of(game, deep))


@pytest.mark.parametrize("deal", range(1, 6))
def test_the_best_way_uncovers_a_card_and_is_the_same_wherever_the_unseen_ones_lie(deal):
    game, start = start_of("klondike draw=3", deal)
    hidden = face_down_in_columns(game, start)
    swap = dict(zip(hidden, hidden[5:] + hidden[:5], strict=True))
    other = start._replace(piles=tuple(tuple(swap.get(c, c) for c in p) for p in start.piles))
    space = space_of(game, start)
    moves = klondike_playouts.best_way(space)
    assert klondike_playouts.best_way(space_of(game, other)) == moves
    line = [move for move, _after in klondike.klondike_steps(space, LinePlayer(game, start), moves)]
    assert len(face_down_in_columns(game, engine.play(game, start, line))) == len(hidden) - 1


def test_each_unseen_card_is_the_next_in_as_many_playouts():
    hidden = [3, 17, 20, 41, 50]
    orders = list(islice(klondike_playouts._orders(hidden), 10))
    assert sorted(order[0] for order in orders) == sorted(hidden * 2)
    assert all(len(set(order)) == len(order) == 3 for order in orders)


def greedy_wins(odds, deals):
    wins = 0
    for deal in deals:
        space = space_of(*start_of("klondike draw=3", deal))
        playout = KlondikePlayout(space, odds)
        while not playout.is_open() and (ways := klondike_playouts.ways_of(playout)):
            way = max(ways, key=playout.log_odds)
            playout.uncover(way, space.cards.beneath[way.move & 63])
        wins += playout.is_open() and playout.ending_is_won()
    return wins


@pytest.mark.skipif(not budgets.COMPILED, reason="too slow as plain Python")
def test_the_shipped_odds_win_far_more_than_none():
    deals = range(1, 201)
    blank = greedy_wins(KlondikeOdds(blank_tables()), deals)
    assert greedy_wins(klondike_playouts._odds(), deals) > 1.2 * blank > 0


def test_learning_raises_the_odds_after_a_win_and_lowers_them_after_a_loss():
    outcomes = set()
    for deal in range(1, 9):
        tables = blank_tables()
        won = learn_from(space_of(*start_of("klondike draw=3", deal)), KlondikeOdds(tables))
        assert (sum(tables["hidden"]) > 0) == won
        outcomes.add(won)
    assert outcomes == {True, False}
