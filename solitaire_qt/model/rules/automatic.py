"""Steps that the rules take by themselves, as part of the move that causes them."""

from abc import abstractmethod

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import face_up, is_up
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.base import Rule


class Automatic(Rule):
    @abstractmethod
    def run(self, board: Board) -> bool:
        """Take the step if it is due, and say whether it was."""


def awaits_flip(board: Board, spec: PileSpec) -> bool:
    """Whether the pile's top card lies face down, though the rules would have it played."""
    pile = board.piles[spec.name]
    if not pile or is_up(pile[-1]) or board.is_covered(spec):
        return False
    return spec.role is not Role.STOCK or bool(spec.gives)


class TurnUp(Automatic):
    """Every game has this step, since Free Play can leave any card face down."""

    def run(self, board: Board) -> bool:
        if board.options.get("flip") == "manual":
            return False
        due = [spec.name for spec in board.game.piles if awaits_flip(board, spec)]
        for name in due:
            pile = board.piles[name]
            board.piles[name] = (*pile[:-1], face_up(pile[-1]))
        return bool(due)

    def describe(self, board: Board) -> str:
        if board.options.get("flip") == "manual":
            return _("You turn an uncovered card up yourself; until then its pile takes nothing.")
        return _("A face-down card turns up by itself once it is uncovered.")


class Refill(Automatic):
    """Each space among the piles of a role takes a card from the first source that has one."""

    def __init__(self, role: Role, sources: tuple[str, ...] = ("waste", "stock")) -> None:
        self.role = role
        self.sources = sources

    def run(self, board: Board) -> bool:
        for name in board.game.named(self.role):
            if not board.piles[name] and board.spec(name):
                for source in self.sources:
                    if board.piles[source]:
                        board.turn_onto(source, name)
                        return True
        return False

    def describe(self, board: Board) -> str:
        if self.sources == ("reserve",):
            return _("While the reserve lasts, its top card fills a space at once.")
        return _("A space is filled at once from the waste or, if that is empty, from the stock.")


class CloseUp(Automatic):
    def run(self, board: Board) -> bool:
        row = board.game.named(Role.TABLEAU)
        before = [board.piles[name] for name in row]
        after = sorted(before, key=lambda pile: not pile)
        board.piles.update(zip(row, after, strict=True))
        return after != before

    def describe(self, board: Board) -> str:
        return _("The row closes up over any gap. It is one row, read like text, line after line.")


class RemoveSuits(Automatic):
    """A foundation's whole series, lying on top of a column, goes there in one piece."""

    def run(self, board: Board) -> bool:
        game = board.game
        home = next((name for name in game.named(Role.FOUNDATION) if not board.piles[name]), None)
        series = game.specs[home].series if home else None
        if home and series:
            size = len(series.ranks)
            for name in game.named(Role.TABLEAU):
                if series.is_complete(board.base, board.piles[name][-size:]):
                    board.shift(name, home, size)
                    return True
        return False

    def describe(self, board: Board) -> str:
        return _("A run of one suit from king to ace leaves the table by itself.")
