"""Each step at which a game was lost, or became winnable again, and why."""

import time
from collections.abc import Sequence
from itertools import groupby

from solitaire_qt.i18n import _
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import card_name
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Move
from solitaire_qt.model.position import Position
from solitaire_qt.solver.conflicts import Harm, conflict
from solitaire_qt.solver.protocol import Review, TurningPoint
from solitaire_qt.solver.review import review
from solitaire_qt.solver.short_wins import short_win

_HARMS = {
    Harm.REMOVES_BASE: _("It took away the {card}, which the {other} needed."),
    Harm.TAKES_PLACE: _("The {card} took the place that the {other} needed."),
    Harm.BURIES: _("It buried the {other} under the {card}."),
    Harm.TAKES_PARTNER: _("It used up the {card}, which the {other} needed."),
    Harm.WRONG_PLACE: _("The {card} was needed elsewhere."),
    Harm.SHIFTS_STOCK: _("Playing the {card} changed which cards the stock brings up."),
    Harm.PASSES_OVER: _("It turned the stock before the {card} was played."),
}
_SECONDS_FOR_A_REASON = 2.0


def turning_points(
    game: Game, history: Sequence[Position], moves: Sequence[Sequence[Move]], seconds: float
) -> tuple[Review, list[TurningPoint]]:
    """The review, and the points that are proved, in order.

    Under one set of rules a lost game stays lost, so each has one at most.
    """
    deadline = time.process_time() + seconds
    found = review(game, history, seconds)
    last, points = found, list[TurningPoint]()
    while last.last_winnable is not None:
        place = last.last_winnable
        if last.certain:
            why = _why(game, history[place], moves[place]) if last.keep else ""
            points.insert(0, TurningPoint(place + 1, True, why))
        options = groupby(reversed(range(place + 1)), lambda each: history[each].options)
        start = min(next(options)[1])
        if start == 0 or history[start].piles == history[0].piles:
            break
        last = review(game, history[:start], deadline - time.process_time())
        if last.certain:
            points.insert(0, TurningPoint(start, False))
    return found, points


def _why(game: Game, before: Position, moves: Sequence[Move]) -> str:
    """How the step's first move gets in the way of a short win."""
    game = game.under(dict(before.options))
    line, position = [], before
    for move in short_win(game, before, _SECONDS_FOR_A_REASON).moves:
        line.append((move, position := engine.play(game, position, [move])))
    clash = conflict(Board(game, before), moves[0], line) if line else None
    if clash is None:
        return ""
    return _HARMS[clash.harm].format(card=card_name(clash.card), other=card_name(clash.other))
