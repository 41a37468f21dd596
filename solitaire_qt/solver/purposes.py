"""What a hinted move gains, told from the line that it begins."""

from collections.abc import Sequence

from solitaire_qt.i18n import _
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import A_RANK, Card, card_name, card_of, is_up, rank, suit
from solitaire_qt.model.checks import size_of
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.rules.arriving import Outranked
from solitaire_qt.model.rules.automatic import RemoveSuits
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.rules.building import Build
from solitaire_qt.model.rules.gaps import SortRows, gaps_of
from solitaire_qt.model.useful_moves import useful_choices
from solitaire_qt.solver.conflicts import card_moves, head_of
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.unseen import is_unseen

_LOOK_AHEAD = 10  # moves; a learner would not connect a later one with this
Later = list[tuple[Board, Move]]


def purpose(board: Board, steps: Sequence[Step]) -> str:
    game, move = board.game, steps[0][0]
    after = Board(game, steps[0][1])
    source, target = game.specs[move.source], game.specs[move.target]
    if game.goal.reached(after):
        return _("That wins the game.")
    if source.flow is not None:
        return _purpose_in_a_row(after, steps)
    if isinstance(game.goal, SortRows):
        return _purpose_among_gaps(board, after, move)
    rest = board.piles[move.source][: -size_of(board, move)]
    if source.role is Role.HAND and len(after.piles[move.source]) > len(rest):
        return _("That brings the next card into the hand.")
    if any(isinstance(rule, Outranked) for rule in in_force(target.takes, board.options)):
        return _("A higher card of its suit is showing.")
    if rest and not is_up(rest[-1]) and source.role is not Role.STOCK:
        return _("That uncovers a face-down card.")
    later = [
        (before, step)
        for before, step in card_moves(after, steps[1:_LOOK_AHEAD])
        if not is_unseen(head_of(before, step))
    ]
    return (
        _follower(after, move, later[:1])
        or _uncovered(board, after)
        or _use_of_source(board, after, move, later)
        or _follower(after, move, later)
        or _plain_gain(board, after, move)
    )


def _follower(after: Board, move: Move, later: Later) -> str:
    if after.game.specs[move.target].role in (Role.CELL, Role.DISCARD):
        return ""
    for before, step in later:
        if step.target == move.target and before.piles[move.target] == after.piles[move.target]:
            return _("The {card} can then follow it.").format(card=card_name(head_of(before, step)))
    return ""


def _uncovered(board: Board, after: Board) -> str:
    """Of piles that overlap."""
    specs = (s for s in board.game.piles if board.is_covered(s) and not after.is_covered(s))
    cards = [card for spec in specs for card in after.piles[spec.name][-1:]]
    if not cards:
        return ""
    if any(map(is_unseen, cards)):
        return _("That uncovers a face-down card.")
    text = _("That uncovers the {card} and the {other}.")
    text = text if len(cards) > 1 else _("That uncovers the {card}.")
    return text.format(card=card_name(cards[0]), other=card_name(cards[-1]))


def _use_of_source(board: Board, after: Board, move: Move, later: Later) -> str:
    """What the line goes on to do with the pile that the card leaves."""
    source, rest = board.game.specs[move.source], after.piles[move.source]
    if source.role in (Role.FOUNDATION, Role.STOCK) or not _is_left_as_it_was(board, after, move):
        return ""
    for before, step in later:
        pile, card = before.piles[move.source], card_name(head_of(before, step))
        if pile != rest[: len(pile)] or (source.role is Role.WASTE and pile != rest):
            break
        if step.target == move.source and not rest:
            return _("That empties {pile}, for the {card}.").format(pile=source.title, card=card)
        if step.target == move.source and pile == rest:
            text = _("That frees the {other}, to take the {card}.")
            return text.format(other=card_name(rest[-1]), card=card)
        if step.target == move.source and not pile:
            return _("That is a step towards emptying {pile}.").format(pile=source.title)
        goes_home = before.game.specs[step.target].role in (Role.FOUNDATION, Role.DISCARD)
        if move.source in (step.source, step.partner) and goes_home and not is_unseen(pile[-1]):
            text = _("That frees the {card}, which can then be played.")
            text = text if pile == rest else _("That digs towards the {card}.")
            return text.format(card=card_name(pile[-1]))
    return ""


def _is_left_as_it_was(board: Board, after: Board, move: Move) -> bool:
    """Whether nothing came to fill the source."""
    return after.piles[move.source] == board.piles[move.source][: -size_of(board, move)]


def _plain_gain(board: Board, after: Board, move: Move) -> str:
    game, card = board.game, head_of(board, move)
    source, target = game.specs[move.source], game.specs[move.target]
    top = after.top(move.source)
    if not _is_left_as_it_was(board, after, move) and top is not None:
        if is_unseen(top):
            return _("A new card then takes its place.")
        return _("The {card} then takes its place.").format(card=card_name(top))
    if _joins_a_run(after, move):
        return _("That joins them in one suit, so that they can move as one.")
    freed = None if source.role in (Role.FOUNDATION, Role.STOCK) else top
    if freed is not None and source.role is not Role.WASTE:
        return _("That frees the {card}.").format(card=card_name(freed))
    if top is None and source.takes and source.outline and source.role is not Role.FOUNDATION:
        return _("That empties {pile}.").format(pile=source.title)
    for choice in useful_choices(after) if target.role is not Role.DISCARD else ():
        step, follower = choice.moves[-1], after.piles[choice.held.pile.name][-choice.held.size :]
        if step.kind is Kind.SHIFT and step.target == move.target and not is_unseen(follower[0]):
            return _("The {card} can then follow it.").format(card=card_name(follower[0]))
    if target.series:
        return _next_on_foundation(after, move, card)
    if freed is not None and not is_unseen(freed):
        return _("That brings the {card} back to the top.").format(card=card_name(freed))
    if source.role is Role.HAND:
        return _place_to_wait(board, move, card)
    if game.goal.progress(after) > game.goal.progress(board):
        return _("That leaves fewer cards to clear.")
    if any(isinstance(rule, Build) for rule in in_force(target.takes, board.options)):
        return _("Other cards can then be built on it.")
    return _("That prepares a later move.")


def _joins_a_run(after: Board, move: Move) -> bool:
    """In games such as Spider, where only some of the cards that fit can move together."""
    target, pile = after.game.specs[move.target], after.piles[move.target]
    size = (move.size or 1) + 1
    if not any(isinstance(step, RemoveSuits) for step in after.game.automatic) or len(pile) < size:
        return False
    gives = in_force(target.gives, after.options)
    mixed = len({suit(card) for card in after.game.cards(after.options)}) > 1
    return mixed and bool(gives) and all(rule.allows(pile, size) for rule in gives)


def _next_on_foundation(after: Board, move: Move, card: Card) -> str:
    target = after.game.specs[move.target]
    assert target.series
    wanted = target.series.next_rank(after.base, after.piles[move.target])
    if wanted is None:
        return _("That completes {pile}.").format(pile=target.title)
    if target.series.in_suit:
        return _("That makes way for the {card}.").format(
            card=card_name(card_of(wanted, suit(card)))
        )
    return _("That makes way for {rank}.").format(rank=A_RANK[wanted])


def _place_to_wait(board: Board, move: Move, card: Card) -> str:
    beneath = board.top(move.target)
    if beneath is None:
        return _("It covers nothing there.")
    if rank(beneath) == rank(card):
        return _("On a card of its own rank, it is hardly in the way.")
    if _wait_for(board, card) <= _wait_for(board, beneath):
        return _("It is needed no later than the card that it covers.")
    return _("That is where it is least in the way.")


def _wait_for(board: Board, card: Card) -> int:
    """How many cards some foundation needs before one of this rank."""
    waits = (
        to_come.index(rank(card))
        for spec in board.game.piles
        if spec.series
        for pile in [board.piles[spec.name]]
        if rank(card) in (to_come := spec.series.ranks_for(board.base, pile)[len(pile) :])
    )
    return min(waits, default=0)


def _purpose_in_a_row(after: Board, steps: Sequence[Step]) -> str:
    if len(steps) > 1 and (step := steps[1][0]).kind is Kind.SHIFT:
        text = _("That shortens the row, and the {card} can then go onto the {other}.")
        cards = after.top(step.source), after.top(step.target)
        if cards[0] is not None and cards[1] is not None:
            return text.format(card=card_name(cards[0]), other=card_name(cards[1]))
    return _("That shortens the row.")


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
