"""Laying out a shuffled pack."""

from collections.abc import Callable, Iterable, Sequence

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, Pile, face_down, rank


class Dealer:
    """Deals in pack order. What a game's deal leaves over becomes the stock."""

    def __init__(self, board: Board, pack: Pile) -> None:
        self.board = board
        self.pack = list(pack)

    def lift(self, wanted: Callable[[Card], bool]) -> Card:
        """Take the first such card out of the pack."""
        card = next(filter(wanted, self.pack))
        self.pack.remove(card)
        return card

    def next_but(self, ranks: Sequence[int]) -> Card:
        """Take the next card. Those of these ranks go under the pack, if it has any other."""
        if passed := next((n for n, card in enumerate(self.pack) if rank(card) not in ranks), 0):
            self.pack[:] = self.pack[passed:] + self.pack[:passed]
        return self.pack.pop(0)

    def lay(self, pile: str, card: Card) -> None:
        self.board.piles[pile] += (card,)

    def set_out(self, wanted: int, piles: Iterable[str]) -> None:
        """Lift cards of one rank, one for each pile."""
        for pile in piles:
            self.lay(pile, self.lift(lambda card: rank(card) == wanted))

    def rows(
        self, piles: Sequence[str], size: int | Sequence[int] = 1, down: int | Sequence[int] = 0
    ) -> None:
        """Deal row by row until each pile has `size` more cards, the first `down` face down."""
        sizes = [size] * len(piles) if isinstance(size, int) else size
        downs = [down] * len(piles) if isinstance(down, int) else down
        for row in range(max(sizes)):
            for pile, wanted, hidden in zip(piles, sizes, downs, strict=True):
                if row < wanted:
                    card = self.pack.pop(0)
                    self.lay(pile, face_down(card) if row < hidden else card)

    def base(self, foundation: str) -> None:
        """Deal one card to a foundation, and make its rank the base rank."""
        self.board.base = rank(self.pack[0])
        self.rows([foundation])

    def finish(self) -> None:
        for card in reversed(self.pack):
            self.lay(self.board.game.stock, face_down(card))
        self.pack.clear()
