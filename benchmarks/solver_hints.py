"""How often following the hints wins, and how long a hint takes.

python -m benchmarks.solver_hints [VARIANT] [--deals N] [--first N] [--peek]
"""

import argparse
import statistics
import time

from benchmarks.solver_variants import FIRST_DEAL, read_variant
from solitaire_qt.model import engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver.hints import hint
from solitaire_qt.solver.solve import UNWINNABLE, solve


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


def main() -> None:
    parser = argparse.ArgumentParser(description="Follow the hints through many deals.")
    parser.add_argument("variant", nargs="?", default="klondike draw=3")
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--peek", action="store_true")
    args = parser.parse_args()
    game, options = read_variant(args.variant)
    times: list[float] = []
    deals = range(args.first, args.first + args.deals)
    won = sum(follow(game, game.start(deal, options), args.peek, times) for deal in deals)
    print(f"{args.variant}: won {won} of {args.deals} ({won / args.deals:.1%})")
    slow = statistics.quantiles(times, n=100)[-1]
    print(f"CPU for a hint: mean {statistics.mean(times):.3f} s, 99th percentile {slow:.3f} s")


if __name__ == "__main__":
    main()
