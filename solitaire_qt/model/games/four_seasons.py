"""Four Seasons and the games on its cross."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import suit
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import foundations, stock, waste
from solitaire_qt.model.piles import Role, grid, group, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.series import FROM_BASE, Series, Start
from solitaire_qt.model.rules.stock import ToWaste

_CORNERS = grid(1.55, -0.08, 2, 2, dx=2.4, dy=2.16)
_CROSS = [(2.75, 0), (1.75, 1), (2.75, 1), (3.75, 1), (2.75, 2)]
_STOCK_AND_WASTE = (stock(0, 0.5), waste(0, 1.5))


def _deal(dealer: Dealer) -> None:
    dealer.rows(names("t", 5))
    dealer.base("f1")


def _deal_corners(dealer: Dealer) -> None:
    started: set[int] = set()
    for corner in names("f", 4):
        card = dealer.lift(lambda card: suit(card) not in started)
        started.add(suit(card))
        dealer.lay(corner, card)
    dealer.rows(names("t", 5))


FOUR_SEASONS = Game(
    "four-seasons",
    _("Four Seasons"),
    summary=_("A cross of five piles and one pass: learnt in a minute, and seldom won."),
    setup=_(
        "Five cards form a cross. The sixth starts the top left corner and sets the base rank,"
        " and the other 46 are the stock."
    ),
    tip=_("Keep a space open for cards just above the base rank; let the late ones sink."),
    piles=(
        *_STOCK_AND_WASTE,
        *foundations(_CORNERS, FROM_BASE),
        *group(
            "t",
            Role.TABLEAU,
            _CROSS,
            gives=TOP_CARD,
            takes=(Build(Suits.ANY, wrap=True), AnyFillsSpace()),
        ),
    ),
    deal=_deal,
    turning=ToWaste(),
    aliases=(_("Royal East"), _("Vanishing Cross"), _("Corner Card")),
)

CZARINA = FOUR_SEASONS.variant(
    "czarina",
    _("Czarina"),
    _("Four Seasons in which no space stays open for a moment."),
    tip=_("Empty a pile when the top of the waste is a card that you want out of the way."),
    automatic=(Refill(Role.TABLEAU),),
)

FLORENTINE_PATIENCE = FOUR_SEASONS.variant(
    "florentine-patience",
    _("Florentine Patience"),
    _("Four Seasons with a second chance at the waste."),
    turning=ToWaste(passes=2),
)

CORNERS = CZARINA.variant(
    "corners",
    _("Corners"),
    _("Each corner climbs from a rank of its own, and the cross only waits."),
    setup=_(
        "A card of each suit starts a corner, and a reserve of five forms the cross."
        " The other 43 cards are the stock."
    ),
    tip=_("Play from the cross first: each gap lifts a card off the waste."),
    piles=(
        *_STOCK_AND_WASTE,
        *foundations(_CORNERS, Series(start=Start.OWN)),
        *group("t", Role.RESERVE, _CROSS, gives=TOP_CARD),
    ),
    deal=_deal_corners,
    turning=ToWaste(passes=3),
    automatic=(Refill(Role.RESERVE),),
)

GAMES = (FOUR_SEASONS, CZARINA, FLORENTINE_PATIENCE, CORNERS)
