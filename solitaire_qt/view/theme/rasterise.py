"""The import worker's work with Qt: shrinking a picture, and drawing a deck's cards."""

import os
from collections.abc import Callable

from PySide6.QtCore import QBuffer, QRectF, QSize, Qt, qInstallMessageHandler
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
from solitaire_qt.view import platforms
from solitaire_qt.view.theme import image_cache
from solitaire_qt.view.theme.image_cache import BACK, PICTURE, ImageSet, ImportRequest
from solitaire_qt.view.theme.resources import blank_image, middle_part, stretched
from solitaire_qt.view.theme.svg_deck import Drawing

_MOST_MEGAPIXELS = 120
_MOST_PICTURE_BYTES = 200 << 20
_ASPECTS = (0.6, 2.2)


def _encoded(image: QImage, kind: str, quality: int) -> bytes:
    buffer = QBuffer()
    image.save(buffer, kind, quality)  # type: ignore[call-overload]
    return bytes(buffer.data().data())


def shrink_picture(order: ImportRequest) -> ImageSet:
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
    said: list[str] = []
    qInstallMessageHandler(lambda kind, context, text: said.append(text.lower()))
    image = reader.read()
    qInstallMessageHandler(None)
    # Of a JPEG that is cut short Qt only warns, and fills the rest with grey.
    if image.isNull() or any("premature end" in text for text in said):
        raise InputError(_("The file is damaged."))
    # The far ends of a panorama would never show.
    image = middle_part(image, image.size().boundedTo(QSize(order.width, order.height) * 2))
    if image.colorSpace().isValid():
        image.convertToColorSpace(QColorSpace(QColorSpace.NamedColorSpace.SRgb))
    kind, quality = ("png", 80) if image.hasAlphaChannel() else ("jpg", 93)
    return {PICTURE: _encoded(image, kind, quality)}


def _start_qt() -> QGuiApplication:
    """Text in a drawing needs fonts, and so an application, though it shows no window."""
    os.environ["QT_QPA_PLATFORMTHEME"] = "generic"
    return QGuiApplication(["import", *platforms.windowless_arguments()])


def draw_deck(drawing: Drawing, order: ImportRequest, step: Callable[[], object]) -> ImageSet:
    _start_qt()
    QImageReader.setAllocationLimit(64)
    renderer = QSvgRenderer(drawing.svg)
    boxes = [renderer.boundsOnElement(name) for name in drawing.faces]
    if blank := [card for card, box in enumerate(boxes) if box.isEmpty()]:
        raise _undrawable(blank[0])
    aspects = sorted(box.height() / box.width() for box in boxes)
    aspect = aspects[len(aspects) // 2]
    # Qt ignores clipping, which shows as cards with parts that stick out.
    if aspects[-1] > aspects[0] * 1.12:
        raise InputError(_("It uses parts of SVG that cannot be drawn here."))
    if not _ASPECTS[0] <= aspect <= _ASPECTS[1]:
        raise InputError(_("Its cards are not shaped like playing cards."))
    size = QSize(order.width, round(order.width * aspect))
    images = {}
    for card in image_cache.SAMPLE_CARDS if order.kind == "sample" else range(len(boxes)):
        step()
        if not (image := _card(renderer, drawing.faces[card], size)):
            raise _undrawable(card)
        images[str(card)] = image
    if drawing.back and (image := _card(renderer, drawing.back, size)):
        images[BACK] = image
    return images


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
    if stretched(image, 1, 1).pixelColor(0, 0).alphaF() < 0.5:
        return None
    return _encoded(stretched(image, size.width(), size.height()), "png", 80)
