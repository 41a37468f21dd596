"""What wins a game, and how far along the way a position is."""

from abc import abstractmethod
from itertools import pairwise

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, HEARTS, KING, QUEEN, card_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.building import Build, Suits


class Goal(Rule):
    measure = ""  # what `progress` counts, for the help and the status bar

    @abstractmethod
    def reached(self, board: Board) -> bool: ...

    @abstractmethod
    def progress(self, board: Board) -> int:
        """The game's natural score. More is always better."""


class CompleteFoundations(Goal):
    measure = _("cards on the foundations")

    def reached(self, board: Board) -> bool:
        return all(
            spec.series.is_complete(board.base, board.piles[spec.name])
            for spec in board.game.piles
            if spec.series
        )

    def progress(self, board: Board) -> int:
        return sum(
            spec.series.sound_length(board.base, board.piles[spec.name])
            for spec in board.game.piles
            if spec.series
        )

    def describe(self, board: Board) -> str:
        homes = [spec for spec in board.game.piles if spec.series]
        if any(spec.takes for spec in homes):
            text = _("Build all {count} foundations to their ends, {cards} cards in all.")
        else:
            text = _("Put together {count} runs from king to ace, each in one suit.")
        cards = sum(len(spec.series.ranks) for spec in homes if spec.series)
        return text.format(count=len(homes), cards=cards)


class ClearTableau(Goal):
    measure = _("cards cleared from the layout")

    def __init__(self, cards: int) -> None:
        self.cards = cards

    def reached(self, board: Board) -> bool:
        return not board.count(Role.TABLEAU) and not board.spots

    def progress(self, board: Board) -> int:
        loose = sum(len(board.piles[name]) for name in board.spots)
        return max(0, self.cards - board.count(Role.TABLEAU) - loose)

    def describe(self, board: Board) -> str:
        return _("Clear all {count} cards of the layout, whatever is left in the stock.").format(
            count=self.cards
        )


class OnePile(Goal):
    measure = _("piles joined")

    def reached(self, board: Board) -> bool:
        return self.progress(board) == 51

    def progress(self, board: Board) -> int:
        return sum(len(board.piles[name][1:]) for name in board.game.named(Role.TABLEAU))

    def describe(self, board: Board) -> str:
        return _("Gather the whole pack into one pile.")


class Wedding(Goal):
    measure = _("cards discarded")

    def reached(self, board: Board) -> bool:
        row = [card & FACE for name in board.game.named(Role.TABLEAU) for card in board.piles[name]]
        return self.progress(board) == 50 and row == [card_of(QUEEN, HEARTS), card_of(KING, HEARTS)]

    def progress(self, board: Board) -> int:
        return board.count(Role.DISCARD)

    def describe(self, board: Board) -> str:
        return _("Discard all the other cards, so that the queen and the king of hearts meet.")


class FourSuitColumns(Goal):
    measure = _("cards lying on the next of their suit")
    build = Build(Suits.SAME)

    def reached(self, board: Board) -> bool:
        columns = (board.piles[name] for name in board.game.named(Role.TABLEAU))
        return sum(len(pile) == 13 and self.build.is_run(pile) for pile in columns) == 4

    def progress(self, board: Board) -> int:
        return sum(
            self.build.is_run(two)
            for name in board.game.named(Role.TABLEAU)
            for two in pairwise(board.piles[name])
        )

    def describe(self, board: Board) -> str:
        return _("Make four columns that each run from king to ace in one suit.")
