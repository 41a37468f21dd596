"""Fortune's Favor and the games on its layout."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import ACE
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game, two_packs
from solitaire_qt.model.games.parts import columns, foundations, stock, waste
from solitaire_qt.model.piles import PileSpec, Role, grid, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace, WasteFillsSpace
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.base import Takes
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.series import ACE_TO_KING, FROM_BASE, Series
from solitaire_qt.model.rules.stock import ToWaste

_IN_SUIT = Build(Suits.SAME)


def _piles(
    *takes: Takes, width: int = 6, homes: int = 4, series: Series = ACE_TO_KING
) -> tuple[PileSpec, ...]:
    return (
        stock(0, 1.08),
        waste(0, 2.08),
        *foundations(grid(1.4 + (width - homes) / 2, 0, homes), series),
        *columns(grid(1.4, 1.08, width, 2), room=0.6, gives=TOP_CARD, takes=takes),
    )


def _deal(dealer: Dealer) -> None:
    dealer.set_out(ACE, names("f", 4))
    dealer.rows(dealer.board.game.named(Role.TABLEAU))


def _deal_simplicity(dealer: Dealer) -> None:
    dealer.base("f1")
    dealer.rows(names("t", 12))


FORTUNES_FAVOR = Game(
    "fortunes-favor",
    _("Fortune's Favor"),
    summary=_("Twelve piles built in suit: relaxed, and nearly always won with a little care."),
    setup=_(
        "The aces start the foundations, and twelve columns get one card each."
        " The other 36 cards are the stock."
    ),
    tip=_("Join columns whenever you can: each space rescues one more card from the waste."),
    piles=_piles(_IN_SUIT, WasteFillsSpace()),
    deal=_deal,
    turning=ToWaste(passes=2),
    aliases=(_("Fortune's Favour"),),
)

PREFERENCE = FORTUNES_FAVOR.variant(
    "preference",
    _("Preference"),
    _("Fortune's Favor on eight piles that refill themselves, in a single pass."),
    setup=_(
        "The aces start the foundations, and eight columns get one card each."
        " The other 40 cards are the stock."
    ),
    tip=_("A space takes the top of the waste at once, so make it when that card is in your way."),
    piles=_piles(_IN_SUIT, WasteFillsSpace(), width=4),
    turning=ToWaste(),
    automatic=(Refill(Role.TABLEAU),),
)

SIMPLICITY = FORTUNES_FAVOR.variant(
    "simplicity",
    _("Simplicity"),
    _("Twelve piles in alternate colours, from a base rank that changes with the deal."),
    setup=_(
        "The first card starts a foundation and sets the base rank."
        " Twelve columns get one card each, and the other 39 are the stock."
    ),
    tip=_("The rank just under the base goes home last: keep such cards at the bottom."),
    piles=_piles(Build(Suits.ALTERNATE, wrap=True), AnyFillsSpace(), series=FROM_BASE),
    deal=_deal_simplicity,
    turning=ToWaste(),
)

BUSY_ACES = FORTUNES_FAVOR.variant(
    "busy-aces",
    _("Busy Aces"),
    _("Two packs through twelve piles in one pass: longer, and much stricter."),
    setup=_("Two packs. Twelve columns get one card each, and the other 92 are the stock."),
    tip=_("Keep a space in hand for a low card that would otherwise sink into the waste."),
    piles=_piles(_IN_SUIT, AnyFillsSpace(), homes=8),
    deal=lambda dealer: dealer.rows(names("t", 12)),
    turning=ToWaste(),
    cards=two_packs,
)

GAMES = (FORTUNES_FAVOR, PREFERENCE, SIMPLICITY, BUSY_ACES)
