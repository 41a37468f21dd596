"""Quadrille and the games on its layout."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import QUEEN
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game, two_packs
from solitaire_qt.model.games.parts import foundations, stock, waste
from solitaire_qt.model.piles import Role, group, names
from solitaire_qt.model.rules.series import Series
from solitaire_qt.model.rules.stock import ToWaste

_FIVES = Series(range(5, -1, -1))
# Clockwise from the top, around (0, 0).
_COMPASS = [(0, -1.66), (2.35, 0), (0, 1.66), (-2.35, 0)]
_BETWEEN = [(1.6, -1.2), (1.6, 1.2), (-1.6, 1.2), (-1.6, -1.2)]
_QUEENS = [(0, -0.48), (0.95, 0), (0, 0.48), (-0.95, 0)]
_HALF_OVAL = [
    (0, -1.45), (1.05, -1.38), (2.1, -1.2), (3.15, -1.0), (3.6, 0), (3.15, 1.0), (2.1, 1.2),
    (1.05, 1.38),
]  # fmt: skip
_OVAL = _HALF_OVAL + [(-x, -y) for x, y in _HALF_OVAL]


def _deal_dealt(dealer: Dealer) -> None:
    dealer.set_out(QUEEN, names("q", 4))
    dealer.set_out(5, names("f", 4))
    dealer.set_out(6, names("f", 4, first=5))


def _deal_contradance(dealer: Dealer) -> None:
    dealer.set_out(5, names("f", 8))
    dealer.set_out(6, names("f", 8, first=9))


QUADRILLE = Game(
    "quadrille",
    _("Quadrille"),
    summary=_("Fives and sixes dance in a ring around the queens. Quick, calm and pretty."),
    setup=_(
        "The queens lie in a ring of eight empty foundations, four for fives and four for sixes."
        " The other 48 cards are the stock."
    ),
    tip=_("After each card that you play, look at the one that it uncovers before you turn."),
    piles=(
        stock(-4.1, -0.5),
        waste(-4.1, 0.5),
        *foundations(_COMPASS, _FIVES),
        *foundations(_BETWEEN, Series(range(6, 12)), first=5),
        *group("q", Role.ORNAMENT, _QUEENS, noun=_("Queen")),
    ),
    deal=lambda dealer: dealer.set_out(QUEEN, names("q", 4)),
    turning=ToWaste(passes=3),
    aliases=(_("Captive Queens"),),
)

QUADRILLE_DEALT = QUADRILLE.variant(
    "quadrille-dealt",
    _("Quadrille Dealt"),
    _("Quadrille with the dancers already in their places, and far easier for it."),
    setup=_("The queens, the fives and the sixes are all set out. The other 40 are the stock."),
    deal=_deal_dealt,
)

CONTRADANCE = QUADRILLE.variant(
    "contradance",
    _("Contradance"),
    _("A ballroom of sixteen foundations for two packs, with one redeal."),
    setup=_(
        "Two packs. The eight fives and eight sixes start the foundations."
        " The other 88 cards are the stock."
    ),
    piles=(
        stock(-0.55, 0),
        waste(0.55, 0),
        *foundations(_OVAL[::2], _FIVES),
        *foundations(_OVAL[1::2], Series(range(6, 13)), first=9),
    ),
    deal=_deal_contradance,
    turning=ToWaste(passes=2),
    cards=two_packs,
    aliases=(_("Cotillion"),),
)

GAMES = (QUADRILLE, QUADRILLE_DEALT, CONTRADANCE)
