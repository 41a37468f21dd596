"""Functions of the first release that knew Klondike's options by name. Nothing here uses them."""

from solitaire_qt.model.position import Position


def is_exact(position: Position) -> bool:
    return position.option("runs") == "any" or position.option("take_back") == "off"
