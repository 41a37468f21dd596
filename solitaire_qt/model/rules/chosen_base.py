"""A base rank that the player chooses."""

from typing import TYPE_CHECKING

from solitaire_qt.i18n import N_, _, ngettext, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import face_down, rank, wrapped
from solitaire_qt.model.nouns import one_of
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import NO_BASE
from solitaire_qt.model.reasons import Reason
from solitaire_qt.model.rules.automatic import Automatic
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.requirements import (
    lacks_hand,
)
from solitaire_qt.model.rules.series import Start
from solitaire_qt.model.rules.settings import Count, Roles
from solitaire_qt.model.rules.stock import ToPiles

if TYPE_CHECKING:
    from solitaire_qt.model.game import Game


def _homes(game: "Game") -> list[str]:
    return [spec.name for spec in game.piles if spec.series and spec.series.start is Start.BASE]


class ChooseBase(Automatic, tag="choose_base"):
    """The first card to reach a foundation sets the base rank, for good."""

    meaning = N_(
        "The first card played to a foundation sets the base rank. With `sources`, it must come "
        "from there, and no other move may come first. With `fill_spaces`, the stock then fills "
        "the tableau's spaces. Cards left in the hand go under the stock."
    )

    sources: Roles = ()
    fill_spaces: bool = False

    def run(self, board: Board) -> bool:
        game, piles = board.game, board.piles
        if board.base != NO_BASE or not (started := [n for n in _homes(game) if piles[n]]):
            return False
        board.base = wrapped(rank(piles[started[0]][0]))
        for name in game.named(Role.HAND) if game.stock else ():
            passed_over = board.take(name, len(piles[name]))
            piles[game.stock] = (*map(face_down, reversed(passed_over)), *board.stock)
        for name in game.named(Role.TABLEAU) if self.fill_spaces else ():
            if board.stock and not piles[name] and board.spec(name):
                board.turn_onto(game.stock, name)
        return True

    def refusal(self, board: Board) -> str:
        if Role.HAND in self.sources:
            return Reason("turn-for-base")
        return Reason("choose-base-first", sources=one_of(board.game.kinds_of(self.sources)))

    def mistake(self, game: "Game") -> str | None:
        if not _homes(game):
            return _('it needs foundations whose series has start = "base"')
        if not all(map(game.named, self.sources)):
            return _("the game has no pile with one of these roles")
        return None

    def describe(self, board: Board) -> str:
        sentences = [_("You choose the base rank: it is that of the first card on a foundation.")]
        if self.sources:
            sentences.append(self.refusal(board))
        if self.fill_spaces:
            sentences.append(_("The stock then deals one card to each space."))
        if Role.HAND in self.sources:
            sentences.append(_("The cards that you passed over go under the stock."))
        return paragraph(sentences)


def base_choice(board: Board) -> ChooseBase | None:
    steps = in_force(board.game.automatic, board.options)
    return next((step for step in steps if isinstance(step, ChooseBase)), None)


def awaited_choice(board: Board) -> ChooseBase | None:
    """The choice of a base rank, if it has to be made before any other move."""
    choice = base_choice(board) if board.base == NO_BASE else None
    return choice if choice and choice.sources else None


class OfferBase(ToPiles, tag="offer_base"):
    meaning = N_(
        "Until the base rank is chosen, up to `offers` cards go to the hand, one at a time. From "
        "then on it is `to_piles`."
    )

    offers: Count = 3

    def _in_hand(self, board: Board) -> int:
        return len(board.piles[board.game.named(Role.HAND)[0]])

    def targets(self, board: Board) -> tuple[str, ...]:
        if board.base == NO_BASE and self._in_hand(board) < self.offers:
            return board.game.named(Role.HAND)[:1]
        return super().targets(board)

    def mistake(self, game: "Game") -> str | None:
        if mistake := lacks_hand(game):
            return mistake
        if not any(isinstance(step, ChooseBase) for step in game.automatic):
            return _("it needs the rule automatic.choose_base")
        return super().mistake(game)

    def describe(self, board: Board) -> str:
        offer = ngettext(
            "Until the base rank is chosen, a turn offers a card for it, {count} at most.",
            "Until the base rank is chosen, each turn offers a card for it, {count} at most.",
            self.offers,
        ).format(count=self.offers)
        return paragraph([offer, super().describe(board)])
