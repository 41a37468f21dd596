"""The daily deals in the window."""

from datetime import date, timedelta

import pytest
from PySide6.QtCore import QDate
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from solitaire_qt.model import daily
from solitaire_qt.model.daily import Daily
from solitaire_qt.model.moves import parse_line
from solitaire_qt.view.dialogs.daily.dialog import DailyDialog
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from tests.storage.playing import recorded
from tests.storage.test_daily import DAY, KLONDIKE, winning_line
from tests.ui.player import LEFT


@pytest.fixture(autouse=True)
def set_day(monkeypatch):
    def set_day(day):
        monkeypatch.setattr(daily, "today", lambda: day)

    set_day(DAY)
    return set_day


def calendar(player):
    player.button("calendar")
    return player.dialog(DailyDialog)


def play(player, dialog, place):
    QTest.mouseClick(dialog.cards[place].play_button, LEFT)
    player.return_to_table()


def win(player):
    """The last move by hand."""
    *most, last = parse_line(winning_line(player.controller.daily))
    player.controller.play(most, conveniences=False)
    player.play(str(last))
    return player.banner()


def press(banner, text):
    QTest.mouseClick(next(each for each in banner.buttons if each.text() == text), LEFT)


def test_a_daily_deal_spares_ones_own_game_and_survives_a_restart(launch):
    player = launch("klondike", 1)
    player.key("D")
    assert player.window.commands["own-game"] not in player.window.toolbar.actions()
    play(player, calendar(player), 0)
    assert "Klondike #10448 - Daily deal of 26 December 2026, Easy" in player.window.windowTitle()
    player.key("D", "D")
    player.window.close()
    player = launch()
    assert (player.controller.daily, player.line()) == (KLONDIKE, "turn turn")
    player.button("own-game")
    assert (player.session.deal, player.line()) == (1, "turn")
    dialog = calendar(player)
    assert [card.play_button.text() for card in dialog.cards] == ["Continue", "Play", "Play"]
    play(player, dialog, 0)
    assert player.line() == "turn turn"
    player.key("Ctrl+N")
    assert (player.session.deal, player.line()) == (1, "turn")
    assert "your own unfinished game" in player.status
    assert recorded(player.controller.store) == []


def test_its_options_are_the_same_for_everyone(launch):
    player = launch("klondike", 1, {"draw": "3", "scoring": "vegas"})
    play(player, calendar(player), 0)
    player.key("Ctrl+3")
    assert player.controller.options == KLONDIKE.options and "same options" in player.status
    player.window.close()
    player = launch(options={"passes": "3"})
    assert (player.controller.daily, player.session.deal) == (None, 1)


def test_a_win_is_shown_copied_and_leads_to_the_next_deal(launch):
    player = launch("golf", 1)
    play(player, calendar(player), 0)
    banner = win(player)
    assert "Daily deal of 26 December 2026 · Easy" in banner.text
    assert "1 of the day's three" in banner.text
    press(banner, "Copy Result")
    assert "(daily 2026-12-26 easy) Won" in QGuiApplication.clipboard().text()
    press(banner, "Next: TriPeaks")
    assert player.controller.daily == Daily(DAY, "medium")
    player.key("Ctrl+Shift+V")
    assert (player.controller.daily, player.line()) == (KLONDIKE, "")
    dialog = calendar(player)
    assert (dialog.streak.value.text(), dialog.month.value.text()) == ("1 day", "1 of 31")
    assert dialog.cards[0].state.text().startswith("Won · ")
    assert dialog.cards[1].play_button.hasFocus()


def test_a_past_day_is_played_by_keys_and_marked_as_late(launch):
    player = launch("golf", 1)
    player.key("Ctrl+Shift+D")
    dialog = player.dialog(DailyDialog)
    player.key("Shift+Tab")
    assert dialog.calendar.days.hasFocus()
    player.key("Right", "Down")
    assert dialog.day == DAY, "the future cannot be chosen"
    player.key("Up", "Up", "Up", "Left")
    assert dialog.calendar.days.accessibleDescription() == "4 December 2026: 0 of 3 won"
    player.key("Return")
    assert dialog.cards[0].play_button.accessibleName().startswith("Play: Klondike. Easy")
    player.key("Return")
    player.return_to_table()
    assert "4 December 2026, Easy, late" in player.window.windowTitle()
    assert "marked as late" in win(player).text
    player.key("Ctrl+I")
    history = player.dialog(StatisticsDialog).history.model()
    assert history.index(0, 3).data().startswith("Daily of 4 Dec, late")
    player.key("Escape")
    dialog = calendar(player)
    assert (dialog.day, dialog.streak.value.text()) == (date(2026, 12, 4), "0 days")


def test_a_future_day_cannot_be_played(launch):
    player = launch("golf", 1)
    player.controller.play_daily(Daily(DAY + timedelta(1), "easy"))
    assert player.controller.daily is None


def test_midnight_opens_another_day_and_makes_the_old_one_late(launch, set_day):
    player = launch("golf", 1)
    play(player, calendar(player), 0)
    dialog = calendar(player)
    set_day(DAY + timedelta(1))
    player.controller.midnight.timer.start(0)
    player.qtbot.waitUntil(lambda: ", late" in player.window.windowTitle())
    assert dialog.calendar.maximumDate() == QDate(2026, 12, 27)
    assert "will be late" in dialog.cards[0].state.text()
    QTest.mouseClick(dialog.today_button, LEFT)
    assert dialog.day_title.text() == "Today, 27 December 2026"


def test_each_full_month_is_shown(launch):
    player = launch("golf", 1)
    rows = [(Daily(date(2026, 2, day), "hard").id,) for day in range(1, 29)]
    query = "INSERT INTO daily_wins VALUES (1, ?, 1)"
    player.controller.store.write(lambda db: db.executemany(query, rows))
    dialog = calendar(player)
    assert dialog.full.value.text() == "1" and not dialog.trophy.isVisible()
    QTest.keyClick(dialog.months, "f")
    assert dialog.month_title.text() == "February 2026" and dialog.trophy.isVisible()
    QTest.mouseClick(dialog.later, LEFT)
    assert dialog.month.value.text() == "0 of 31"
