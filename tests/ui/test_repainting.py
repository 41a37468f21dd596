"""What is on the screen is what the table holds: nothing stays painted where it was."""

import pytest
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.ui.player import LEFT
from tests.ui.test_endings import win


def assert_nothing_stale(player):
    def on_screen():
        for _turn in range(3):
            QApplication.processEvents()
        picture = player.window.screen().grabWindow(player.window.winId()).toImage()
        return picture.convertToFormat(QImage.Format.Format_RGB32)

    player.settle()
    before = on_screen()
    player.table.viewport().update()
    after, corner = on_screen(), player.table.mapTo(player.window, player.table.rect().topLeft())
    points = [
        (corner.x() + x, corner.y() + y)
        for x in range(0, player.table.width(), 9)
        for y in range(0, player.table.height(), 9)
    ]
    assert sum(before.pixel(*point) != after.pixel(*point) for point in points) == 0


def click_button(player, button):
    """Through the window, and with the button painted as pressed, as under a real hand."""
    at = button.mapTo(player.window, button.rect().center())
    QTest.mousePress(player.window.windowHandle(), LEFT, pos=at)
    QApplication.processEvents()
    QTest.mouseRelease(player.window.windowHandle(), LEFT, pos=at)


@pytest.mark.parametrize("command", ["new", "restart", "undo"])
def test_the_toolbar_leaves_nothing_of_a_won_game(launch, qtlog, command):
    player = launch("freecell", 1)
    win(player)
    assert_nothing_stale(player)
    click_button(player, player.window.toolbar.widgetForAction(player.window.commands[command]))
    assert not player.session.won
    assert_nothing_stale(player)
    assert not [each for each in qtlog.records if "paint" in each.message.lower()]
