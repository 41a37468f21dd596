"""The Amiga's Cheats menu."""

from __future__ import annotations

from typing import TYPE_CHECKING

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.piles import PileSpec

if TYPE_CHECKING:
    from solitaire_qt.view.shell.protocol import Shell


def add_menu(window: Shell) -> None:
    controller, add = window.controller, window.commands.add
    menu = window.menuBar().addMenu(_("&Cheats"))
    tip = _("Take back the last move; chosen again at once, it takes back the undo")
    add(
        menu,
        "undo-last",
        _("&Undo Last Move"),
        tip,
        controller.undo_last_move,
        "Ctrl+U",
        enabled=lambda: controller.can_undo_last_move,
    )
    tip = _("Look at the face-down cards of a pile")
    add(
        menu,
        "view-stack",
        _("&View Stack"),
        tip,
        lambda: _ask_for_stack(window),
        "Ctrl+V",
        enabled=lambda: not controller.paused,
    )


def _ask_for_stack(window: Shell) -> None:
    window.table.setFocus()
    window.selection.ask_for_pile(
        _("Choose the pile whose face-down cards you want to see. Escape cancels."),
        lambda pile: _view_stack(window, pile),
    )


def _view_stack(window: Shell, pile: PileSpec) -> None:
    from solitaire_qt.view.dialogs.pile_dialog import PileDialog

    controller = window.controller
    hidden = tuple(card for card in controller.board.piles[pile.name] if not is_up(card))
    if hidden:
        controller.note_aid("view-stack")
        window.open_dialog(PileDialog(pile.title, hidden, window.theme, window.widget))
    else:
        controller.told.emit(_("{pile} has no face-down cards.").format(pile=pile.title))
