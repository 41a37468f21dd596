"""A search with the engine's own moves: a hundred times slower, but it assumes nothing."""

from collections.abc import Iterable, Iterator

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver.core.engine_space import EngineSpace
from solitaire_qt.solver.lines import Player, Step

_GAIN = 20  # what a step toward the goal is worth


def space(game: Game, start: Position, *, stops_at_progress: bool = False) -> EngineSpace:
    counts_passes = game.turning and game.turning.pass_limit(dict(start.options))
    first = game.goal.progress(Board(game, start))

    def bare(position: Position) -> Position:
        # Without the options too, whose text would hash differently in each process.
        return position._replace(
            options=(), points=0, passes=position.passes if counts_passes else 1
        )

    def successors(position: Position) -> list[Position]:
        position = position._replace(options=start.options)
        return [bare(engine.play(game, position, [m])) for m in engine.legal(game, position)]

    def judge(position: Position) -> tuple[int, bool]:
        board = Board(game, position._replace(options=start.options))
        progress = game.goal.progress(board)
        won = game.goal.reached(board) or (stops_at_progress and progress > first)
        return -_GAIN * progress, won

    # A position shares all its piles but the two or three that its move changed.
    bytes_each = 400 + 8 * (len(start.piles) + sum(map(len, start.piles)))
    return EngineSpace(bare(start), successors, judge, bytes_each)


def steps(player: Player, moves: Iterable[int]) -> Iterator[Step]:
    game, position = player.game, player.position
    for place in moves:
        move = list(engine.legal(game, position))[place]
        position = engine.play(game, position, [move])
        yield move, position
