"""One measurement, as a row of a Markdown table."""

from typing import NamedTuple

HEADER = "| Measure | Figures | Result | Target |\n|---|---|---|---|"


class Row(NamedTuple):
    what: str
    ours: float
    other: float | None  # None if `ours` is the result itself
    unit: str
    target: float | None

    def __str__(self) -> str:
        result = self.ours / self.other if self.other else self.ours
        figures = f"{self.ours:.3g} / {self.other:.3g} {self.unit}" if self.other else ""
        target = "" if self.target is None else f"{self.target:g}"
        missed = " (missed)" if self.target is not None and result > self.target else ""
        return f"| {self.what} | {figures} | {result:.2f} | {target}{missed} |"
