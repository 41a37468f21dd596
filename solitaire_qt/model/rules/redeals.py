"""What happens when the stock is spent."""

from abc import abstractmethod
from itertools import cycle
from typing import TYPE_CHECKING, Annotated

from solitaire_qt.i18n import N_, _, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, face_down, face_up
from solitaire_qt.model.options import value_of
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.dealing import Deal, Slot
from solitaire_qt.model.rules.requirements import (
    cannot_deal_to,
)
from solitaire_qt.model.rules.settings import Passes, PileNames
from solitaire_qt.model.shuffle import reshuffled
from solitaire_qt.model.values import Spelling

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class Redeal(Rule):
    """The engine has already seen that a pass remains and that the stock is empty."""

    @abstractmethod
    def limit(self, board: Board) -> int | None:
        """The passes that a game has, the first included; None is without limit."""

    @abstractmethod
    def obstacle(self, board: Board) -> str | None: ...

    @abstractmethod
    def perform(self, board: Board) -> None: ...

    def applies(self, game: "Game") -> bool:
        """Whether the game has what a redeal needs, so that Free Play can offer one."""
        return True

    @property
    def shuffles(self) -> bool:
        """Whether the player cannot know where the cards will fall."""
        return False


class TurnWaste(Redeal, tag="turn_waste"):
    """The waste becomes the stock, as often as the game's turning allows."""

    meaning = N_("The waste becomes the stock, as often as `to_waste` allows.")

    shuffle: bool = False

    def limit(self, board: Board) -> int | None:
        turning = board.game.turning
        return turning.pass_limit(board.options) if turning else 1

    def applies(self, game: "Game") -> bool:
        return bool(game.turning and game.waste)

    @property
    def shuffles(self) -> bool:
        return self.shuffle

    def obstacle(self, board: Board) -> str | None:
        return None if board.waste else Reason("nothing-to-redeal")

    def perform(self, board: Board) -> None:
        cards = reshuffled(board.waste, board.seed, board.passes) if self.shuffle else board.waste
        board.piles[board.game.waste] = ()
        board.piles[board.game.stock] = tuple(map(face_down, cards[::-1]))

    def describe(self, board: Board) -> str:
        passes = self.limit(board)
        if passes == 1:
            return Reason("no-redeal")
        if passes is None:
            text = _("The waste may be redealt any number of times.")
        elif passes == 2:
            text = _("The waste may be redealt once.")
        else:
            text = ngettext(
                "The waste may be redealt {count} time.",
                "The waste may be redealt {count} times.",
                passes - 1,
            ).format(count=passes - 1)
        return paragraph([text, _("It is shuffled first.")]) if self.shuffle else text


def redeal_count(passes: int | None) -> str:
    if passes is None:
        return _("You may redeal any number of times.")
    if passes == 1:
        return Reason("no-redeal")
    text = ngettext("There is {count} redeal.", "There are {count} redeals.", passes - 1)
    return text.format(count=passes - 1)


class PickUp(Redeal, tag="pick_up"):
    """What the redeals share that pick piles up."""

    piles: PileNames

    def cards(self, board: Board) -> tuple[Card, ...]:
        return tuple(face_up(card) for name in self.piles for card in board.piles[name])

    def picked_up(self, board: Board) -> tuple[Card, ...]:
        cards = self.cards(board)
        board.piles.update(dict.fromkeys(self.piles, ()))
        return reshuffled(cards, board.seed, board.passes) if self.shuffles else cards

    def obstacle(self, board: Board) -> str | None:
        return None if self.cards(board) else Reason("nothing-to-gather")

    def mistake(self, game: "Game") -> str | None:
        return cannot_deal_to(game, self.piles)


class Gather(PickUp, tag="gather"):
    """The piles are dealt again, so many to each, and the last takes what is over."""

    meaning = N_(
        "The piles are picked up, and dealt again `size` to a pile. Without a size, they become "
        "the stock. An empty stock is the place to click."
    )

    size: Annotated[int, Spelling("count or 0")] = 0
    passes: Passes = None
    shuffle: bool = False

    def limit(self, board: Board) -> int | None:
        return value_of(self.passes, board.options)

    @property
    def shuffles(self) -> bool:
        return self.shuffle

    def perform(self, board: Board) -> None:
        cards = self.picked_up(board)
        if not self.size:
            board.piles[board.game.stock] = tuple(map(face_down, reversed(cards)))
            return
        for name in self.piles:
            board.piles[name], cards = cards[: self.size], cards[self.size :]
        board.piles[self.piles[-1]] += cards

    def describe(self, board: Board) -> str:
        if not self.size and self.shuffle:
            text = _("A redeal shuffles the cards left in play into a new stock.")
        elif not self.size:
            text = _("A redeal gathers the piles in order, from the left, into a new stock.")
        elif self.shuffle:
            text = _("A redeal shuffles the cards left in play, and deals them {count} to a pile.")
        else:
            text = _("A redeal gathers the piles in order, and deals them again {count} to a pile.")
        return paragraph([text.format(count=self.size), redeal_count(self.limit(board))])


class DealAgain(PickUp, tag="deal_again"):
    meaning = N_(
        "The piles are picked up, each from its top card, and dealt again by the deal's `rows`. "
        "An empty stock is the place to click."
    )

    passes: Passes = None

    def limit(self, board: Board) -> int | None:
        return value_of(self.passes, board.options)

    def cards(self, board: Board) -> tuple[Card, ...]:
        return tuple(face_up(card) for name in self.piles for card in board.piles[name][::-1])

    def slots(self, board: Board) -> list[Slot]:
        """Free Play can leave more cards than these, and then they go round again."""
        deal = board.game.deal
        dealt = deal.slots(board) if isinstance(deal, Deal) else ()
        return [slot for slot in dealt if slot.pile in self.piles] or [Slot(self.piles[0])]

    def perform(self, board: Board) -> None:
        for card, (name, down) in zip(self.picked_up(board), cycle(self.slots(board))):
            board.piles[name] += (face_down(card) if down else card,)

    def describe(self, board: Board) -> str:
        text = _(
            "A redeal gathers the piles in order, from the left and each from its top card, and"
            " deals them again in the same pattern."
        )
        return paragraph([text, redeal_count(self.limit(board))])
