"""Steps of a deal in which a card's rank decides where it lies."""

from typing import Annotated

from solitaire_qt.i18n import N_, _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, face_up, rank
from solitaire_qt.model.dealer import Dealer
from solitaire_qt.model.nouns import a_rank, bare_rank
from solitaire_qt.model.rules.dealing import DealStep, Wanted, deal_entry, dealt_specs
from solitaire_qt.model.rules.settings import PileNames
from solitaire_qt.model.values import Spelling


class Sink(DealStep, tag="sink"):
    """The places keep their sides, so a card that sinks among face-down ones is hidden too."""

    meaning = N_("In each pile, every card of this rank changes places with the lowest other card.")

    sinking: Annotated[int, Spelling("rank", key="sink")]
    piles: PileNames

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return []

    def run(self, dealer: Dealer) -> None:
        for spec in dealt_specs(dealer.board, self.piles):
            pile = dealer.board.piles[spec.name]
            cards = list(map(face_up, pile))
            places = [place for place, card in enumerate(pile) if rank(card) == self.sinking]
            for low, high in enumerate(places):
                cards[low], cards[high] = cards[high], cards[low]
            dealer.board.piles[spec.name] = tuple(
                card | before & DOWN for card, before in zip(cards, pile, strict=True)
            )

    def account(self, board: Board, left: int) -> str:
        text = _("Then every {rank} is moved beneath the other cards of its pile.")
        return text.format(rank=bare_rank(self.sinking))


class StartOn(DealStep, tag="start_on"):
    """The last such card is dealt first, so that the first pile starts on one too."""

    meaning = N_(
        "The rest of the pack, face up, to one pile after another. Each card of this rank starts"
        " the next pile."
    )

    starter: Annotated[int, Spelling("rank", key="start_on")]
    to: PileNames

    def needs(self, board: Board, left: int) -> list[Wanted]:
        return [Wanted()] * left if dealt_specs(board, self.to) else []

    def run(self, dealer: Dealer) -> None:
        names, pack = [spec.name for spec in dealt_specs(dealer.board, self.to)], dealer.pack
        if starters := [place for place, card in enumerate(pack) if rank(card) == self.starter]:
            pack.insert(0, pack.pop(starters[-1]))
        while names and pack:
            dealer.lay(names[0], pack.pop(0))
            if pack and rank(pack[0]) == self.starter:
                names = names[1:] or names

    def account(self, board: Board, left: int) -> str:
        if not (specs := dealt_specs(board, self.to)):
            return ""
        text = _("{card} each, and on it, face up, all the cards that come before the next {rank}")
        return deal_entry(
            specs, text.format(card=a_rank(self.starter), rank=bare_rank(self.starter))
        )
