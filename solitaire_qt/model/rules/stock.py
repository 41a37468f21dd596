"""How a stock is turned."""

from abc import abstractmethod
from typing import TYPE_CHECKING, Annotated

from solitaire_qt.i18n import N_, _, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.options import Options, Varying, value_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.requirements import (
    cannot_deal_to,
    lacks_hand,
    lacks_row,
    lacks_waste,
)
from solitaire_qt.model.rules.rows import row_length
from solitaire_qt.model.rules.settings import Passes, PileName, PileNames, Switch
from solitaire_qt.model.values import Spelling

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class Turning(Rule):
    @abstractmethod
    def targets(self, board: Board) -> tuple[str, ...]:
        """Where the next turn lays its cards, one after another."""

    def perform(self, board: Board) -> None:
        for target in self.targets(board)[: len(board.stock)]:
            board.turn_onto(board.game.stock, target)

    def obstacle(self, board: Board) -> str | None:
        """Why a stock that has cards may not be turned now."""
        return None

    def goes_on(self, board: Board) -> bool:
        """Whether a turn has something to do although the stock is empty."""
        return False

    def draw(self, options: Options) -> int:
        """How many cards a turn lays on the waste."""
        return 1

    def pass_limit(self, options: Options) -> int | None:
        """How often the player may go through the stock; None is without limit."""
        return 1


class ToWaste(Turning, tag="to_waste"):
    meaning = N_("Cards go to the waste.")
    cards: Annotated[Varying[int], Spelling("count", by_option=True, key="draw")] = 1
    passes: Passes = 1

    def __init__(self, draw: Varying[int] = 1, passes: Varying[int | None] = 1) -> None:
        self._set(cards=draw, passes=passes)

    def draw(self, options: Options) -> int:
        return value_of(self.cards, options)

    def pass_limit(self, options: Options) -> int | None:
        return value_of(self.passes, options)

    def targets(self, board: Board) -> tuple[str, ...]:
        return (board.game.waste,) * self.draw(board.options)

    def mistake(self, game: "Game") -> str | None:
        return lacks_waste(game)

    def describe(self, board: Board) -> str:
        draw = self.draw(board.options)
        turn = ngettext(
            "A turn lays {count} card on the waste.",
            "A turn lays {count} cards on the waste.",
            draw,
        ).format(count=draw)
        return paragraph([turn, board.game.redeal.describe(board)])


class ToHand(Turning, tag="to_hand"):
    meaning = N_("One card goes to the hand, if that is empty.")

    def targets(self, board: Board) -> tuple[str, ...]:
        return board.game.named(Role.HAND)[:1]

    def obstacle(self, board: Board) -> str | None:
        return Reason("hand-is-full") if board.piles[self.targets(board)[0]] else None

    def mistake(self, game: "Game") -> str | None:
        return lacks_hand(game)

    def describe(self, board: Board) -> str:
        turn = _("A turn takes one card into the hand, if that is empty.")
        return paragraph([turn, board.game.redeal.describe(board)])


class ToPiles(Turning, tag="to_piles"):
    meaning = N_(
        "One card goes to each pile; with `no_spaces`, not while one is empty, and with "
        "`skip_spaces`, to the others. Cards too few for that go to the piles `last`, if any are "
        "named. With `discard`, the piles' cards first go there."
    )
    piles: PileNames
    no_spaces: Switch = False
    last: PileNames = ()
    skip_spaces: bool = False
    discard: PileName = ""

    def targets(self, board: Board) -> tuple[str, ...]:
        if self.skip_spaces:
            return tuple(name for name in self.piles if board.piles[name]) or self.piles[:1]
        return self.last if self.last and len(board.stock) < len(self.piles) else self.piles

    def perform(self, board: Board) -> None:
        targets = self.targets(board)[: len(board.stock)]
        for name in self.piles if self.discard else ():
            board.shift(name, self.discard, len(board.piles[name]))
        for target in targets:
            board.turn_onto(board.game.stock, target)

    def obstacle(self, board: Board) -> str | None:
        full = all(board.piles[name] for name in self.piles)
        if not full and value_of(self.no_spaces, board.options):
            return Reason("fill-spaces-first")
        return None

    def mistake(self, game: "Game") -> str | None:
        return cannot_deal_to(game, (*self.piles, *self.last, *filter(None, [self.discard])))

    def describe(self, board: Board) -> str:
        first, last = (board.game.specs[self.piles[end]].title for end in (0, -1))
        if value_of(self.no_spaces, board.options):
            text = _("A turn deals one card each to {first} through {last}; none may be empty.")
        else:
            text = _("A turn deals one card each to {first} through {last}.")
        redeal = board.game.redeal
        more = [] if redeal.limit(board) == 1 else [redeal.describe(board)]
        if self.skip_spaces:
            more.insert(0, _("It passes over the spaces."))
        if self.discard:
            more.insert(0, _("The cards that lay there are discarded."))
        if self.last:
            piles = board.game.title_of(self.last)
            more.insert(0, _("The last few cards go here instead: {piles}.").format(piles=piles))
        return paragraph([text.format(first=first, last=last), *more])


class ToRowEnd(Turning, tag="to_row_end"):
    meaning = N_("One card goes to the end of the row.")

    def targets(self, board: Board) -> tuple[str, ...]:
        row = board.game.named(Role.TABLEAU)
        # Only Free Play can fill the last place early, and then there is a gap to use.
        gaps = tuple(name for name in row if not board.piles[name])
        return (row[row_length(board) :] or gaps)[:1]

    def obstacle(self, board: Board) -> str | None:
        return None if self.targets(board) else Reason("row-is-full")

    def mistake(self, game: "Game") -> str | None:
        return lacks_row(game)

    def describe(self, board: Board) -> str:
        turn = _("A turn adds one card to the end of the row, at any time.")
        return paragraph([turn, board.game.redeal.describe(board)])
