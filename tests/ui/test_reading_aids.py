"""The reading aids, judged by the pixels on the table."""

import pytest
from PySide6.QtCore import QPoint, QPointF

from solitaire_qt.model.cards import code
from solitaire_qt.view.dialogs.settings import SettingsDialog
from solitaire_qt.view.table.marks import Mark
from solitaire_qt.view.table.shading import shaded_cards
from solitaire_qt.view.theme import sprites
from tests.ui.test_storm import Storm

AIDS = {
    "shade_stuck": "Shade Cards That Cannot Move",
    "light_rank": "Light Cards of a Rank",
    "mark_last_move": "Mark the Last Move",
}


def tinted(player):
    """The cards whose paper is grey and those whose paper is yellow, buried or not."""
    shaded, lit = set(), set()
    for card, each in player.table.cards.items.items():
        if each.shown:
            image = each.item.pixmap().toImage()
            row = 2 - round(each.item.offset().y())
            top = (image.pixelColor(x, row) for x in range(8, image.width() - 8))
            paper = max(top, key=lambda colour: colour.lightness())
            if paper.red() - paper.blue() > 100:
                lit.add(code(card))
            elif paper.lightness() < 225 and not each.key & 64:
                shaded.add(code(card))
    return shaded, lit


def shaded(player):
    return tinted(player)[0]


def lit(player):
    return tinted(player)[1]


def marked(player):
    return [player.table.marks.shown[mark] for mark in (Mark.MOVED, Mark.MOVED_FROM)]


def test_all_are_off_at_first_and_tint_nothing(launch, qtbot, monkeypatch):
    monkeypatch.setattr(sprites, "tinted", lambda *_args: pytest.fail("a card was tinted"))
    player = launch().arrange("klondike", t1="KS 5H 4S", t2="5D")
    player.drag("t1", "t2")
    player.move(player.grip("t1"))
    player.key("5")
    assert (tinted(player), marked(player)) == ((set(), set()), [[], []])
    assert not any(player.window.commands[name].isChecked() for name in AIDS)


@pytest.mark.parametrize("name", AIDS)
def test_the_menu_and_settings_agree(launch, name):
    player = launch("klondike", 1)
    player.menu("View", AIDS[name])
    player.key("Ctrl+,")
    box = player.dialog(SettingsDialog).controls[name]
    assert box.isChecked()
    box.setFocus()
    player.key("Space")
    assert not player.window.commands[name].isChecked()
    box.window().close()


def test_cards_that_cannot_be_picked_up_are_shaded(launch):
    player = launch().arrange("klondike", t1="KS 9D 5H 4S", t2="6C", f1="AS")
    player.menu("View", AIDS["shade_stuck"])
    assert shaded(player) == {"KS", "9D"}
    player.drag("t1", "t2", -2)
    assert shaded(player) == {"KS"}
    player.key("Ctrl+Z")
    assert shaded(player) == {"KS", "9D"}
    player.button("free-play")
    assert shaded(player) == set()
    assert player.session.aids == {"undo"}


def test_a_pile_that_is_only_played_on_stays_bright(launch):
    player = launch(shade_stuck=True).arrange("golf", t1="KS 9D", waste="8H")
    assert shaded(player) == {"KS"}


def test_covered_cards_are_always_darker_than_free_ones(launch):
    player = launch("pyramid", 1)
    board = player.controller.board
    covered = {player.pile(spec.name) for spec in board.specs() if board.is_covered(spec)}
    assert len(covered) == 21
    assert shaded(player) == covered
    player.arrange("pyramid", t1="5H", t2="KS")
    assert shaded(player) == {"5H"}
    player.click("t2")
    assert shaded(player) == set()


def test_resting_the_pointer_lights_a_rank_but_no_hidden_card(launch, qtbot):
    player = launch(light_rank=True)
    player.arrange("klondike", t1="#7C 7S", t2="7H 6S", waste="2C 3C 4C 7D 5C 9C")
    player.move(player.grip("t1"))
    qtbot.waitUntil(lambda: lit(player) == {"7S", "7H"})
    player.move(player.grip("t1", 0))
    qtbot.wait(300)
    assert lit(player) == set()
    player.move(player.grip("t2"))
    qtbot.waitUntil(lambda: lit(player) == {"6S"})
    player.menu("View", AIDS["light_rank"])
    assert lit(player) == set()


def test_typing_a_rank_lights_it_and_says_where_it_lies(launch):
    player = launch(light_rank=True, shade_stuck=True)
    player.arrange("klondike", t1="#QC QS", t3="QH 6S")
    player.key("Q")
    assert lit(player) == {"QS", "QH"}
    assert player.status.endswith("On view: Column 1, Column 3.")
    player.key("K")
    assert lit(player) == set()
    assert player.status.endswith("None is on view.")
    player.key("Q", "Esc")
    assert tinted(player) == ({"QH"}, set())


def test_the_last_move_is_marked_through_undo_and_pause(launch):
    player = launch(mark_last_move=True).arrange("klondike", t1="KS 5H 4S", t2="6C")
    player.drag("t1", "t2", -2)
    areas = player.table.arrangement
    run = [[areas.pile_area("t2", 1)], [areas.card_area("t1")]]
    assert marked(player) == run
    player.key("D")
    assert marked(player) == [[player.table.arrangement.pile_area("waste")], []]
    player.key("Ctrl+Z")
    assert marked(player) == run
    player.button("pause")
    assert marked(player) == [[], []]
    player.button("pause")
    assert marked(player) == run
    player.menu("View", AIDS["mark_last_move"])
    assert marked(player) == [[], []]


def test_the_mark_waits_for_the_cards_to_land(launch):
    player = launch("spider", 1, mark_last_move=True, animation="fast")
    player.settle()
    player.key("D")
    assert marked(player) == [[], []]
    player.settle()
    assert len(marked(player)[0]) == 10


def test_a_card_laid_on_the_felt_is_marked(launch):
    player = launch("klondike", 1, {"rules": "off"}, mark_last_move=True)
    start = player.table.arrangement.card_area("t1")
    player.drag_by("t1", QPoint(0, 300))
    (arrived,), (left,) = marked(player)
    assert left == start
    assert arrived.contains(start.center() + QPointF(0, 300))


@pytest.mark.parametrize("game", ["spider", "pyramid", "accordion"])
def test_a_storm_of_input_leaves_no_stray_shade_or_light(launch, game):
    player = launch(game, 2, size=(700, 520), animation="fast", **dict.fromkeys(AIDS, True))
    storm = Storm(player, 1)
    for gust in range(80):
        storm.blow()
        if gust % 9 == 0:
            player.key(storm.random.choice("AQK7I"))
    storm.let_go()
    player.key("Esc", "A", "Esc")
    player.controller.set_paused(False)
    player.assert_table_matches_model()
    drawn = {card for card, each in player.table.cards.items.items() if each.shown}
    wanted = shaded_cards(player.controller.board, stuck=True) & drawn
    assert tinted(player) == (set(map(code, wanted)), set())
