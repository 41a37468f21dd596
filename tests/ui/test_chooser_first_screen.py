"""The chooser's first screen, the main option on a tile, and the random game."""

import subprocess
import sys

import pytest
from PySide6.QtGui import QAccessible
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from solitaire_qt.model.games import entries, get_game
from solitaire_qt.view.dialogs.chooser import preview_cache
from solitaire_qt.view.dialogs.chooser.delegate import GameDelegate
from tests.ui.player import LEFT, PLAIN
from tests.ui.test_chooser import (
    ROOT,
    click_filter,
    click_game,
    first_screen,
    index_of,
    listed,
    spoken,
    type_in,
)

POPULAR = ["klondike", "spider", "freecell", "pyramid", "tripeaks", "golf", "yukon"]


def choose_on_tile(chooser, game_id, title):
    index, grid = index_of(chooser, game_id), chooser.grid
    area = grid.delegate.option_area(grid.visualRect(index), chooser.games.entries[index.row()])
    QTest.mouseClick(grid.viewport(), LEFT, PLAIN, area.center())
    menu = QApplication.activePopupWidget()
    (action,) = (each for each in menu.actions() if each.text() == title)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


@pytest.mark.parametrize("size", [(1100, 780), (1000, 552)])
def test_the_popular_games_and_the_original_nine_are_on_view_at_once(launch, size):
    chooser = first_screen(launch("klondike", 1))
    chooser.resize(*size)
    QApplication.processEvents()
    assert listed(chooser)[: len(POPULAR)] == POPULAR
    assert {game.id for game in entries() if game.origin} < set(listed(chooser))
    for game_id in listed(chooser):
        tile = chooser.grid.visualRect(index_of(chooser, game_id))
        assert chooser.grid.viewport().rect().contains(tile), game_id


def test_it_has_the_favourites_and_opens_on_the_game_in_play(launch):
    chooser = first_screen(launch("scorpion", 1, favourites=["carpet"]))
    assert listed(chooser)[-2:] == ["carpet", "scorpion"]
    assert chooser.current.id == "scorpion"
    type_in("hopscotch")
    assert listed(chooser) == ["calculation"]


def test_suits_are_chosen_on_the_tile_before_playing(launch):
    player = launch("klondike", 1)
    chooser = first_screen(player)
    assert "winnable" in spoken(chooser, "freecell")
    choose_on_tile(chooser, "freecell", "1")
    assert "winnable" not in spoken(chooser, "freecell")
    choose_on_tile(chooser, "spider", "Four")
    assert chooser.isVisible()
    assert "Suits: Four" in spoken(chooser, "spider")
    click_game(chooser, "spider")
    assert (player.controller.game.id, player.session.start_options["suits"]) == ("spider", "4")
    assert "Suits: Four" in spoken(first_screen(player), "spider")


def test_they_are_chosen_by_keys_in_a_list_that_is_named(launch):
    player = launch("klondike", 1)
    chooser = first_screen(player)
    player.key("Right", "Tab")
    values = chooser.option_row.values
    assert values.hasFocus()
    assert values.accessibleName() == "Spider: Suits"
    assert QAccessible.queryAccessibleInterface(values).role() == QAccessible.Role.ComboBox
    player.key("Down", "Return")
    assert (player.controller.game.id, player.controller.options["suits"]) == ("spider", "2")


def test_a_choice_that_is_not_played_changes_nothing(launch):
    player = launch("spider", 1)
    player.click("stock")
    chooser = first_screen(player)
    choose_on_tile(chooser, "spider", "Two")
    assert "Deals anew" in spoken(chooser, "spider")
    choose_on_tile(chooser, "klondike", "Threes (Draw 3)")
    chooser.reject()
    assert (player.line(), player.window.preferences.now.game_options) == ("turn", {})


def test_an_option_that_can_change_in_mid_game_keeps_the_game(launch):
    player = launch("klondike", 1)
    player.click("stock")
    chooser = first_screen(player)
    choose_on_tile(chooser, "klondike", "Threes (Draw 3)")
    click_game(chooser, "klondike")
    assert player.line() == "turn set:draw=3"


def test_a_random_game_is_another_one_of_those_listed(launch):
    player = launch("spider", 1)
    chooser = first_screen(player)
    click_filter(chooser, "Spider")
    others = set(listed(chooser)) - {"spider"}
    QTest.mouseClick(chooser.random, LEFT)
    before = player.controller.game.id
    assert before in others
    first_screen(player)
    player.key("Ctrl+R")
    assert player.controller.game.id != before


def test_listing_and_searching_load_no_definition():
    script = """if True:
        from solitaire_qt.model import games
        from solitaire_qt.view.dialogs.chooser import dialog, filters, search
        assert all(each.games() for each in filters.family_filters())
        assert search.search(games.entries(), "spider family")
        print(games.shipped_table.cache_info().currsize)"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT).strip() == b"0"


@pytest.mark.parametrize("size", [(1, 1), (616, 432), (800, 552), (1100, 780)])
def test_the_line_under_the_games_is_whole_for_every_game(launch, size):
    chooser = first_screen(launch("klondike", 1))
    click_filter(chooser, "All games")
    chooser.resize(*size)
    QApplication.processEvents()
    assert len(listed(chooser)) == len(entries())
    summary, clipped, heights = chooser.option_row.summary, [], set()
    for row, game_id in enumerate(listed(chooser)):
        chooser.option_row.show_game(row)
        chooser.option_row.layout().activate()
        heights.add(chooser.option_row.height())
        if summary.heightForWidth(summary.width()) > summary.height():
            clipped.append(game_id)
    assert (clipped, len(heights)) == ([], 1)


def test_the_buttons_are_whole_in_the_smallest_chooser(launch):
    chooser = first_screen(launch("klondike", 1))
    chooser.resize(1, 1)
    QApplication.processEvents()
    for widget in (chooser.count, chooser.own_games, chooser.random, chooser.favourite):
        assert widget.width() >= widget.sizeHint().width(), widget.text()
    assert chooser.width() <= 616  # what a screen of 640 leaves


def test_its_pictures_are_kept_for_the_next_start_until_the_look_changes(launch, monkeypatch, home):
    def pictures(**settings):
        player = launch("klondike", 1, **settings)
        chooser = first_screen(player)
        previews = chooser.grid.previews
        games = [entry.game for entry in chooser.games.entries]
        player.qtbot.waitUntil(lambda: all(map(previews.pixmap, games)) and not previews.busy)
        found = [previews.pixmap(game).toImage() for game in games]
        chooser.reject()
        player.window.close()
        return found

    drawn = []
    load = preview_cache.loaded
    monkeypatch.setattr(preview_cache, "loaded", lambda game: drawn.append(game.id) or load(game))
    first = pictures()
    drawn.clear()
    (home / "cache" / "previews" / "golf.png").write_bytes(b"damaged")
    again = pictures()
    assert drawn == ["golf"]
    assert [each.pixel(40, 40) for each in again] == [each.pixel(40, 40) for each in first]
    pictures(colour="#203080")
    assert len(drawn) == 1 + len(first)


def test_the_tiles_wait_for_no_picture_and_the_pictures_for_no_file(launch, monkeypatch):
    def log(owner, name):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given: done.append(name) or real(*given))

    player, done = launch("klondike", 1), []
    log(GameDelegate, "paint")
    log(preview_cache, "loaded")
    log(preview_cache, "write_preview")
    chooser = first_screen(player)
    count = len(chooser.games.entries)
    player.qtbot.waitUntil(lambda: done.count("write_preview") == count)
    assert done[:count] == ["paint"] * count
    assert "loaded" not in done[done.index("write_preview") :]


def test_no_tile_is_painted_empty_once_its_picture_is_stored(launch, monkeypatch):
    def paint(delegate, *given):
        bare.append(not delegate._previews.pixmap(get_game("golf")))
        real(delegate, *given)

    def shows_an_empty_tile():
        bare.clear()
        player = launch("klondike", 1)
        chooser = first_screen(player)
        player.qtbot.waitUntil(lambda: not all(bare) and not chooser.grid.previews.busy)
        chooser.reject()
        player.window.close()
        return any(bare)

    real, bare = GameDelegate.paint, []
    monkeypatch.setattr(GameDelegate, "paint", paint)
    assert shows_an_empty_tile()
    assert not shows_an_empty_tile()
