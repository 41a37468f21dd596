"""Rules on what may leave a pile. The engine has already seen that the cards lie face up."""

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile, face_up_count
from solitaire_qt.model.rules.base import Gives
from solitaire_qt.model.rules.building import Build


class TopCard(Gives):
    def allows(self, pile: Pile, count: int) -> bool:
        return count == 1

    def refusal(self) -> str:
        return _("Only the top card of this pile may move.")

    def describe(self, board: Board) -> str:
        return _("Cards are played from the top, one at a time.")


class Runs(Gives):
    def __init__(self, build: Build) -> None:
        self.build = build

    def allows(self, pile: Pile, count: int) -> bool:
        return self.build.is_run(pile[-count:])

    def refusal(self) -> str:
        return _("Cards move together only if they run {how}.").format(how=self.build.phrase)

    def describe(self, board: Board) -> str:
        text = _("The top card may be played, and cards that run {how} may move together.")
        return text.format(how=self.build.phrase)


class TopOrAllFaceUp(Gives):
    def allows(self, pile: Pile, count: int) -> bool:
        return count in (1, face_up_count(pile))

    def refusal(self) -> str:
        return _("Move all of the face-up cards, or none.")

    def describe(self, board: Board) -> str:
        return _("But a run cannot be split, except to play its top card to a foundation.")


class AnyLoad(Gives):
    def allows(self, pile: Pile, count: int) -> bool:
        return True

    def refusal(self) -> str:
        return ""

    def describe(self, board: Board) -> str:
        return _("Any face-up card may move, and carries all the cards on it, in order or not.")


class WholePile(Gives):
    def allows(self, pile: Pile, count: int) -> bool:
        return count == len(pile)

    def refusal(self) -> str:
        return _("A pile is never split.")

    def describe(self, board: Board) -> str:
        return _("A pile moves as a whole.")


TOP_CARD = (TopCard(),)
