"""The View menu."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from solitaire_qt.i18n import _
from solitaire_qt.view.menus.options import add_switch

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    menu = window.menuBar().addMenu(_("&View"))
    toolbar = window.toolbar.toggleViewAction()
    toolbar.setText(_("&Toolbar"))
    toolbar.setStatusTip(
        _("Show the toolbar; drag its handle to float it or to dock it on any side")
    )
    menu.addAction(toolbar)
    window.commands.add(
        menu,
        "full-screen",
        _("&Full Screen"),
        _("Give the table the whole screen"),
        lambda: window.widget.setWindowState(
            window.widget.windowState() ^ Qt.WindowState.WindowFullScreen
        ),
        "F11",
        checked=window.widget.isFullScreen,
    )
    menu.addSeparator()
    _add_reading_aids(window, menu)
    menu.addSeparator()
    add_switch(window, menu, "left_handed", _("&Left-Handed Layout"), _("Mirror the table"))
    _add_appearances(window, menu.addMenu(_("&Appearance")))
    tip = _("A black table, large four-colour cards, and strong outlines everywhere")
    add_switch(window, menu, "high_contrast", _("High &Contrast"), tip)
    add_switch(
        window, menu, "sound", _("&Sound"), _("Play quiet sounds as the cards move"), "Ctrl+M"
    )


def _add_reading_aids(window: Shell, menu: QMenu) -> None:
    tip = _("Darken the face-up cards that cannot be picked up")
    add_switch(window, menu, "shade_stuck", _("S&hade Cards That Cannot Move"), tip)
    tip = _("Rest the pointer on a card, or type a rank, to light every face-up card of that rank")
    add_switch(window, menu, "light_rank", _("Light Cards of a &Rank"), tip)
    tip = _("Ring the cards that moved last, and the place that they left")
    add_switch(window, menu, "mark_last_move", _("&Mark the Last Move"), tip)
    unloaded = {"light_rank": _load_rank_light, "mark_last_move": _load_last_move}

    def load() -> None:
        for setting in [each for each in unloaded if getattr(window.preferences.now, each)]:
            unloaded.pop(setting)(window)

    window.commands.on_refresh(load)


def _load_rank_light(window: Shell) -> None:
    from solitaire_qt.view.table.rank_light import RankLight

    RankLight(window.table)


def _load_last_move(window: Shell) -> None:
    from solitaire_qt.view.table.last_move import LastMove

    LastMove(window.table)


def _add_appearances(window: Shell, menu: QMenu) -> None:
    preferences, group = window.preferences, QActionGroup(menu)

    def is_chosen(value: str) -> bool:
        return preferences.now.appearance == value

    for value, text, tip in (
        ("system", _("As the &System"), _("Be light or dark as the rest of the desktop is")),
        ("light", _("&Light"), _("Light menus, bars and dialogs")),
        ("dark", _("&Dark"), _("Dark menus, bars and dialogs")),
    ):
        choose, chosen = partial(preferences.change, appearance=value), partial(is_chosen, value)
        group.addAction(
            window.commands.add(menu, f"appearance-{value}", text, tip, choose, checked=chosen)
        )
