"""Qt's Fusion style, with outlines that show on any palette."""

from PySide6.QtCore import QMargins, QRect, QRectF, Qt
from PySide6.QtGui import QBrush, QGuiApplication, QIcon, QPainter, QPen, QPixmap
from PySide6.QtWidgets import (
    QProxyStyle,
    QStyle,
    QStyleOption,
    QStyleOptionComplex,
    QStyleOptionMenuItem,
    QWidget,
)

from solitaire_qt.view.theme.icons import inked
from solitaire_qt.view.theme.resources import render_svg

_PART, _STATE = QStyle.PrimitiveElement, QStyle.StateFlag
_RADII = {
    _PART.PE_IndicatorCheckBox: 1,
    _PART.PE_IndicatorRadioButton: 99,
    _PART.PE_PanelButtonCommand: 2,
    _PART.PE_FrameLineEdit: 2,
    _PART.PE_FrameGroupBox: 2,
    _PART.PE_FrameTabWidget: 0,
    _PART.PE_PanelMenu: 0,
    _PART.PE_Frame: 0,
}
# In a grey that shows on every scheme, since a dock keeps its icon when the palette changes.
_CROSS = b'<svg viewBox="0 0 5 5"><path d="M.5.5l4 4m0-4l-4 4" stroke="#8c8c8c"/></svg>'
_PICTURE = QStyle.StandardPixmap
_STROKES = b'<svg viewBox="0 0 12 12" fill="none" stroke="#202020"><path d="%s"/></svg>'
_LEFT, _RIGHT, _UP = b"M8 2L4 6l4 4", b"M4 2l4 4-4 4", b"M2 8l4-4 4 4"
_MORE_LEFT, _MORE_RIGHT = b"M6 2L2 6l4 4m5-8L7 6l4 4", b"M1 2l4 4-4 4m5-8l4 4-4 4"
_MORE_BELOW = b"M2 1l4 4 4-4M2 6l4 4 4-4"
# For a window that reads from the left, and for one that reads from the right.
_ARROWS = {
    _PICTURE.SP_ArrowBack: (_LEFT, _RIGHT),
    _PICTURE.SP_ArrowForward: (_RIGHT, _LEFT),
    _PICTURE.SP_FileDialogToParent: (_UP, _UP),
    _PICTURE.SP_ToolBarHorizontalExtensionButton: (_MORE_RIGHT, _MORE_LEFT),
    _PICTURE.SP_ToolBarVerticalExtensionButton: (_MORE_BELOW, _MORE_BELOW),
}
_FOCUSED = _STATE.State_HasFocus | _STATE.State_KeyboardFocusChange


class OutlinedStyle(QProxyStyle):
    """Fusion darkens the window's colour for its outlines, which leaves none on a dark one."""

    def __init__(self) -> None:
        super().__init__("fusion")

    def drawPrimitive(
        self,
        element: QStyle.PrimitiveElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if element is _PART.PE_IndicatorToolBarSeparator:
            _separate(painter, option, upright=_STATE.State_Horizontal in option.state)
            return
        super().drawPrimitive(element, option, painter, widget)
        if element in _RADII:
            palette = option.palette
            pen = (
                QPen(palette.highlight(), 2) if _FOCUSED in option.state else QPen(palette.mid(), 1)
            )
            _outline(painter, option.rect, pen, QBrush(), _RADII[element])

    def drawControl(
        self,
        element: QStyle.ControlElement,
        option: QStyleOption,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        if isinstance(option, QStyleOptionMenuItem) and _is_plain_separator(element, option):
            _separate(painter, option, upright=False)
            return
        super().drawControl(element, option, painter, widget)
        is_tab = element is QStyle.ControlElement.CE_TabBarTabShape
        if is_tab and _STATE.State_Selected in option.state:
            tab = option.rect
            painter.fillRect(tab.x(), tab.y(), tab.width(), 3, option.palette.highlight())

    def drawComplexControl(
        self,
        control: QStyle.ComplexControl,
        option: QStyleOptionComplex,
        painter: QPainter,
        widget: QWidget | None = None,
    ) -> None:
        super().drawComplexControl(control, option, painter, widget)
        is_bar = control is QStyle.ComplexControl.CC_ScrollBar
        if is_bar and widget and _STATE.State_Enabled in option.state:
            part = QStyle.SubControl.SC_ScrollBarSlider
            handle = self.subControlRect(control, option, part, widget).adjusted(4, 4, -4, -4)
            _outline(painter, handle, QPen(Qt.PenStyle.NoPen), option.palette.mid(), 3)

    def standardIcon(
        self,
        icon: QStyle.StandardPixmap,
        option: QStyleOption | None = None,
        widget: QWidget | None = None,
    ) -> QIcon:
        """Fusion's pictures on buttons are black, whatever the palette."""
        if icon is QStyle.StandardPixmap.SP_TitleBarCloseButton:
            return QIcon(QPixmap.fromImage(render_svg(_CROSS, 48)))
        if icon in _ARROWS:
            return inked(_STROKES % _ARROWS[icon][QGuiApplication.isRightToLeft()])
        on_button = icon.name.startswith("SP_Dialog")
        return QIcon() if on_button else super().standardIcon(icon, option, widget)


def _is_plain_separator(element: QStyle.ControlElement, item: QStyleOptionMenuItem) -> bool:
    is_separator = item.menuItemType is QStyleOptionMenuItem.MenuItemType.Separator
    return element is QStyle.ControlElement.CE_MenuItem and is_separator and not item.text


def _separate(painter: QPainter, option: QStyleOption, *, upright: bool) -> None:
    area, middle = option.rect.marginsRemoved(QMargins(5, 5, 5, 5)), option.rect.center()
    if upright:
        line = QRect(middle.x(), area.y(), 1, area.height())
    else:
        line = QRect(area.x(), middle.y(), area.width(), 1)
    painter.fillRect(line, option.palette.mid())


def _outline(painter: QPainter, area: QRect, pen: QPen, fill: QBrush, radius: float) -> None:
    inset = pen.widthF() / 2
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(pen)
    painter.setBrush(fill)
    painter.drawRoundedRect(QRectF(area).adjusted(inset, inset, -inset, -inset), radius, radius)
    painter.restore()
