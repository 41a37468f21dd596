from pathlib import Path

from PySide6.QtWidgets import QLabel

import solitaire_qt
from solitaire_qt.view.dialogs import about
from solitaire_qt.view.dialogs.about import AboutDialog


def open_about(launch):
    player = launch("klondike", 1)
    player.menu("Game", "About")
    return player, player.dialog(AboutDialog)


def test_it_gives_the_version_the_credits_and_the_games_own_licence(launch):
    _player, dialog = open_about(launch)
    words = " ".join(label.text() for label in dialog.findChildren(QLabel))
    for expected in (solitaire_qt.__version__, "Amiga Solitaire", "Solitairy Confinement"):
        assert expected in words
    licence = Path(solitaire_qt.__file__).parents[1] / "LICENSE"
    assert dialog.text.toPlainText().strip() == licence.read_text().strip()


def test_a_source_install_shows_what_its_libraries_declare():
    texts = about.licences()
    assert "LGPL" in texts["PySide6_Essentials"]
    assert "Permission is hereby granted" in texts["platformdirs"]
    assert about.package_licence("no-such-package") == ""


def test_the_keyboard_reaches_each_bundled_licence_as_plain_text(launch, tmp_path, monkeypatch):
    files = {"abc": "<b>third</b>", "Qt and PySide6": "second\n" * 200, "Solitaire Qt": "first"}
    for title, text in files.items():
        (tmp_path / f"{title}.txt").write_text(text)
    monkeypatch.setattr(about, "BUNDLED", tmp_path)
    player, dialog = open_about(launch)
    assert dialog.text.toPlainText() == "first"
    player.key("Down", "Down")
    assert dialog.text.toPlainText() == "<b>third</b>"
    player.key("Up", "Tab", "PgDown")
    assert dialog.text.verticalScrollBar().value() > 0
    player.key("Tab")
    assert not dialog.text.hasFocus()
    with player.qtbot.waitSignal(dialog.finished):
        player.key("Esc")
