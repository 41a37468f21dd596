"""What the statistics are made of, for the view. A start does without them."""

from solitaire_qt.storage.standing import Standing
from solitaire_qt.storage.statistics import Figures, Period, Unit, VariantSummary, winnable_rate

__all__ = ["Figures", "Period", "Standing", "Unit", "VariantSummary", "winnable_rate"]
