"""Queen's Audience and the other games with a reserve that refills itself."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import ACE, JACK, KING, QUEEN, rank, suit
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game, two_packs
from solitaire_qt.model.games.parts import foundations, stock, waste
from solitaire_qt.model.piles import PileSpec, Role, grid, group, names
from solitaire_qt.model.rules.arriving import StartedByPair
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.pairing import Couple
from solitaire_qt.model.rules.series import Series
from solitaire_qt.model.rules.stock import ToWaste

_JACK_DOWN = Series((ACE, *range(JACK, 1, -1)))
# Clockwise from the top left, and wide enough to be a square although cards are not.
_SQUARE = [
    *grid(0, 0, 4, dx=1.3),
    *grid(5.2, 0, 1, 4),
    *grid(5.2, 4, 4, dx=-1.3),
    *grid(0, 4, 1, 4, dy=-1),
]


def _deal_carpet(dealer: Dealer) -> None:
    dealer.set_out(ACE, names("f", 4))
    dealer.rows(names("r", 20))


def _deal_rendezvous(dealer: Dealer) -> None:
    started: set[tuple[int, int]] = set()
    for number, home in enumerate(names("f", 12)):
        row = number // 4
        wanted = 2 if row == 2 else ACE
        free = [c for c in dealer.pack if rank(c) == wanted and (row, suit(c)) not in started]
        started.add((row, suit(free[0])))
        dealer.lay(home, dealer.lift(free.__contains__))
    dealer.rows(names("r", 16))


QUEENS_AUDIENCE = Game(
    "queens-audience",
    _("Queen's Audience"),
    summary=_("Sixteen cards wait around the hall, and the courtiers enter only in pairs."),
    setup=_(
        "Sixteen cards form a square: the reserve, or waiting area. Inside it is the audience,"
        " with four empty foundations and the royal pile. The other 36 cards are the stock."
    ),
    tip=_(
        "Each gap takes the top of the waste, so it can pay to hold a play back"
        " until a jack, an ace or a high card lies there."
    ),
    piles=(
        stock(1.5, 2),
        waste(3.7, 2),
        PileSpec("royal", Role.DISCARD, (2.6, 2), pairs=Couple(KING, QUEEN), noun=_("Royal pile")),
        *foundations(
            grid(1.5, 1, 2, 2, dx=2.2, dy=2),
            _JACK_DOWN,
            takes=(StartedByPair(), _JACK_DOWN),
            pairs=Couple(ACE, JACK, only_to_start=True),
        ),
        *group("r", Role.RESERVE, _SQUARE, gives=TOP_CARD),
    ),
    deal=lambda dealer: dealer.rows(names("r", 16)),
    turning=ToWaste(),
    automatic=(Refill(Role.RESERVE),),
    aliases=(_("King's Audience"),),
)

CARPET = QUEENS_AUDIENCE.variant(
    "carpet",
    _("Carpet"),
    _("Pick cards off a carpet of twenty that weaves itself again."),
    setup=_(
        "The aces start the foundations. A reserve of twenty cards forms the carpet,"
        " and the other 28 are the stock."
    ),
    tip=_("Save a play from the carpet for when a low card lies on top of the waste."),
    piles=(
        stock(0, 1),
        waste(0, 2),
        *foundations(grid(6.8, 0, 1, 4)),
        *group("r", Role.RESERVE, grid(1.4, 0, 5, 4), gives=TOP_CARD),
    ),
    deal=_deal_carpet,
)

ROYAL_RENDEZVOUS = CARPET.variant(
    "royal-rendezvous",
    _("Royal Rendezvous"),
    _("Two packs and twelve foundations, some by ones and some by twos."),
    setup=_(
        "Two packs. The eight aces and a two of each suit start the foundations,"
        " sixteen cards form the reserve, and the other 76 are the stock."
    ),
    tip=_("When two foundations want a card, choose the one whose next card is already on view."),
    piles=(
        stock(1, 3),
        waste(2, 3),
        *foundations(grid(0, 0, 4)),
        *foundations(grid(0, 1, 4), Series(range(1, 14, 2)), first=5),
        *foundations(grid(0, 2, 4), Series(range(2, 13, 2)), first=9),
        *group("r", Role.RESERVE, grid(4.5, 0, 4, 4), gives=TOP_CARD),
    ),
    deal=_deal_rendezvous,
    cards=two_packs,
)

GAMES = (QUEENS_AUDIENCE, CARPET, ROYAL_RENDEZVOUS)
