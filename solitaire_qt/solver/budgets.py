"""What the solver may spend, which depends on whether its core is compiled."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from solitaire_qt.solver.core import search

COMPILED = not search.__file__.endswith((".py", ".pyc"))
# What the searches may hold by their own estimate, which is high if compiled and low if not.
MEMORY = 270_000_000 if COMPILED else 180_000_000
# Plain Python is many times slower. A hint from it is a rougher guess, and not a long wait.
VOTING_NODES = 120_000 if COMPILED else 8000
SHORTENING_NODES = 60_000 if COMPILED else 0  # for the line that hints follow
NODES_AT_ONCE = 24_000 if COMPILED else 6000  # of a search in the window's own process
CHOICES = 16 if COMPILED else 4
PLAYOUTS = (24, 24, 48) if COMPILED else ()  # of each way, in each round
PROPOSERS = 8 if COMPILED else 3


@contextmanager
def without_collector() -> Iterator[None]:
    """The collector would walk the growing search again and again, to find nothing."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
