"""The drawings render in Qt and show what a player needs to see."""

import itertools
from collections.abc import Iterator
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PySide6.QtCore import QRectF, qInstallMessageHandler
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from solitaire_qt.view.theme import faces
from solitaire_qt.view.theme.faces import face_svg

RESOURCES = Path(faces.__file__).parents[2] / "resources"
CARDS = list(itertools.product(range(1, 14), "CDHS"))
COURTS = [(rank, suit) for rank, suit in CARDS if rank > 10]
FLAGS = (False, True)


@pytest.fixture(autouse=True)
def no_qt_warnings() -> Iterator[None]:
    """Qt only warns about a broken path or link, and still calls the file valid."""
    warnings: list[str] = []
    previous = qInstallMessageHandler(lambda _kind, _context, text: warnings.append(text))
    yield
    qInstallMessageHandler(previous)
    assert not warnings


def render(svg: bytes, width: int = 50, height: int = 70, margin: int = 0) -> QImage:
    renderer = QSvgRenderer(svg)
    assert renderer.isValid()
    assert renderer.viewBoxF().width() * height == renderer.viewBoxF().height() * width
    image = QImage(width + 2 * margin, height + 2 * margin, QImage.Format.Format_ARGB32)
    image.fill(0)
    painter = QPainter(image)
    renderer.render(painter, QRectF(margin, margin, width, height))
    painter.end()
    return image


def pixels(image: QImage) -> bytes:
    return bytes(image.constBits())


def ink(image: QImage, left: int, top: int, right: int, bottom: int) -> float:
    """The dark share of a box, given in card units, of a card 50 pixels wide."""
    box = list(itertools.product(range(left // 5, right // 5), range(top // 5, bottom // 5)))
    return sum(image.pixelColor(x, y).lightness() < 170 for x, y in box) / len(box)


def assert_card_shaped(svg: bytes) -> None:
    image = render(svg, 100, 140, margin=4)
    assert image.pixelColor(54, 74).alpha() == 255
    outside = [(x, y) for x in range(108) for y in (2, 145)]
    outside += [(x, y) for x in (2, 105) for y in range(148)]
    outside += itertools.product((4, 103), (4, 143))
    assert not any(image.pixelColor(x, y).alpha() for x, y in outside)


@pytest.mark.parametrize("large", FLAGS)
@pytest.mark.parametrize("four", FLAGS)
@pytest.mark.parametrize("right", FLAGS)
def test_every_face_has_ink_in_its_index_strips(large: bool, four: bool, right: bool) -> None:
    for card in CARDS:
        image = render(face_svg(*card, large_print=large, four_colour=four, index_right=right))
        side = 190 if right else 10
        assert ink(image, 10, 10, 60, 60) > 0.1, card
        assert ink(image, 190, 10, 240, 60) > 0.1, card
        assert ink(image, side, 65, side + 50, 110) > 0.1, card


@pytest.mark.parametrize("large", FLAGS)
def test_faces_stay_on_the_paper(large: bool) -> None:
    for card in [*COURTS, (1, "S"), (10, "H")]:
        assert_card_shaped(face_svg(*card, large_print=large))


@pytest.mark.parametrize("large", FLAGS)
def test_either_strip_alone_tells_all_cards_apart(large: bool) -> None:
    images = [render(face_svg(*card, large_print=large)) for card in CARDS]
    assert len({pixels(image.copy(0, 0, 50, 12)) for image in images}) == 52
    assert len({pixels(image.copy(0, 0, 11, 24)) for image in images}) == 52


@pytest.mark.parametrize("rank", range(2, 11))
def test_number_cards_have_their_count_of_pips(rank: int) -> None:
    for suit in "CDHS":
        body = ElementTree.fromstring(face_svg(rank, suit)).find(".//*[@id='body']")
        assert body is not None
        assert len(body) == len({pip.get("transform") for pip in body}) == rank


@pytest.mark.parametrize("large", FLAGS)
def test_courts_have_different_heads(large: bool) -> None:
    left, top = (24, 30) if large else (19, 10)
    images = [render(face_svg(*card, large_print=large)) for card in COURTS]
    assert len({pixels(image.copy(left, top, 12, 12)) for image in images}) == 12


@pytest.mark.parametrize(("suit", "hue"), [("C", 140), ("D", 215)])
def test_four_colour_dyes_the_robes(suit: str, hue: int) -> None:
    def dyed(rank: int, four: bool) -> int:
        image = render(face_svg(rank, suit, four_colour=four))
        robe = itertools.product(range(6, 44), range(25, 45))
        return sum(abs(image.pixelColor(x, y).hue() - hue) < 25 for x, y in robe)

    for rank in (11, 12, 13):
        assert dyed(rank, True) > dyed(rank, False) + 50


@pytest.mark.parametrize(("rank", "suit"), [(0, "S"), (14, "S"), (1, "X"), (1, ""), (1, "CD")])
def test_unknown_cards_are_refused(rank: int, suit: str) -> None:
    with pytest.raises(ValueError, match="no such card"):
        face_svg(rank, suit)


@pytest.mark.parametrize("path", sorted(RESOURCES.glob("backs/*.svg")), ids=lambda path: path.stem)
def test_back_stays_on_the_paper(path: Path) -> None:
    assert_card_shaped(path.read_bytes())


@pytest.mark.parametrize("path", sorted(RESOURCES.glob("icons/*.svg")), ids=lambda path: path.stem)
def test_icon_draws_something(path: Path) -> None:
    assert any(pixels(render(path.read_bytes(), 24, 24)))


@pytest.mark.parametrize("name", ["felt", "linen", "velvet", "wood", "damask"])
def test_cloth_lets_the_table_colour_through(name: str) -> None:
    image = QImage(str(RESOURCES / "cloths" / f"{name}.png"))
    assert 0 < max(image.pixelColor(x, x).alpha() for x in range(image.width())) < 128
