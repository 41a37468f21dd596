"""FreeCell and the other open games with cells."""

from solitaire_qt.i18n import _
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import Place, columns, foundations
from solitaire_qt.model.piles import PileSpec, Role, grid, group, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace, HoldsOne, KingFillsSpace
from solitaire_qt.model.rules.base import Takes
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD

_IN_SUIT = Build(Suits.SAME)


def _piles(
    cells: list[Place], homes: list[Place], tableau: list[Place], *takes: Takes
) -> tuple[PileSpec, ...]:
    return (
        *group("c", Role.CELL, cells, gives=TOP_CARD, takes=(HoldsOne(),)),
        *foundations(homes),
        *columns(tableau, room=2.0, gives=TOP_CARD, takes=takes),
    )


def _deal_eight_off(dealer: Dealer) -> None:
    dealer.rows(names("t", 8), size=6)
    dealer.rows(names("c", 4))


def _deal_seahaven(dealer: Dealer) -> None:
    dealer.rows(names("t", 10), size=5)
    dealer.rows(["c2", "c3"])


FREECELL = Game(
    "freecell",
    _("FreeCell"),
    summary=_("Nothing hidden, four cells to work with, and almost every deal can be won."),
    setup=_("The whole pack lies face up in eight columns. Deal numbers are Microsoft's."),
    tip=_("Dig for the aces and twos first, and empty each cell again as soon as you can."),
    piles=_piles(
        grid(0, 0, 4), grid(4.3, 0, 4), grid(0.15, 1.08, 8), Build(Suits.ALTERNATE), AnyFillsSpace()
    ),
    deal=lambda dealer: dealer.rows(names("t", 8), size=[7] * 4 + [6] * 4),
    shortcut=True,
)

BAKERS_GAME = FREECELL.variant(
    "bakers-game",
    _("Baker's Game"),
    _("FreeCell's stricter parent, built in suit."),
    setup=_("The whole pack lies face up in eight columns."),
    piles=FREECELL.piles_with(Role.TABLEAU, takes=(_IN_SUIT, AnyFillsSpace())),
)

EIGHT_OFF = FREECELL.variant(
    "eight-off",
    _("Eight Off"),
    _("Eight cells make up for building in suit."),
    setup=_("Eight columns get six cards each, face up. The last four cards go to cells."),
    tip=_("Only kings fill spaces, so free cells are worth more than an empty column."),
    piles=_piles(grid(0, 0, 8), grid(8.3, 0, 1, 4), grid(0, 1.08, 8), _IN_SUIT, KingFillsSpace()),
    deal=_deal_eight_off,
)

SEAHAVEN_TOWERS = EIGHT_OFF.variant(
    "seahaven-towers",
    _("Seahaven Towers"),
    _("Ten short columns, built in suit, with two of the four cells already taken."),
    setup=_("Ten columns get five cards each, face up. The last two go to the middle cells."),
    piles=_piles(
        grid(3, 0, 4),
        [(0, 0), (1, 0), (8, 0), (9, 0)],
        grid(0, 1.08, 10),
        _IN_SUIT,
        KingFillsSpace(),
    ),
    deal=_deal_seahaven,
    aliases=(_("Towers"),),
)

GAMES = (FREECELL, BAKERS_GAME, EIGHT_OFF, SEAHAVEN_TOWERS)
