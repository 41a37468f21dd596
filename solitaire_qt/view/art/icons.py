"""Icons, inked to suit a light or a dark palette."""

from PySide6.QtGui import QGuiApplication, QIcon, QPixmap

from solitaire_qt.view.art.resources import read_resource, render_svg, resource_path

ICON_SIZE = 24


def icon(name: str) -> QIcon:
    ink = QGuiApplication.palette().buttonText().color().name().encode()
    svg = read_resource("icons", f"{name}.svg").replace(b"#202020", ink)
    result = QIcon()
    for ratio in {screen.devicePixelRatio() for screen in QGuiApplication.screens()}:
        result.addPixmap(QPixmap.fromImage(render_svg(svg, round(ICON_SIZE * ratio))))
    return result


def app_icon() -> QIcon:
    return QIcon(resource_path("icons", "app.svg"))


def lamp(colour: str | None) -> QIcon:
    """A coloured dot, or no icon at all."""
    if colour is None:
        return QIcon()
    svg = f'<svg viewBox="0 0 8 8"><circle cx="4" cy="4" r="2.7" fill="{colour}"/></svg>'
    return QIcon(QPixmap.fromImage(render_svg(svg.encode(), 2 * ICON_SIZE)))
