"""The bar under the table that replays the game from its start."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QColor, QKeyEvent, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import (
    QHBoxLayout,
    QLabel,
    QPushButton,
    QSlider,
    QStyle,
    QToolButton,
    QWidget,
)

from solitaire_qt.controller.controller import Cause, Change, Controller
from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import _
from solitaire_qt.model.session import Session
from solitaire_qt.view.theme.icons import icon

_STEP_MS = 500


class MarkedSlider(QSlider):
    """It can point at the step that lost the game."""

    marked: int | None = None

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.marked is not None:
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength)
            x = handle / 2 + QStyle.sliderPositionFromValue(
                0, self.maximum(), self.marked, self.width() - handle
            )
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(QColor("#e0392d"))
                painter.drawPolygon(
                    QPolygonF([QPointF(x - 7, 0), QPointF(x + 7, 0), QPointF(x, 11)])
                )


class ReplayBar(QWidget):
    """It only looks: the game stays as it is unless the player takes it up at some step."""

    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent)
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # as playback controls are
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._controller = controller
        self.slider = MarkedSlider(Qt.Orientation.Horizontal)
        self._other: Session | None = None
        self.slider.setAccessibleName(_("Step of the game"))
        self.slider.setMinimumHeight(32)
        self._label = QLabel()
        self._playback = QTimer(self, interval=_STEP_MS)
        self._playback.timeout.connect(self._advance)
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(8, 2, 8, 2)
        slider = self.slider
        self._button("first", _("First step"), lambda: slider.setValue(0))
        self._button("previous", _("Previous step"), lambda: slider.setValue(slider.value() - 1))
        self.play_button = self._button("play", _("Play or stop the replay"), self._toggle)
        self._button("next", _("Next step"), lambda: slider.setValue(slider.value() + 1))
        self._button("last", _("Last step"), lambda: slider.setValue(slider.maximum()))
        self._row.addWidget(slider, 1)
        self._row.addWidget(self._label)
        self.take_up = QPushButton(_("Play From Here"))
        self.take_up.setStatusTip(_("Go back to this step; Redo brings the later ones back"))
        self.take_up.clicked.connect(self._take_up)
        self.done = QPushButton(_("Close"))
        self.done.setStatusTip(_("Return to the game as you left it"))
        self.done.clicked.connect(lambda: controller.replay(None))
        self._row.addWidget(self.take_up)
        self._row.addWidget(self.done)
        slider.valueChanged.connect(self._show_step)
        controller.changed.connect(self._position_changed)
        controller.pause_changed.connect(self._pause_changed)

    def _button(self, drawing: str, name: str, run: Callable[[], None]) -> QToolButton:
        button = QToolButton(autoRaise=True)
        button.setToolTip(name)
        button.setStatusTip(name)
        button.setAccessibleName(name)
        button.setIcon(icon(drawing))
        button.clicked.connect(run)
        self._row.addWidget(button)
        return button

    def start_at(
        self, cursor: int, marked: int | None = None, other: Session | None = None
    ) -> None:
        """`other` is another play of the deal, which begins to run and cannot be taken up."""
        self._other, self.slider.marked = other, marked
        with QSignalBlocker(self.slider):
            self.slider.setMaximum(len((other or self._controller.session).steps))
            self.slider.setValue(cursor)
        self.take_up.setVisible(other is None)
        if other and not self._playback.isActive():
            self._toggle()
        self._show_step(cursor)
        self.slider.setFocus()

    def _show_step(self, cursor: int) -> None:
        text, last = _("Step {number} of {last}"), number(self.slider.maximum())
        widest = self.fontMetrics().horizontalAdvance(text.format(number=last, last=last))
        self._label.setMinimumWidth(widest)
        self._label.setText(text.format(number=number(cursor), last=last))
        self._controller.replay(cursor, self._other)

    def _toggle(self) -> None:
        if self._playback.isActive():
            self._playback.stop()
        else:
            if self.slider.value() == self.slider.maximum():
                self.slider.setValue(0)
            self._playback.start()
        self.play_button.setIcon(icon("stop" if self._playback.isActive() else "play"))

    def _pause_changed(self, paused: bool) -> None:
        if paused and self._playback.isActive():
            self._toggle()  # or its next step would end the pause

    def _advance(self) -> None:
        self.slider.setValue(self.slider.value() + 1)
        if self.slider.value() == self.slider.maximum():
            self._toggle()

    def _take_up(self) -> None:
        self._controller.go_to(self.slider.value())
        self._controller.replay(None)

    def _position_changed(self, change: Change) -> None:
        if change.cause is not Cause.REPLAY or self._controller.replay_cursor is None:
            self._playback.stop()
            self.close()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self._controller.replay(None)
        else:
            super().keyPressEvent(event)
