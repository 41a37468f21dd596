"""Hard deals that an easier game, a dead-end test or a restart settles."""

from itertools import islice

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.solver import plans
from solitaire_qt.solver.budgets import COMPILED
from solitaire_qt.solver.core.layout import TURN
from solitaire_qt.solver.core.nodes import DEAD
from solitaire_qt.solver.late_plans import easier_games, restarts
from solitaire_qt.solver.lines import LinePlayer
from solitaire_qt.solver.solve import UNWINNABLE, WINNABLE, examine
from tests.solver.positions import winning_line
from tests.solver.test_hard_positions import laid_out


def proves_lost(game, position, nodes):
    (plan,) = easier_games(game, position)
    plan.search.run(nodes)
    return plan.search.exhausted


@pytest.mark.parametrize(("game_id", "deal"), [("pyramid", 500_026), ("yukon", 500_154)])
def test_an_easier_game_proves_a_hard_deal_lost(game_id, deal):
    game = get_game(game_id)
    assert proves_lost(game, game.start(deal), 20_000)


@pytest.mark.parametrize("game_id", ["pyramid", "yukon", "freecell"])
def test_no_position_of_a_win_is_lost_in_the_easier_game(game_id):
    game = get_game(game_id)
    line = winning_line(game)[:-1]
    assert [n for n, position in enumerate(line) if proves_lost(game, position, 300)] == []
    assert len(line) > 25


@pytest.mark.parametrize("deal", [500_201, 500_628])
def test_yukon_follows_its_easier_game_to_a_win(deal):
    game = get_game("yukon")
    position = game.start(deal)
    (plan,) = easier_games(game, position)
    plan.search.run(2000)
    *_steps, (_move, end) = plan.steps(game, position)
    assert engine.is_won(game, end)


@pytest.mark.skipif(not COMPILED, reason="It takes plain Python too long")
def test_a_line_that_yukon_cannot_follow_is_no_win_and_no_loss():
    game = get_game("yukon")
    position = game.start(500_077)
    (plan,) = easier_games(game, position)
    plan.search.run(5000)
    assert plan.search.best.won
    assert not any(engine.is_won(game, after) for _move, after in plan.steps(game, position))
    assert examine(game, position, 400_000).outcome == WINNABLE


def test_betsy_ross_is_rated_by_the_cards_that_greedy_play_leaves():
    game = get_game("betsy-ross")
    homes = {
        "f1": "2C 3C 4C 5C 6C 7C 8C 9C TC",
        "f2": "4D 6D 8D TD QD AD 3D 5D 7D 9D JD KD",
        "f3": "6H 9H QH 2H 5H 8H JH AH 4H 7H TH KH",
        "f4": "8S QS 3S 7S JS 2S 6S TS AS 5S 9S KS",
    }

    def left_over(waste, passes):
        position = laid_out(game, waste=waste, **homes)._replace(passes=passes)
        space = next(plans.plans(game, position)).search.space
        return space.heuristic.cost(space.start, passes) // plans.tuning_of(game, position)["stuck"]

    assert left_over("KC QC JC", 3) == 0
    assert left_over("QC KC JC", 3) == 2
    assert left_over("QC KC JC", 2) == 0


def test_a_covering_pair_counts_in_pyramids_easier_game():
    game = get_game("pyramid")
    position = laid_out(game, t16="6H", t22="7C")
    assert proves_lost(game, position, 100)
    options = game.start(1, {"covering_pair": "on"}).options
    assert not proves_lost(game.under(dict(options)), position._replace(options=options), 100)


@pytest.mark.skipif(not COMPILED, reason="It takes plain Python too long")
def test_freecell_minus_two_is_lost():
    game = get_game("freecell")
    high, low = ["A", "K", "Q", "J", "T", "9", "8"], ["7", "6", "5", "4", "3", "2"]
    columns = [" ".join(rank + suit for rank in ranks) for ranks in (high, low) for suit in "SHDC"]
    position = laid_out(game, **{f"t{n + 1}": cards for n, cards in enumerate(columns)})
    assert examine(game, position, 1_500_000).outcome == UNWINNABLE


def audience(waiting: int):
    """So many cards wait for the two jacks at the bottom of the waste."""
    game = get_game("queens-audience")
    held = [rank + suit for rank in "23456789T" for suit in "SH"][:waiting]
    places = {f"r{n + 1}": card for n, card in enumerate(held[:16])}
    waste = ["JS", "JH", *held[16:]]
    every = [rank + suit for rank in "A23456789TJQK" for suit in "SHDC"]
    rest = [card for card in every if card not in (*held, *waste)]
    stock = " ".join(f"#{card}" for card in rest)
    return game, laid_out(game, waste=" ".join(waste), stock=stock, **places)


def test_queens_audience_is_lost_once_more_cards_wait_than_there_are_places():
    assert next(plans.plans(*audience(17))).search.best.cost == DEAD
    assert next(plans.plans(*audience(16))).search.best.cost < DEAD


def test_restarts_differ_from_each_other_and_are_the_same_each_time():
    game = get_game("four-seasons")

    def costs():
        found = list(islice(restarts(game, game.start(1), 0, 10), 4))
        assert not any(plan.proves_loss for plan in found)
        assert [plan.room // found[0].room for plan in found] == [1, 2, 1, 4]
        return [plan.search.best.cost for plan in found]

    assert costs() == costs()
    assert len(set(costs())) == 4


@pytest.mark.skipif(not COMPILED, reason="It takes plain Python too long")
def test_a_restart_wins_where_the_first_search_is_misled():
    game = get_game("mrs-mop")
    position = game.start(500_007)
    first = next(plans.plans(game, position)).search
    first.run(150_000)
    assert not first.best.won
    assert examine(game, position, 150_000).outcome == WINNABLE


@pytest.mark.parametrize(
    "game_id", ["forty-thieves", "freecell", "beleaguered-castle", "four-seasons", "fortress"]
)
def test_a_run_that_the_search_carries_is_played_card_by_card(game_id):
    game, longest = get_game(game_id), 0
    for start in (*map(game.start, range(1, 7)), *winning_line(game)[::30]):
        plan = next(plans.tuned_plans(game, start, plans.tuning_of(game, start) | {"hasty": 1}))
        plan.search.run(6000)
        counts = [move >> 16 & 255 for move in plan.search.line() if move != TURN]
        # This raises an error at the first move that the engine refuses.
        steps = list(plan.reader(LinePlayer(game, start), plan.search.line()))
        assert all(move.size <= 1 for move, _after in steps)
        assert not plan.search.best.won or engine.is_won(game, steps[-1][1])
        longest = max([longest, *counts])
    assert longest >= 3
