"""Says what a hinted move is, and what it achieves."""

from collections.abc import Sequence

from solitaire_qt.i18n import _, paragraph
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import card_name
from solitaire_qt.model.checks import check, pass_limit
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.redeals import TurnWaste
from solitaire_qt.model.rules.stock import ToHand, ToWaste
from solitaire_qt.model.useful_moves import obvious_choices
from solitaire_qt.solver.conflicts import Harm, conflict, head_of
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.purposes import purpose
from solitaire_qt.solver.unseen import is_unseen, without_guesses

_HARMS = {
    Harm.REMOVES_BASE: _("Keep the {card} where it is, for the {other}."),
    Harm.TAKES_PLACE: _("The {card} would take the place that the {other} needs."),
    Harm.BURIES: _("Moving the {card} now would bury the {other}."),
    Harm.TAKES_PARTNER: _("Keep the {card} for the {other}."),
    Harm.WRONG_PLACE: _("The {card} has a better place, later."),
    Harm.SHIFTS_STOCK: _("Playing the {card} now would change which cards come up."),
    Harm.PASSES_OVER: "",  # a turn is never the obvious move
}


def describe(game: Game, position: Position, steps: Sequence[Step]) -> str:
    """Words for the first of the steps. A card marked as unseen is never named."""
    (board, steps), move = _as_known(game, position, steps), steps[0][0]
    if move.kind is Kind.FLIP:
        return _("Turn up the card in {pile}, to bring it into play.").format(
            pile=game.specs[move.source].title
        )
    if move.kind in (Kind.TURN, Kind.REDEAL):
        return _turning(board, steps)
    return paragraph([_action(board, move), purpose(board, steps)])


def _as_known(game: Game, position: Position, steps: Sequence[Step]) -> tuple[Board, list[Step]]:
    line = [(move, without_guesses(after)) for move, after in steps]
    return Board(game, without_guesses(position)), line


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
    card = card_name(head_of(board, move))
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


def passed_over(game: Game, position: Position, steps: Sequence[Step]) -> str:
    """What the obvious move would cost, if the line begins with another."""
    board, steps = _as_known(game, position, steps)
    obvious = [choice.moves[-1] for choice in obvious_choices(board) if len(choice.moves) == 1]
    first = steps[0][0]
    if not obvious or any({first.source, first.partner} == {m.source, m.partner} for m in obvious):
        return ""
    move = obvious[0]
    if move.kind is Kind.FLIP or is_unseen(head_of(board, move)):
        return ""
    card, after = head_of(board, move), Board(board.game, steps[0][1])
    if clash := conflict(board, move, steps):
        text = "" if is_unseen(clash.card) or is_unseen(clash.other) else _HARMS[clash.harm]
        text = "" if clash.card == clash.other and "{other}" in text else text  # twins
        return text.format(card=card_name(clash.card), other=card_name(clash.other))
    if not first.source and not check(after, move) and head_of(after, move) == card:
        return _("The {card} can still be played afterwards.").format(card=card_name(card))
    return ""
