"""The process that makes an album of a player's deck or picture.

On standard output it writes STEP for each card done, and then either MADE and the packed album or
REFUSED and the reason.
"""

import json
import os
import sys
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColorSpace,
    QGuiApplication,
    QImage,
    QImageIOHandler,
    QImageReader,
    QPainter,
)
from PySide6.QtSvg import QSvgRenderer

from solitaire_qt.i18n import _
from solitaire_qt.model.cards import card_name
from solitaire_qt.model.errors import InputError
from solitaire_qt.view.art import albums
from solitaire_qt.view.art.albums import BACK, MADE, PICTURE, REFUSED, STEP, Album, Order
from solitaire_qt.view.art.resources import blank_image, stretched

_MOST_MEGAPIXELS = 120
_MOST_PICTURE_BYTES = 200 << 20
_ASPECTS = (0.6, 2.2)


def fill_order(text: str) -> int:
    order = Order(*json.loads(text))
    if sys.platform != "win32":
        os.nice(10 if order.kind == "sample" else 2)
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
        return _picture(order) if order.kind == "picture" else _deck(order, step)
    except OSError as error:
        raise albums.unreadable(error) from error


def _encoded(image: QImage, kind: str, quality: int) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind, quality)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def _picture(order: Order) -> Album:
    with open(order.path, "rb") as file:
        if os.fstat(file.fileno()).st_size > _MOST_PICTURE_BYTES:
            text = _("It holds more than {size} MB, which is too large for a picture.")
            raise InputError(text.format(size=_MOST_PICTURE_BYTES >> 20))
        start = file.read(256).lstrip(b"\xef\xbb\xbf \t\r\n")
    reader = QImageReader(order.path)
    reader.setDecideFormatFromContent(True)
    # A drawing could name other files, and Qt would open them.
    is_drawing = start.startswith((b"<", b"\x1f\x8b")) or reader.format().startsWith(b"svg")
    if is_drawing or (size := reader.size()).isEmpty():
        raise InputError(_("It is not a picture of a known kind, such as PNG or JPEG."))
    if size.width() * size.height() > _MOST_MEGAPIXELS * 10**6:
        text = _("It is too large: {width} × {height} pixels, and the most is {most} million.")
        raise InputError(
            text.format(width=size.width(), height=size.height(), most=_MOST_MEGAPIXELS)
        )
    wanted = QSize(order.width, order.height)
    if reader.transformation() & QImageIOHandler.Transformation.TransformationRotate90:
        wanted.transpose()
    covering = size.scaled(wanted, Qt.AspectRatioMode.KeepAspectRatioByExpanding)
    if covering.width() < size.width():
        reader.setScaledSize(covering)
    reader.setAutoTransform(True)
    QImageReader.setAllocationLimit(4 * _MOST_MEGAPIXELS)
    if (image := reader.read()).isNull():
        raise InputError(_("The file is damaged."))
    # The far ends of a panorama would never show.
    shown = image.rect()
    shown.setSize(image.size().boundedTo(QSize(2 * order.width, 2 * order.height)))
    shown.moveCenter(image.rect().center())
    image = image.copy(shown)
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    kind, quality = ("png", 80) if image.hasAlphaChannel() else ("jpg", 93)
    return {PICTURE: _encoded(image, kind, quality)}


def _start_qt() -> QGuiApplication:
    """Text in a drawing needs fonts, and so an application, though it shows no window."""
    os.environ["QT_MAC_DISABLE_FOREGROUND_APPLICATION_TRANSFORM"] = "1"
    os.environ["QT_QPA_PLATFORMTHEME"] = "generic"
    platforms = ["-platform", "offscreen;xcb;wayland"] if sys.platform == "linux" else []
    return QGuiApplication(["studio", *platforms])


def _deck(order: Order, step: Callable[[], object]) -> Album:
    from solitaire_qt.view.art.svg_deck import read_deck

    drawing = read_deck(order.path)
    _start_qt()
    QImageReader.setAllocationLimit(64)
    renderer = QSvgRenderer(drawing.svg)
    boxes = [renderer.boundsOnElement(name) for name in drawing.faces]
    if blank := [card for card, box in enumerate(boxes) if box.isEmpty()]:
        raise _undrawable(blank[0])
    aspect = sorted(box.height() / box.width() for box in boxes)[len(boxes) // 2]
    if not _ASPECTS[0] <= aspect <= _ASPECTS[1]:
        raise InputError(_("Its cards are not shaped like playing cards."))
    size = QSize(order.width, round(order.width * aspect))
    album = {}
    for card in albums.SAMPLE_CARDS if order.kind == "sample" else range(len(boxes)):
        step()
        if not (image := _card(renderer, drawing.faces[card], size)):
            raise _undrawable(card)
        album[str(card)] = image
    if drawing.back and (image := _card(renderer, drawing.back, size)):
        album[BACK] = image
    return album


def _undrawable(card: int) -> InputError:
    return InputError(_("Its {card} cannot be drawn.").format(card=card_name(card)))


def _card(renderer: QSvgRenderer, name: str, size: QSize) -> bytes | None:
    """None if what comes out would not cover the card beneath it."""
    box = renderer.boundsOnElement(name)
    if box.isEmpty():
        return None
    # At the element's own proportions first: Qt is far slower at any other.
    fitted = box.size().scaled(size.toSizeF(), Qt.AspectRatioMode.KeepAspectRatio)
    image = blank_image(max(1, round(fitted.width())), max(1, round(fitted.height())))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        renderer.render(painter, name, QRectF(0, 0, fitted.width(), fitted.height()))
    if stretched(image, 1, 1).pixelColor(0, 0).alphaF() < 0.75:
        return None
    return _encoded(stretched(image, size.width(), size.height()), "png", 80)
