"""Pyramid."""

from solitaire_qt.i18n import _
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.games.parts import overlapping, stock, waste
from solitaire_qt.model.piles import PileSpec, Role, names
from solitaire_qt.model.rules.arriving import LoneKing
from solitaire_qt.model.rules.goals import ClearTableau
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.pairing import Total
from solitaire_qt.model.rules.stock import ToWaste

PYRAMID = Game(
    "pyramid",
    _("Pyramid"),
    summary=_("Take the pyramid down in pairs that add up to thirteen."),
    setup=_("28 cards form a pyramid of seven rows. The stock of 24 shows its top card."),
    tip=_(
        "Pair within the pyramid when you can, and save the stock for cards with no such partner."
    ),
    piles=(
        stock(-0.5, 0, gives=TOP_CARD),
        waste(0.5, 0),
        PileSpec("discard", Role.DISCARD, (6.5, 0), takes=(LoneKing(),), pairs=Total(13)),
        *overlapping(([3 - row / 2 + n for n in range(row + 1)] for row in range(7)), dy=0.46),
    ),
    deal=lambda dealer: dealer.rows(names("t", 28)),
    turning=ToWaste(passes=3),
    goal=ClearTableau(28),
    click=Click.PAIR,
    aliases=(_("Relaxed Pyramid"), _("Thirteens")),
)

GAMES = (PYRAMID,)
