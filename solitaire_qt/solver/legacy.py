"""Functions of the first release that nothing here uses any more."""

from solitaire_qt.model.position import Position
from solitaire_qt.solver.assumptions import features
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.spaces import can_pool


def is_exact(position: Position) -> bool:
    return position.option("runs") == "any" or position.option("take_back") == "off"


def refills_from_waste(layout: CompiledLayout) -> bool:
    return layout.waste in layout.refill_from


def can_bundle(layout: CompiledLayout, position: Position) -> bool:
    """Whether a pooled game turns single cards to a waste, once, and fills no space from it."""
    once = layout.dealt_to == [layout.waste] and layout.pass_limit == 1
    return once and features.stock_only_feeds_waste(layout) and can_pool(layout, position)
