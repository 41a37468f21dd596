"""The Game menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from solitaire_qt.controller.numbers import number
from solitaire_qt.controller.records import variant
from solitaire_qt.controller.solver_client import Priority, SolverJob
from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model.games import get_game
from solitaire_qt.model.session import game_title
from solitaire_qt.solver.protocol import FindDealOfTheDay
from solitaire_qt.view.labels import literal
from solitaire_qt.view.menus import daily

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    controller, add = window.controller, window.commands.add
    menu = window.menuBar().addMenu(_("&Game"))
    tip = _("Shuffle and deal; the game that you leave can be reopened from Recent Games")
    add(menu, "new", _("&New Game"), tip, controller.deal, "Ctrl+N", "F2", icon="new")
    tip = _("Play the same cards again from the start")
    add(menu, "restart", _("&Restart"), tip, controller.restart, "Ctrl+R", icon="restart")
    tip = _("Browse all the games; each keeps its own position")
    choose = add(
        menu, "choose", _("Choose &Game…"), tip, lambda: _choose(window), "Ctrl+G", icon="choose"
    )
    choose.setIconText(_("Games"))
    tip = _("Deal the cards that a number stands for")
    add(menu, "number", _("Deal Nu&mber…"), tip, lambda: _ask_number(window), "Ctrl+L")
    tip = _("Today's winnable deal of this game, the same for everyone")
    add(menu, "daily", _("Deal of t&he Day"), tip, lambda: _deal_of_the_day(window))
    recent = menu.addMenu(_("R&ecent Games"))
    recent.menuAction().setStatusTip(_("Take up a game that you left"))
    recent.aboutToShow.connect(lambda: _list_recent(window, recent))
    menu.addSeparator()
    daily.add_to(window, menu)
    menu.addSeparator()
    window.files.add_to(menu)
    menu.addSeparator()
    tip = _("Choose the cards' faces and backs, and the table")
    deck = add(
        menu, "deck", _("Select &Deck…"), tip, lambda: _select_deck(window), "Ctrl+D", icon="deck"
    )
    deck.setIconText(_("Deck"))
    tip = _("Your wins, streaks, best scores and history")
    add(
        menu,
        "statistics",
        _("S&tatistics…"),
        tip,
        lambda: _statistics(window),
        "Ctrl+I",
        icon="statistics",
    )
    tip = _("Each player has their own games and records")
    add(menu, "players", _("P&layers…"), tip, lambda: _players(window))
    menu.addSeparator()
    about = add(
        menu, "about", _("A&bout"), _("The version and the licences"), lambda: _about(window)
    )
    about.setMenuRole(QAction.MenuRole.AboutRole)
    tip = _("Leave; the game will be here when you come back")
    add(menu, "quit", _("&Quit"), tip, window.widget.close, "Ctrl+Q").setMenuRole(
        QAction.MenuRole.QuitRole
    )


def _ask_number(window: Shell) -> None:
    from solitaire_qt.view.dialogs.deal_number import DealNumberDialog

    session = window.controller.session
    dialog = DealNumberDialog(session.deal, window.widget)
    dialog.chosen.connect(window.controller.deal)
    window.open_dialog(dialog)


def _deal_of_the_day(window: Shell) -> None:
    from datetime import date

    from solitaire_qt.solver.deals import deal_of_the_day, has_daily_list

    controller, game, today = window.controller, window.controller.game, date.today()

    def deal(number: int | None) -> None:
        if number is None:
            controller.told.emit(_("No winnable deal of this game was found for today."))
            return
        controller.deal(number, controller.preferences.standard_options(game))
        controller.told.emit(_("Today's deal can be won. It is played with the standard options."))

    if has_daily_list(game):
        deal(deal_of_the_day(game, today))
    else:
        controller.waiting.emit(_("Looking for today's deal…"))
        job = SolverJob(game, FindDealOfTheDay(today.toordinal()), deal)
        controller.dealing.solver.ask(Priority.REQUEST, job)


def _list_recent(window: Shell, menu: QMenu) -> None:
    def reopen(session_id: str) -> None:
        if session := window.records.reopen(session_id):
            window.controller.open(session)

    menu.clear()
    for each in window.records.games_left(window.controller.session):
        text = ngettext("{game}, {count} move", "{game}, {count} moves", each.moves)
        text = _("{game}, won") if each.won else text
        text = text.format(
            game=game_title(get_game(each.game_id), each.deal), count=number(each.moves)
        )
        text = _("Daily: {game}").format(game=text) if each.daily else text
        action = menu.addAction(literal(text), partial(reopen, each.id))
        action.setStatusTip(_("Reopen this game where you left it"))
    if menu.isEmpty():
        menu.addAction(_("None yet")).setEnabled(False)


def _choose(window: Shell) -> None:
    from solitaire_qt.view.dialogs.chooser.dialog import Chooser

    dialog = Chooser(window.controller, window.theme, window.widget)
    dialog.chosen.connect(window.controller.switch_to)
    dialog.options_chosen.connect(window.controller.switch_to)
    window.open_dialog(dialog)


def _select_deck(window: Shell) -> None:
    from solitaire_qt.view.dialogs.decks.dialog import DeckDialog

    window.open_dialog(DeckDialog(window.preferences, window.theme, window.widget))


def _statistics(window: Shell) -> None:
    from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog

    session = window.controller.session
    shown = variant(session.game, session.opening_options())
    dialog = StatisticsDialog(
        window.records, session.game.id, window.widget, variant=shown, set_up=bool(session.set_up)
    )
    dialog.play_deal.connect(window.controller.open)
    window.open_dialog(dialog)


def _players(window: Shell) -> None:
    from solitaire_qt.view.dialogs.statistics.players import PlayersDialog

    dialog = PlayersDialog(window.records, window.widget)
    # One player's verdict must not mark the next one's game as aided.
    dialog.chosen.connect(lambda: window.adviser.watch(False))
    dialog.chosen.connect(window.controller.switch_player)
    window.open_dialog(dialog)


def _about(window: Shell) -> None:
    from solitaire_qt.view.dialogs.about import AboutDialog

    window.open_dialog(AboutDialog(window.widget))
