"""Calculation and the games on its layout. Suits count for nothing in them."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import ACE
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import foundations, stock, waste
from solitaire_qt.model.piles import Fan, PileSpec, Role, grid, group, names
from solitaire_qt.model.rules.arriving import FromHand
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.series import Series
from solitaire_qt.model.rules.stock import ToHand, ToPiles, ToWaste

_STEPS = (1, 2, 3, 4)
_HAND = PileSpec("hand", Role.HAND, (0, 1.08), gives=TOP_CARD)
_BY_ONES = foundations(grid(1.5, 0, 4), Series(in_suit=False))
_WASTES = group(
    "w", Role.WASTE, grid(1.5, 1.08, 4), fan=Fan.DOWN, room=1.7, gives=TOP_CARD, takes=(FromHand(),)
)


def _stepped_foundations(y: float, first_multiple: int) -> list[PileSpec]:
    return [
        spec
        for step in _STEPS
        for spec in foundations(
            [(0.5 + step, y)],
            Series((step * n for n in range(first_multiple, 14)), in_suit=False),
            first=step,
        )
    ]


def _deal(dealer: Dealer) -> None:
    for step in _STEPS:
        dealer.set_out(step, [f"f{step}"])


def _deal_betsy_ross(dealer: Dealer) -> None:
    for step in _STEPS:
        dealer.set_out(step, [f"m{step}"])
    for step in _STEPS:
        dealer.set_out(2 * step, [f"f{step}"])


CALCULATION = Game(
    "calculation",
    _("Calculation"),
    summary=_("Count by ones, twos, threes and fours. Skill decides far more than luck."),
    setup=_(
        "An ace, a two, a three and a four start the foundations, above four empty waste piles."
        " The other 48 cards are the stock."
    ),
    tip=_(
        "Kings are needed last, so keep one waste pile for them."
        " Lay a card on one that will be needed after it."
    ),
    piles=(stock(0, 0), _HAND, *_stepped_foundations(0, 1), *_WASTES),
    deal=_deal,
    turning=ToHand(),
    aliases=(_("Hopscotch"), _("Broken Intervals")),
)

SIR_TOMMY = CALCULATION.variant(
    "sir-tommy",
    _("Sir Tommy"),
    _("Perhaps the oldest patience of all: four waste piles, and no second chances."),
    setup=_("Nothing is dealt: the whole pack is the stock."),
    tip=_("Keep one waste pile for court cards, and lay low cards on higher ones."),
    piles=(stock(0, 0), _HAND, *_BY_ONES, *_WASTES),
    deal=Dealer.finish,
    aliases=(_("Old Patience"), _("Numerica"), _("Try Again")),
)

BETSY_ROSS = CALCULATION.variant(
    "betsy-ross",
    _("Betsy Ross"),
    _("Calculation's four series, fed from one waste pile in three passes."),
    setup=_(
        "An ace, two, three and four mark the steps. Below them a two, four, six and eight"
        " start the foundations. The other 44 cards are the stock."
    ),
    tip=_("When two foundations want a card, choose the one whose next card lies beneath it."),
    piles=(
        stock(0, 0),
        waste(0, 1),
        *_stepped_foundations(1, 2),
        *group("m", Role.ORNAMENT, grid(1.5, 0, 4), noun=_("Marker")),
    ),
    deal=_deal_betsy_ross,
    turning=ToWaste(passes=3),
    aliases=(_("Fairest"), _("Four Kings"), _("Musical Patience")),
)

AULD_LANG_SYNE = CALCULATION.variant(
    "auld-lang-syne",
    _("Auld Lang Syne"),
    _("Four cards at a time, and no say in where they fall. A win is a rare event."),
    setup=_("The aces start the foundations. The other 48 cards are the stock."),
    tip=_("When two piles offer the same rank, play the one that hides the lower card."),
    piles=(stock(0, 0), *_BY_ONES, *(spec._replace(takes=()) for spec in _WASTES)),
    deal=lambda dealer: dealer.set_out(ACE, names("f", 4)),
    turning=ToPiles(names("w", 4)),
)

GAMES = (CALCULATION, SIR_TOMMY, BETSY_ROSS, AULD_LANG_SYNE)
