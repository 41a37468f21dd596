"""Free Play's menu for a card and its pile."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QWidget

from solitaire_qt.controller.controller import Controller
from solitaire_qt.i18n import _
from solitaire_qt.model import checks, intents
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.view.table.arrangement import Hit


def pile_menu(controller: Controller, hit: Hit, parent: QWidget) -> QMenu:
    board, name = controller.board, hit.pile.name
    spread = intents.spread_move(board, hit.pile)
    menu = QMenu(parent)
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    for text, move in (
        (_("Turn &Card Over"), Move(Kind.FLIP, name, depth=len(board.piles[name]) - 1 - hit.place)),
        (_("Turn &Pile Over"), Move(Kind.OVER, name)),
        (_("&Shuffle Pile"), Move(Kind.SHUFFLE, name)),
        (_("&Fan Pile Out") if spread.kind is Kind.FAN else _("S&quare Pile Up"), spread),
    ):
        action = menu.addAction(text, partial(controller.play, [move]))
        action.setEnabled(not checks.check(board, move))
    return menu
