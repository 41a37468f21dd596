"""Rules on what may arrive on a pile, besides building and foundations' series."""

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import KING, RANK_LABELS, face_up_count, rank
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.base import Arrival, Takes


class Stated(Takes):
    """A rule whose one sentence serves both as its help and as its refusal."""

    sentence = ""
    label = ""

    def refusal(self, arrival: Arrival) -> str:
        return self.sentence

    def describe(self, board: Board) -> str:
        return self.sentence

    def mark(self, board: Board) -> str:
        return self.label


class SpaceRule(Stated):
    """What may fill a space. In a game that refills its spaces, it has a say only afterwards."""

    afterwards = ""

    def describe(self, board: Board) -> str:
        refilled = any(isinstance(step, Refill) for step in board.game.automatic)
        return (refilled and self.afterwards) or self.sentence


class AnyFillsSpace(SpaceRule):
    sentence = _("Anything that can be moved may fill a space.")
    afterwards = _("When no such card is left, anything that can be moved may fill it.")
    label = _("Any")

    def allows(self, arrival: Arrival) -> bool:
        return True


class KingFillsSpace(SpaceRule):
    sentence = _("Only a king may fill a space.")
    label = RANK_LABELS[KING]

    def allows(self, arrival: Arrival) -> bool:
        return bool(arrival.onto) or rank(arrival.cards[0]) == KING


class WasteFillsSpace(SpaceRule):
    sentence = _("Only the top card of the waste may fill a space.")
    afterwards = _("When no such card is left, only the top card of the waste may fill it.")
    label = _("From waste")

    def allows(self, arrival: Arrival) -> bool:
        return bool(arrival.onto) or arrival.source.role is Role.WASTE


class StartedByPair(Stated):
    sentence = _("A foundation is started by a pair, never by one card alone.")

    def allows(self, arrival: Arrival) -> bool:
        return bool(arrival.onto)

    def describe(self, board: Board) -> str:
        return _("Neither may come alone.")


class HoldsOne(Stated):
    sentence = _("A cell holds any one card.")
    label = _("Free")

    def allows(self, arrival: Arrival) -> bool:
        return not arrival.onto and len(arrival.cards) == 1


class FromHand(Stated):
    sentence = _("Only the card in hand may be laid here, whatever lies beneath.")
    label = _("From hand")

    def allows(self, arrival: Arrival) -> bool:
        return arrival.source.role is Role.HAND


class AllFaceUpOfColumn(Stated):
    sentence = _("From another column, all of its face-up cards must come together.")

    def allows(self, arrival: Arrival) -> bool:
        source = arrival.source
        if source.role is not Role.TABLEAU:
            return True
        return len(arrival.cards) == face_up_count(arrival.board.piles[source.name])


class LoneKing(Stated):
    sentence = _("A king is removed alone.")

    def allows(self, arrival: Arrival) -> bool:
        return rank(arrival.cards[0]) == KING

    def refusal(self, arrival: Arrival) -> str:
        return _("Only a king is removed alone; any other card needs a partner.")
