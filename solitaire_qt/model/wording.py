"""A pile's rules in words, taken from the rules themselves under the options in force."""

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.rules.automatic import Refill
from solitaire_qt.model.rules.base import Rule, in_force


def pile_rules(board: Board, spec: PileSpec) -> list[str]:
    """Sentences on what the pile takes, then on what it gives."""
    rules: list[Rule] = []
    if spec.role is Role.STOCK and board.game.turning:
        rules.append(board.game.turning)
    if spec.pairs:
        rules.append(spec.pairs)
    rules += in_force(spec.takes, board.options)
    rules += [s for s in board.game.automatic if isinstance(s, Refill) and s.role is spec.role]
    gives = in_force(spec.gives, board.options)
    sentences = [rule.describe(board) for rule in (*rules, *gives)]
    if spec.role is Role.FOUNDATION and not spec.takes:
        sentences.append(_("A finished run comes here by itself."))
    if spec.covered_by:
        sentences.append(_("A card is free once no other overlaps it."))
    if board.game.shortcut and spec.role is Role.TABLEAU:
        sentences.append(_("A run may be dragged as one if there is room to move it card by card."))
    return sentences or [_("These cards are for show, and never move.")]


def explain_pile(board: Board, spec: PileSpec) -> str:
    """One line for the status bar."""
    if board.free_play:
        return _("Free Play: drag any card anywhere. Right-click to turn a card or a pile over.")
    return _("{pile}: {rules}").format(pile=spec.title, rules=" ".join(pile_rules(board, spec)))


def empty_mark(board: Board, spec: PileSpec) -> str:
    """What an empty pile shows: what it takes or, if it takes nothing, what it is."""
    rules: list[Rule] = [*filter(None, [spec.pairs]), *in_force(spec.takes, board.options)]
    if not rules:
        return "" if spec.name[-1].isdigit() else spec.kind
    return next(filter(None, (rule.mark(board) for rule in rules)), "")
