"""A notice that lies on the table with a few buttons, and blocks nothing."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QAction, QFont, QFontInfo, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import (
    QFrame,
    QGridLayout,
    QLabel,
    QLayout,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.view.table.banner_parts import RADIUS, Figure, FigureRow, Heading, Shadow
from solitaire_qt.view.theme.colours import accent

_GAP = 12  # to the table's edges
_SIDE = 18
_TEXT_WIDTH = 76  # in characters


class Banner(QFrame):
    def __init__(
        self,
        table: QWidget,
        title: str,
        text: str,
        actions: Sequence[QAction],
        *,
        low: bool = False,
        subtitle: str = "",
        emblem: str = "",
        figures: Sequence[Figure] = (),
        labels: Mapping[QAction, str] | None = None,
    ) -> None:
        """A `low` banner keeps to the bottom edge, so that the cards can still be studied.

        `labels` are for the buttons that say something other than their action's name.
        """
        super().__init__(table)
        self.title = title
        self.low = low
        self.figures = list(figures)
        self._subtitle = subtitle
        self._table = table
        self._actions = actions
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title)
        self._shadow = Shadow(table, 10 if low else 34)
        self.destroyed.connect(self._shadow.deleteLater)
        self._label = QLabel(textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        self._label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._grid = QGridLayout()
        self._grid.setSpacing(6)
        body = QVBoxLayout()
        body.setSpacing(8 if low else 12)
        body.setContentsMargins(_SIDE, body.spacing(), _SIDE, body.spacing() + 4)
        body.addWidget(self._label)
        self._row = FigureRow(figures) if figures else None
        if self._row:
            body.addWidget(self._row)
        body.addLayout(self._grid)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        column.addWidget(Heading(title, subtitle, emblem, low=low))
        column.addLayout(body)
        self.buttons = [self._button(each, (labels or {}).get(each)) for each in actions]
        for button in () if low else self.buttons:
            button.setMinimumHeight(button.sizeHint().height() + 10)
        self._fonts = {each: each.font() for each in self.findChildren(QWidget)}
        table.installEventFilter(self)
        self.set_text(text)
        self.show()
        self._fit()

    def _button(self, action: QAction, label: str | None) -> QPushButton:
        button = QPushButton(action.icon(), label or action.iconText(), self)
        button.setAutoDefault(True)
        button.setEnabled(action.isEnabled())
        button.setStatusTip(action.statusTip())
        button.clicked.connect(action.trigger)
        action.changed.connect(self._follow_actions)
        return button

    def _follow_actions(self) -> None:
        """Icons are drawn anew when the window turns light or dark."""
        for button, action in zip(self.buttons, self._actions, strict=True):
            button.setIcon(action.icon())
            button.setEnabled(action.isEnabled())

    def set_text(self, text: str) -> None:
        """`text` then holds all that stands under the title, for a screen reader."""
        self._label.setText(text)
        self._label.setVisible(bool(text))
        spoken = (figure.spoken for figure in self.figures)
        self.text = "\n".join(filter(None, (self._subtitle, text, *spoken)))
        self.setAccessibleDescription(self.text)
        self._fit()

    def set_value(self, title: str, value: str) -> None:
        """Of a figure that took a while to find."""
        assert self._row
        place = [each.title for each in self.figures].index(title)
        self.figures[place] = self.figures[place]._replace(value=value)
        self._row.tiles[place].value.setText(value)
        self.set_text(self._label.text())

    def _fit(self) -> None:
        self._zoom()
        room = self._table.width() - 2 * _GAP
        self._arrange_buttons(room - 2 * _SIDE)
        layout, metrics = self.layout(), self._label.fontMetrics()
        assert layout
        for each in self.findChildren(QLayout):
            each.invalidate()  # Qt would only do so later, in the event loop
        line = metrics.size(0, self._label.text()).width() + 4
        text = min(line, _TEXT_WIDTH * metrics.averageCharWidth()) + 2 * _SIDE
        width = min(room, max(layout.sizeHint().width(), text))
        self.resize(width, max(layout.heightForWidth(width), layout.minimumSize().height()))
        spare = self._table.size() - self.size()
        top = spare.height() - _GAP if self.low else spare.height() * 2 // 5
        self.move(spare.width() // 2, max(0, top))
        self._shadow.surround(self)

    def _zoom(self) -> None:
        """On a large table the words grow with the cards."""
        line, table = self.fontMetrics().height(), self._table
        room = min(table.width() / (58 * line), table.height() / (40 * line))
        zoom = max(1, min(room, 1.15 if self.low else 1.5))
        for widget, base in self._fonts.items():
            font = QFont(base)
            font.setPointSizeF(QFontInfo(base).pointSizeF() * zoom)
            widget.setFont(font)

    def _arrange_buttons(self, room: int) -> None:
        """In one row if they fit, and otherwise in two."""
        count = len(self.buttons)
        needed = sum(each.sizeHint().width() + self._grid.spacing() for each in self.buttons)
        across = count if needed <= room else (count + 1) // 2
        for place, button in enumerate(self.buttons):
            self._grid.removeWidget(button)
            span = -1 if place == count - 1 and across < count else 1
            self._grid.addWidget(button, *divmod(place, across), 1, span)

    def setVisible(self, visible: bool) -> None:
        super().setVisible(visible)
        self._shadow.setVisible(visible)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(accent(self.palette()), 2))
            painter.setBrush(self.palette().window())
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), RADIUS, RADIUS)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return False
