"""Which cards are drawn darker. It asks only what the player can see."""

from collections.abc import Iterator
from itertools import dropwhile

from solitaire_qt.model import intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, is_up
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.base import in_force


def shaded_cards(board: Board, *, stuck: bool) -> set[Card]:
    """Those that other piles cover and, with `stuck`, all that cannot be picked up."""
    found: set[Card] = set()
    for spec in board.game.piles:
        if spec.covered_by and board.is_covered(spec):
            found.update(filter(is_up, board.piles[spec.name]))
        elif stuck and not board.free_play:
            found.update(filter(is_up, _stuck(board, spec)))
    return found


def _stuck(board: Board, spec: PileSpec) -> Iterator[Card]:
    """A pile that is only played on, such as a foundation, stays bright: it is there to be read."""
    if spec.role is Role.FOUNDATION or not in_force(spec.gives, board.options):
        return iter(())

    def is_free(place: int) -> bool:
        return isinstance(intents.grab(board, spec, place), intents.Grab)

    cards = board.piles[spec.name]
    return (cards[place] for place in dropwhile(is_free, reversed(range(len(cards)))))
