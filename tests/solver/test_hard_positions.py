"""Positions that break an assumption of the pruning, or drown the search."""

from pathlib import Path

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.cards import numbered, parse_card
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import TURN, Move
from solitaire_qt.model.position import Position
from solitaire_qt.solver import by_engine, klondike, lines, plans, spaces
from solitaire_qt.solver.blocked import is_blocked
from solitaire_qt.solver.core.nodes import Seen
from solitaire_qt.solver.core.search import Search
from solitaire_qt.solver.hints import hint
from solitaire_qt.solver.solve import UNWINNABLE, WINNABLE, examine, solve
from solitaire_qt.storage.savefile import read_save
from tests.model.positions import Table
from tests.solver.positions import winning_line

FAULTS = Path(__file__).parents[1] / "data" / "faults"


def laid_out(game: Game, **piles: str) -> Position:
    cards = iter(numbered(parse_card(code) for name in game.specs for code in _codes(piles, name)))
    laid = tuple(tuple(next(cards) for _code in _codes(piles, name)) for name in game.specs)
    return game.start(1)._replace(piles=laid)


def _codes(piles: dict[str, str], name: str) -> list[str]:
    return piles.get(name, "").split()


def assert_wins(game: Game, position: Position) -> None:
    verdict = solve(game, position, nodes=30_000)
    assert verdict.outcome == WINNABLE
    assert engine.is_won(game, engine.play(game, position, verdict.moves))
    assert not is_blocked(game, position)


@pytest.mark.parametrize(
    "name", ["chameleon-false-lost", "pyramid-false-lost", "pyramid-memory", "spider-seven-spaces"]
)
def test_a_save_that_can_be_won(name: str) -> None:
    session = read_save(FAULTS / f"{name}.solitaire")
    assert_wins(session.game, session.position)


def test_a_foundation_with_a_card_too_many_is_not_complete() -> None:
    session = read_save(FAULTS / "quadrille-unknown.solitaire")
    assert not next(plans.plans(session.game, session.position)).search.best.won
    assert solve(session.game, session.position, nodes=1000).outcome == UNWINNABLE


@pytest.mark.parametrize("peek", [False, True])
def test_hints_split_runs_to_fill_the_spaces_and_then_deal(peek: bool) -> None:
    session = read_save(FAULTS / "spider-seven-spaces.solitaire")
    history = [session.position_at(cursor) for cursor in range(session.cursor + 1)]
    moves: list[Move] = []
    while TURN not in moves:
        assert len(moves) < 15
        moves.append(hint(session.game, history, peek=peek).move)
        history.append(engine.play(session.game, history[-1], moves[-1:]))


def test_too_few_cards_to_fill_the_spaces_lose_spider_at_once() -> None:
    game, suit = get_game("spider"), "KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS"
    stock = " ".join(f"#{code}" for code in suit.split() + suit.split()[:7])
    homes = {f"f{number}": suit for number in range(1, 7)}
    position = laid_out(game, stock=stock, t1="6S 5S 4S 3S 2S AS", **homes)
    assert examine(game, position, 1000).outcome == UNWINNABLE


def test_any_card_may_go_to_a_waste_that_free_play_has_emptied() -> None:
    game = get_game("golf")
    assert_wins(game, laid_out(game, t1="7H"))


def test_a_dead_end_at_the_start_is_not_searched() -> None:
    game = get_game("golf")
    position = laid_out(game, stock="#2C #3C", waste="2S", t1="9H")
    assert examine(game, position, 1000) == (UNWINNABLE, (), 0)


def test_many_passes_are_still_told_apart() -> None:
    seen = Seen()
    assert [seen.is_new(5, passes) for passes in (20, 20, 16, 3, 4)] == [1, 0, 1, 1, 0]


@pytest.mark.parametrize(
    ("game_id", "module", "reader"),
    [
        ("klondike", klondike, "klondike_steps"),
        ("freecell", lines, "pile_steps"),
        ("accordion", lines, "row_steps"),
    ],
)
def test_a_line_that_fails_to_replay_does_not_end_the_search(
    monkeypatch, game_id, module, reader
) -> None:
    game = get_game(game_id)
    tries = []

    def illegal(*arguments):
        tries.append(arguments)
        return arguments[-2].shift("t1", "t1")

    monkeypatch.setattr(module, reader, illegal)
    assert_wins(game, winning_line(game)[-5])
    assert tries


def test_the_engine_alone_proves_a_loss() -> None:
    game = get_game("golf")
    search = Search(by_engine.space(game, laid_out(game, waste="2S", t1="9H 3H")), 0, 2, 0, 0)
    search.run(100)
    assert search.exhausted


def test_a_game_that_no_tables_suit_is_solved_and_hinted_by_the_engine(monkeypatch) -> None:
    game = get_game("golf")
    position = laid_out(game, stock="#8C", waste="2S", t1="9H 3H")
    monkeypatch.setattr(spaces, "tables_for", lambda *_arguments: None)
    monkeypatch.setattr(spaces, "pile_space", None)
    assert_wins(game, position)
    assert [str(hint(game, [position], peek=peek).move) for peek in (0, 1)] == ["t1-waste"] * 2


def test_turning_a_card_up_is_progress_where_cards_move_singly():
    piles = {
        f"t{n}": card for n, card in enumerate(["9H", "9S", "9C", "9D", "KH", "KS", "KC", "KD"], 3)
    }
    assert not is_blocked(*Table.of("fortress", t1="#7D 4S", t2="JD 5S", **piles))
    assert is_blocked(*Table.of("fortress", t1="7D 4S", t2="JD 5S", **piles))
