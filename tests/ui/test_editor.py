"""Making, editing, keeping and losing games of one's own, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAccessible, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from solitaire_qt.controller.live_odds import Odds
from solitaire_qt.model.games import get_game
from solitaire_qt.model.piles import Role
from solitaire_qt.storage import own_games
from solitaire_qt.storage.savefile import write_save
from solitaire_qt.view.dialogs.chooser.dialog import Chooser
from solitaire_qt.view.dialogs.editor.dialog import Editor
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from tests.ui.player import LEFT, PLAIN, choose_in_menu, press_button, type_text

MINE = 'extends = "golf"\nname = "<b>Short & Golf"\n'


def command(player, text):
    chooser = player.dialog(Chooser)
    choose_in_menu(chooser.own_games, text)
    return chooser


def edit(player, text):
    player.key("Ctrl+G")
    command(player, text)
    return player.dialog(Editor)


def field(editor, title):
    controls = editor.forms.form.controls.values()
    return next(each.widget for each in controls if each.field.title == title)


def enter(player, editor, title, text):
    field(editor, title).setFocus()
    player.key("Ctrl+A")
    type_text(text)
    player.key("Tab")


def columns(editor):
    game = editor.drafting.draft.game
    return [len(game.start(1).piles[list(game.specs).index(n)]) for n in game.named(Role.TABLEAU)]


def listed(chooser):
    return [entry.game.name for entry in chooser.games.entries]


@pytest.fixture(autouse=True)
def no_editor_left_open(launch):
    yield
    for widget in QApplication.topLevelWidgets():
        if isinstance(widget, Editor):
            widget.done(0)


@pytest.fixture
def mine():
    own_games.write(path := own_games.folder() / "mine.toml", MINE)
    return path


def test_klondike_with_two_packs_and_nine_columns_by_keyboard(launch):
    player = launch("klondike", 1)
    edit(player, "A New Game from Klondike…")
    type_text("Big & <i>One")
    player.key("Tab", "Up", "Tab", "Up", "Up", "Alt+P")
    player.qtbot.waitUntil(lambda: player.session.game.name == "Big & <i>One")
    assert len(player.session.pack) == 104
    assert len(player.pile("t9").split()) == 9
    assert [each.game.id for each in own_games.scan()] == [player.session.game.id]
    assert not own_games.drafts()
    player.return_to_table()
    player.key("Ctrl+G")
    assert player.dialog(Chooser).current.id == player.session.game.id


def test_a_right_click_picks_the_game_to_copy(launch):
    player = launch("klondike", 1)
    player.key("Ctrl+G")
    chooser = player.dialog(Chooser)
    grid, menu = chooser.grid, chooser.own_games.choices
    tile = grid.visualRect(chooser.games.index(listed(chooser).index("Golf")))
    at = grid.viewport().mapTo(chooser, tile.center())
    QTest.mouseClick(chooser.windowHandle(), Qt.MouseButton.RightButton, PLAIN, at)
    player.qtbot.waitUntil(menu.isVisible)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(menu.actions()[0]).center())
    assert player.dialog(Editor).drafting.draft.name == "My Golf"


def test_a_number_typed_slowly_is_one_step_and_can_be_undone(launch, qtbot):
    player = launch("klondike", 1)
    editor = edit(player, "A New Game from Klondike…")
    enter(player, editor, "Packs", "2")
    player.key("Ctrl+A", "1")
    qtbot.waitUntil(lambda: columns(editor) == [1])
    player.key("2")
    qtbot.waitUntil(lambda: len(columns(editor)) == 12)
    assert columns(editor) == list(range(1, 13))
    player.key("Ctrl+Z")
    assert (len(columns(editor)), field(editor, "How many").value()) == (7, 7)
    QTest.mouseClick(editor.history.redo, LEFT)
    assert field(editor, "How many").value() == 12


def test_a_mistake_is_shown_at_its_field_and_loses_nothing(launch):
    player = launch("klondike", 1)
    editor = edit(player, "A New Game from Klondike…")
    enter(player, editor, "Cards in each", "40")
    form = editor.forms.form
    assert form.at_fault.field.title == "Cards in each"
    assert form.mistake_label.isVisible()
    assert form.mistake_label.text() in field(editor, "Cards in each").accessibleDescription()
    QTest.mouseClick(editor.save_and_play, LEFT)
    assert editor.isVisible()
    assert not own_games.scan()
    player.key("Escape")
    press_button(player.dialog(QMessageBox), "Keep as a Draft")
    command(player, "Go On with the Draft of My Klondike…")
    editor = player.dialog(Editor)
    assert editor.forms.form.at_fault.widget.currentText() == "40"


def test_the_text_comes_back_to_the_forms(launch, qtbot):
    player = launch("golf", 1)
    editor = edit(player, "A New Game from Scratch…")
    player.key("Alt+T")
    qtbot.waitUntil(editor.text.isVisible)
    editor.text.setFocus()
    player.key("Ctrl+Home", "Return", "Up")
    type_text("pack.copies = ")
    qtbot.waitUntil(lambda: "line 1" in editor.message.text())
    assert not editor.forms.pages.isEnabled()
    type_text("3")
    qtbot.waitUntil(lambda: field(editor, "Packs").value() == 3)


def test_a_pile_is_dragged_into_place_by_mouse_or_keys(launch):
    player = launch("golf", 1)
    editor = edit(player, "A New Game from Scratch…")
    view = editor.preview.layout_view
    start, end = (view.area_of(name).center().toPoint() for name in ("f1", "f3"))
    QTest.mousePress(view, LEFT, PLAIN, start)
    QTest.mouseMove(view, end + QPoint(2, 1))
    QTest.mouseRelease(view, LEFT, PLAIN, end + QPoint(2, 1))
    assert editor.drafting.draft.game.specs["f1"].at == (4, 0)
    view.setFocus()
    player.key(*["Shift+Left"] * 2, "Space")
    assert editor.drafting.draft.game.specs["f4"].at == (6.5, 0)
    assert editor.forms.pages.currentItem().text() == "Foundations"


def test_the_odds_come_and_a_change_starts_them_again(launch, qtbot):
    player = launch("golf", 1)
    editor = edit(player, "A New Game from Golf…")
    live = editor.preview.live_odds
    qtbot.waitUntil(lambda: live.odds is not None, timeout=60_000)
    assert "%" in editor.preview.odds.text()
    enter(player, editor, "How many", "2")
    assert live.odds is None
    qtbot.waitUntil(lambda: live.odds is not None, timeout=60_000)
    assert "Columns 1 and 2" in editor.preview.rules.toPlainText()
    player.key("Escape")
    press_button(player.dialog(QMessageBox), "Discard")
    assert live.solver.process is None
    assert not own_games.drafts()


def test_the_range_is_wilsons_and_counts_open_deals_both_ways():
    assert Odds(100, 50, 50, 1).range() == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Odds(100, 50, 0, 1).range() == pytest.approx((0.4038, 1), abs=1e-4)


def test_every_control_of_every_page_has_a_name_and_is_reached_by_tab(launch):
    player = launch("klondike", 1)
    editor = edit(player, "A New Game from Klondike…")
    QTest.mouseClick(editor.forms.rare, LEFT, PLAIN, QPoint(8, 8))
    for _page in range(editor.forms.pages.count()):
        editor.forms.pages.setFocus()
        wanted = editor.forms.form.focus_order()
        assert wanted
        for widget in wanted:
            player.key("Tab")
            assert QApplication.focusWidget() is widget
            assert QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
        editor.forms.pages.setFocus()
        player.key("Down")


def test_a_broken_file_is_reported_and_blocks_nothing(launch, mine):
    own_games.write(own_games.folder() / "bad.toml", 'name = "Bad"\npack = = 1')
    (own_games.folder() / "folder.toml").mkdir()
    player = launch("klondike", 1)
    player.key("Ctrl+G")
    chooser = player.dialog(Chooser)
    assert "2 of your games" in chooser.trouble.text()
    assert "bad.toml" in chooser.trouble.text()
    type_text("short &")
    assert listed(chooser)[0] == "<b>Short & Golf"
    command(player, "Mend bad.toml…")
    assert player.dialog(Editor).text.textCursor().blockNumber() == 1


def test_editing_and_deleting_spoil_no_game_save_or_result(launch, mine, tmp_path):
    player = launch("klondike", 1)
    player.key("Ctrl+G")
    player.dialog(Chooser)
    type_text("short &")
    player.key("Return")
    player.return_to_table()
    player.key("D", "Ctrl+N", "D")
    first, position = player.session.game, player.session.position
    write_save(save := tmp_path / "mine.solitaire", player.session)

    editor = edit(player, "Edit <b>Short && Golf…")
    enter(player, editor, "How many", "5")
    QTest.mouseClick(editor.save_and_play, LEFT)
    player.return_to_table()
    second = player.session.game
    player.key("D", "Ctrl+N", "Ctrl+G")
    chooser = command(player, "Delete <b>Short && Golf…")
    press_button(player.dialog(QMessageBox), "Delete")
    assert not mine.exists()
    chooser.reject()
    player.return_to_table()

    summaries = player.window.records.summaries()
    assert summaries[first.id].played == summaries[second.id].played == 1
    player.controller.switch_to(get_game(first.id))
    assert player.session.position == position
    player.key("Ctrl+I")
    games = player.dialog(StatisticsDialog).game
    assert len({games.itemText(games.findData(each.id)) for each in (first, second)}) == 2
    player.window.close()
    assert launch(file=save).session.position == position


def test_an_exported_game_can_be_dropped_on_another_window(launch, mine, tmp_path):
    player = launch(rules=str(mine))
    player.key("Ctrl+G")
    chooser = command(player, "Export <b>Short && Golf…")
    dialog = player.dialog(QFileDialog)
    dialog.selectFile(str(exported := tmp_path / "gift.toml"))
    player.key("Ctrl+A")
    type_text(str(exported))
    player.key("Return")
    player.qtbot.waitUntil(exported.exists)
    chooser.reject()
    mine.unlink()
    player.controller.switch_to(get_game("golf"))
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(exported))])
    for _twice in range(2):
        player.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, LEFT, PLAIN))
    assert [each.game.id for each in own_games.scan()] == [player.session.game.id]


def test_the_description_has_no_gaps_between_its_fields(launch):
    editor = edit(launch("golf", 1), "A New Game from Golf…")
    editor.forms.open_page(("summary",), None)
    editor.resize(editor.width(), 1200)
    for _turn in range(3):
        QApplication.processEvents()
    assert field(editor, "In a line").y() < 8 * editor.fontMetrics().height()
