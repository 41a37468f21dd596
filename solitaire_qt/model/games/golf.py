"""Golf and TriPeaks, in which the layout is played off onto the waste."""

from solitaire_qt.i18n import _
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.games.parts import columns, overlapping, stock
from solitaire_qt.model.piles import PileSpec, Role, grid, names
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.goals import ClearTableau
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.stock import ToWaste

_PEAKS = ([1.5, 4.5, 7.5], [1, 2, 4, 5, 7, 8], [n + 0.5 for n in range(9)], range(10))


def _waste(x: float, y: float, *, wrap: bool) -> PileSpec:
    build = Build(Suits.ANY, either_way=True, wrap=wrap)
    return PileSpec("waste", Role.WASTE, (x, y), takes=(build,))


def _deal_golf(dealer: Dealer) -> None:
    dealer.rows(names("t", 7), size=5)
    dealer.rows(["waste"])


def _deal_tripeaks(dealer: Dealer) -> None:
    dealer.rows(names("t", 28), down=[1] * 18 + [0] * 10)
    dealer.rows(["waste"])


GOLF = Game(
    "golf",
    _("Golf"),
    summary=_("Run up and down the ranks to clear seven columns. A round takes two minutes."),
    setup=_(
        "Seven columns get five cards each, face up. One card starts the waste,"
        " and the other 16 are the stock."
    ),
    tip=_("Kings and aces have only one neighbour: count the queens and twos before using them."),
    piles=(
        stock(2.4, 1.15),
        _waste(3.6, 1.15, wrap=False),
        *columns(grid(0, 0, 7), room=0.95, gives=TOP_CARD),
    ),
    deal=_deal_golf,
    turning=ToWaste(),
    goal=ClearTableau(35),
    click=Click.PLAY,
    aliases=(_("One Foundation"),),
)

TRIPEAKS = GOLF.variant(
    "tripeaks",
    _("TriPeaks"),
    _("Clear three peaks in long, satisfying streaks."),
    setup=_(
        "28 cards form three peaks, the bottom row face up. One card starts the waste,"
        " and the other 23 are the stock."
    ),
    tip=_("Of two cards that fit, take the one that turns more cards up."),
    piles=(stock(3.9, 2.75), _waste(5.1, 2.75, wrap=True), *overlapping(_PEAKS, dy=0.48)),
    deal=_deal_tripeaks,
    goal=ClearTableau(28),
    aliases=(_("Three Peaks"), _("Tri Towers"), _("Triple Peaks")),
)

GAMES = (GOLF, TRIPEAKS)
