"""Winnable deals and the Deal of the Day, in a game that ships no list of them."""

import datetime

from solitaire_qt.solver.deals import deal_of_the_day, has_shipped_deals
from solitaire_qt.solver.solve import WINNABLE, solve


def test_the_deal_of_the_day_is_searched_for(launch, qtbot):
    player = launch("black-hole", 1)
    game = player.session.game
    assert not has_shipped_deals(game)
    player.menu("Game", "Deal of the Day")
    assert player.status == "Looking for today's deal…"
    qtbot.waitUntil(lambda: player.session.deal != 1, timeout=60_000)
    assert player.session.deal == deal_of_the_day(game, datetime.date.today())
    assert player.status.startswith("Today's deal can be won.")


def test_the_player_is_told_if_there_is_no_deal_of_the_day(launch, qtbot, tmp_path):
    (path := tmp_path / "hopeless.toml").write_text(
        'extends = "golf"\nname = "Hopeless"\n'
        'piles.waste.takes.only.ranks = "A"\nturning = false\n'
        'deal = [{ rows = "rest", to = "t" }]\n'
    )
    player = launch(deal=1, rules=str(path))
    player.menu("Game", "Deal of the Day")
    qtbot.waitUntil(lambda: "…" not in player.status, timeout=60_000)
    assert player.status == "No winnable deal of this game was found for today."
    assert player.session.deal == 1


def test_the_first_winnable_deal_needs_no_notice(launch):
    player = launch("grandfathers-clock", 1)
    player.controller.preferences.change(deals="easy")
    player.menu("Game", "New Game")
    assert "ordinary" not in player.status
    assert solve(player.session.game, player.session.position, nodes=9000).outcome == WINNABLE
