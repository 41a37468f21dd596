"""Rules on what may leave a pile. The engine has already seen that the cards lie face up."""

from typing import Annotated, Self

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile, face_up_count, rank
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Gives
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.values import Spelling


class TopCard(Gives, tag="top"):
    meaning = N_("One card.")

    def allows(self, pile: Pile, count: int) -> bool:
        return count == 1

    def refusal(self) -> str:
        return Reason("top-card-only")

    def describe(self, board: Board) -> str:
        return _("Cards are played from the top, one at a time.")


class LastCard(Gives, tag="last_card"):
    meaning = N_("Only its last card. Face-down cards stay so until then.")

    def allows(self, pile: Pile, count: int) -> bool:
        return len(pile) == 1

    def turns_up(self, pile: Pile) -> bool:
        return len(pile) == 1

    def refusal(self) -> str:
        return Reason("last-card-only")

    def describe(self, board: Board) -> str:
        return self.refusal()


_AS_BUILT = Build()


class Runs(Gives, tag="runs"):
    """Unless a definition gives another build, cards move together as the pile builds them."""

    meaning = N_(
        "Cards that follow one another by a build. Without `past_base`, a run ends at a card of "
        "the base rank."
    )

    build: Annotated[Build, Spelling("build")] = _AS_BUILT
    past_base: bool = True

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        builds = [rule for rule in spec.takes if isinstance(rule, Build)]
        if self.build is not _AS_BUILT or not builds:
            return (self,)
        return tuple(
            self.changed(
                build=each.changed(condition=None), condition=self.condition or each.condition
            )
            for each in builds
        )

    def allows(self, pile: Pile, count: int) -> bool:
        return self.build.is_run(pile[-count:])

    def allows_on(self, board: Board, pile: Pile, count: int) -> bool:
        ends = not self.past_base and board.base in map(rank, pile[-count:-1])
        return not ends and self.allows(pile, count)

    def refusal(self) -> str:
        return Reason("not-a-run" if self.past_base else "run-ends-at-base", how=self.build.phrase)

    def describe(self, board: Board) -> str:
        text = _("The top card may be played, and cards that run {how} may move together.")
        ending = [] if self.past_base else [_("A run ends at a card of the base rank.")]
        return paragraph([text.format(how=self.build.phrase), *ending])


class TopOrAllFaceUp(Gives, tag="top_or_all"):
    meaning = N_("One card, or all the face-up ones.")

    def allows(self, pile: Pile, count: int) -> bool:
        return count in (1, face_up_count(pile))

    def refusal(self) -> str:
        return Reason("all-face-up-or-none")

    def describe(self, board: Board) -> str:
        if not any(rule.tag == "whole_runs" for rule in board.game.all_rules()):
            return _("But only the top card may move, or all the face-up ones together.")
        return _("But a run cannot be split, except to play its top card to a foundation.")


class AnyLoad(Gives, tag="any_load"):
    meaning = N_("Any face-up card, with all that lies on it.")

    def allows(self, pile: Pile, count: int) -> bool:
        return True

    def refusal(self) -> str:
        return ""

    def describe(self, board: Board) -> str:
        return _("Any face-up card may move, and carries all the cards on it, in order or not.")


class WholePile(Gives, tag="whole_pile"):
    meaning = N_("Only the whole pile.")

    def allows(self, pile: Pile, count: int) -> bool:
        return count == len(pile)

    def refusal(self) -> str:
        return Reason("never-split")

    def describe(self, board: Board) -> str:
        return _("A pile moves as a whole.")


TOP_CARD = (TopCard(),)
