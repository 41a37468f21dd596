"""How a stock is turned and redealt."""

from abc import abstractmethod
from collections.abc import Callable

from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model.board import Board
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.base import Rule
from solitaire_qt.model.rules.rows import row_length


class Turning(Rule):
    @abstractmethod
    def targets(self, board: Board) -> tuple[str, ...]:
        """Where the next turn lays its cards, one after another."""

    def obstacle(self, board: Board) -> str | None:
        """Why a stock that has cards may not be turned now."""
        return None

    def draw(self, options: Options) -> int:
        """How many cards a turn lays on the waste."""
        return 1

    def pass_limit(self, options: Options) -> int | None:
        """How often the player may go through the stock; None is without limit."""
        return 1


class ToWaste(Turning):
    """Each figure is fixed, or a function of the options."""

    def __init__(
        self,
        draw: int | Callable[[Options], int] = 1,
        passes: int | Callable[[Options], int | None] | None = 1,
    ) -> None:
        self._draw = draw
        self._passes = passes

    def draw(self, options: Options) -> int:
        return self._draw(options) if callable(self._draw) else self._draw

    def pass_limit(self, options: Options) -> int | None:
        return self._passes(options) if callable(self._passes) else self._passes

    def targets(self, board: Board) -> tuple[str, ...]:
        return ("waste",) * self.draw(board.options)

    def describe(self, board: Board) -> str:
        draw, passes = self.draw(board.options), self.pass_limit(board.options)
        turn = ngettext(
            "A turn lays {count} card on the waste.",
            "A turn lays {count} cards on the waste.",
            draw,
        ).format(count=draw)
        if passes is None:
            redeals = _("The waste may be redealt any number of times.")
        elif passes == 1:
            redeals = _("There is no redeal.")
        elif passes == 2:
            redeals = _("The waste may be redealt once.")
        else:
            redeals = ngettext(
                "The waste may be redealt {count} time.",
                "The waste may be redealt {count} times.",
                passes - 1,
            ).format(count=passes - 1)
        return f"{turn} {redeals}"


class ToHand(Turning):
    def targets(self, board: Board) -> tuple[str, ...]:
        return ("hand",)

    def obstacle(self, board: Board) -> str | None:
        return _("Play the card in hand first.") if board.piles["hand"] else None

    def describe(self, board: Board) -> str:
        return _("A turn takes one card into the hand, if that is empty. There is no redeal.")


class ToPiles(Turning):
    def __init__(self, piles: tuple[str, ...], *, no_spaces: bool = False) -> None:
        self.piles = piles
        self.no_spaces = no_spaces

    def targets(self, board: Board) -> tuple[str, ...]:
        return self.piles

    def obstacle(self, board: Board) -> str | None:
        if self.no_spaces and not all(board.piles[name] for name in self.piles):
            return _("Fill every space before dealing.")
        return None

    def describe(self, board: Board) -> str:
        first, last = (board.game.specs[self.piles[end]].title for end in (0, -1))
        if self.no_spaces:
            text = _("A turn deals one card each to {first} through {last}; none may be empty.")
        else:
            text = _("A turn deals one card each to {first} through {last}.")
        return text.format(first=first, last=last)


class ToRowEnd(Turning):
    def targets(self, board: Board) -> tuple[str, ...]:
        row = board.game.named(Role.TABLEAU)
        # Only Free Play can fill the last place early, and then there is a gap to use.
        gaps = tuple(name for name in row if not board.piles[name])
        return (row[row_length(board) :] or gaps)[:1]

    def describe(self, board: Board) -> str:
        return _("A turn adds one card to the end of the row, at any time. There is no redeal.")
