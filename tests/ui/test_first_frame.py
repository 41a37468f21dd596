"""A start shows the table first, and adds the commands without moving it."""

import pytest
from PySide6.QtCore import Qt

from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.view.shell.application import make_window
from tests.ui.player import Player


@pytest.mark.parametrize("size", [(1180, 840), (560, 420)])
@pytest.mark.parametrize("area", ["Top", "Left"])
def test_the_table_stays_where_the_first_frame_had_it(launch, qtbot, size, area):
    earlier = launch("klondike", 1).window
    earlier.addToolBar(getattr(Qt.ToolBarArea, f"{area}ToolBarArea"), earlier.toolbar)
    earlier.close()
    window = make_window(LaunchRequest(), table_first=True)
    qtbot.addWidget(window)
    window.resize(*size)
    window.table.first_painted.disconnect(window.complete)
    with qtbot.waitSignal(window.table.first_painted):
        window.show()
    first = window.centralWidget().geometry()
    assert not hasattr(window, "commands")
    window.complete()
    player = Player(qtbot, window)
    player.return_to_table()
    assert window.centralWidget().geometry() == first
    player.key("D")
    assert player.line() == "turn"


def test_it_can_be_closed_before_its_first_frame(qtbot, home):
    window = make_window(LaunchRequest(), table_first=True)
    qtbot.addWidget(window)
    assert window.close()
    assert "geometry" in (home / "config" / "settings.json").read_text()
