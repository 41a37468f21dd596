"""A stock whose card must sometimes be played before the next one is turned."""

from typing import TYPE_CHECKING

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.options import Options, value_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.requirements import (
    lacks_waste,
)
from solitaire_qt.model.rules.settings import Passes
from solitaire_qt.model.rules.stock import ToHand

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class ToWasteOrHand(ToHand, tag="to_waste_or_hand"):
    meaning = N_(
        "One card goes to the waste. While the tableau has a space, and after a redeal, it goes to"
        " the hand, which must be empty."
    )

    passes: Passes = 1

    def pass_limit(self, options: Options) -> int | None:
        return value_of(self.passes, options)

    def targets(self, board: Board) -> tuple[str, ...]:
        game = board.game
        has_space = not all(board.piles[name] for name in game.named(Role.TABLEAU))
        if (has_space or board.passes > 1) and not board.free_play:
            return super().targets(board)
        return (game.waste,)

    def obstacle(self, board: Board) -> str | None:
        return Reason("hand-is-full") if board.piles[super().targets(board)[0]] else None

    def mistake(self, game: "Game") -> str | None:
        return lacks_waste(game) or super().mistake(game)

    def describe(self, board: Board) -> str:
        sentences = [
            _(
                "A turn lays one card on the waste. While there is a space, the card goes to the"
                " hand instead, and must be played before you turn another."
            ),
            board.game.redeal.describe(board),
        ]
        if self.pass_limit(board.options) != 1:
            sentences.append(_("After that, every card goes to the hand."))
        return paragraph(sentences)
