"""Deal Number and Paste Deal."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QInputDialog, QMessageBox


def type_number(player, text):
    dialog = player.dialog(QInputDialog)
    QTest.keyClicks(dialog.focusWidget(), text)
    player.key("Return")
    return dialog


@pytest.mark.parametrize(
    ("text", "cause"),
    [("-1", "out of range"), ("6000000000", "out of range"), ("<b>1", "not a deal number")],
)
def test_a_wrong_number_stays_as_typed_and_can_be_put_right(launch, text, cause):
    player = launch("freecell", 5)
    player.key("Ctrl+L")
    dialog = type_number(player, text)
    assert dialog.isVisible() and dialog.textValue() == text and player.session.deal == 5
    assert cause in dialog.problem.text() and text in dialog.problem.text()
    type_number(player, "#2,147,483,647")
    player.return_to_table()
    assert player.session.deal == 2147483647


def test_escape_deals_nothing(launch):
    player = launch("freecell", 5)
    player.key("Ctrl+L")
    player.dialog(QInputDialog)
    player.key("7", "Escape")
    player.return_to_table()
    assert player.session.deal == 5


def test_a_pasted_number_is_a_deal_of_the_game_on_the_table(launch):
    player = launch("spider", 5, {"suits": "4"})
    QApplication.clipboard().setText("#617")
    player.key("Ctrl+Shift+V")
    assert player.window.windowTitle().startswith("Spider #617")
    assert player.session.position.option("suits") == "4"


def test_a_pasted_near_miss_gets_the_nearest_name(launch):
    player = launch("spider", 5)
    QApplication.clipboard().setText("Freecel #617")
    player.key("Ctrl+Shift+V")
    assert player.dialog(QMessageBox).text() == "Unknown game 'Freecel': did you mean FreeCell?"
    assert player.session.deal == 5
