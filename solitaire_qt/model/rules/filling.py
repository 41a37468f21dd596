"""Stocks that are turned to fill the spaces of a layout, or a hand."""

from typing import TYPE_CHECKING

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile, face_down
from solitaire_qt.model.piles import Role
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.automatic import CloseUp
from solitaire_qt.model.rules.base import Arrival, Gives, Takes
from solitaire_qt.model.rules.requirements import (
    cannot_deal_to,
    lacks_tableau,
    lacks_waste,
)
from solitaire_qt.model.rules.stock import ToHand, Turning

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


def _spaces(board: Board) -> tuple[str, ...]:
    return tuple(name for name in board.game.named(Role.TABLEAU) if not board.piles[name])


def _cannot_fill(game: "Game") -> str | None:
    return lacks_tableau(game) or cannot_deal_to(game, game.named(Role.TABLEAU))


class CloseAndFill(Turning, tag="close_and_fill"):
    meaning = N_("The tableau slides together, and each space left at its end gets a card.")

    def targets(self, board: Board) -> tuple[str, ...]:
        names = board.game.named(Role.TABLEAU)
        return names[len(names) - len(_spaces(board)) :]

    def perform(self, board: Board) -> None:
        CloseUp().run(board)
        super().perform(board)

    def goes_on(self, board: Board) -> bool:
        return _spaces(board) != self.targets(board)

    def obstacle(self, board: Board) -> str | None:
        return None if _spaces(board) else Reason("no-space")

    def mistake(self, game: "Game") -> str | None:
        return _cannot_fill(game)

    def describe(self, board: Board) -> str:
        return _(
            "A turn slides the cards left and up over the spaces, keeping their order, and fills"
            " the places left at the end. It still closes the cards up when the stock is empty."
        )


class FillOrGather(Turning, tag="fill_or_gather"):
    meaning = N_(
        "The tableau's spaces are filled from the waste and then the stock. With no space, one card"
        " goes to the waste. If that has one, the tableau goes under the stock and is filled anew."
    )

    def targets(self, board: Board) -> tuple[str, ...]:
        if spaces := _spaces(board):
            return spaces
        return board.game.named(Role.TABLEAU) if board.waste else (board.game.waste,)

    def perform(self, board: Board) -> None:
        game, targets = board.game, self.targets(board)
        for name in reversed(targets):
            cards = board.take(name, len(board.piles[name]))
            board.piles[game.stock] = (*map(face_down, reversed(cards)), *board.stock)
        for name in targets:
            if board.waste or board.stock:
                board.turn_onto(game.waste if board.waste else game.stock, name)

    def goes_on(self, board: Board) -> bool:
        return bool(board.waste)

    def mistake(self, game: "Game") -> str | None:
        return lacks_waste(game) or _cannot_fill(game)

    def describe(self, board: Board) -> str:
        return _(
            "A turn fills every space, from the waste first. With no space, it lays one card on the"
            " waste. If the waste has a card already, all the piles go under the stock, from the"
            " right, and are started anew. There is no limit to that."
        )


class ToHandForSpace(ToHand, tag="to_hand_for_space"):
    meaning = N_("One card goes to the hand, if that is empty and the tableau has a space.")

    def obstacle(self, board: Board) -> str | None:
        return super().obstacle(board) or (None if _spaces(board) else Reason("no-space"))

    def describe(self, board: Board) -> str:
        return _("A turn takes one card into the hand, if there is a space for it.")


class OverWaste(ToHand, tag="over_waste"):
    meaning = N_("One card goes to the hand, whose own card first goes to the waste.")

    def obstacle(self, board: Board) -> str | None:
        return None

    def perform(self, board: Board) -> None:
        (hand,) = self.targets(board)
        board.shift(hand, board.game.waste, len(board.piles[hand]))
        super().perform(board)

    def mistake(self, game: "Game") -> str | None:
        return lacks_waste(game) or super().mistake(game)

    def describe(self, board: Board) -> str:
        turn = _(
            "A turn lays one card over the waste, and the card that lay there joins the waste."
        )
        return paragraph([turn, board.game.redeal.describe(board)])


class TurnsNext(Takes, tag="turns_next"):
    meaning = N_("It refuses nothing. A card laid here turns the stock, if that is allowed.")

    def allows(self, arrival: Arrival) -> bool:
        return True

    def refusal(self, arrival: Arrival) -> str:
        return ""

    def on_arrival(self, board: Board, source: str, target: str, count: int) -> None:
        if (turning := board.game.turning) and board.stock and not turning.obstacle(board):
            turning.perform(board)

    def describe(self, board: Board) -> str:
        return _("Laying a card here turns the next one, as long as there is room for it.")


class WithEmptyHand(Gives, tag="empty_hand"):
    meaning = N_("Nothing while the hand has a card.")

    def allows(self, pile: Pile, count: int) -> bool:
        return True

    def allows_on(self, board: Board, pile: Pile, count: int) -> bool:
        return not board.count(Role.HAND)

    def refusal(self) -> str:
        return Reason("hand-is-full")

    def describe(self, board: Board) -> str:
        return _("Cards are removed only while the hand is empty.")
