"""The median length of a first win, and of the shortest that a second of CPU finds.

python -m benchmarks.solver_short [VARIANT...] [--deals N]
"""

import argparse
from statistics import median

from benchmarks.solver_variants import FIRST_DEAL, read_variant, variant_title
from solitaire_qt.solver.solve import solve

TARGETS = {"klondike": 135, "klondike draw=3": 125, "freecell": 92}


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the length of winning lines.")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", default=list(TARGETS))
    parser.add_argument("--deals", type=int, default=40)
    args = parser.parse_args()
    print("| Median single moves | Deals won | First win | In 1 s | Target |")
    for variant in args.variants:
        game, options = read_variant(variant)
        starts = (game.start(FIRST_DEAL + count, options) for count in range(args.deals))
        firsts = {start: moves for start in starts if (moves := solve(game, start).moves)}
        shorts = [solve(game, start, short=True).moves or firsts[start] for start in firsts]
        lengths = (f"{median(map(len, lines)):g}" for lines in (firsts.values(), shorts))
        cells = [variant_title(variant), len(firsts), *lengths, TARGETS.get(variant, "")]
        print(f"| {' | '.join(map(str, cells))} |", flush=True)


if __name__ == "__main__":
    main()
