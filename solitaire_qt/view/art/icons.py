"""Icons, inked to suit a light or a dark palette."""

from PySide6.QtGui import QColor, QGuiApplication, QIcon, QPainter, QPixmap

from solitaire_qt.view.art.resources import read_resource, render_svg, resource_path

ICON_SIZE = 24


def icon(name: str) -> QIcon:
    ink = QGuiApplication.palette().buttonText().color().name().encode()
    svg = read_resource("icons", f"{name}.svg").replace(b"#202020", ink)
    result = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        image = render_svg(svg, round(ICON_SIZE * ratio))
        result.addPixmap(QPixmap.fromImage(image))
        # Qt's own greying leaves light ink as bright as it was.
        with QPainter(image) as painter:
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
            painter.fillRect(image.rect(), QColor(0, 0, 0, 80))
        result.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Disabled)
    return result


def app_icon() -> QIcon:
    return QIcon(resource_path("icons", "app.svg"))


def lamp(colour: str | None) -> QIcon:
    """A coloured dot, or no icon at all."""
    if colour is None:
        return QIcon()
    svg = f'<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="2.7" fill="{colour}"/></svg>'
    return QIcon(QPixmap.fromImage(render_svg(svg.encode(), 2 * ICON_SIZE)))
