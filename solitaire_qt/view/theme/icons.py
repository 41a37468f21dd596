"""Icons, inked to suit a light or a dark palette."""

from PySide6.QtGui import QGuiApplication, QIcon, QPainter, QPixmap

from solitaire_qt.view.theme.resources import (
    ICON_SIZE,
    blank_image,
    read_resource,
    render_svg,
)

_APP_ICON_SIZES = (16, 32, 48, 128)


def icon(name: str) -> QIcon:
    return inked(read_resource("icons", f"{name}.svg"))


def inked(drawing: bytes) -> QIcon:
    """What the SVG draws in #202020 takes the colour of the buttons' text."""
    ink = QGuiApplication.palette().buttonText().color().name().encode()
    svg = drawing.replace(b"#202020", ink)
    result = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        image = render_svg(svg, round(ICON_SIZE * ratio))
        result.addPixmap(QPixmap.fromImage(image))
        # Qt's own greying leaves light ink as bright as it was.
        faint = blank_image(image.width(), image.height())
        with QPainter(faint) as painter:
            painter.setOpacity(0.32)
            painter.drawImage(0, 0, image)
        result.addPixmap(QPixmap.fromImage(faint), QIcon.Mode.Disabled)
    return result


def picture(name: str, size: int, ratio: float) -> QPixmap:
    """An icon that has colours of its own, at any size."""
    image = render_svg(read_resource("icons", f"{name}.svg"), round(size * ratio))
    image.setDevicePixelRatio(ratio)
    return QPixmap.fromImage(image)


def app_icon() -> QIcon:
    """As pixmaps, since Qt's engine for SVG icons takes a megabyte."""
    result = QIcon()
    for size in _APP_ICON_SIZES:
        result.addPixmap(picture("app", size, 1))
    return result


def lamp(colour: str | None) -> QIcon:
    """A coloured dot, or no icon at all."""
    if colour is None:
        return QIcon()
    svg = f'<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="2.7" fill="{colour}"/></svg>'
    return QIcon(QPixmap.fromImage(render_svg(svg.encode(), 2 * ICON_SIZE)))
