"""Finds the winnable deals that ship in solitaire_qt/resources/deals/winnable.json.

    python -m tools.find_deals [VARIANT...] [--count N] [--seconds S]

A variant is a game with its options, such as "klondike draw=3". Compile the solver first.
A new list changes the deal of the day, so replace a released one only for good reason.
"""

import argparse
import json
import time
from itertools import count

from benchmarks.solver_variants import VARIANTS, read_variant
from solitaire_qt.solver.deals import SHIPPED_FILE
from solitaire_qt.solver.hints import HINT_NODES
from solitaire_qt.solver.solve import WINNABLE, examine

FIRST_DEAL = 100_001
MOST = 731  # two years of daily deals


def find(variant: str, wanted: int, seconds: float, nodes: int) -> dict[int, int]:
    """Winnable deals, and the work that each needed."""
    game, options = read_variant(variant)
    deadline = time.process_time() + seconds
    found = {}
    for deal in count(FIRST_DEAL):
        finding = examine(game, game.start(deal, options), nodes)
        if finding.outcome == WINNABLE:
            found[deal] = finding.nodes
        if len(found) >= wanted or (len(found) >= 3 and time.process_time() > deadline):
            break
    return found


def ship(variant: str, found: dict[int, int]) -> None:
    """Store the deals, easiest first, but for those too hard for a hint to see through."""
    deals = [deal for deal, nodes in found.items() if nodes < HINT_NODES][:MOST]
    shipped = json.loads(SHIPPED_FILE.read_text(encoding="utf-8"))
    shipped[variant] = " ".join(map(str, sorted(deals, key=found.__getitem__)))
    SHIPPED_FILE.write_text(json.dumps(shipped, indent=1) + "\n", encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description="Find the winnable deals to ship.")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=VARIANTS)
    parser.add_argument("--count", type=int, default=MOST, help="deals for each variant")
    parser.add_argument("--seconds", type=float, default=30, help="CPU time for each variant")
    parser.add_argument("--nodes", type=int, default=50_000, help="work before giving a deal up")
    args = parser.parse_args()
    for variant in args.variants:
        found = find(variant, args.count, args.seconds, args.nodes)
        ship(variant, found)
        print(f"{variant}: {len(found)}", flush=True)


if __name__ == "__main__":
    main()
