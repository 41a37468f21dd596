"""A deal that can always be taken apart again in pairs."""

from typing import Annotated

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.rules.base import Pair
from solitaire_qt.model.rules.dealing import DealStep, PerPile, Rows, Wanted
from solitaire_qt.model.rules.settings import PileNames
from solitaire_qt.model.shuffle import reshuffled, seed_of
from solitaire_qt.model.values import Spelling


class InPairs(DealStep, tag="in_pairs"):
    """Taking the pairs off in the opposite order wins."""

    meaning = N_(
        "So many cards to each pile, face up. Each card is dealt with the next one that pairs with"
        " it, to two piles chosen at random."
    )

    size: Annotated[PerPile, Spelling("sizes", key="in_pairs")]
    to: PileNames

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return Rows(self.size, self.to).needs(board, left)

    def run(self, dealer: Dealer) -> None:
        board, pack = dealer.board, dealer.pack
        slots = [slot.pile for slot in Rows(self.size, self.to).slots(board, len(pack))]
        seed = seed_of(tuple(pack))
        while slots:
            names = list(dict.fromkeys(slots))
            # The piles' numbers are shuffled as if they were cards, so only 52 take part.
            chosen = [names[n] for n in reshuffled(range(len(names))[:52], seed, len(slots))]
            # The longest must never be left to take both cards of a pair.
            chosen.sort(key=lambda name: 2 * slots.count(name) < len(slots))
            card = pack[0]
            partners = [other for other in pack[1:] if _pair(board, card, other)] or pack[1:]
            for name, each in zip(chosen, [card, *partners[:1]], strict=False):
                pack.remove(each)
                slots.remove(name)
                dealer.lay(name, each)

    def account(self, board: Board, left: int) -> str:
        order = _("The cards are dealt in pairs, so that there is always a way to win.")
        return paragraph([Rows(self.size, self.to).account(board, left), order])


def _pair(board: Board, one: Card, other: Card) -> bool:
    return any(
        spec.pairs.allows(Pair(board, first, second, (spec, spec), ()))
        for spec in board.game.piles
        if spec.pairs
        for first, second in ((one, other), (other, one))
    )
