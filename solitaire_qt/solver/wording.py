"""Says what a hinted move is, and what it achieves."""

from collections.abc import Sequence

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, card_name, is_up
from solitaire_qt.model.checks import pass_limit, size_of
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.arriving import Outranked
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.rules.gaps import SortRows, gaps_of
from solitaire_qt.model.rules.redeals import TurnWaste
from solitaire_qt.model.rules.stock import ToHand, ToWaste
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.unseen import is_unseen


def describe(game: Game, position: Position, steps: Sequence[Step]) -> str:
    """Words for the first of the steps. A card marked as unseen is never named."""
    board, move = Board(game, position), steps[0][0]
    if move.kind is Kind.FLIP:
        return _("Turn up the card in {pile}, to bring it into play.").format(
            pile=game.specs[move.source].title
        )
    if move.kind in (Kind.TURN, Kind.REDEAL):
        return _turning(board, steps)
    return f"{_action(board, move)} {_purpose(board, steps)}"


def _head(board: Board, move: Move) -> Card:
    whole = board.game.specs[move.source].whole
    return board.piles[move.source][-1 if whole else -size_of(board, move)]


def _turning(board: Board, steps: Sequence[Step]) -> str:
    redeal = steps[0][0].kind is Kind.REDEAL
    game, before = board.game, steps[0][1]
    if redeal and game.redeal.shuffles:
        return _("Redeal, to shuffle the cards that are left.")
    if redeal and not isinstance(game.redeal, TurnWaste):
        return _("Redeal, to lay the cards out anew.")
    for move, after in steps[1:]:
        if move.kind not in (Kind.TURN, Kind.REDEAL):
            waste = Board(game, before).waste
            if waste and game.waste in (move.source, move.partner) and not is_unseen(waste[-1]):
                text = (
                    _("Turn the waste over, to reach the {card}.")
                    if redeal
                    else _("Turn the stock, to reach the {card}.")
                )
                return text.format(card=card_name(waste[-1]))
            break
        before = after
    if redeal:
        return _("Turn the waste over, to go through its cards again.")
    endless = pass_limit(board) is None and game.redeal == TurnWaste()
    if endless and any(map(is_unseen, board.stock)):
        return _(
            "Turn the stock, to learn its cards before you choose. They will come round again."
        )
    if isinstance(game.turning, ToWaste | ToHand):
        return _("Turn the stock, to bring up another card.")
    return _("Deal from the stock, to bring more cards into play.")


def _action(board: Board, move: Move) -> str:
    target = board.game.specs[move.target]
    card = card_name(_head(board, move))
    if move.kind is Kind.PAIR:
        other = card_name(board.piles[move.partner][-1])
        return _("Play the {card} with the {other}.").format(card=card, other=other)
    if target.role is Role.DISCARD:
        return _("Discard the {card}.").format(card=card)
    if target.role is Role.FOUNDATION:
        return _("Play the {card} to {pile}.").format(card=card, pile=target.title)
    if (onto := board.top(move.target)) is not None and not target.stays_down:
        return _("Move the {card} onto the {other}.").format(card=card, other=card_name(onto))
    return _("Move the {card} to {pile}.").format(card=card, pile=target.title)


def _purpose(board: Board, steps: Sequence[Step]) -> str:
    game, move = board.game, steps[0][0]
    after = Board(game, steps[0][1])
    source, target = game.specs[move.source], game.specs[move.target]
    rest = board.piles[move.source][: -size_of(board, move)]
    if game.goal.reached(after):
        return _("That wins the game.")
    if source.flow is not None:
        return _("That shortens the row.")
    if isinstance(game.goal, SortRows):
        return _purpose_among_gaps(board, after, move)
    if source.role is Role.HAND and len(after.piles[move.source]) > len(rest):
        return _("That brings the next card into the hand.")
    if any(isinstance(rule, Outranked) for rule in in_force(target.takes, board.options)):
        return _("A higher card of its suit is showing.")
    if rest and not is_up(rest[-1]):
        return _("That uncovers a face-down card.")
    if any(board.is_covered(spec) and not after.is_covered(spec) for spec in game.piles):
        return _("That uncovers another card.")
    following = next((step[0] for step in steps[1:2] if step[0].kind is Kind.SHIFT), None)
    if following and following.target == move.target and source.role is not Role.CELL:
        return _("The {card} can then follow it.").format(card=card_name(_head(after, following)))
    if rest and source.role is not Role.FOUNDATION:
        return _("That frees the {card}.").format(card=card_name(rest[-1]))
    is_empty = not after.piles[move.source]
    if is_empty and source.takes and source.outline and source.role is not Role.FOUNDATION:
        return _("That empties {pile}.").format(pile=source.title)
    if game.goal.progress(after) > game.goal.progress(board):
        return _("That adds to the {measure}.").format(measure=game.goal.measure)
    if source.role is Role.HAND:
        return _("It can wait there until it is needed.")
    if any(isinstance(rule, Build) for rule in in_force(target.takes, board.options)):
        return _("Other cards can then be built on it.")
    return _("That prepares a later move.")


def _purpose_among_gaps(board: Board, after: Board, move: Move) -> str:
    goal, gap = board.game.goal, dict(gaps_of(board.game)).get(move.source)
    if goal.progress(after) > goal.progress(board):
        return _("That puts it in its place.")
    wanted = gap.wanted(after) if gap and not after.piles[move.source] else []
    if len(wanted) == 1:
        return _("That opens a gap for the {card}.").format(card=card_name(wanted[0]))
    if wanted:
        return _("That opens a gap at the start of a row.")
    return _("That prepares a later move.")
