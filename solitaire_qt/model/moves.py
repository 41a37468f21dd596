"""Moves and their notation (see docs/formats.md)."""

import re
from collections.abc import Iterable
from enum import Enum
from typing import NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.errors import InputError, quoted
from solitaire_qt.model.options import parse_setting
from solitaire_qt.model.position import Spot


class Kind(Enum):
    TURN = "turn"
    REDEAL = "redeal"
    FLIP = "flip"
    OVER = "over"  # Free Play: a pile turned as a whole
    SHIFT = "shift"
    PAIR = "pair"
    SET = "set"
    SHUFFLE = "shuffle"  # these three too belong to Free Play
    SQUARE = "square"
    FAN = "fan"


ON_A_PILE = (Kind.OVER, Kind.SHUFFLE, Kind.SQUARE, Kind.FAN)


class Move(NamedTuple):
    kind: Kind
    source: str = ""
    target: str = ""
    size: int = 0  # 0 is the pile's own unit: one card or, in Accordion, all of them
    partner: str = ""  # the pile of a pair's second card
    depth: int = 0  # Free Play: cards left lying on top of those moved or flipped
    spot: Spot | None = None  # Free Play: bare felt as the target
    setting: tuple[str, str] = ("", "")

    def __str__(self) -> str:
        source = f"{self.source}/{self.depth}" if self.depth else self.source
        match self.kind:
            case Kind.TURN | Kind.REDEAL:
                return str(self.kind.value)
            case Kind.FLIP | Kind.OVER | Kind.SHUFFLE | Kind.SQUARE | Kind.FAN:
                return f"{self.kind.value}:{source}"
            case Kind.PAIR:
                return f"{source}+{self.partner}-{self.target}"
            case Kind.SET:
                return "set:{}={}".format(*self.setting)
        target = "@{},{}".format(*self.spot) if self.spot else self.target
        return f"{source}-{target}:{self.size}" if self.size else f"{source}-{target}"


TURN = Move(Kind.TURN)
REDEAL = Move(Kind.REDEAL)

_PILE = r"([a-z]{1,12}[0-9]{0,3})"
_SOURCE = _PILE + r"(?:/([1-9][0-9]{0,2}))?"
_SHIFT = rf"{_SOURCE}-(?:{_PILE}|@(-?[0-9]{{1,5}}),(-?[0-9]{{1,5}}))(?::([1-9][0-9]{{0,2}}))?"


def set_option(name: str, value: str) -> Move:
    return Move(Kind.SET, setting=(name, value))


def parse_move(text: str) -> Move:
    if text in ("turn", "redeal"):
        return Move(Kind(text))
    if found := re.fullmatch(_SHIFT, text):
        source, depth, target, x, y, size = found.groups()
        spot = None if target else (int(x), int(y))
        return Move(Kind.SHIFT, source, target or "", int(size or 0), "", int(depth or 0), spot)
    if found := re.fullmatch("flip:" + _SOURCE, text):
        return Move(Kind.FLIP, found[1], depth=int(found[2] or 0))
    if found := re.fullmatch("(over|shuffle|square|fan):" + _PILE, text):
        return Move(Kind(found[1]), found[2])
    if found := re.fullmatch(rf"{_PILE}\+{_PILE}-{_PILE}", text):
        return Move(Kind.PAIR, found[1], found[3], partner=found[2])
    if text.startswith("set:"):
        return set_option(*parse_setting(text[4:]))
    raise InputError(_("{text} is not a move").format(text=quoted(text)))


def parse_line(line: str) -> list[Move]:
    return [parse_move(text) for text in line.split()]


def format_line(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))
