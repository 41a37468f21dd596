"""Forty Thieves."""

from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game, two_packs
from solitaire_qt.model.games.parts import columns, foundations, stock, waste
from solitaire_qt.model.piles import grid, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.stock import ToWaste

FORTY_THIEVES = Game(
    "forty-thieves",
    _("Forty Thieves"),
    summary=_("Two packs, built in suit one card at a time. Long, hard and worth it."),
    setup=_("Two packs. Ten columns get four cards each, face up. The other 64 are the stock."),
    tip=_("Empty a column before you go far into the stock, and spend spaces only to gain more."),
    piles=(
        stock(0, 0),
        waste(1, 0),
        *foundations(grid(2.3, 0, 8)),
        *columns(
            grid(0.15, 1.08, 10),
            room=2.0,
            gives=TOP_CARD,
            takes=(Build(Suits.SAME), AnyFillsSpace()),
        ),
    ),
    deal=lambda dealer: dealer.rows(names("t", 10), size=4),
    turning=ToWaste(),
    cards=two_packs,
    aliases=(_("Napoleon at St Helena"), _("Big Forty"), _("40 Thieves"), _("Le Cadran")),
)

GAMES = (FORTY_THIEVES,)
