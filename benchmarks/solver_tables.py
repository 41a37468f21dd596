"""Keeps the solver's measured counts, and the tables in the docs that show them."""

import json
import math
import re
from collections.abc import Callable
from pathlib import Path

from benchmarks.solver_variants import VARIANTS

PAGES = [Path(__file__).parents[1] / "docs" / name for name in ("solver.md", "solver-checks.md")]
Counts = dict[str, int]
_Z = 1.96


def sampling_error(count: int, deals: int) -> float:
    """In points, at 95%: the longer side of Wilson's interval, which holds at 0 and 100% too."""
    share, widening = count / deals, _Z * _Z / deals
    middle = (share + widening / 2) / (1 + widening)
    half = _Z * math.sqrt(share * (1 - share) / deals + widening / 4 / deals) / (1 + widening)
    return 100 * (half + abs(middle - share))


def table(file: Path, head: str, row: Callable[[str, Counts], str]) -> str:
    stored = json.loads(file.read_text(encoding="utf-8"))
    ordered = sorted(stored, key=lambda v: (VARIANTS.index(v.split()[0]), VARIANTS.index(v)))
    rule = "|---|" + "--:|" * (head.count("|") - 2)
    return "\n".join([head, rule, *(row(variant, stored[variant]) for variant in ordered)])


def write(
    file: Path, variant: str, counts: Counts, head: str, row: Callable[[str, Counts], str]
) -> None:
    """Stores the counts, and rebuilds the table that begins with `head`."""
    stored = json.loads(file.read_text(encoding="utf-8")) | {variant: counts}
    lines = (f" {json.dumps(name)}: {json.dumps(values)}" for name, values in stored.items())
    file.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
    old, new = re.escape(head) + r"(\n\|.*)*", table(file, head, row)
    for page in PAGES:
        page.write_text(re.sub(old, new, page.read_text(encoding="utf-8")), encoding="utf-8")
