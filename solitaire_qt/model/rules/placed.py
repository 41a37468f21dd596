"""What rules share that look at the piles around their own."""

from typing import TYPE_CHECKING, Annotated, Self

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, is_up
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.rules.base import Takes
from solitaire_qt.model.values import DERIVED

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


def shown_top(board: Board, name: str) -> Card | None:
    """The pile's top card, if it has one that lies face up."""
    top = board.top(name)
    return top if top is not None and is_up(top) else None


class TakesHere(Takes, tag="takes_here"):
    """A rule that needs to know which pile it stands on."""

    pile: Annotated[str, DERIVED] = ""

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        return (self.changed(pile=spec.name),)

    def kin(self, game: "Game") -> tuple[str, ...]:
        """The piles of its role, itself included."""
        return game.named(game.specs[self.pile].role)

    def earlier(self, game: "Game") -> tuple[str, ...]:
        kin = self.kin(game)
        return kin[: kin.index(self.pile)]
