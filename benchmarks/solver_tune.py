"""Tunes a game's heuristic, and writes it to solitaire_qt/resources/deals/weights.json.

    python -m benchmarks.solver_tune VARIANT... [--seconds S] [--nodes N]

Each step solves one new deal twice, with the weights nudged in opposite directions, and moves
toward the side that needed less work. The deals lie far from those that the benchmark measures.
"""

import argparse
import json
import math
import random
import time

from benchmarks.solver_variants import read_variant
from solitaire_qt.model.game import Game
from solitaire_qt.model.position import Position
from solitaire_qt.solver import plans
from solitaire_qt.solver.core.layout import TABLEAU
from solitaire_qt.solver.core.nodes import Node
from solitaire_qt.solver.core.pile_space import PileNode
from solitaire_qt.solver.core.search import Search
from solitaire_qt.solver.late_plans import SWITCHES
from solitaire_qt.solver.plans import Tuning

FIRST_DEAL = 1_000_000_000
NUDGE, RATE, UNIT = 0.5, 0.025, 3


def effort(game: Game, position: Position, tuning: Tuning, nodes: int) -> float | None:
    """The logarithm of the work to a win, or None if there is proved to be none."""
    search = next(plans.tuned_plans(game, position, tuning)).search
    work = search.run(nodes)
    if search.exhausted:
        return None
    if search.best.won:
        return math.log(work + nodes / 100)
    return math.log(4 * nodes) + max(0, min(map(shortfall, waiting(search)), default=0)) / 20


def waiting(search: Search) -> list[Node]:
    """A sample of the positions that the search has yet to expand."""
    queues = (search.overall, *search.levels)
    return [node for queue in queues for node in queue.buckets if node and not node.expanded]


def shortfall(node: Node) -> int:
    """How far a position is from a win, which is all there is to learn from in a hard game."""
    if not isinstance(node, PileNode):
        return 0
    cards = (pile.size - pile.run * (pile.kind.use == TABLEAU) for pile in node.piles)
    return sum(cards) - sum(pile.gain for pile in node.piles)


def terms_that_matter(game: Game, start: Position, tuning: Tuning) -> list[str]:
    def trace(changed: Tuning) -> list[int]:
        search = next(plans.tuned_plans(game, start, changed)).search
        search.run(4000)
        return [node.cost - search.best.cost for node in waiting(search)]

    plain = trace(tuning)
    names = [name for name in tuning if name not in SWITCHES]
    found = [name for name in names if trace(tuning | {name: tuning[name] + 1}) != plain]
    return list(dict.fromkeys([*found, "spread", "stride"]))


def tuning_at(point: dict[str, float]) -> Tuning:
    """Steps are even near zero and proportional far from it."""
    tuning = {name: round(UNIT * math.sinh(x)) for name, x in point.items()}
    return tuning | {"spread": min(8, max(0, tuning["spread"])), "stride": max(1, tuning["stride"])}


def tune(variant: str, seconds: float, nodes: int) -> None:
    game, options = read_variant(variant)
    starts = [game.start(FIRST_DEAL + n, options) for n in range(4)]
    tuning = plans.tuning_of(game, starts[0])
    names = {name for start in starts for name in terms_that_matter(game, start, tuning)}
    point = {name: math.asinh(tuning[name] / UNIT) for name in tuning if name in names}
    numbers = random.Random(json.dumps(tuning))
    efforts, points = [], [point]
    began = time.process_time()
    while time.process_time() - began < seconds:
        position = game.start(FIRST_DEAL + numbers.randrange(FIRST_DEAL), options)
        signs = {name: numbers.choice((-1, 1)) for name in point}
        sides = [{n: x + way * signs[n] for n, x in point.items()} for way in (NUDGE, -NUDGE)]
        one = effort(game, position, tuning | tuning_at(sides[0]), nodes)
        other = one and effort(game, position, tuning | tuning_at(sides[1]), nodes)
        if one and other:
            step = RATE * (other - one)
            point = {name: x + step * signs[name] for name, x in point.items()}
            point["spread"] = min(max(point["spread"], 0.6), 2)
            point["stride"] = max(point["stride"], 0.3)
            efforts.append((one + other) / 2)
            points.append(point)
    late = points[len(points) // 2 :]  # single steps are noisy
    point = {name: sum(each[name] for each in late) / len(late) for name in point}
    stored = json.loads(plans.WEIGHTS_FILE.read_text(encoding="utf-8"))
    stored.setdefault(plans.tuning_name(game, starts[0]), {}).update(tuning_at(point))
    rows = (f" {json.dumps(name)}: {json.dumps(values)}" for name, values in stored.items())
    plans.WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")
    plans.tunings.cache_clear()
    third = max(1, len(efforts) // 3)
    first, last = (math.exp(sum(part) / third) for part in (efforts[:third], efforts[-third:]))
    print(f"{variant}: {len(efforts)} steps, typical work {first:.0f} to {last:.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description="Tune the solver's heuristics.")
    parser.add_argument("variants", nargs="+", metavar="VARIANT")
    parser.add_argument("--seconds", type=float, default=30, help="CPU time for each variant")
    parser.add_argument("--nodes", type=int, default=15_000, help="work before giving a deal up")
    args = parser.parse_args()
    for variant in args.variants:
        tune(variant, args.seconds, args.nodes)


if __name__ == "__main__":
    main()
