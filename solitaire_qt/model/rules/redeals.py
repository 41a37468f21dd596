"""What happens when the stock is spent."""

from abc import abstractmethod
from typing import TYPE_CHECKING

from solitaire_qt.i18n import N_, _, ngettext
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, face_down, face_up
from solitaire_qt.model.options import value_of
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.settings import Count, Passes, PileNames
from solitaire_qt.model.shuffle import reshuffled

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
        return " ".join([text, _("It is shuffled first.")]) if self.shuffle else text


def redeal_count(passes: int | None) -> str:
    if passes is None:
        return _("You may redeal any number of times.")
    if passes == 1:
        return Reason("no-redeal")
    text = ngettext("There is {count} redeal.", "There are {count} redeals.", passes - 1)
    return text.format(count=passes - 1)


class Gather(Redeal, tag="gather"):
    """The piles are picked up and dealt again, so many to each. The last takes what is over."""

    meaning = N_(
        "The piles are picked up, and dealt again `size` to a pile. An empty stock is the place "
        "to click."
    )

    piles: PileNames
    size: Count
    passes: Passes = None
    shuffle: bool = False

    def limit(self, board: Board) -> int | None:
        return value_of(self.passes, board.options)

    @property
    def shuffles(self) -> bool:
        return self.shuffle

    def _cards(self, board: Board) -> tuple[Card, ...]:
        return tuple(face_up(card) for name in self.piles for card in board.piles[name])

    def obstacle(self, board: Board) -> str | None:
        return None if self._cards(board) else Reason("nothing-to-gather")

    def perform(self, board: Board) -> None:
        cards = self._cards(board)
        if self.shuffle:
            cards = reshuffled(cards, board.seed, board.passes)
        for name in self.piles:
            board.piles[name], cards = cards[: self.size], cards[self.size :]
        board.piles[self.piles[-1]] += cards

    def mistake(self, game: "Game") -> str | None:
        if game.stock in self.piles or any(game.specs[name].present for name in self.piles):
            return _("it cannot deal to the stock, or to piles that come and go")
        return None

    def describe(self, board: Board) -> str:
        if self.shuffle:
            text = _("A redeal shuffles the cards left in play, and deals them {count} to a pile.")
        else:
            text = _("A redeal gathers the piles in order, and deals them again {count} to a pile.")
        return f"{text.format(count=self.size)} {redeal_count(self.limit(board))}"
