"""The move to suggest, from the history alone.

A hint is a step of a line that was planned at an anchor: an earlier position, or this one. The
oldest anchor whose line passes through this position wins, so that following the hints follows
one line, and cannot circle among several. Nothing need be remembered between calls.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.arriving import Only
from solitaire_qt.model.rules.automatic import turns_up_by_hand
from solitaire_qt.solver import budgets, by_engine, guessing, unseen
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.protocol import Hint
from solitaire_qt.solver.shortening import shortened
from solitaire_qt.solver.shuffles import shuffle_remains, without_redeals
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, Finding, examine, require_rules
from solitaire_qt.solver.wording import describe

HINT_NODES = 120_000
_LOOK_BACK = 3
Line = tuple[Step, ...]
Planner = Callable[[Game, Position], Line]


def hint(game: Game, history: Sequence[Position], *, peek: bool) -> Hint | None:
    """`history` runs from the deal to now. None means that nothing useful is left."""
    known, line = planned_line(game, history, peek=peek)
    return Hint(line[0][0], describe(game, known, line)) if line else None


def planned_line(game: Game, history: Sequence[Position], *, peek: bool) -> tuple[Position, Line]:
    """The position as the player can know it, and the line that the hints follow from it."""
    require_rules(history[-1])
    game = game.under(dict(history[-1].options))
    if engine.is_won(game, history[-1]):
        return history[-1], ()
    first, seen = _since_last_news(game, history, peek)
    known = [unseen.as_known(position, seen) for position in history[first:]]
    if not peek and shuffle_remains(game, known[-1]):
        line = _line(without_redeals(game), known, _furthest_progress)
        line = line or _follow(game, known[_last_gain(game, known) :], _way_to_redeal)
    else:
        line = _line(game, known, _nearest_progress, gives_up=peek)
    return known[-1], line


def _line(game: Game, known: list[Position], otherwise: Planner, *, gives_up: bool = False) -> Line:
    """`otherwise` plans when no win is in sight; with `gives_up`, not in a game proved lost."""
    now = known[-1]
    if line := _free_gain(game, now):
        return line
    if unseen.unseen_faces(now):
        return _follow(game, known, _best_guess)
    line = _winning_line(game, known)
    if line or (gives_up and _finding(game, now).outcome == UNWINNABLE):
        return line
    return _follow(game, known[_last_gain(game, known) :], otherwise)


def _since_last_news(
    game: Game, history: Sequence[Position], peek: bool
) -> tuple[int, set[int] | None]:
    """Where the rules last changed or a new card was seen, and the cards whose place is known."""
    first, seen = 0, set[int]()
    for place, position in enumerate(history):
        if not peek and game.redeal.shuffles and position.passes != history[first].passes:
            first, seen = place, set()
        count = len(seen)
        if not peek:
            seen |= unseen.cards_on_view(position)
        if len(seen) > count or position.options != history[first].options:
            first = place
    return first, None if peek else seen


def _last_gain(game: Game, known: list[Position]) -> int:
    progress = [game.goal.progress(Board(game, position)) for position in known]
    return progress.index(max(progress))


def _free_gain(game: Game, position: Position) -> Line:
    """A move that can do no harm, and that a player would be puzzled to see passed over."""
    bins = [s.name for s in game.piles if s.pairs and any(type(rule) is Only for rule in s.takes)]
    bins = [] if game.automatic else bins  # a removal that moves other cards can do harm
    if bins or turns_up_by_hand(Board(game, position)):
        for move in engine.legal(game, position):
            is_lone_king = move.kind is Kind.SHIFT and move.target in bins
            if move.kind is Kind.FLIP or (is_lone_king and move.source != game.stock):
                return ((move, engine.play(game, position, [move])),)
    return ()


def _winning_line(game: Game, known: list[Position]) -> Line:
    def win(game: Game, position: Position) -> Line:
        return _finding(game, position).steps

    line = _follow(game, known, win)
    if not line and _finding(game, known[-1]).outcome == UNKNOWN:
        # The anchor of the last few hints may just have lapsed.
        earlier = range(len(known) - 2, max(-1, len(known) - 2 - _LOOK_BACK), -1)
        anchors = dict.fromkeys(anchor for place in earlier for anchor in _anchors(place))
        lines = (_rest(game, win(game, known[a]), known[a], known[-1]) for a in anchors)
        line = next(filter(None, lines), ())
    return line


def _anchors(place: int) -> Iterator[int]:
    """The place rounded down to each power of two, oldest first: few, and long-lived."""
    rounded = (place >> bits << bits for bits in range(place.bit_length(), -1, -1))
    return iter(dict.fromkeys(rounded))


def _follow(game: Game, known: list[Position], plan: Planner) -> Line:
    for anchor in _anchors(len(known) - 1):
        if rest := _rest(game, plan(game, known[anchor]), known[anchor], known[-1]):
            return rest
    return ()


def _rest(game: Game, line: Line, start: Position, now: Position) -> Line:
    """What is left of a line once it has come to the present position, if it ever does."""
    counts_passes = by_engine.counts_passes(game, now)
    wanted = unseen.outline(now)
    befores = [start, *(after for _move, after in line[:-1])]
    for place, before in reversed(list(enumerate(befores))):
        if unseen.outline(before) == wanted and (before.passes == now.passes or not counts_passes):
            return line[place:]
    return ()


@lru_cache(maxsize=16)
def _finding(game: Game, position: Position) -> Finding:
    found = examine(game, position, HINT_NODES)
    return found._replace(steps=shortened(game, position, found.steps, budgets.SHORTENING_NODES))


_best_guess = lru_cache(maxsize=16)(guessing.best_guess)
_furthest_progress = lru_cache(maxsize=16)(guessing.furthest_progress)
_way_to_redeal = lru_cache(maxsize=16)(guessing.way_to_redeal)
_nearest_progress = lru_cache(maxsize=16)(guessing.nearest_progress)
