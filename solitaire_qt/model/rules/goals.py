"""What wins a game, and how far along the way a position is."""

from abc import abstractmethod
from itertools import pairwise
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from solitaire_qt.i18n import N_, _, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, HEARTS, KING, QUEEN, Pile, card_of, is_up, rank
from solitaire_qt.model.nouns import all_of, bare_rank, the_card
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.arriving import Only
from solitaire_qt.model.rules.base import Rule, in_force
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.model.rules.requirements import (
    lacks_series,
)
from solitaire_qt.model.rules.settings import Count, PileNames, Ranks
from solitaire_qt.model.values import DERIVED, Spelling

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


class Goal(Rule):
    measure: ClassVar[str] = ""  # what `progress` counts, for the help and the status bar

    @abstractmethod
    def reached(self, board: Board) -> bool: ...

    @abstractmethod
    def progress(self, board: Board) -> int:
        """The game's natural score. More is always better."""

    def for_deal(self, game: "Game") -> Self:
        """This goal, with what it needs to know of the game's deal."""
        return self

    def parts(self, options: Options) -> "list[Goal]":
        """The simple goals that must all be reached under these options."""
        return [self]


class CompleteFoundations(Goal, tag="foundations"):
    meaning = N_("Every series is complete.")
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

    def mistake(self, game: "Game") -> str | None:
        wanted = sum(len(spec.series.ranks) for spec in game.piles if spec.series)
        if wanted > (held := len(game.cards(game.full_options()))):
            text = _("the foundations need {wanted} cards, and the pack has {held}")
            return text.format(wanted=wanted, held=held)
        return lacks_series(game)

    def describe(self, board: Board) -> str:
        homes = [spec for spec in board.game.piles if spec.series]
        if any(spec.takes for spec in homes):
            text = ngettext(
                "Build the foundation to its end, {cards} cards in all.",
                "Build all {count} foundations to their ends, {cards} cards in all.",
                len(homes),
            )
        elif any(spec.series and spec.series.starts_anywhere(board.base) for spec in homes):
            text = _("Put together {count} runs of thirteen, each in one suit and from any rank.")
        else:
            text = _("Put together {count} runs from king to ace, each in one suit.")
        cards = sum(len(spec.series.ranks) for spec in homes if spec.series)
        return text.format(count=len(homes), cards=cards)


class Clear(Goal, tag="clear"):
    """No card is left on the piles, which are the tableau unless others are named."""

    meaning = N_("These piles, by default the tableau, hold nothing but the ranks to `keep`.")

    cards: Annotated[int, DERIVED] = 0  # how many must go
    piles: PileNames = ()
    keep: Ranks = ()  # ranks that may stay

    measure = _("cards cleared from the layout")

    def _left(self, board: Board) -> int:
        piles = (*(self.piles or board.game.named(Role.TABLEAU)), *board.spots)
        if not self.keep:
            return sum(len(board.piles[name]) for name in piles)
        return sum(rank(card) not in self.keep for name in piles for card in board.piles[name])

    def for_deal(self, game: "Game") -> Self:
        return self.changed(cards=self._left(Board(game, game.start(1))))

    def reached(self, board: Board) -> bool:
        return not self._left(board)

    def progress(self, board: Board) -> int:
        return max(0, self.cards - self._left(board))

    def describe(self, board: Board) -> str:
        game = board.game
        if self.keep:
            ranks = all_of(map(bare_rank, self.keep))
            text = _("Clear away {count} cards, until none is left but these ranks: {ranks}.")
            if len(self.keep) == 1:
                text = _("Clear away {count} cards, until only the {ranks} of each suit is left.")
            return text.format(count=self.cards, ranks=ranks)
        everywhere = {game.stock, *game.named(Role.TABLEAU)} <= {*self.piles}
        if self.cards == board.pack_size and everywhere:
            return _("Remove all {count} cards.").format(count=self.cards)
        if self.piles and self.piles != game.named(Role.TABLEAU):
            piles = game.title_of(self.piles)
            return _("Empty these piles: {piles}.").format(piles=piles)
        if game.turning and game.goal.parts(board.options) == [self]:
            text = _("Clear all {count} cards of the layout, whatever is left in the stock.")
            return text.format(count=self.cards)
        return _("Clear all {count} cards of the layout.").format(count=self.cards)


class OnePile(Goal, tag="one_pile"):
    meaning = N_("The whole pack, but for any ornament, is one pile.")
    measure = _("piles joined")

    def reached(self, board: Board) -> bool:
        return self.progress(board) == board.pack_size - board.count(Role.ORNAMENT) - 1

    def progress(self, board: Board) -> int:
        return sum(len(board.piles[name][1:]) for name in board.game.named(Role.TABLEAU))

    def describe(self, board: Board) -> str:
        if board.game.named(Role.ORNAMENT):
            return _("Gather the row into one pile.")
        return _("Gather the whole pack into one pile.")


class LeaveOnly(Goal, tag="leave_only"):
    """Just these cards lie on the tableau, in this order, and the others are discarded."""

    meaning = N_("Just these cards are on the tableau, and the others discarded.")

    cards: Annotated[Pile, Spelling("cards")] = (card_of(QUEEN, HEARTS), card_of(KING, HEARTS))

    measure = _("cards discarded")

    def reached(self, board: Board) -> bool:
        left = (board.piles[name] for name in board.game.named(Role.TABLEAU))
        row = tuple(card & FACE for pile in left for card in pile)
        return row == self.cards and self.progress(board) == board.pack_size - len(row)

    def progress(self, board: Board) -> int:
        return board.count(Role.DISCARD)

    def describe(self, board: Board) -> str:
        cards = all_of(map(the_card, self.cards))
        return _("Discard all the other cards, so that only these are left: {cards}.").format(
            cards=cards
        )


class SuitColumns(Goal, tag="suit_columns"):
    meaning = N_("So many columns run from king to ace in suit.")
    count: Count = 4

    measure = _("cards lying on the next of their suit")
    build: ClassVar[Build] = Build(Suits.SAME)

    def reached(self, board: Board) -> bool:
        columns = (board.piles[name] for name in board.game.named(Role.TABLEAU))
        return sum(len(pile) == 13 and self.build.is_run(pile) for pile in columns) == self.count

    def progress(self, board: Board) -> int:
        return sum(
            self.build.is_run(two)
            for name in board.game.named(Role.TABLEAU)
            for two in pairwise(board.piles[name])
        )

    def describe(self, board: Board) -> str:
        return ngettext(
            "Make {count} column that runs from king to ace in one suit.",
            "Make {count} columns that each run from king to ace in one suit.",
            self.count,
        ).format(count=self.count)


class SortByRank(Goal, tag="sort_by_rank"):
    """Every card lies face up on a pile that takes only its rank."""

    meaning = N_("Every card lies face up on a pile that takes `only` its rank.")

    measure = _("cards on their own piles")

    def reached(self, board: Board) -> bool:
        return self.progress(board) == board.pack_size

    def progress(self, board: Board) -> int:
        return sum(
            is_up(card) and rule.takes_rank(card)
            for name, rule in self._piles(board.game).items()
            for card in board.piles[name]
        )

    def _piles(self, game: "Game") -> dict[str, Only]:
        return {
            spec.name: rule
            for spec in game.piles
            for rule in spec.takes
            if type(rule) is Only and rule.ranks
        }

    def mistake(self, game: "Game") -> str | None:
        return None if self._piles(game) else _("it needs piles with the rule takes.only and ranks")

    def describe(self, board: Board) -> str:
        return _("Lay every card face up on the pile of its rank.")


class AllGoals(Goal, tag="all_goals"):
    """What a definition makes of several goals: all that are in force must be reached."""

    goals: Annotated[tuple[Goal, ...], DERIVED]

    @property
    def measure(self) -> str:  # type: ignore[override]
        return self.goals[0].measure

    def for_deal(self, game: "Game") -> Self:
        return self.changed(goals=tuple(goal.for_deal(game) for goal in self.goals))

    def parts(self, options: Options) -> list[Goal]:
        return in_force(self.goals, options)

    def reached(self, board: Board) -> bool:
        return all(goal.reached(board) for goal in in_force(self.goals, board.options))

    def progress(self, board: Board) -> int:
        return sum(goal.progress(board) for goal in in_force(self.goals, board.options))

    def describe(self, board: Board) -> str:
        return paragraph(goal.describe(board) for goal in in_force(self.goals, board.options))
