"""Accordion and the other games played in one long row."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import HEARTS, KING, QUEEN, card_of
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.games.parts import stock
from solitaire_qt.model.piles import PileSpec, Role, names
from solitaire_qt.model.rules.automatic import CloseUp
from solitaire_qt.model.rules.goals import OnePile, Wedding
from solitaire_qt.model.rules.leaving import TOP_CARD, WholePile
from solitaire_qt.model.rules.rows import (
    FromTheRight,
    OneBetween,
    SameSuitOrRank,
    TwoBetween,
    in_row,
)
from solitaire_qt.model.rules.stock import ToRowEnd

_ROW = tuple(
    PileSpec(
        name,
        Role.TABLEAU,
        (1.3, 0),
        gives=(WholePile(),),
        takes=(FromTheRight(place), SameSuitOrRank()),
        whole=True,
        flow=place,
        present=in_row,
    )
    for place, name in enumerate(names("t", 52))
)


def _deal_marriage(dealer: Dealer) -> None:
    dealer.lay("t1", dealer.lift(lambda card: card == card_of(QUEEN, HEARTS)))
    dealer.pack.append(dealer.lift(lambda card: card == card_of(KING, HEARTS)))


ACCORDION = Game(
    "accordion",
    _("Accordion"),
    summary=_("Squeeze a growing row of cards into one pile, by suit and by rank."),
    setup=_("Six cards start the row. The other 46 are the stock."),
    tip=_(
        "You may deal every card before you move. Then pick a rank whose four cards lie near"
        " the end, and keep them uncovered until last."
    ),
    piles=(stock(0, 0), *_ROW),
    deal=lambda dealer: dealer.rows(names("t", 6)),
    turning=ToRowEnd(),
    automatic=(CloseUp(),),
    goal=OnePile(),
    click=Click.BEST,
    aliases=(_("Idle Year"), _("Methuselah"), _("Tower of Babel")),
)

OPEN_ACCORDION = ACCORDION.variant(
    "open-accordion",
    _("Open Accordion"),
    _("Accordion with the whole pack on view: no luck, and almost always a way through."),
    setup=_("All 52 cards are dealt face up in one row."),
    tip=_("Pick a rank whose four cards lie near the end, and keep them uncovered until last."),
    piles=_ROW,
    deal=lambda dealer: dealer.rows(names("t", 52)),
    turning=None,
)

ROYAL_MARRIAGE = ACCORDION.variant(
    "royal-marriage",
    _("Royal Marriage"),
    _("Clear away everyone who stands between the queen and the king of hearts."),
    setup=_("The queen of hearts starts the row. The rest are the stock, her king last of all."),
    tip=_("Spare the hearts: they match both the queen and the king when the row is short."),
    piles=(
        stock(0, 0),
        PileSpec("discard", Role.DISCARD, (0, 1), takes=(OneBetween(),), pairs=TwoBetween()),
        *(spec._replace(gives=TOP_CARD, takes=(), whole=False) for spec in _ROW),
    ),
    deal=_deal_marriage,
    goal=Wedding(),
    click=Click.PAIR,
    aliases=(_("Betrothal"), _("Matrimony")),
)

GAMES = (ACCORDION, OPEN_ACCORDION, ROYAL_MARRIAGE)
