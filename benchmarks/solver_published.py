"""Holds the shares of deals won and proved lost to the published ones.

    python -m benchmarks.solver_published [VARIANT...] [--deals N]

The budgets count positions, so every machine gets the same figures. It fails if the range from the
share won to the share not proved lost misses a published share by more than sampling can explain.
"""

import argparse
import gc
import math
import sys

from benchmarks.solver_variants import read_variant, variant_title
from solitaire_qt.solver.solve import UNWINNABLE, WINNABLE, Finding, examine

FIRST_DEAL = 1_000_001
QUICK, DEEP = 20_000, 200_000
# Blake and Gent, arXiv 1906.12314.
PUBLISHED = {
    "klondike": 90.480,
    "klondike draw=3": 81.945,
    "beleaguered-castle": 68.170,
    "streets-and-alleys": 51.187,
    "canfield onto_base=off": 71.245,
    "bakers-game": 75.053,
    "golf": 45.109,
    "klondike draw=3 spaces=any": 94.959,
    "canfield onto_base=off runs=whole": 67.562,
    "freecell cells=0": 0.2137,
    "freecell cells=1": 19.348,
    "freecell cells=2": 79.544,
    "freecell cells=3": 99.3583,
    "freecell columns=4": 0.00866,
    "freecell columns=5": 3.859,
    "freecell columns=6": 61.421,
    "freecell columns=7": 98.857,
    "king-albert face_up=on runs=none": 68.542,
    "thirty-six": 94.674,
    "trigon": 15.996,
    "raglan": 81.226,
    "northwest-territory": 68.369,
    "somerset": 53.725,
    "easthaven spaces=any take_back=on": 82.844,
    "forecell": 85.617,
    "forecell build=suit": 10.564,
    "siegecraft": 99.136,
    "stronghold": 97.379,
    "american-canister": 5.606,
    "thirty": 67.454,
    "alpha-star": 47.794,
    "delta-star": 34.413,
    "fan": 48.776,
    "simple-simon": 97.45,
    "spiderette deal_on_spaces=on": 99.62,
    "will-o-the-wisp deal_on_spaces=on": 99.924,
    "mrs-mop": 97.992,
    "black-hole": 86.944,
    "worm-hole": 99.8886,
    "late-binding-solitaire": 47.021,
}


def finding(variant: str, deal: int) -> Finding:
    game, options = read_variant(variant)
    found = examine(game, game.start(deal, options), DEEP)
    if found.nodes > QUICK:
        gc.collect()
    return found._replace(steps=())


def bracket(findings: list[Finding], nodes: float = math.inf) -> tuple[float, float]:
    """In per cent: the deals won, and those not proved lost, within so much work."""
    outcomes = [each.outcome for each in findings if each.nodes <= nodes]
    won, lost = (100 * outcomes.count(each) / len(findings) for each in (WINNABLE, UNWINNABLE))
    return won, 100 - lost


def holds(variant: str, deals: int) -> bool:
    findings = [finding(variant, FIRST_DEAL + count) for count in range(deals)]
    quick, deep, share = bracket(findings, QUICK), bracket(findings), PUBLISHED[variant]
    error = 1.96 * math.sqrt(share * (100 - share) / deals)
    ranges = (f"{low:.2f}% to {high:.2f}%" for low, high in (quick, deep))
    cells = [variant_title(variant), f"{share:.2f}%", *ranges, f"{error:.2f}"]
    print(f"| {' | '.join(cells)} |", flush=True)
    return deep[0] - error <= share <= deep[1] + error


def main() -> None:
    parser = argparse.ArgumentParser(description="Hold the solver to the published shares.")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=list(PUBLISHED))
    parser.add_argument("--deals", type=int, default=500)
    args = parser.parse_args()
    if unknown := set(args.variants) - set(PUBLISHED):
        parser.error(f"no share is published for {', '.join(sorted(unknown))}")
    print(f"| Game | Published | {QUICK:,} positions | {DEEP:,} positions | Sampling error |")
    if missed := [variant for variant in args.variants if not holds(variant, args.deals)]:
        sys.exit(f"Missed: {', '.join(missed)}")


if __name__ == "__main__":
    main()
