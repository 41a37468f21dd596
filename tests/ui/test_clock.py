"""The clock runs only while the player can play."""

import pytest
from PySide6.QtWidgets import QDialog

from solitaire_qt.view.shell.replay_bar import ReplayBar
from tests.ui.test_endings import PATIENCE, POSSIBLE, run_out
from tests.ui.test_records import clock_runs


@pytest.fixture
def player(launch):
    player = launch("golf", POSSIBLE)
    player.key("D")
    assert clock_runs(player)
    return player


@pytest.mark.parametrize("keys", ["Ctrl+I", "Ctrl+O"])
def test_a_dialog_stops_it(player, keys):
    player.key(keys)
    player.dialog(QDialog)
    assert not clock_runs(player)
    player.key("Escape")
    player.return_to_table()
    assert clock_runs(player)


def test_closing_a_notice_does_not_end_a_pause(player):
    player.key("P")
    player.window.notices.tell("Something.")
    player.dialog(QDialog)
    player.key("Escape")
    assert not clock_runs(player)


def test_a_dead_end_and_its_review_stop_it_until_play_goes_on(player):
    run_out(player)
    assert not clock_runs(player)
    player.menu("Solver", "Review")
    player.qtbot.waitUntil(lambda: bool(player.window.findChild(ReplayBar)), timeout=PATIENCE)
    assert not clock_runs(player)
    player.key("Escape")
    assert not clock_runs(player)
    player.key("Ctrl+Z")
    assert clock_runs(player)


def test_a_replay_stops_it(player):
    player.window.commands["replay"].trigger()
    assert not clock_runs(player)
    player.key("Escape")
    assert clock_runs(player)
