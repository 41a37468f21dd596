"""Which language is used, and what stays the same in all of them."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QProcess, Qt
from PySide6.QtTest import QTest

from solitaire_qt.i18n import ENGLISH, LANGUAGES, best_language
from solitaire_qt.storage.sharing import parse_deal_line
from solitaire_qt.view.dialogs.settings import SettingsDialog
from tests.storage.playing import WINS
from tests.ui.player import LEFT

OTHERS = sorted(set(LANGUAGES) - {ENGLISH})
WINDOW = """
from solitaire_qt.controller.language import choose_language
choose_language()
from datetime import date
from PySide6.QtWidgets import QApplication, QDialogButtonBox as Box
from solitaire_qt.i18n import language
from solitaire_qt.controller.numbers import number
from solitaire_qt.view.dialogs.statistics.wording import day_name
from solitaire_qt.view.score_text import money
from solitaire_qt.view.shell.application import translate_qt
translate_qt(QApplication([]))
box = Box(Box.StandardButton.Cancel)
figures = number(12345), money(-52), day_name(date(2027, 3, 1))
print(language(), box.buttons()[0].text(), *figures, sep="|")
"""
PLAYING = """
import sqlite3, sys
from solitaire_qt.cli import main
from solitaire_qt.folders import data_folder
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import parse_line
from solitaire_qt.model.session import Session
from solitaire_qt.storage.savefile import write_save
from solitaire_qt.storage.store import Store
store, session = Store(print), Session(get_game("klondike"), 617)
store.activate(session)
session.add_step(parse_line("t2-f1 turn"))
store.sync(session)
store.close()
write_save(sys.argv[1], session)
print(*sqlite3.connect(next(data_folder().glob("*.sqlite"))).iterdump(), sep="\\n")
print(open(sys.argv[1], encoding="utf-8").read())
main(["show", "--game", "freecell", "--deal", "1"])
"""


def printed(*arguments, **variables):
    kept = {k: v for k, v in os.environ.items() if not k.startswith(("LANG", "LC_"))}
    return subprocess.check_output(
        [sys.executable, *arguments], env={**kept, "PYTHONUTF8": "1", **variables}, encoding="utf-8"
    )


def cli(code, *arguments):
    return printed("-m", "solitaire_qt.cli", *arguments, LANGUAGE=code)


@pytest.mark.parametrize(
    ("wanted", "found"),
    [
        ("de_AT.UTF-8@euro", "de"),
        ("pt-PT", "pt_BR"),
        ("ja-Jpan-JP", "ja"),
        ("it:ru:de", "ru"),
        ("en-GB:de", "en"),
        ("C:de", "en"),
        (":it", "en"),
    ],
)
def test_the_first_language_that_there_is(wanted, found):
    assert best_language(wanted.split(":")) == found


@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, Qt's locale ignores the variables")
@pytest.mark.parametrize(
    ("setting", "variables", "expected"),
    [
        (None, {"LANG": "de_DE.UTF-8"}, "de|Abbrechen|12.345|-52 $|1. März 2027"),
        ("system", {"LANG": "it_IT.UTF-8"}, "en|Cancel|12.345|-52 $|1 marzo 2027"),
        (None, {"LANG": "C", "LANGUAGE": "ja"}, "ja|キャンセル|12,345|-$52|2027年3月1日"),
        ("fr", {"LANG": "de_DE", "LANGUAGE": "de"}, "fr|Annuler|12 345|-52 $|1 mars 2027"),
        ("en", {"LANG": "de_DE"}, "en|Cancel|12.345|-52 $|1 March 2027"),
        (["damaged"], {"LANG": "es_MX"}, "es|Cancelar|12,345|-$52|1 de marzo de 2027"),
    ],
)
def test_the_window_follows_the_setting_then_the_variable_then_the_system(
    home, setting, variables, expected
):
    if setting:
        (home / "config").mkdir(parents=True)
        (home / "config" / "settings.json").write_text(json.dumps({"language": setting}))
    assert " ".join(printed("-c", WINDOW, **variables).replace("&", "").split()) == expected


def test_settings_offers_a_restart_while_another_language_is_chosen(launch, home, monkeypatch):
    started = []
    monkeypatch.setattr(QProcess, "startDetached", lambda *command: started.append(command))
    player = launch("klondike", 1)
    player.key("D")
    player.menu("Options", "Settings")
    dialog = player.dialog(SettingsDialog)
    assert not dialog.restart.isVisible()
    QTest.keyClick(dialog.controls["language"], Qt.Key.Key_Down)
    assert json.loads((home / "config" / "settings.json").read_text())["language"] == "de"
    QTest.mouseClick(dialog.restart, LEFT)
    assert not player.window.isVisible()
    assert started == [(sys.executable, ["-m", "solitaire_qt"])]
    assert launch().line() == "turn"


def test_json_is_the_same_in_every_language():
    for arguments in (["games"], ["show", "--game", "Spider", "--deal", "1"], ["daily"]):
        assert cli("ru", *arguments, "--json") == cli("en", *arguments, "--json")
    assert "Косынка" in cli("ru", "games")


def test_stored_files_and_positions_hold_no_translated_word(tmp_path):
    assert printed("-c", PLAYING, tmp_path / "game.solitaire", LANGUAGE="ru").isascii()


@pytest.mark.parametrize("name", ["Косынка", "косынка", "Klondike", "patience"])
def test_a_game_answers_to_its_own_name_and_its_english_ones(name):
    shown = cli("ru", "show", "--game", name, "--deal", "1")
    assert shown == cli("ru", "show", "--game", "klondike", "--deal", "1")


def test_a_japanese_name_is_found_in_either_kana():
    assert cli("ja", "show", "--game", "ふりーせる", "--deal", "1").startswith("FreeCell #1")


@pytest.mark.parametrize("code", OTHERS, ids="lang_{}".format)
def test_a_result_shared_in_one_language_is_pasted_in_another(code):
    script = """
from solitaire_qt.storage.results import result_of
from solitaire_qt.storage.sharing import result_line
from tests.storage.playing import win, winnable
print(result_line(result_of(win(winnable()))))
"""
    line = printed("-c", script, LANGUAGE=code)
    assert "Won" not in line
    assert parse_deal_line(line).deal == WINS["klondike"]["deal"]


@pytest.mark.parametrize(
    ("code", "typed"),
    [
        ("de", "Herz-Dame, kreuz könig"),
        ("de", "herz dame; Kreuz-Konig"),
        ("fr", "Dame de coeur, roi de trefle"),
        ("ru", "дама червей, Король треф"),
        ("ja", "ハートのクイーン クラブのキング"),
    ],
)
def test_cards_are_typed_by_their_names(code, typed):
    script = f"""
from solitaire_qt.model.setting_up.card_text import pile_text, read_cards
print(pile_text(read_cards({typed!r})))
"""
    assert printed("-c", script, LANGUAGE=code) == "QH KC\n"


COPYING = """
from solitaire_qt.model.editing.draft import copy_of
from solitaire_qt.model.editing.paths import put
from solitaire_qt.model.games import get_game
draft = copy_of(get_game("klondike"))
assert draft.table["options"]["draw"]["title"] == "Gezogene Karten"
print(draft.edited(lambda table: put(table, ("options", "passes", "title"), "Runden")).text)
"""
READING = """
import sys
from solitaire_qt.model.definitions.files import read_definition
from solitaire_qt.model.games import get_game
game, original = read_definition(sys.argv[1]), get_game("klondike")
assert (game.tip, game.option("draw")) == (original.tip, original.option("draw"))
print(game.id, game.name, game.option("passes").title, *game.option("passes").values.values())
"""


def test_a_players_variant_speaks_each_language_but_for_their_own_words(tmp_path):
    path = tmp_path / "mine.toml"
    path.write_text(printed("-c", COPYING, LANGUAGE="de"), "utf-8")
    (read,) = {printed("-c", READING, path, LANGUAGE=code) for code in ("en", "de", "ru")}
    assert "Runden" in read and "Unbegrenzt" in read
