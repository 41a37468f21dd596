"""The chooser's filters for packs, length, odds and hidden cards."""

import pytest
from PySide6.QtTest import QTest

from tests.ui.player import LEFT, PLAIN
from tests.ui.test_chooser import click_filter, first_screen, listed


def choose(chooser, title):
    menu = chooser.traits.choices
    (action,) = (each for each in menu.actions() if each.text() == title)
    menu.popup(chooser.pos())  # a click on the button would not return until the menu closed
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


@pytest.mark.parametrize(
    ("titles", "kept", "dropped"),
    [
        (["Two or more packs"], "spider forty-thieves", "klondike golf"),
        (["One pack", "All cards open"], "freecell gaps", "klondike golf yukon"),
        (["Short"], "golf pyramid", "klondike spider"),
        (["Long", "Some cards hidden"], "forty-thieves", "freecell golf"),
        (["Seldom winnable"], "clock scorpion", "freecell golf"),
        (["Often winnable"], "golf", "freecell clock"),
    ],
)
def test_each_filter_narrows_all_the_games(launch, titles, kept, dropped):
    chooser = first_screen(launch("klondike", 1))
    for title in titles:
        choose(chooser, title)
    assert set(kept.split()) <= set(listed(chooser))
    assert not set(dropped.split()) & set(listed(chooser))


def test_a_family_is_narrowed_too_and_a_search_looks_everywhere(launch):
    chooser = first_screen(launch("klondike", 1))
    click_filter(chooser, "Golf")
    choose(chooser, "All cards open")
    assert "black-hole" in listed(chooser)
    assert not {"golf", "freecell"} & set(listed(chooser))
    choose(chooser, "Two or more packs")
    assert (listed(chooser), chooser.grid.if_empty) == ([], "No game here fits those filters.")
    choose(chooser, "Clear Filters")
    assert "golf" in listed(chooser)
    choose(chooser, "Short")
    QTest.keyClicks(chooser.search, "yukon")
    assert listed(chooser)[0] == "yukon"
