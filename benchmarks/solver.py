"""The share of fresh deals that the solver decides in a second of CPU.

    python -m benchmarks.solver [VARIANT...] [--deals N] [--first N] [--limit S]
                                [--write] [--ship] [--solvitaire PROGRAM] [--lonelybot PROGRAM]

A variant is a game with its options, such as "klondike draw=3". `--write` stores the counts in
solitaire_qt/resources/deals/shares.json, and rebuilds the table of docs/solver.md from that file.
"""

import argparse
import gc
import math
import time
from collections import Counter

from benchmarks.solver_tables import Counts, sampling_error, write
from benchmarks.solver_variants import FIRST_DEAL, VARIANTS, read_variant, variant_title
from solitaire_qt.solver.budgets import COMPILED
from solitaire_qt.solver.deals import SHARES_FILE
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE, examine
from tools.find_deals import ship

SECONDS = 1
PEER_DEALS = FEWEST_DEALS = 200
HEAD = "| Game | Deals | Decided | Target | Winnable | Sampling error |"
TARGETS = {
    "quadrille": 100,
    "accordion": 99.5,
    "fortunes-favor": 99.5,
    "freecell": 99.5,
    "beleaguered-castle": 99,
    "klondike draw=3": 97,
    "calculation": 96,
    "klondike": 95,
    "four-seasons": 98,
    "queens-audience": 98,
    "klondike runs=whole take_back=off": 90,
    "klondike draw=3 runs=whole take_back=off": 90,
    "chameleon": 90,
    "rainbow": 90,
    "forty-thieves": 70,
    "sir-tommy": 97,
    "betsy-ross": 97,
    "yukon": 97,
    "pyramid": 99,
}


def measure_variant(variant: str, args: argparse.Namespace) -> Counts:
    game, options = read_variant(variant)
    outcomes: Counter[str] = Counter()
    undecided: Counter[str] = Counter()
    began = time.process_time()
    wins = {}
    for count in range(args.deals):
        if count >= FEWEST_DEALS and count % 10 == 0 and time.process_time() > began + args.limit:
            break
        position = game.start(args.first + count, options)
        verdict = examine(game, position, None, time.process_time() + SECONDS)
        if verdict.nodes > 20_000:
            gc.collect()  # or the next deal would pay for it
        if verdict.outcome == WINNABLE:
            wins[args.first + count] = verdict.nodes
        outcomes[verdict.outcome] += 1
        if count < PEER_DEALS and (args.solvitaire or args.lonelybot):
            from benchmarks.solver_peers import opinions

            found = opinions(args.solvitaire, args.lonelybot, variant, position, SECONDS)
            found["ours"] = verdict.outcome
            undecided.update({name: int(outcome == UNKNOWN) for name, outcome in found.items()})
            if {WINNABLE, UNWINNABLE} <= set(found.values()):
                print(f"  deal {args.first + count}: the solvers disagree: {found}")
    counts = {"deals": outcomes.total(), "won": outcomes[WINNABLE], "lost": outcomes[UNWINNABLE]}
    print(row(variant, counts), f"{time.process_time() - began:.0f} s", flush=True)
    if len(undecided) > 1:
        print(f"  undecided of {min(PEER_DEALS, args.deals)}: {dict(undecided)}", flush=True)
    if args.ship:
        ship(variant, wins)
    return counts


def row(variant: str, counts: Counts) -> str:
    deals = counts["deals"]
    won, lost = (100 * counts[key] / deals for key in ("won", "lost"))
    target = f"{TARGETS[variant]}%" if variant in TARGETS else ""
    if won + lost < TARGETS.get(variant, 0) - 1e-9:
        target += ", missed"
    winnable = f"{won:.1f}% to {100 - lost:.1f}%"
    error = max(sampling_error(counts[key], deals) for key in ("won", "lost"))
    cells = [variant_title(variant), f"{deals:,}", f"{won + lost:.1f}%", target, winnable]
    return f"| {' | '.join(cells)} | {error:.1f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the share of deals decided in a second.")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=VARIANTS)
    parser.add_argument("--deals", type=int, default=200)
    parser.add_argument("--first", type=int, default=FIRST_DEAL)
    parser.add_argument("--limit", type=float, default=math.inf, help="CPU seconds for a variant")
    parser.add_argument("--write", action="store_true")
    parser.add_argument("--ship", action="store_true", help="ship the deals that were won")
    parser.add_argument("--solvitaire", metavar="PROGRAM")
    parser.add_argument("--lonelybot", metavar="PROGRAM")
    args = parser.parse_args()
    print("The solver is", "compiled." if COMPILED else "plain Python, which is far slower.")
    for variant in args.variants:
        counts = measure_variant(variant, args)
        if args.write:
            write(SHARES_FILE, variant, counts, HEAD, row)


if __name__ == "__main__":
    main()
