"""The process that makes an album of a player's deck or picture.

On standard output it writes STEP for each card done, and then either MADE and the packed album or
REFUSED and the reason.
"""

import json
import os
import sys
from collections.abc import Callable

from solitaire_qt.model.errors import InputError
from solitaire_qt.view.art import albums
from solitaire_qt.view.art.albums import MADE, REFUSED, STEP, Album, Order
from solitaire_qt.view.art.svg_deck import read_deck


def fill_order(text: str) -> int:
    order = Order(*json.loads(text))
    if sys.platform != "win32" and order.kind == "sample":
        os.nice(5)
    with open(1, "wb", closefd=False) as answer:
        try:
            file = order.cache_file()
            packed = albums.pack(_make(order, lambda: os.write(1, STEP)))
        except InputError as error:
            answer.write(REFUSED + str(error).encode())
        else:
            albums.keep(packed, file)
            answer.write(MADE + packed)
    return 0


def _make(order: Order, step: Callable[[], object]) -> Album:
    try:
        drawing = None if order.kind == "picture" else read_deck(order.path)
        # Only now, so that a bad deck is refused without waiting for Qt to load.
        from solitaire_qt.view.art import easel

        return easel.draw_deck(drawing, order, step) if drawing else easel.shrink_picture(order)
    except OSError as error:
        raise albums.unreadable(error) from error
