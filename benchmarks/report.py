"""One measurement, as a row of a Markdown table."""

from typing import NamedTuple

HEADER = "| Measure | Figures | Result | Target |\n|---|---|---|---|"


def _short(figure: float) -> str:
    return f"{figure:.0f}" if figure >= 100 else f"{figure:.3g}"


class Row(NamedTuple):
    what: str
    ours: float
    other: float | None  # None if `ours` is the result itself
    unit: str
    target: float | None

    def __str__(self) -> str:
        result = self.ours / self.other if self.other else self.ours
        figures = f"{_short(self.ours)} / {_short(self.other)} {self.unit}" if self.other else ""
        target = "" if self.target is None else f"{self.target:g}"
        missed = " (missed)" if self.target is not None and result > self.target else ""
        return f"| {self.what} | {figures} | {result:.2f} | {target}{missed} |"
