"""Card faces as SVG, put together from the drawings in ``resources/cards``.

Nothing here imports Qt, and no file is read until a face needs it.
"""

import os

_CARDS = os.path.join(os.path.dirname(__file__), os.pardir, os.pardir, "resources", "cards")
_SUITS = ("C", "D", "H", "S")
_COURTS = {11: "jack", 12: "queen", 13: "king"}
_SUIT_NAMES = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}

_RED, _BLACK = "#c8102e", "#17181f"
_INK = {"C": _BLACK, "D": _RED, "H": _RED, "S": _BLACK}
_JOKER, _JOKER_INK = 14, {"C": "#27324f", "D": _RED}
_STAR = "M0-24l7 16l17 1l-13 11l4 17l-15-9l-15 9l4-17l-13-11l17-1z"
_FOUR_COLOUR_INK = {**_INK, "C": "#0b7a3b", "D": "#1259c9"}

# The courts are drawn in two colours. These swaps dye their robes: main, dark, light, panel.
_FOUR_COLOUR_DYE = {
    "C": {"#27324f": "#17803f", "#151b2e": "#0c5429", "#4d6fa8": "#5cb572", "#e9eef3": "#e8f3e4"},
    "D": {"#cc2233": "#1c62cc", "#8e1426": "#123c85", "#ee6f62": "#6fa5ee", "#fcefdc": "#e6effb"},
    "S": {"#27324f": "#2e2f36", "#151b2e": "#18181d", "#4d6fa8": "#72757f", "#e9eef3": "#eeedeb"},
}

_PAPER = (
    '<rect x=".6" y=".6" width="248.8" height="348.8" rx="13.4" fill="#fffdf8"'
    ' stroke="#a3a19c" stroke-width="1.2"/>'
)
_TURN = "rotate(180 125 175)"
_MIRROR = "matrix(-1 0 0 1 250 0)"

# Pip centres. Those below the middle of the card are drawn upside down.
_LEFT, _MIDDLE, _RIGHT = 83, 125, 167
_CORNERS = [(x, y) for y in (73, 277) for x in (_LEFT, _RIGHT)]
_SIX = [*_CORNERS, (_LEFT, 175), (_RIGHT, 175)]
_EIGHT = [*_CORNERS, *((x, y) for y in (141, 209) for x in (_LEFT, _RIGHT))]
_PIPS = {
    2: [(_MIDDLE, 73), (_MIDDLE, 277)],
    3: [(_MIDDLE, 73), (_MIDDLE, 175), (_MIDDLE, 277)],
    4: _CORNERS,
    5: [*_CORNERS, (_MIDDLE, 175)],
    6: _SIX,
    7: [*_SIX, (_MIDDLE, 124)],
    8: [*_SIX, (_MIDDLE, 124), (_MIDDLE, 226)],
    9: [*_EIGHT, (_MIDDLE, 172)],
    10: [*_EIGHT, (_MIDDLE, 106), (_MIDDLE, 244)],
}

_glyphs: dict[str, str] = {}


def face_svg(
    rank: int,
    suit: str,
    *,
    large_print: bool = False,
    four_colour: bool = False,
    index_right: bool = False,
) -> bytes:
    """Return one card, paper included, with the view box 0 0 250 350.

    ``rank`` is 1 to 13, or 14 for a joker, and ``suit`` one of "CDHS". ``index_right`` puts the
    rank at the top right, for rows fanned to the left.
    """
    if rank == _JOKER and suit in _JOKER_INK:
        return _joker(_JOKER_INK[suit], large_print, index_right)
    if not 1 <= rank <= 13 or suit not in _SUITS:
        raise ValueError(f"no such card: rank {rank!r}, suit {suit!r}")
    ink = (_FOUR_COLOUR_INK if four_colour else _INK)[suit]
    if rank in _COURTS:
        body = _court(rank, suit, large_print, four_colour)
    elif large_print:
        body = _pip(suit, 146, 228, 172)
    elif rank == 1:
        body = _drawing(f"ace-{_SUIT_NAMES[suit]}").replace(_INK[suit], ink)
    else:
        size = 54 if rank < 7 else 51 if rank < 9 else 48
        body = "".join(_pip(suit, x, y, size, inverted=y > 175) for x, y in _PIPS[rank])
    if index_right and (large_print or rank in _COURTS):
        # These pictures are shaped around the index, so they move with it.
        body = f'<g transform="{_MIRROR}">{body}</g>'
    index = _index(rank, suit, large_print, index_right)
    if not large_print:
        index += f'<g transform="{_TURN}">{index}</g>'
    return _svg(250, 350, f'{_PAPER}<g fill="{ink}"><g id="body">{body}</g>{index}</g>')


def suit_svg(suit: str, colour: str) -> bytes:
    """One pip alone, in a square."""
    return _svg(100, 100, f'<path fill="{colour}" d="{_glyph(suit)}"/>')


def _joker(ink: str, large_print: bool, index_right: bool) -> bytes:
    """A star stands for its rank."""
    x, y, scale = (38, 40, 1.3) if large_print else (31, 36, 1)
    place = f"translate({250 - x if index_right else x} {y}) scale({scale})"
    star = f'<path transform="{place}" d="{_STAR}"/>'
    stars = star if large_print else f'{star}<g transform="{_TURN}">{star}</g>'
    return _svg(250, 350, f'{_PAPER}<g fill="{ink}">{_drawing("joker")}{stars}</g>')


def _svg(width: int, height: int, content: str) -> bytes:
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
        f' viewBox="0 0 {width} {height}">{content}</svg>'
    ).encode()


def _index(rank: int, suit: str, large_print: bool, right: bool) -> str:
    """The rank with its suit beneath, and the suit again in the other top corner."""
    if large_print:
        x, top, height = 33, 9, 0.55
        width = {1: 0.57, 10: 0.49, 12: 0.56, 13: 0.55}.get(rank, 0.63)
        under, under_size, across, across_y, across_size = 97, 46, 213, 36, 54
    else:
        x, top, height = 31, 12, 0.45
        width = 0.43 if rank == 10 else 0.47
        under, under_size, across, across_y, across_size = 81, 31, 219, 32, 37
    if right:
        x, across = 250 - x, 250 - across
    return (
        f'<path transform="matrix({width} 0 0 {height} {x - 38 * width:g} {top})"'
        f' d="{_glyph(str(rank))}"/>'
        + _pip(suit, x, under, under_size)
        + _pip(suit, across, across_y, across_size)
    )


def _pip(suit: str, x: float, y: float, size: float, *, inverted: bool = False) -> str:
    scale = size / (-100 if inverted else 100)
    place = f"matrix({scale:g} 0 0 {scale:g} {x - 50 * scale:g} {y - 50 * scale:g})"
    return f'<path transform="{place}" d="{_glyph(suit)}"/>'


def _court(rank: int, suit: str, large_print: bool, four_colour: bool) -> str:
    name = f"{_COURTS[rank]}-{_SUIT_NAMES[suit]}"
    art = _drawing(f"{name}-large") + _pip(suit, 58, 292, 64) if large_print else _drawing(name)
    if four_colour:
        for old, new in _FOUR_COLOUR_DYE.get(suit, {}).items():
            art = art.replace(old, new)
    return art


def _glyph(name: str) -> str:
    if not _glyphs:
        rows = [line.split('"') for line in _read("glyphs").splitlines()]
        # One update, so that another thread never sees half of the table.
        _glyphs.update({row[1]: row[3] for row in rows if row[0] == "<path id="})
    return _glyphs[name]


def _drawing(name: str) -> str:
    """What is inside the root element of a drawing."""
    return _read(name).partition(">")[2].rpartition("</svg>")[0]


def _read(name: str) -> str:
    with open(os.path.join(_CARDS, f"{name}.svg"), encoding="utf-8") as file:
        return file.read()
