"""How often following the hints wins, and how long a hint takes.

    python -m benchmarks.solver_hints [VARIANT...] [--deals N] [--first N] [--limit S]
                                      [--peek | --write]

`--write` stores the counts for the chooser, and rebuilds their table in docs/solver-checks.md.
"""

import argparse
import math
import statistics
import time

from benchmarks.solver_tables import Counts, sampling_error, write
from benchmarks.solver_variants import FIRST_DEAL, read_variant, variant_title
from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver.deals import CAREFUL_FILE
from solitaire_qt.solver.hints import hint
from solitaire_qt.solver.solve import UNWINNABLE, solve

HEAD = "| Game | Deals | Won by careful play | Sampling error |"
FEWEST_DEALS = 50


def follow(game: Game, start: Position, peek: bool, times: list[float]) -> bool:
    """Whether the hints win. To save time, a game ends once it is proved lost."""
    history = [start]
    while len(history) % 8 != 1 or solve(game, history[-1], nodes=500).outcome != UNWINNABLE:
        began = time.process_time()
        advice = hint(game, history, peek=peek)
        times.append(time.process_time() - began)
        if advice is None:
            break
        history.append(engine.play(game, history[-1], [advice.move]))
    return engine.is_won(game, history[-1])


def row(variant: str, counts: Counts) -> str:
    won, deals = counts["won"], counts["deals"]
    error = sampling_error(won, deals)
    return f"| {variant_title(variant)} | {deals:,} | {won / deals:.1%} | {error:.1f} |"


def measure_variant(variant: str, args: argparse.Namespace) -> Counts:
    game, options = read_variant(variant)
    times: list[float] = []
    wins: list[bool] = []
    end = time.process_time() + args.limit
    while len(wins) < args.deals and (len(wins) < FEWEST_DEALS or time.process_time() < end):
        wins.append(follow(game, game.start(args.first + len(wins), options), args.peek, times))
    counts = {"deals": len(wins), "won": sum(wins)}
    mean, slow = statistics.mean(times), statistics.quantiles(times, n=100)[-1]
    print(row(variant, counts), f"a hint: mean {mean:.3f} s, 99th percentile {slow:.3f} s")
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description="Follow the hints through many deals.")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=["klondike draw=3"])
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--limit", type=float, default=math.inf, help="CPU seconds for a variant")
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--peek", action="store_true")
    either.add_argument("--write", action="store_true")
    args = parser.parse_args()
    for variant in args.variants:
        counts = measure_variant(variant, args)
        if args.write:
            write(CAREFUL_FILE, variant, counts, HEAD, row)


if __name__ == "__main__":
    main()
