"""A search with the engine's own moves: a hundred times slower, but it assumes nothing."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from solitaire_qt.model import checks, engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, Pile, rank
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.values import Value
from solitaire_qt.solver.core.engine_space import EngineSpace
from solitaire_qt.solver.lines import LinePlayer, Step
from solitaire_qt.solver.shuffles import NoRedeal

# The terms of the heuristic.
_GAIN = 40  # a step toward the goal
_REDEAL = 30
_HIDDEN = 30  # a face-down card outside the stock
_COVER = 14  # a card above one that the foundations need sooner
_USED = 10  # a tableau pile that is not a space
_EACH_CARD = {Role.STOCK: 10, Role.WASTE: 12, Role.HAND: 10, Role.RESERVE: 20, Role.CELL: 16}

Rating = tuple[int, int, bool]  # a position's cost, its level, and whether the search may stop


def space(game: Game, start: Position, *, stops_at_progress: bool = False) -> EngineSpace:
    """With `stops_at_progress`, it ends at the nearest gain on the goal or card put into play."""
    first = game.goal.progress(Board(game, start))
    waiting = _cards_waiting(game, start)
    base = start.base if any(spec.series for spec in game.piles) else 0

    def is_progress(board: Board) -> bool:
        gained = game.goal.progress(board) > first or game.goal.reached(board)
        return gained or _cards_waiting(game, board.position()) < waiting

    def rate(board: Board) -> Rating:
        progress = game.goal.progress(board)
        cost = sum(_cost(spec.role, board.piles[spec.name], base) for spec in game.piles)
        cost += _REDEAL * board.passes - _GAIN * progress
        return cost, max(0, progress - first), game.goal.reached(board)

    return nearest(game, start, is_progress) if stops_at_progress else _space(game, start, rate)


def nearest(game: Game, start: Position, is_wanted: Callable[[Board], bool]) -> EngineSpace:
    """For a search that is breadth first."""
    return _space(game, start, lambda board: (0, 0, is_wanted(board)))


def _space(game: Game, start: Position, rate: Callable[[Board], Rating]) -> EngineSpace:
    keeps_passes, keeps_points = counts_passes(game, start), _has_python_rules(game)

    def bare(position: Position) -> Position:
        # Without the options too, whose text would hash differently in each process.
        return position._replace(
            options=(),
            points=position.points if keeps_points else 0,
            passes=position.passes if keeps_passes else 1,
        )

    def successors(position: Position) -> list[Position]:
        position = position._replace(options=start.options)
        return [bare(after) for _move, after in legal_steps(game, position)]

    def rate_bare(position: Position) -> Rating:
        return rate(Board(game, position._replace(options=start.options)))

    # A position shares all its piles but the two or three that its move changed.
    bytes_each = 400 + 8 * (len(start.piles) + sum(map(len, start.piles)))
    return EngineSpace(bare(start), successors, rate_bare, bytes_each, len(start.piles))


def legal_steps(game: Game, position: Position) -> Iterator[Step]:
    for move in engine.legal(game, position):
        if isinstance(after := engine.apply(game, position, move), Position):
            yield move, after


def counts_passes(game: Game, position: Position) -> bool:
    """Whether two positions that differ only in the passes begun may play differently."""
    limited = checks.pass_limit(Board(game, position)) is not None
    return limited or game.redeal.shuffles or _has_python_rules(game)


@lru_cache(maxsize=16)
def _has_python_rules(game: Game) -> bool:
    """Such a rule may read anything of a position. Those that ship never read its points."""
    presences = (spec.present for spec in game.piles if spec.present)
    return any(map(_is_python, (*game.all_rules(), *presences)))


def _is_python(rule: object) -> bool:
    if not (isinstance(rule, Value) and (rule.is_data or isinstance(rule, NoRedeal))):
        return True
    settings = (getattr(rule, name) for name in rule.settings)
    parts = (part for each in settings for part in (each if type(each) is tuple else (each,)))
    return any(isinstance(part, Value) and _is_python(part) for part in parts)


def _cards_waiting(game: Game, position: Position) -> int:
    whole = (game.stock, game.waste, *game.named(Role.RESERVE))
    return sum(
        len(pile) if spec.name in whole else sum(card & DOWN > 0 for card in pile)
        for spec, pile in zip(game.piles, position.piles, strict=True)
    )


@lru_cache(maxsize=4096)
def _cost(role: Role, pile: Pile, base: int) -> int:
    """`base` is the rank that the foundations are taken to need first, or 0 if there are none."""
    cost = _EACH_CARD.get(role, 0) * len(pile)
    if role is Role.TABLEAU and pile:
        cost += _USED + _HIDDEN * sum(card & DOWN > 0 for card in pile)
        soonest = 13
        for need in ((rank(card) - base) % 13 for card in pile if base):
            cost += _COVER * (need > soonest)
            soonest = min(soonest, need)
    return cost


def steps(player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    position = player.position
    for place in moves:
        move, position = list(legal_steps(player.game, position))[place]
        yield move, position
