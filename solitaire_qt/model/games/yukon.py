"""Yukon."""

from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import columns, foundations
from solitaire_qt.model.piles import grid, names
from solitaire_qt.model.rules.arriving import KingFillsSpace
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import AnyLoad

YUKON = Game(
    "yukon",
    _("Yukon"),
    summary=_("Klondike without a stock, where any face-up card moves with all that lies on it."),
    setup=_(
        "The whole pack lies in seven columns. The first has one card; the others have five"
        " face up, on one to six face down."
    ),
    tip=_("Turn the face-down cards up first, however untidy that leaves the columns."),
    piles=(
        *foundations(grid(7.3, 0, 1, 4)),
        *columns(
            grid(0, 0, 7),
            room=3.3,
            gives=(AnyLoad(),),
            takes=(Build(Suits.ALTERNATE), KingFillsSpace()),
        ),
    ),
    deal=lambda dealer: dealer.rows(names("t", 7), size=[1, *range(6, 12)], down=range(7)),
)

GAMES = (YUKON,)
