"""Winnable deals, searched for and shipped."""

import datetime
import subprocess
import sys

import pytest

from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.options import AMIGA_RULES
from solitaire_qt.solver import deals
from solitaire_qt.solver.deals import DIFFICULTIES
from solitaire_qt.solver.solve import WINNABLE, examine


def test_searched_deals_are_winnable_and_graded() -> None:
    game, options = get_game("klondike"), {"passes": "10"}
    numbers = [deals.winnable_deal(game, options, difficulty, 7) for difficulty in DIFFICULTIES]
    findings = [examine(game, game.start(deal, options), 60_000) for deal in numbers]
    assert [each.outcome for each in findings] == [WINNABLE] * 3
    assert findings[0].nodes < findings[1].nodes < findings[2].nodes


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_has_deals_at_once_and_a_range(game_id: str) -> None:
    game = get_game(game_id)
    found = {deals.deal_at_once(game, {}, each, 0) for each in DIFFICULTIES}
    assert None not in found
    assert len(found) == 3 or not deals.has_shipped_deals(game)
    days = [datetime.date(2027, 1, day) for day in (1, 2, 1)]
    first, second, again = (deals.deal_of_the_day(game, day) for day in days)
    assert first == again != second
    low, high = deals.winnable_range(game_id)
    assert 0 <= low <= high + 1e-9 <= 1.001


@pytest.mark.parametrize(
    ("game_id", "options"),
    [("klondike", {"draw": "3"}), ("klondike", AMIGA_RULES), ("canfield", {}), ("yukon", {})],
)
def test_shipped_deals_are_winnable(game_id: str, options: dict[str, str]) -> None:
    game = get_game(game_id)
    deal = deals.shipped_deal(game, options, "easy", 12345)
    assert examine(game, game.start(deal, options), 60_000).outcome == WINNABLE


def test_no_deal_is_shipped_for_stricter_options() -> None:
    game = get_game("klondike")
    assert deals.shipped_deal(game, {"scoring": "vegas"}, "easy", 0) is None
    assert deals.shipped_deal(game, {"scoring": "none", "flip": "manual"}, "easy", 0)


def test_shipped_deals_load_no_search() -> None:
    script = (
        "import sys, solitaire_qt.solver.deals; print([m for m in sys.modules if '.core' in m])"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == "[]"
