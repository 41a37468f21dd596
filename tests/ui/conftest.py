import gc
import json

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.controller.preferences import Settings
from solitaire_qt.view.shell.application import make_window
from solitaire_qt.view.theme.appearance import show_appearance
from tests.ui.player import Player


@pytest.fixture
def launch(qtbot, home):
    """Opens the program and gives its Player. Keywords are settings, stored before it starts."""
    windows = []

    def launch(
        game=None, deal=None, options=None, *, file=None, rules=None, size=(1000, 720), **settings
    ):
        path = home / "config" / "settings.json"
        if settings or not path.exists():
            path.parent.mkdir(parents=True, exist_ok=True)
            stored = json.loads(path.read_text()) if path.exists() else {}
            quiet = {"animation": "none", "sound": False, "auto_finish": False}
            quiet["auto_home_where_usual"] = False
            path.write_text(json.dumps({**quiet, **stored, **settings}))
        request = LaunchRequest.checked(
            file and str(file), game, deal and str(deal), options or {}, rules
        )
        window = make_window(request)
        windows.append(window)
        if size:
            window.resize(*size)
        window.show()
        player = Player(qtbot, window)
        player.return_to_table()
        return player

    yield launch
    for window in windows:
        if window.isVisible():
            window.close()
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    windows.clear()
    show_appearance(Settings())
    gc.collect()
    gc.freeze()  # or each later collection would walk all that the run has loaded
