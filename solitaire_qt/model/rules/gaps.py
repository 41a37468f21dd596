"""Rules for games in which rows of single cards are sorted through their gaps."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated, Self

from solitaire_qt.i18n import N_, _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import (
    FACE,
    KING,
    SUIT_SIGNS,
    Card,
    card_of,
    is_up,
    rank,
    rank_label,
    suit,
)
from solitaire_qt.model.nouns import a_rank, bare_rank, the_card
from solitaire_qt.model.options import value_of
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.base import Arrival, Takes
from solitaire_qt.model.rules.goals import Goal
from solitaire_qt.model.rules.redeals import Redeal, redeal_count
from solitaire_qt.model.rules.settings import Passes, Rank
from solitaire_qt.model.shuffle import reshuffled
from solitaire_qt.model.values import DERIVED

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class Gap(Takes, tag="gap"):
    """An empty place takes the card that follows, in suit, the one on its left."""

    meaning = N_(
        "An empty place takes the next card, in suit, after the one on its left. With `fixed`, a "
        "sorted card stays."
    )

    first: Rank = 2
    fixed: bool = True  # a card that is in its place stays there
    row: Annotated[tuple[str, ...], DERIVED] = ()
    place: Annotated[int, DERIVED] = 0

    def on_pile(self, spec: PileSpec, row: tuple[str, ...]) -> tuple[Self, ...]:
        return (self.changed(row=row, place=row.index(spec.name)),)

    def wanted(self, board: Board) -> list[Card]:
        """The faces that the place takes while it is empty."""
        if not self.place:
            return [card_of(self.first, each) for each in range(4)]
        left = board.top(self.row[self.place - 1])
        if left is None or not is_up(left) or rank(left) >= KING:
            return []
        return [card_of(rank(left) + 1, suit(left))]

    def sorted_length(self, board: Board) -> int:
        """How many cards of this row, from the left, are in their places."""
        first = board.top(self.row[0])
        for place, name in enumerate(self.row):
            pile = board.piles[name]
            if first is None or len(pile) != 1 or not is_up(pile[0]):
                return place
            if (rank(pile[0]), suit(pile[0])) != (self.first + place, suit(first)):
                return place
        return len(self.row)

    def _is_fixed(self, arrival: Arrival) -> bool:
        gap = _gap_of(arrival.source)
        return bool(self.fixed and gap and gap.place < gap.sorted_length(arrival.board))

    def allows(self, arrival: Arrival) -> bool:
        return (
            not arrival.onto
            and len(arrival.cards) == 1
            and arrival.cards[0] & FACE in self.wanted(arrival.board)
            and not self._is_fixed(arrival)
        )

    def refusal(self, arrival: Arrival) -> str:
        wanted = self.wanted(arrival.board)
        if arrival.onto:
            return Reason("not-a-gap")
        if len(arrival.cards) > 1:
            return Reason("one-card-only")
        if self._is_fixed(arrival):
            return Reason("in-its-place", card=the_card(arrival.cards[0]))
        if not self.place:
            return Reason("row-starts-with", wanted=a_rank(self.first))
        if wanted:
            return Reason("gap-needs", wanted=the_card(wanted[0]))
        left = arrival.board.piles[self.row[self.place - 1]]
        return Reason("gap-after-king") if left else Reason("gap-after-gap")

    def describe(self, board: Board) -> str:
        text = _(
            "A gap takes the card that follows, in suit, the one on its left; nothing follows a"
            " king. A gap at the start of a row takes {first}."
        ).format(first=a_rank(self.first))
        return (
            paragraph([text, _("A card that is in its place stays there.")]) if self.fixed else text
        )

    def mark(self, board: Board) -> str:
        wanted = self.wanted(board)
        if not wanted:
            return ""
        return rank_label(rank(wanted[0])) + (SUIT_SIGNS[suit(wanted[0])] if self.place else "")


def _gap_of(spec: PileSpec) -> Gap | None:
    return next((rule for rule in spec.takes if isinstance(rule, Gap)), None)


def gaps_of(game: "Game") -> Iterator[tuple[str, Gap]]:
    """Each place of the rows, with its rule."""
    return ((spec.name, gap) for spec in game.piles if (gap := _gap_of(spec)))


def _rows(game: "Game") -> list[Gap]:
    return [gap for _name, gap in gaps_of(game) if not gap.place]


def _lacks_gaps(game: "Game") -> str | None:
    return None if _rows(game) else _("it needs piles with the rule takes.gap")


class SortRows(Goal, tag="sort_rows"):
    meaning = N_("Each row of `gap` places runs in suit to the king.")
    measure = _("cards in their places")

    def reached(self, board: Board) -> bool:
        return all(gap.sorted_length(board) > KING - gap.first for gap in _rows(board.game))

    def progress(self, board: Board) -> int:
        return sum(gap.sorted_length(board) for gap in _rows(board.game))

    def mistake(self, game: "Game") -> str | None:
        return _lacks_gaps(game)

    def describe(self, board: Board) -> str:
        text = _("Sort each row into one suit, from {first} on the left to king on the right.")
        return text.format(first=bare_rank(_rows(board.game)[0].first))


class ShuffleUnsorted(Redeal, tag="shuffle_unsorted"):
    """Once no gap takes a card, the cards that are out of place are shuffled and dealt again."""

    meaning = N_("When no gap takes a card, those out of place are shuffled and dealt again.")

    passes: Passes = 3

    def limit(self, board: Board) -> int | None:
        return value_of(self.passes, board.options)

    @property
    def shuffles(self) -> bool:
        return True

    def _unsorted(self, board: Board) -> list[tuple[str, ...]]:
        return [gap.row[gap.sorted_length(board) :] for gap in _rows(board.game)]

    def obstacle(self, board: Board) -> str | None:
        if not any(board.piles[name] for row in self._unsorted(board) for name in row):
            return Reason("nothing-to-gather")
        gaps = (gap for name, gap in gaps_of(board.game) if not board.piles[name])
        if not board.free_play and any(gap.wanted(board) for gap in gaps):
            return Reason("gaps-still-open")
        return None

    def perform(self, board: Board) -> None:
        rows = self._unsorted(board)
        everywhere = [name for row in rows for name in row]
        cards = [card for name in everywhere for card in board.take(name, len(board.piles[name]))]
        places = [name for row in rows for name in row[1:]] or everywhere
        # Free Play can leave more cards than places.
        for turn, card in enumerate(reshuffled(cards, board.seed, board.passes)):
            board.piles[places[turn % len(places)]] += (card,)

    def mistake(self, game: "Game") -> str | None:
        return _lacks_gaps(game)

    def describe(self, board: Board) -> str:
        text = _(
            "When no gap can be filled, a redeal shuffles the cards that are out of place, and"
            " deals them again with a gap after each row's sorted cards."
        )
        return paragraph([text, redeal_count(self.limit(board))])
