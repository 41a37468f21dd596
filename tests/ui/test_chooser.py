"""The Choose Game window."""

import json
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.model.games import GAME_IDS, all_games, get_game
from solitaire_qt.model.wording import origin
from solitaire_qt.solver.deals import careful_share, winnable_range
from solitaire_qt.view.dialogs.chooser.dialog import Chooser
from solitaire_qt.view.dialogs.chooser.games import careful_text, winnable_text
from solitaire_qt.view.dialogs.chooser.search import search
from tests.ui.player import LEFT, PLAIN

ROOT = Path(__file__).parents[2]


def first_screen(player):
    player.return_to_table()
    player.key("Ctrl+G")
    return player.dialog(Chooser)


def open_chooser(player):
    """On the list of all games."""
    chooser = first_screen(player)
    chooser.sidebar.setCurrentRow(1)
    return chooser


def type_in(text):
    for letter in text:
        QTest.keyClicks(QApplication.focusWidget(), letter)


def listed(chooser):
    return [entry.game.id for entry in chooser.games.entries]


def index_of(chooser, game_id):
    return chooser.games.index(listed(chooser).index(game_id))


def click_game(chooser, game_id, *, star=False):
    tile = chooser.grid.visualRect(index_of(chooser, game_id))
    area = chooser.grid.delegate.star_area(tile) if star else tile
    QTest.mouseClick(chooser.grid.viewport(), LEFT, PLAIN, area.center())


def click_filter(chooser, title):
    chooser.resize(1200, 760)
    (item,) = chooser.sidebar.findItems(title, Qt.MatchFlag.MatchExactly)
    QTest.mouseClick(
        chooser.sidebar.viewport(), LEFT, PLAIN, chooser.sidebar.visualItemRect(item).center()
    )


def spoken(chooser, game_id):
    roles = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.AccessibleDescriptionRole)
    return " ".join(map(index_of(chooser, game_id).data, roles))


def test_it_opens_on_the_game_in_play_and_escape_changes_nothing(launch):
    player = launch("yukon", 1)
    chooser = open_chooser(player)
    assert listed(chooser) == list(GAME_IDS)
    assert (
        chooser.grid.viewport().rect().contains(chooser.grid.visualRect(index_of(chooser, "yukon")))
    )
    player.key("Up", "Esc")
    assert player.controller.game.id == "yukon"
    assert not any(each.isVisible() for each in player.window.findChildren(Chooser))


def test_one_click_plays_and_the_game_left_is_kept(launch):
    player = launch("klondike", 1)
    player.click("stock")
    click_game(open_chooser(player), "thumb-and-pouch")
    assert player.controller.game.id == "thumb-and-pouch"
    chooser = open_chooser(player)
    assert "In progress" in spoken(chooser, "klondike")
    assert "In progress" not in spoken(chooser, "thumb-and-pouch")
    click_filter(chooser, "Recent")
    assert listed(chooser) == ["thumb-and-pouch", "klondike"]
    click_filter(chooser, "In progress")
    assert listed(chooser) == ["klondike"]
    player.key("Return")
    assert (player.controller.game.id, player.line()) == ("klondike", "turn")


def test_the_second_half_of_a_double_click_does_not_reach_the_table(launch):
    hints = QApplication.styleHints()
    usual = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(60_000)  # however slow the machine is
    player = launch("klondike", 1)
    chooser = open_chooser(player)
    viewport = chooser.grid.viewport()
    tile = viewport.mapToGlobal(chooser.grid.visualRect(index_of(chooser, "klondike")).center())
    stock = player.table.viewport().mapToGlobal(player.grip("stock"))
    chooser.move(chooser.pos() + stock - tile)
    click_game(chooser, "klondike")
    hints.setMouseDoubleClickInterval(usual)
    player.click("stock")
    assert player.line() == ""
    player.click_at(player.grip("stock") + QPoint(0, 40))
    assert player.line() == "turn"


def test_typing_arrows_and_enter_play_a_game(launch):
    player = launch("klondike", 1)
    chooser = open_chooser(player)
    player.key("Right")
    assert (chooser.current.id, chooser.grid.hasFocus()) == ("thumb-and-pouch", True)
    type_in("kansas!")
    player.key("Down", "Backspace")
    assert (chooser.search.text(), listed(chooser)) == ("kansas", ["chameleon"])
    assert "Also called Kansas" in spoken(chooser, "chameleon")
    player.key("Return")
    assert player.controller.game.id == "chameleon"


def test_when_nothing_is_found_it_says_so_and_plays_nothing(launch):
    player = launch("klondike", 1)
    chooser = open_chooser(player)
    type_in("<b>(zzz")
    player.key("Down", "Ctrl+D", "Return")
    assert chooser.isVisible()
    assert (listed(chooser), chooser.play.isEnabled()) == ([], False)
    assert "No game" in chooser.grid.accessibleDescription()


@pytest.mark.parametrize(
    ("query", "game_id"),
    [
        ("patience", "klondike"),
        ("KINGS AUDIENCE", "queens-audience"),
        ("baker’s g", "bakers-game"),
        ("quádrïlle", "quadrille"),
        ("free cell", "freecell"),
        ("queens captive", "quadrille"),
        ("royal e", "four-seasons"),
        ("klondyke", "klondike"),
        ("amiga", "klondike"),
    ],
)
def test_search_forgives(query, game_id):
    assert search(all_games(), query)[0].game.id == game_id


def test_every_name_of_every_game_finds_it_first():
    for game in all_games():
        for name in (game.name, *game.aliases):
            assert search(all_games(), name)[0].game is game


def test_favourites_are_set_by_star_or_key_and_outlast_the_program(launch):
    player = launch("klondike", 1, favourites=["golf", "no-such-game"])
    chooser = open_chooser(player)
    click_game(chooser, "klondike", star=True)
    assert "Favourite" in spoken(chooser, "klondike")
    type_in("golf")
    player.key("Ctrl+D", "Ctrl+A")
    type_in("yukon")
    player.key("Ctrl+D", "Esc")
    player.window.close()
    chooser = open_chooser(launch())
    assert listed(chooser)[:2] == ["klondike", "yukon"]
    click_filter(chooser, "Favourites")
    assert listed(chooser) == ["klondike", "yukon"]


def test_filters_narrow_the_list_and_a_search_looks_beyond_them(launch):
    chooser = open_chooser(launch("klondike", 1))
    click_filter(chooser, "The original nine")
    assert set(listed(chooser)) == {game.id for game in all_games() if origin(game)}
    assert len(listed(chooser)) == 9
    click_filter(chooser, "Golf")
    assert listed(chooser) == [game.id for game in all_games() if game.family == "golf"]
    type_in("hopscotch")
    assert listed(chooser) == ["calculation"]
    click_filter(chooser, "All games")
    assert (chooser.search.text(), listed(chooser)) == ("", list(GAME_IDS))


def test_a_small_window_has_the_same_filters_for_the_keyboard(launch):
    player = launch("klondike", 1)
    chooser = open_chooser(player)
    chooser.resize(616, 432)
    assert (chooser.width(), chooser.height()) == (616, 432)
    player.key("Tab")
    assert chooser.filter.hasFocus()
    player.key(*["Down"] * 6)
    assert listed(chooser)[:3] == ["accordion", "open-accordion", "royal-marriage"]
    assert chooser.grid.viewport().height() > 2 * chooser.grid.delegate.size.height()
    player.key("Tab", "Tab", "Down", "Return")
    assert player.controller.game.id == "open-accordion"


def test_each_game_tells_its_kind_its_record_and_its_odds(launch):
    player = launch("klondike", 1)
    player.click("stock")
    player.key("Ctrl+N")
    chooser = open_chooser(player)
    assert "Won 0 of 1" in spoken(chooser, "klondike")
    assert "Chameleon family. No results yet" in spoken(chooser, "canfield")
    for game in all_games():
        facts = (game.name, game.summary, winnable_text(winnable_range(game.id)))
        assert all(each in spoken(chooser, game.id) for each in facts)


def test_a_measured_game_tells_what_careful_play_wins(launch):
    chooser = open_chooser(launch("klondike", 1))
    assert f"{careful_text(careful_share('klondike'))}." in spoken(chooser, "klondike")
    assert "Careful play" not in spoken(chooser, "canfield")
    assert [careful_text(share) for share in (0.01, 0.482, 0.99)] == [
        "Careful play rarely wins",
        "Careful play wins about 48%",
        "Careful play wins nearly all",
    ]


@pytest.mark.parametrize(
    ("shares", "words"),
    [
        (None, ""),
        ((0, 1), ""),
        ((1, 1), "Nearly all winnable"),
        ((0, 0), "Rarely winnable"),
        ((0.8, 0.82), "About 81% winnable"),
        ((0.4, 1), "40% or more winnable"),
        ((0.6, 0.75), "60–75% winnable"),
    ],
)
def test_the_odds_claim_no_more_than_is_known(shares, words):
    assert winnable_text(shares) == words


def test_pictures_come_later_visible_ones_first_and_are_kept(launch, qtbot):
    player = launch("forty-thieves", 1)
    chooser = Chooser(player.controller, player.window.theme, player.window)
    previews, drawn = chooser.grid.previews, []
    previews.drawn.connect(drawn.append)
    chooser.sidebar.setCurrentRow(1)
    player.window.open_dialog(chooser)
    assert not drawn
    qtbot.waitUntil(lambda: bool(drawn) and not previews.busy, timeout=60_000)
    assert drawn.index(get_game("forty-thieves")) < 12
    assert get_game("klondike") not in drawn  # it is far out of view
    kept = drawn[:]
    chooser.reject()
    drawn.clear()
    again = Chooser(player.controller, player.window.theme, player.window)
    again.sidebar.setCurrentRow(1)
    player.window.open_dialog(again)
    qtbot.wait(50)
    assert not drawn
    assert all(map(again.grid.previews.pixmap, kept))
    again.reject()
    player.window.preferences.change(colour="#803060", cloth="plain")
    open_chooser(player)
    qtbot.waitUntil(lambda: bool(drawn), timeout=60_000)
    assert previews.pixmap(drawn[0]).toImage().pixelColor(30, 2).name() == "#803060"


def test_start_up_imports_neither_chooser_nor_help_nor_other_games():
    script = (
        "import json, sys, solitaire_qt.view.shell.application; print(json.dumps([*sys.modules]))"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT)
    late = ("view.dialogs", "view.help", "view.table.preview", "games.spider")
    assert [name for name in json.loads(output) if any(each in name for each in late)] == []


def test_the_manual_lists_every_game_with_its_names():
    rows = (ROOT / "docs" / "games.md").read_text(encoding="utf-8").splitlines()
    for game in all_games():
        (row,) = (row for row in rows if f"| `{game.id}` |" in row)
        assert all(name in row for name in (game.name, *game.aliases))
