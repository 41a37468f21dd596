"""Klondike, with the Amiga's switches, and the games on its layout."""

from solitaire_qt.i18n import _
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.game import Game
from solitaire_qt.model.games.parts import columns, foundations, stock, waste
from solitaire_qt.model.options import DRAW, FLIP, PASSES, RUNS, SCORING, TAKE_BACK, Options
from solitaire_qt.model.piles import PileSpec, grid, names
from solitaire_qt.model.rules.arriving import AllFaceUpOfColumn, AnyFillsSpace, KingFillsSpace
from solitaire_qt.model.rules.base import Gives, Takes
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.leaving import Runs, TopCard, TopOrAllFaceUp
from solitaire_qt.model.rules.stock import ToWaste
from solitaire_qt.model.scoring import VEGAS_PASSES


def _piles(
    gives: tuple[Gives, ...], takes: tuple[Takes, ...], take_back: Gives
) -> tuple[PileSpec, ...]:
    return (
        stock(0, 0),
        waste(1, 0),
        *foundations(grid(3, 0, 4), gives=(take_back,)),
        *columns(grid(0, 1.08, 7), room=1.75, gives=gives, takes=takes),
    )


def _deal(dealer: Dealer) -> None:
    dealer.rows(names("t", 7), size=range(1, 8), down=range(7))


def _pass_limit(options: Options) -> int | None:
    limits = [] if options["passes"] == "unlimited" else [int(options["passes"])]
    if options["scoring"] == "vegas":
        limits.append(VEGAS_PASSES[options["draw"]])
    return min(limits, default=None)


_ALTERNATE = Build(Suits.ALTERNATE)
_OTHER_SUIT = Build(Suits.OTHER)

KLONDIKE = Game(
    "klondike",
    _("Klondike"),
    summary=_("The one that everybody knows, with rules that you can tune in mid-game."),
    setup=_(
        "Seven columns hold one to seven cards, with only the top ones face up."
        " The other 24 cards are the stock."
    ),
    tip=_(
        "Given a choice, uncover the column that hides the most cards."
        " Empty a column only when a king is ready for it."
    ),
    piles=_piles(
        gives=(Runs(_ALTERNATE), TopOrAllFaceUp().when("runs", "whole")),
        takes=(_ALTERNATE, KingFillsSpace(), AllFaceUpOfColumn().when("runs", "whole")),
        take_back=TopCard().when("take_back", "on"),
    ),
    deal=_deal,
    turning=ToWaste(draw=lambda options: int(options["draw"]), passes=_pass_limit),
    options=(DRAW, PASSES, RUNS, TAKE_BACK, FLIP, SCORING),
    aliases=(_("Patience"), _("Solitaire"), _("Amiga Solitaire")),
)

THUMB_AND_POUCH = KLONDIKE.variant(
    "thumb-and-pouch",
    _("Thumb and Pouch"),
    _("A generous Klondike: three suits to build on, but a single pass."),
    tip=_("Spaces take anything, so open one early. The stock comes by only once."),
    piles=_piles((Runs(_OTHER_SUIT),), (_OTHER_SUIT, AnyFillsSpace()), TopCard()),
    turning=ToWaste(),
    options=(),
)

WHITEHEAD = THUMB_AND_POUCH.variant(
    "whitehead",
    _("Whitehead"),
    _("Klondike with nothing hidden in the columns, built red on red and black on black."),
    setup=_("Seven columns hold one to seven cards, all face up. The other 24 are the stock."),
    tip=_("Build in suit when you can: a run of two suits will not move as one."),
    piles=_piles(
        (Runs(Build(Suits.SAME)),), (Build(Suits.SAME_COLOUR), AnyFillsSpace()), TopCard()
    ),
    deal=lambda dealer: dealer.rows(names("t", 7), size=range(1, 8)),
)

GAMES = (KLONDIKE, THUMB_AND_POUCH, WHITEHEAD)
