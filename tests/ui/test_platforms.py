"""The choices of view/platforms.py, with this system standing in for macOS and Windows."""

import ast
import os
import re
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QProcess, Qt
from PySide6.QtGui import QAccessible, QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QTextBrowser, QWidget

import solitaire_qt
from solitaire_qt.controller.solver_client import Priority, SolverClient, SolverJob
from solitaire_qt.model.games import get_game
from solitaire_qt.solver.protocol import FindDeal
from solitaire_qt.view import platforms
from solitaire_qt.view.accessibility import announcer
from solitaire_qt.view.help.dock import HelpDock
from tests.as_macos import as_macos
from tests.ui import tour

SOURCES = sorted(Path(solitaire_qt.__path__[0]).rglob("*.py"))
# In Qt's notation: Ctrl is Command, Meta is Control and Alt is Option.
OWNED_BY_MACOS = {
    *("Ctrl+Space", "Meta+Space", "Ctrl+Alt+Space", "Ctrl+Meta+Space", "Ctrl+Tab", "Ctrl+`"),
    *("Ctrl+Shift+Tab", "Ctrl+H", "Ctrl+Alt+H", "Ctrl+Alt+M", "Ctrl+Alt+D", "Ctrl+Alt+Esc"),
    *("Ctrl+Shift+3", "Ctrl+Shift+4", "Ctrl+Shift+5", "Ctrl+Shift+Q", "Ctrl+Meta+Q", "Ctrl+?"),
    *("Meta+Left", "Meta+Right", "Meta+Up", "Meta+Down", "Ctrl+F5", "F11"),
}


@pytest.fixture
def mac(qapp):
    with as_macos(qapp):
        yield


def press_as_it_is(keys):
    combination = QKeySequence(keys)[0]
    QTest.keyClick(QApplication.focusWindow(), combination.key(), combination.keyboardModifiers())


def texts_of(window):
    for widget in (window, *window.findChildren(QWidget)):
        yield from (widget.toolTip(), widget.statusTip(), widget.property("text"))
        if isinstance(widget, QTextBrowser):
            yield widget.toPlainText()
        for action in widget.actions():
            yield from (action.text(), action.toolTip(), action.statusTip())


def test_on_macos_no_scene_has_a_key_of_the_system_or_says_ctrl(mac, launch):
    player, keys, texts = launch(), set(), set()
    for _name, window in tour.scenes(player):
        keys |= {k.toString() for each in window.findChildren(QAction) for k in each.shortcuts()}
        keys |= {each.key().toString() for each in window.findChildren(QShortcut)}
        texts |= set(filter(None, texts_of(window)))
    player.return_to_table()
    player.key("Ctrl+E")
    texts.add(player.status)
    keyboard = player.window.accessibility.keyboard
    keys |= {*keyboard._looking, *keyboard._playing}
    assert {"Ctrl+Z", "Meta+Ctrl+F", "Ctrl+Alt+Right", "Alt+Space", "F6"} <= keys
    assert not keys & {QKeySequence(each).toString() for each in OWNED_BY_MACOS}
    assert {"Undo (⌘+Z)", "Undo (⌘Z)"} & texts and "⌘ a pile" in player.status
    assert any("⌘ and drag" in text and platforms.key_name("Alt+Space") in text for text in texts)
    assert not [text for text in texts if re.search(r"Ctrl|F11|⌘\+?(Space|Tab)", text)]


def test_no_sentence_spells_out_a_key_that_macos_names_otherwise():
    sentences = [
        argument.value
        for source in SOURCES
        for node in ast.walk(ast.parse(source.read_text("utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("_", "ngettext")
        for argument in node.args
        if isinstance(argument, ast.Constant)
    ]
    assert len(sentences) > 500
    assert not [each for each in sentences if re.search(r"\b(Ctrl|Alt|Cmd|F11)\b", str(each))]


@pytest.mark.parametrize("system", ["darwin", "win32", "linux"])
def test_no_two_commands_share_a_key(system, monkeypatch, launch):
    monkeypatch.setattr(platforms, "SYSTEM", system)
    commands = launch().window.commands.actions
    keys = [key.toString() for action in commands.values() for key in action.shortcuts()]
    assert len(keys) == len(set(keys)) > 30
    assert ("minimize" in commands) == (system == "darwin")


def test_on_macos_the_standard_keys_minimize_and_close(mac, launch):
    window = launch(sound=False).window
    press_as_it_is("Ctrl+Meta+F")
    assert window.isFullScreen()
    press_as_it_is("Ctrl+Meta+F")
    press_as_it_is("Ctrl+Shift+M")
    assert window.preferences.now.sound
    press_as_it_is("Ctrl+M")
    assert window.isMinimized() and window.preferences.now.sound
    window.close()
    window = launch(geometry="").window
    press_as_it_is("Ctrl+W")
    assert not window.isVisible()


def test_on_macos_other_keys_turn_the_help_and_lift_a_pile(mac, launch):
    player = launch("klondike", 1)
    player.key("Ctrl+E", "Down", "Right", "Right")
    press_as_it_is("Alt+Space")
    held = player.table.selection.held
    assert held.size == len(player.controller.board.piles[held.pile.name]) > 1
    player.key("F1")
    press_as_it_is("Ctrl+Alt+Right")
    assert player.window.findChild(HelpDock).tabs.currentIndex() == 1


@pytest.mark.parametrize("keys", ["Ctrl+O", "Ctrl+S", "Ctrl+Shift+S"])
def test_open_and_save_show_their_dialog(launch, keys):
    """conftest.py holds every file dialog of every test to the same."""
    player = launch()
    player.key(keys)
    assert player.dialog(QFileDialog).windowModality() is Qt.WindowModality.WindowModal


def test_on_macos_qt_knows_the_arguments_that_are_no_files_to_open(monkeypatch):
    monkeypatch.setattr(sys, "orig_argv", ["python", "-P", "bin/solitaire-qt", "--game", "golf"])
    monkeypatch.setattr(platforms, "SYSTEM", "darwin")
    arguments = platforms.window_arguments()
    assert {"bin/solitaire-qt", os.path.abspath("bin/solitaire-qt"), "golf"} <= set(arguments)
    assert not [each for each in arguments if each.startswith("-")]  # which Qt might obey
    monkeypatch.setattr(platforms, "SYSTEM", "linux")
    assert platforms.window_arguments() == ["solitaire-qt"]


def test_on_macos_a_deck_is_drawn_without_cocoa(mac):
    assert platforms.windowless_arguments() == ["-platform", "offscreen"]


@pytest.mark.parametrize("system", ["darwin", "linux"])
def test_only_voiceover_gets_announcements(system, launch, monkeypatch, qtbot):
    announced = []
    monkeypatch.setattr(platforms, "SYSTEM", system)
    monkeypatch.setattr(announcer, "_ARRIVAL_MS", 0)
    monkeypatch.setattr(QAccessible, "isActive", lambda: True)
    monkeypatch.setattr(
        QAccessible, "updateAccessibility", lambda event: announced.append(event.message())
    )
    player = launch("klondike", 1)
    player.key("D", "Ctrl+Z")
    qtbot.waitUntil(lambda: "Undone." in QApplication.focusWidget().accessibleName())
    assert any("Undone." in each for each in announced) == (system == "darwin")


@pytest.mark.parametrize(
    ("system", "d", "z"), [("darwin", 0x02, 0x06), ("win32", 0x44, 0x5A), ("linux", 40, 52)]
)
def test_a_russian_key_counts_by_its_place(system, d, z, launch, monkeypatch, qtbot):
    monkeypatch.setattr(platforms, "SYSTEM", system)
    player = launch("klondike", 1)
    qtbot.wait(20)

    def press(letter, code, modifiers=Qt.KeyboardModifier.NoModifier):
        codes = (code, 0) if system == "linux" else (1, code)
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, *codes, 0, letter.lower())
        QApplication.sendEvent(player.window.windowHandle(), event)

    press("\N{CYRILLIC CAPITAL LETTER VE}", d)
    assert player.line() == "turn"
    press("\N{CYRILLIC CAPITAL LETTER YA}", z, Qt.KeyboardModifier.ControlModifier)
    assert player.line() == ""


@pytest.mark.parametrize("suffix", ["", ".exe"])
def test_a_bundle_runs_its_solver_through_the_program_without_qt(suffix, monkeypatch, qapp):
    started, client = [], SolverClient(None)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", os.path.join("v1.0", f"solitaire-qt{suffix}"))
    monkeypatch.setattr(QProcess, "start", lambda process, *command: started.append(command))
    monkeypatch.setattr(QProcess, "write", lambda process, data: len(data))
    client.ask(Priority.REQUEST, SolverJob(get_game("golf"), FindDeal({}, "easy", 1), print))
    client.close()
    assert started == [(os.path.join("v1.0", f"solitaire-qt-cli{suffix}"), ["--solver-worker"])]
