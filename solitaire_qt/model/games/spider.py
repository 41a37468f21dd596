"""Spider and Scorpion, in which whole suits are put together on the tableau."""

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import SUITS, Card, card_of
from solitaire_qt.model.game import Click, Game
from solitaire_qt.model.games.parts import columns, foundations, stock
from solitaire_qt.model.options import SUIT_COUNT, Options
from solitaire_qt.model.piles import grid, names
from solitaire_qt.model.rules.arriving import AnyFillsSpace, KingFillsSpace
from solitaire_qt.model.rules.automatic import RemoveSuits
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.goals import FourSuitColumns
from solitaire_qt.model.rules.leaving import AnyLoad, Runs
from solitaire_qt.model.rules.series import Series
from solitaire_qt.model.rules.stock import ToPiles

_IN_SUIT = Build(Suits.SAME)
_SIZES = [6] * 4 + [5] * 6


def _cards(options: Options) -> list[Card]:
    suits = {"1": "SSSS", "2": "HSHS", "4": "CDHS"}[options["suits"]]
    return [card_of(rank, SUITS.index(suit)) for rank in range(1, 14) for suit in suits] * 2


SPIDER = Game(
    "spider",
    _("Spider"),
    summary=_("Two packs to untangle into eight runs, in one suit, two or all four."),
    setup=_(
        "Of 104 cards, four columns get six and six columns get five, with only the top ones"
        " face up. The other 50 are the stock, enough for five turns."
    ),
    tip=_("Win an empty column early, and tidy your runs into suits before each turn."),
    # The stock and the finished suits lie at the side, to leave the columns all of the height.
    piles=(
        stock(0, 0),
        *foundations(grid(0, 1.15, 1, 8, dy=0.22), Series(range(13, 0, -1)), takes=()),
        *columns(
            grid(1.2, 0, 10),
            room=3.2,
            gives=(Runs(_IN_SUIT),),
            takes=(Build(Suits.ANY), AnyFillsSpace()),
        ),
    ),
    deal=lambda dealer: dealer.rows(names("t", 10), _SIZES, down=[n - 1 for n in _SIZES]),
    turning=ToPiles(names("t", 10), no_spaces=True),
    automatic=(RemoveSuits(),),
    options=(SUIT_COUNT,),
    cards=_cards,
    click=Click.BEST,
    aliases=(_("Spider Solitaire"),),
)

SCORPION = Game(
    "scorpion",
    _("Scorpion"),
    summary=_("Move any card with all that lies on it, and mind the sting of the last three."),
    setup=_(
        "Seven columns get seven cards each; the first four hide three of them face down."
        " The last three cards are the stock."
    ),
    tip=_("Aim every move at the face-down cards, and keep the stock until you are stuck."),
    piles=(
        stock(0, 0),
        *columns(grid(1.3, 0, 7), room=3.3, gives=(AnyLoad(),), takes=(_IN_SUIT, KingFillsSpace())),
    ),
    deal=lambda dealer: dealer.rows(names("t", 7), size=7, down=[3] * 4 + [0] * 3),
    turning=ToPiles(names("t", 3)),
    goal=FourSuitColumns(),
    click=Click.BEST,
)

GAMES = (SPIDER, SCORPION)
