"""Chameleon and the games on its layout."""

from solitaire_qt.i18n import _
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import columns, foundations, stock, waste
from solitaire_qt.model.piles import Fan, PileSpec, Role, grid, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace, WasteFillsSpace
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD, Runs
from solitaire_qt.model.rules.series import FROM_BASE, Series
from solitaire_qt.model.rules.stock import ToWaste

_ANY_SUIT = Build(Suits.ANY, wrap=True)
*_THREE, _FOURTH = columns(
    [*grid(3.6, 1.08, 3), (2.6, 1.08)],
    room=1.75,
    gives=(Runs(_ANY_SUIT),),
    takes=(_ANY_SUIT, WasteFillsSpace()),
)
_RESERVE = PileSpec("reserve", Role.RESERVE, _FOURTH.at, Fan.DOWN, gives=TOP_CARD, room=1.75)


def _canfield_piles(build: Build, series: Series = FROM_BASE) -> tuple[PileSpec, ...]:
    return (
        stock(0, 0),
        waste(1, 0),
        _RESERVE._replace(at=(1, 1.08)),
        *foundations(grid(2.8, 0, 4), series),
        *columns(grid(2.8, 1.08, 4), 1.75, gives=(Runs(build),), takes=(build, AnyFillsSpace())),
    )


def _deal(dealer: Dealer, reserve: int = 12, piles: int = 3) -> None:
    dealer.rows(["reserve"], size=reserve, down=reserve)
    dealer.base("f1")
    dealer.rows(names("t", piles))


def _deal_storehouse(dealer: Dealer) -> None:
    dealer.set_out(2, names("f", 4))
    dealer.rows(["reserve"], size=13, down=13)
    dealer.rows(names("t", 4))


CHAMELEON = Game(
    "chameleon",
    _("Chameleon"),
    summary=_(
        "Three piles, one pass, and a reserve that turns into a fourth pile when it is spent."
    ),
    setup=_(
        "Twelve cards form the reserve. The next starts a foundation and sets the base rank,"
        " three columns get one card each, and the other 36 are the stock. When the reserve is"
        " gone, its place becomes a fourth column."
    ),
    tip=_("Play from the reserve before the waste, and join columns to draw its cards out."),
    piles=(
        stock(0, 1.08),
        waste(1, 1.08),
        _RESERVE._replace(present=lambda board, spec: bool(board.piles["reserve"])),
        *foundations(grid(2.6, 0, 4), FROM_BASE),
        *_THREE,
        _FOURTH._replace(present=lambda board, spec: not board.piles["reserve"]),
    ),
    deal=_deal,
    turning=ToWaste(),
    automatic=(Refill(Role.TABLEAU, sources=("reserve",)),),
    aliases=(_("Kansas"),),
)

CANFIELD = CHAMELEON.variant(
    "canfield",
    _("Canfield"),
    _("The casino's game: a reserve of thirteen, and the stock in threes for as long as you like."),
    setup=_(
        "Thirteen cards form the reserve. The next starts a foundation and sets the base rank,"
        " four columns get one card each, and the other 34 are the stock."
    ),
    piles=_canfield_piles(Build(Suits.ALTERNATE, wrap=True)),
    deal=lambda dealer: _deal(dealer, reserve=13, piles=4),
    turning=ToWaste(draw=3, passes=None),
    aliases=(_("Demon"), _("Fascination")),
)

RAINBOW = CANFIELD.variant(
    "rainbow",
    _("Rainbow"),
    _("Canfield in any colours, with one pass through the stock."),
    piles=_canfield_piles(_ANY_SUIT),
    turning=ToWaste(),
)

STOREHOUSE = CANFIELD.variant(
    "storehouse",
    _("Storehouse"),
    _("Canfield built in suit, with the twos given and three passes."),
    setup=_(
        "The twos start the foundations. Thirteen cards form the reserve,"
        " four columns get one card each, and the other 31 are the stock."
    ),
    piles=_canfield_piles(Build(Suits.SAME, wrap=True), Series(range(2, 15))),
    deal=_deal_storehouse,
    turning=ToWaste(passes=3),
    aliases=(_("Straight Up"), _("Thirteen Up")),
)

GAMES = (CHAMELEON, CANFIELD, RAINBOW, STOREHOUSE)
