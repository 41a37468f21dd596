"""Reading a KDE or AisleRiot deck, and making sure that it is fit to be drawn."""

import gzip
import zlib
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model.cards import card_name, rank, suit
from solitaire_qt.model.errors import InputError

_MOST_BYTES = 32 << 20  # unpacked; three times the largest of Debian's decks
_MOST_ELEMENTS = 200_000
_MOST_SHAPES = 100_000  # in one card, counting each use of a shared part
_XLINK = "http://www.w3.org/1999/xlink"
_SUITS = ("club", "diamond", "heart", "spade")
_COURTS = {11: "jack", 12: "queen", 13: "king"}


class Drawing(NamedTuple):
    svg: bytes
    faces: list[str]  # the id of each card's element
    back: str | None


def read_deck(path: str) -> Drawing:
    """Raises InputError with the reason why it will not do."""
    svg = _unpacked(path)
    if svg.count(b"<") - svg.count(b"</") > _MOST_ELEMENTS:
        raise _too_intricate()
    try:
        root = ElementTree.fromstring(svg)
    except (ElementTree.ParseError, ValueError, LookupError) as error:
        raise InputError(_("It is not an SVG drawing, or it is damaged.")) from error
    named = {name: each for each in root.iter() if (name := each.get("id"))}
    faces = _face_ids(named)
    back = "back" if "back" in named else None
    shapes: dict[Element, int] = {}
    try:
        for name in filter(None, [*faces, back]):
            _count_shapes(named[name], named, shapes)
        return Drawing(_without_outside_links(root) or svg, faces, back)
    except RecursionError as error:
        raise _too_intricate() from error


def _too_intricate() -> InputError:
    return InputError(_("The drawing is too intricate."))


def _unpacked(path: str) -> bytes:
    with open(path, "rb") as file:
        packed = file.peek(2)[:2] == b"\x1f\x8b"
        try:
            svg = (gzip.GzipFile(fileobj=file) if packed else file).read(_MOST_BYTES + 1)
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise InputError(_("The file is damaged.")) from error
    if len(svg) > _MOST_BYTES:
        text = _("It holds more than {size} MB, which is too large for a deck.")
        raise InputError(text.format(size=_MOST_BYTES >> 20))
    return svg


def _face_ids(named: dict[str, Element]) -> list[str]:
    parts = [(_COURTS.get(rank(card), rank(card)), _SUITS[suit(card)]) for card in range(52)]
    kde, aisleriot = [f"{r}_{s}" for r, s in parts], [f"{s}_{r}" for r, s in parts]
    ids = max(kde, aisleriot, key=lambda ids: len(named.keys() & ids))
    missing = [card for card, name in enumerate(ids) if name not in named]
    if len(missing) == len(ids):
        raise InputError(_("It is not a KDE or AisleRiot deck: it has no cards."))
    if missing:
        text = ngettext(
            "It lacks {count} card: the {card}.",
            "It lacks {count} cards, among them the {card}.",
            len(missing),
        )
        raise InputError(text.format(count=len(missing), card=card_name(missing[0])))
    return ids


def _links(element: Element) -> dict[str, str]:
    """What it draws from elsewhere, by attribute. A hyperlink draws nothing."""
    if element.tag.rpartition("}")[2] == "a":
        return {}
    return {key: value for key, value in element.items() if key.endswith("href") and value}


def _is_outside(link: str) -> bool:
    return not link.startswith(("#", "data:"))


def _count_shapes(element: Element, named: dict[str, Element], known: dict[Element, int]) -> int:
    if element not in known:
        parts = list(element)
        for link in _links(element).values():
            if _is_outside(link):
                raise InputError(_("Its cards refer to other files, which are never opened."))
            if link[1:] in named:
                parts.append(named[link[1:]])
        known[element] = 1 + sum(_count_shapes(part, named, known) for part in parts)
        if known[element] > _MOST_SHAPES:
            raise _too_intricate()
    return known[element]


def _without_outside_links(root: Element) -> bytes | None:
    """Qt would open even those that no card uses. None if there are none."""
    outside = [
        (each, key) for each in root.iter() for key, to in _links(each).items() if _is_outside(to)
    ]
    for each, key in outside:
        del each.attrib[key]
    if not outside:
        return None
    ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
    ElementTree.register_namespace("xlink", _XLINK)
    return bytes(ElementTree.tostring(root, "utf-8"))
