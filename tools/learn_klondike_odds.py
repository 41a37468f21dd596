"""Learns solitaire_qt/resources/deals/klondike_odds.json, by playing draw-3 Klondike.

    python -m tools.learn_klondike_odds [--deals N]

It starts from nothing, always takes the way with the best odds, and after each game moves the odds
of each way toward those that followed (TD-lambda). Compile the solver first.
"""

import argparse
import json

from benchmarks.solver_variants import read_variant
from solitaire_qt.solver import klondike, plans
from solitaire_qt.solver.core.klondike_odds import TABLES, KlondikeOdds
from solitaire_qt.solver.core.klondike_playout import KlondikePlayout, chance
from solitaire_qt.solver.core.klondike_space import KlondikeSpace
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.klondike_playouts import ODDS_FILE, ODDS_UNIT, ways_of

FIRST_DEAL = 1_000_001  # far from those on which the hints are measured
RATE = 0.0007
LAMBDA = 0.6
BETWEEN_SAMPLES = 100  # deals

Tables = dict[str, list[float]]


def learn_from(space: KlondikeSpace, odds: KlondikeOdds) -> bool:
    """Plays one deal, corrects the odds, and says whether it won."""
    playout = KlondikePlayout(space, odds)
    taken = []
    while not playout.is_open() and (ways := ways_of(playout)):
        taken.append(max(ways, key=playout.log_odds))
        playout.uncover(taken[-1], space.cards.beneath[taken[-1].move & 63])
    won = playout.is_open() and playout.ending_is_won()
    target = float(won)
    for way in reversed(taken):
        estimate = chance(playout.log_odds(way))
        odds.correction = RATE * (target - estimate)
        playout.log_odds(way)
        odds.correction = 0.0
        target = LAMBDA * target + (1 - LAMBDA) * estimate
    return won


def learn(deals: int) -> Tables:
    """The mean of the terms after the first fifth of the deals, since they never quite settle."""
    game, options = read_variant("klondike draw=3")
    weights = Weights(plans.tuning_of(game, game.start(FIRST_DEAL, options)))
    tables = {name: [0.0] * size for name, size in TABLES.items()}
    means = {name: [0.0] * size for name, size in TABLES.items()}
    odds, samples, wins = KlondikeOdds(tables), 0, 0
    for played in range(1, deals + 1):
        start = game.start(FIRST_DEAL + played - 1, options)
        wins += learn_from(klondike.klondike_space(game, start, weights, dead_ends=False), odds)
        if played > deals // 5 and played % BETWEEN_SAMPLES == 0:
            samples += 1
            for name, mean in means.items():
                mean[:] = [m + (t - m) / samples for m, t in zip(mean, tables[name], strict=True)]
        if played % 10_000 == 0:
            print(f"{played:,} deals: {wins / 10_000:.1%} of the last 10,000 won", flush=True)
            wins = 0
    return means


def main() -> None:
    parser = argparse.ArgumentParser(description="Learn the odds of draw-3 Klondike.")
    parser.add_argument("--deals", type=int, default=100_000)
    rows = (
        f' "{name}": {json.dumps([round(t / ODDS_UNIT) for t in terms], separators=(",", ":"))}'
        for name, terms in learn(parser.parse_args().deals).items()
    )
    ODDS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main()
