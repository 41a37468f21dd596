"""The favourites' options and scores in the window."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QMenu

from solitaire_qt.model.definitions.files import parse_definition
from solitaire_qt.model.games import all_games
from solitaire_qt.solver import protocol, worker
from solitaire_qt.view.score_text import money


def submenus_of(player, parent):
    """Not by `QAction.menu()`, with which older PySide hands the menu to the action to delete."""
    menus = player.window.findChildren(QMenu)
    return [menu for action in parent.actions() for menu in menus if menu.menuAction() is action]


def options_menu(player):
    return next(m for m in submenus_of(player, player.window.menuBar()) if m.title() == "&Options")


def titles(menu):
    return [action.text().replace("&", "") for action in menu.actions() if action.text()]


def test_the_menu_has_this_games_options_alone_and_no_key_twice(launch):
    player = launch("golf", 1)
    menu = options_menu(player)
    greedy = 'extends = "golf"\nname = "Greedy"\noptions.kings.menu = "&Settings && Kings"'
    for game in (*(each for each in all_games() if each.options), parse_definition(greedy)):
        player.controller.switch_to(game)
        texts = [action.text().replace("&&", "") for action in menu.actions() if action.text()]
        keys = [text.partition("&")[2][:1].lower() for text in texts]
        assert all(keys), game
        assert len(set(keys)) == len(keys), game
        submenus = submenus_of(player, menu)
        for option in game.options:
            listed = [option.full_title(value) for value in option.listed]
            assert listed in [titles(each)[: len(listed)] for each in submenus]
    assert "Flip By" not in titles(menu)


def test_cells_are_listed_in_order_and_a_change_deals_anew(launch):
    player = launch("freecell", 1)
    cells = next(m for m in submenus_of(player, options_menu(player)) if "Cells" in m.title())
    assert titles(cells) == list("012345678")
    width = player.table.arrangement.layout.card.width()
    for count in (8, 0, 4):
        player.click("t1")
        player.menu("Options", "Number of Cells", str(count))
        arrangement = player.table.arrangement
        areas = {name: arrangement.pile_area(name) for name in arrangement.specs}
        assert (len(areas), player.line()) == (12 + count, "")
        for name, area in areas.items():
            assert player.table.viewport().rect().contains(area.toRect())
            assert [other for other in areas if areas[other].intersects(area)] == [name]
    assert arrangement.layout.card.width() == width
    top_row = [areas[f"{kind}{n}"].left() for kind in "cf" for n in range(1, 5)]
    assert top_row == [areas[f"t{n}"].left() for n in range(1, 9)]


@pytest.mark.parametrize("how", ["drag", "click", "keys"])
@pytest.mark.parametrize(("first", "second"), [("t16", "t22"), ("t22", "t16")])
def test_a_covering_pair_is_played_from_either_card(launch, how, first, second):
    player = launch()
    player.arrange("pyramid", {"covering_pair": "on"}, t16="6H", t22="7S", t1="2C")
    if how == "drag":
        player.drag(first, second)
    elif how == "click":
        player.click(first)
        player.click(second)
    else:
        for name in (first, second):
            player.key(*player.pile(name), "Space")
    assert player.pile("discard") == "6H 7S"


@pytest.mark.parametrize(
    ("game_id", "system"), [("spider", "windows"), ("tripeaks", "streaks"), ("pyramid", "rows")]
)
def test_the_window_has_its_own_default_score_until_the_player_chooses(launch, game_id, system):
    player = launch(game_id, 1, game_options={game_id: {"rules": "on"}})
    assert player.controller.options["scoring"] == system
    player.menu("Options", "Scoring", "Cards")
    player.key("Ctrl+N")
    assert (player.controller.options["scoring"], player.figure("score")) == ("cards", "Score 0")


def test_a_streak_shows_as_it_grows(launch):
    player = launch()
    cards = {"t19": "5H", "t20": "6S", "t21": "KD", "waste": "4C"}
    player.arrange("tripeaks", {"scoring": "streaks"}, t1="2C", t2="2D", t3="2H", **cards)
    seen = [player.figure("streak")]
    for pile in ("t19", "t20", "stock"):
        player.click(pile)
        seen.append(player.figure("streak"))
    player.key("Ctrl+Z")
    assert seen == ["", "Streak 1, next +300", "Streak 2, next +500", ""]
    assert player.figure("streak") == seen[2]


@pytest.mark.parametrize(
    ("locale", "words"),
    [("C", ["-$52", "$1,208"]), ("en_US", ["-$52", "$1,208"]), ("de_DE", ["-52 $", "1.208 $"])],
)
def test_money_follows_the_locale(locale, words):
    usual = QLocale()
    QLocale.setDefault(QLocale(locale))
    try:
        assert [money(each).replace("\xa0", " ") for each in (-52, 1208)] == words
    finally:
        QLocale.setDefault(usual)


@pytest.mark.parametrize("cells", ["0", "7"])
def test_every_aid_knows_the_number_of_cells(launch, cells):
    player = launch("freecell", 1, {"cells": cells})
    if cells == "7":
        player.drag("t1", "c7")
        assert player.line() == "t1-c7"
    player.key("F1")
    history = [player.session.position_at(n) for n in range(player.session.cursor + 1)]
    questions = (protocol.FindHint(history, True), protocol.ReviewGame(history, 1))
    for question in (*questions, protocol.Solve(history[-1]), protocol.IsBlocked(history[-1])):
        answer = worker.answer(protocol.Request.about(player.controller.game, question))
        if isinstance(answer, protocol.Verdict):
            assert answer.outcome == ("winnable" if cells == "7" else "unwinnable")
    player.assert_table_matches_model()
