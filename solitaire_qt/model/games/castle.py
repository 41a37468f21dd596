"""Beleaguered Castle and the games on its layout."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import ACE
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import foundations
from solitaire_qt.model.piles import Fan, PileSpec, Role, grid, group, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import TOP_CARD
from solitaire_qt.model.rules.series import ACE_TO_KING


def _piles(rows: int, build: Build) -> tuple[PileSpec, ...]:
    rules = {"gives": TOP_CARD, "takes": (build, AnyFillsSpace()), "room": 2.2}
    return (
        *foundations(grid(1.2, (rows - 4) / 2, 1, 4)),
        *group("t", Role.TABLEAU, grid(0, 0, 1, rows), 1, fan=Fan.LEFT, **rules),
        *group("t", Role.TABLEAU, grid(2.4, 0, 1, rows), rows + 1, fan=Fan.RIGHT, **rules),
    )


def _deal(dealer: Dealer) -> None:
    dealer.set_out(ACE, names("f", 4))
    dealer.rows(names("t", 8), size=6)


def _deal_citadel(dealer: Dealer) -> None:
    dealer.set_out(ACE, names("f", 4))
    piles = dealer.board.piles
    for row in names("t", 8) * 6:
        card = dealer.pack.pop(0)
        homes = (home for home in names("f", 4) if ACE_TO_KING.accepts(ACE, piles[home], card))
        dealer.lay(next(homes, row), card)


BELEAGUERED_CASTLE = Game(
    "beleaguered-castle",
    _("Beleaguered Castle"),
    summary=_("Every card on view and very little room: a siege that rewards planning."),
    setup=_(
        "The aces start the foundations. On either side lie four rows of six cards, whose"
        " outer ends are their tops."
    ),
    tip=_("Find the row that is cheapest to empty before you move at all. Spaces win this game."),
    piles=_piles(4, Build(Suits.ANY)),
    deal=_deal,
    shortcut=True,
    aliases=(_("Laying Siege"), _("Sham Battle")),
)

STREETS_AND_ALLEYS = BELEAGUERED_CASTLE.variant(
    "streets-and-alleys",
    _("Streets and Alleys"),
    _("The Castle with its aces buried in the rows."),
    setup=_(
        "The foundations start empty. The four left rows get seven cards each and the four"
        " right rows six; their outer ends are their tops."
    ),
    deal=lambda dealer: dealer.rows(names("t", 8), size=[7] * 4 + [6] * 4),
)

CITADEL = BELEAGUERED_CASTLE.variant(
    "citadel",
    _("Citadel"),
    _("A kinder Castle, in which cards go home while they are being dealt."),
    setup=_(
        "The aces start the foundations. Eight rows are dealt six cards each,"
        " but a card that fits a foundation goes there instead."
    ),
    deal=_deal_citadel,
)

FORTRESS = BELEAGUERED_CASTLE.variant(
    "fortress",
    _("Fortress"),
    _("Ten rows, built up or down in suit. Hard to break into."),
    setup=_(
        "Five rows lie on either side of the empty foundations; their outer ends are their tops."
        " The highest row on each side gets six cards, and the others five."
    ),
    tip=_("Moving a run card by card reverses it: use that to bring its low end to the top."),
    piles=_piles(5, Build(Suits.SAME, either_way=True)),
    deal=lambda dealer: dealer.rows(names("t", 10), size=[6, 5, 5, 5, 5] * 2),
)

GAMES = (BELEAGUERED_CASTLE, STREETS_AND_ALLEYS, CITADEL, FORTRESS)
