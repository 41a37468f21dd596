"""Positions that one option turns from lost to won."""

import pytest

from solitaire_qt.model import engine
from solitaire_qt.solver.solve import UNWINNABLE, WINNABLE, examine
from tests.model.positions import Table

COVERING = {"covering_pair": "on"}


@pytest.mark.parametrize(
    ("game_id", "piles", "lost", "won"),
    [
        ("pyramid", {"t1": "6H", "t2": "7S"}, {}, COVERING),
        ("pyramid", {"t1": "7H", "t2": "6S", "t3": "KS", "t5": "KH"}, {}, COVERING),
        ("pyramid", {"t1": "KH", "waste": "2S"}, {"goal": "all"}, {}),
        ("golf", {"t1": "QH", "waste": "KS"}, {"kings": "dead"}, {}),
        ("golf", {"t1": "KH AH", "waste": "KS"}, {}, {"kings": "wrap"}),
    ],
)
def test_an_option_decides(game_id, piles, lost, won):
    assert examine(*Table.of(game_id, lost, **piles), 5000).outcome == UNWINNABLE
    assert examine(*Table.of(game_id, won, **piles), 5000).outcome == WINNABLE


def test_a_covered_card_that_lies_face_down_does_not_pair():
    table = Table.of("pyramid", COVERING, t1="#6H", t2="7S")
    assert not list(engine.legal(*table))
    assert examine(*table, 5000).outcome == UNWINNABLE
