"""The memory of replaced pictures goes back to the system."""

import ctypes

from solitaire_qt.view import platforms
from solitaire_qt.view.theme import sprites


def test_memory_is_returned_once_after_a_resize_and_not_at_each_step(launch, qtbot, monkeypatch):
    returns = []
    monkeypatch.setattr(sprites, "return_freed_memory", lambda: returns.append(None))
    player = launch("klondike", 1)
    qtbot.waitUntil(lambda: bool(returns))
    returns.clear()
    for width in (900, 800, 700):
        player.window.resize(width, 600)
    qtbot.waitUntil(lambda: bool(returns))
    assert not player.table.sprites.busy
    player.click("stock")
    player.settle()
    assert len(returns) == 1


def test_a_c_library_that_cannot_return_memory_is_left_alone(monkeypatch):
    monkeypatch.setattr(ctypes, "CDLL", lambda name: object())
    platforms.return_freed_memory()
