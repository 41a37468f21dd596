"""The first release's special cases, each now a general rule with fixed settings."""

from abc import ABCMeta
from collections.abc import Sequence
from typing import Any, ClassVar

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import KING, RANK_LABELS, Card
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.arriving import Holds, Only, Space, Stated
from solitaire_qt.model.rules.automatic import Refill


def one_pack(options: Options) -> Sequence[Card]:
    return range(52)


def two_packs(options: Options) -> Sequence[Card]:
    return [*range(52), *range(52)]


class SpaceRule(Stated, Space):
    afterwards: ClassVar[str] = ""

    @property
    def takes_anything(self) -> bool:
        return False

    def describe(self, board: Board) -> str:
        refilled = any(isinstance(step, Refill) for step in board.game.automatic)
        return (refilled and self.afterwards) or self.sentence


class _SpecialCase(ABCMeta):
    """Calling such a class gives its general rule, which then passes for an instance of it.

    A subclass of it is left alone.
    """

    def __call__(cls, *args: Any, **named: Any) -> Any:
        general = vars(cls).get("general")
        return general.changed() if general else super().__call__(*args, **named)

    def __instancecheck__(cls, instance: Any) -> bool:
        general = vars(cls).get("general")
        alike = general and type(instance) is type(general)
        return bool(alike and instance.changed(condition=None) == general) or (
            super().__instancecheck__(instance)
        )


class AnyFillsSpace(SpaceRule, metaclass=_SpecialCase):
    general = Space()
    sentence = _("Anything that can be moved may fill a space.")
    afterwards = _("When no such card is left, anything that can be moved may fill it.")
    label = _("Any")

    @property
    def takes_anything(self) -> bool:
        return True


class KingFillsSpace(SpaceRule, metaclass=_SpecialCase):
    ranks = (KING,)
    general = Space(ranks)
    sentence = _("Only a king may fill a space.")
    label = RANK_LABELS[KING]


class WasteFillsSpace(SpaceRule, metaclass=_SpecialCase):
    sources = (Role.WASTE,)
    general = Space(sources=sources)
    sentence = _("Only the top card of the waste may fill a space.")
    afterwards = _("When no such card is left, only the top card of the waste may fill it.")
    label = _("From waste")


class StartedByPair(Stated, Space, metaclass=_SpecialCase):
    ranks = ()
    general = Space(ranks, beside_pairs=True)
    sentence = _("A foundation is started by a pair, never by one card alone.")


class HoldsOne(Stated, Holds, metaclass=_SpecialCase):
    general = Holds()
    sentence = _("A cell holds any one card.")
    label = _("Free")


class FromHand(Stated, Only, metaclass=_SpecialCase):
    sources = (Role.HAND,)
    general = Only(sources=sources)
    sentence = _("Only the card in hand may be laid here, whatever lies beneath.")
    label = _("From hand")


class LoneKing(Stated, Only, metaclass=_SpecialCase):
    ranks = (KING,)
    general = Only(ranks, beside_pairs=True)
    sentence = _("A king is removed alone.")
