"""Holds the solver to the engine in random games on small packs.

    python -m tools.fuzz_definitions [--definitions N] [--seed S] [--show]

The compiled moves must be the engine's, and no verdict may contradict the engine's own search. Each
seed makes one definition, and a fault names its seed. Compile the solver first.
"""

import argparse
import random
import sys
import traceback
from collections.abc import Callable, Iterator
from itertools import count, islice

from solitaire_qt import api
from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind
from solitaire_qt.model.position import Position
from solitaire_qt.solver import by_engine, gaps, lines, plans, spaces
from solitaire_qt.solver.compiler.rows import RowRules
from solitaire_qt.solver.core.gap_space import GapRules
from solitaire_qt.solver.core.nodes import Node
from solitaire_qt.solver.core.search import Space, path_to
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.hints import hint
from tools.fuzz_positions import late_positions, wandered
from tools.fuzz_solver import Comparison, described
from tools.random_definitions import random_definition

DEALS = 2  # of a game that compiles; the others are slow, and get one
LATE_POSITIONS = 2  # of each deal
_HINT_EVERY = 8  # definitions; a hint costs more than all the rest


def differing_moves(game: Game, position: Position) -> Iterator[str]:
    """How the moves of the compiled rules, with no pruning, differ from the engine's."""
    if (found := _unpruned(game, position)) is None:
        return
    make, reader = found
    player = lines.LinePlayer(game, position)
    list(reader(player, []))  # the moves that the search takes for granted
    position = player.position
    space = make(position)
    root = space.root()
    space.expand(root)
    if root.won != engine.is_won(game, position):
        yield "the goal differs"
    if root.won:
        return
    steps = by_engine.legal_steps(game, position)
    expected = {make(after).root().key: move for move, after in steps if move.kind is not Kind.FLIP}
    offered = {node.key for node in space.fresh} | {root.key}
    yield from (f"{move} is missing" for key, move in expected.items() if key not in offered)
    for node in space.fresh:
        try:
            played = list(reader(lines.LinePlayer(game, position), _moves_to(node)))
        except api.InputError as error:
            yield str(error)
            continue
        if make(played[-1][1]).root().key != node.key:
            yield f"{played[0][0]} leads elsewhere"
        if node.won != engine.is_won(game, played[-1][1]):
            yield f"the goal differs after {played[0][0]}"


def _moves_to(node: Node) -> list[int]:
    return [each.move for each in path_to(node)[1:]]


def _unpruned(
    game: Game, position: Position
) -> tuple[Callable[[Position], Space], lines.Reader] | None:
    tables, weights = spaces.tables_for(game, position), Weights(plans.tuning_of(game, position))
    if isinstance(tables, RowRules):
        return lambda each: spaces.row_space(game, each, weights), lines.row_steps
    if isinstance(tables, GapRules):
        return lambda each: gaps.gap_space(game, each, tables, weights), gaps.gap_steps
    if tables is None:
        return None
    return lambda each: spaces.pile_space(game, each, weights, spaces.UNPRUNED), lines.pile_steps


def positions_of(
    game: Game, numbers: random.Random, deals: int, settled: dict[str, str]
) -> Iterator[Position]:
    for _deal in range(deals):
        options = {each.name: numbers.choice(list(each.values)) for each in game.options}
        start = game.start(numbers.randrange(1, 1_000_000), options | settled)
        yield start
        yield wandered(game, wandered(game, start, numbers), numbers)
        plan = plans.unpruned_plan(game, start)
        plan.search.run(2000)
        line = [start, *(after for _move, after in plan.steps(game, start))]
        yield from islice(late_positions(game, line, numbers), LATE_POSITIONS)


def fuzz(comparison: Comparison, seed: int) -> Iterator[str]:
    numbers, counts = random.Random(seed), comparison.counts
    try:
        game = api.parse_definition(random_definition(numbers))
    except api.DefinitionError:
        counts["refused by the loader"] += 1
        return
    deciding = game.forms.deciding if game.forms else ()
    settled = {name: numbers.choice(list(game.option(name).values)) for name in deciding}
    game = game.under(settled)
    counts["definitions"] += 1
    compiles = spaces.tables_for(game, game.start(1, settled)) is not None
    counts["definitions compiled"] += compiles
    positions = dict.fromkeys(positions_of(game, numbers, DEALS if compiles else 1, settled))
    for number, position in enumerate(positions):
        counts["positions compiled"] += spaces.tables_for(game, position) is not None
        try:
            faults = [*differing_moves(game, position), *comparison.faults(game, position)]
            if (
                number == 1
                and seed % _HINT_EVERY == 0
                and (found := hint(game, [position], peek=False))
            ):
                engine.play(game, position, [found.move])
                counts["hints"] += 1
        except Exception:
            faults = [traceback.format_exc()]
        yield from (f"{fault}: {described(game, position)}" for fault in faults[:1])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--definitions", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="the first")
    parser.add_argument("--show", action="store_true", help="print that seed's definition")
    args = parser.parse_args()
    if args.show:
        print(random_definition(random.Random(args.seed)))
        return 0
    comparison, faults = Comparison(nodes=1500, most=100), 0
    for seed in count(args.seed):
        for fault in islice(fuzz(comparison, seed), 1):
            faults += 1
            print(f"FAULT with seed {seed}: {fault}", flush=True)
        done = comparison.counts["definitions"] >= args.definitions
        if done or (seed + 1) % 200 == 0:
            print(comparison.summary(faults, seed + 1, done=done), flush=True)
        if done:
            break
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
