"""One page of fields. Its widgets outlive each change, so the focus and the caret stay put."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import (
    QApplication,
    QFrame,
    QGridLayout,
    QLabel,
    QScrollArea,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.i18n import paragraph
from solitaire_qt.model.editing.fields import Field, Kind, Section
from solitaire_qt.model.editing.mistakes import Mistake, field_of
from solitaire_qt.view.accessibility.focus import on_focus_change
from solitaire_qt.view.dialogs.editor.controls import Control, control_for
from solitaire_qt.view.dialogs.message_label import as_mistake, plain_label
from solitaire_qt.view.labels import field_label, literal_tip
from solitaire_qt.view.theme.colours import ink, text_accent

TYPING_PAUSE_MS = 300
_WIDEST = 40  # in lines of text
_COLUMNS = 4  # a title, a control and two tools


class Form(QScrollArea):
    answered = Signal(object, object, object)  # a Field, its value, and its Control if typed
    left = Signal()  # the focus has left a field that was typed in

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.controls: dict[Hashable, Control] = {}  # those on view, in order
        self.at_fault: Control | None = None
        self.mistake_label = as_mistake(plain_label())
        self._labels: dict[Hashable, QLabel] = {}
        self._body = QWidget()
        self._grid = QGridLayout()
        column = QVBoxLayout(self._body)
        column.addLayout(self._grid)
        column.addStretch(1)  # or a text box would claim the spare height for the rows
        self._grid.setColumnStretch(1, 1)
        self.mistake_label.setParent(self._body)
        self.setWidget(self._body)
        for each in (self._body, self.viewport()):
            each.setAutoFillBackground(False)
        self._row = 0
        self._used: list[Hashable] = []
        self._pending: tuple[Control, Any] | None = None
        self._typing: Control | None = None  # what it shows stays as it was typed
        self._pause = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self._pause.timeout.connect(self._pass_on)
        on_focus_change(self._focus_changed)

    def finish_typing(self) -> None:
        self._pass_on()
        if self._typing:
            typing, self._typing = self._typing, None
            if typing in self.controls.values():
                typing.show(typing.field)
            self.left.emit()

    def show_sections(self, sections: list[Section], mistake: Mistake | None, rare: bool) -> None:
        """`mistake` is one on this page, or None."""
        fields = [field for section in sections for field in section.fields]
        faulty = field_of(mistake.path, fields) if mistake else None
        order = list(self.controls)
        focused = next((n for n, k in enumerate(order) if self.controls[k].widget.hasFocus()), None)
        while self._grid.count():
            self._grid.takeAt(0)
        self._row, self._used, self.at_fault = 0, [], None
        self.mistake_label.setText(mistake.text if mistake else "")
        self.mistake_label.setVisible(faulty is not None)
        seen = Counter[Hashable]()
        for number, section in enumerate(sections):
            shown = [f for f in section.fields if rare or f is faulty or self._is_wanted(f)]
            if shown:
                self._add_section(number, section)
            group = section.title
            for field in shown:
                seen[field.key] += 1
                key = (field.key, bool(field.choices), seen[field.key])
                self._add_field(key, field, group, field is faulty)
                group = field.title if field.kind is Kind.HEADING else group
        self._drop_unused()
        self._make_room()
        if focused is not None and order[focused] not in self.controls:
            near = list(self.controls.values())[focused::-1]
            next((each.widget for each in near if _takes_focus(each)), self).setFocus()

    def focus_order(self) -> list[QWidget]:
        return [each.widget for each in self.controls.values() if _takes_focus(each)]

    def chain_after(self, first: QWidget) -> None:
        for before, after in pairwise([first, *self.focus_order()]):
            QWidget.setTabOrder(before, after)

    def go_to(self, control: Control) -> None:
        """A heading has its tools or its first field stand in for it."""
        following = list(self.controls.values())
        following = following[following.index(control) :]
        next((each.widget for each in following if _takes_focus(each)), self).setFocus()
        QTimer.singleShot(
            0, control.widget, lambda: self.ensureWidgetVisible(control.widget, 0, 80)
        )

    def _is_wanted(self, field: Field) -> bool:
        return not field.rare or bool(self._typing and self._typing.field.key == field.key)

    def _add_section(self, number: int, section: Section) -> None:
        if section.title:
            title = self._label(("section", number), section.title, self._title_label)
            title.setContentsMargins(0, 12 * bool(self._row), 0, 0)
            self._add_row(title)
        if section.note:
            self._add_row(self._label(("note", number), section.note, self._faint_label))

    def _add_field(self, key: Hashable, field: Field, group: str, faulty: bool) -> None:
        control = self._control(key, field)
        widget, row, spans = control.widget, self._row, _COLUMNS - len(field.tools)
        if control.has_label:
            label = self._label(key, field_label(field.title), plain_label)
            label.setBuddy(widget)
            self._grid.addWidget(label, row, 0)
        column = int(control.has_label)
        self._grid.addWidget(widget, row, column, 1, spans - column)
        notes = (group, field.hint, self.mistake_label.text() * faulty)
        widget.setAccessibleName(field.title)
        widget.setAccessibleDescription(paragraph(filter(None, notes)))
        widget.setToolTip(literal_tip(field.hint))
        for place, tool in enumerate(field.tools, spans):
            button = self._control((key, tool.name), tool, is_tool=True).widget
            button.setToolTip(literal_tip(tool.title))
            self._grid.addWidget(button, row, place)
        self._row += 1
        if faulty:
            self.at_fault = control
            self._add_row(self.mistake_label)

    def _add_row(self, widget: QWidget) -> None:
        self._grid.addWidget(widget, self._row, 0, 1, _COLUMNS)
        self._row += 1

    def _control(self, key: Hashable, field: Field, *, is_tool: bool = False) -> Control:
        control = self.controls.pop(key, None) or control_for(
            field, lambda value: self._answer(key, value), is_tool=is_tool
        )
        self.controls[key] = control
        if control is self._typing:
            control.field = field
        else:
            control.show(field)
        self._use(key, control.widget)
        return control

    def _label(self, key: Hashable, text: str, make: Callable[[], QLabel]) -> QLabel:
        if key not in self._labels:
            self._labels[key] = make()
        self._labels[key].setText(text)
        self._use(key, self._labels[key])
        return self._labels[key]

    def _use(self, key: Hashable, widget: QWidget) -> None:
        self._used.append(key)
        if widget.parentWidget() is None:
            widget.setParent(self._body)
            widget.show()

    def _title_label(self) -> QLabel:
        label, font, palette = plain_label(), self.font(), self.palette()
        font.setBold(True)
        font.setPointSizeF(font.pointSizeF() * 1.15)
        label.setFont(font)
        palette.setColor(QPalette.ColorRole.WindowText, text_accent(palette))
        label.setPalette(palette)
        return label

    def _faint_label(self) -> QLabel:
        label, palette = plain_label(), self.palette()
        palette.setColor(QPalette.ColorRole.WindowText, ink(palette, 0.7))
        label.setPalette(palette)
        return label

    def _make_room(self) -> None:
        """So that it never scrolls sideways, unless a player's own titles are very long."""
        self._grid.invalidate()
        wanted = self._body.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width()
        self.setMinimumWidth(min(wanted, _WIDEST * self.fontMetrics().height()))

    def _drop_unused(self) -> None:
        used = set(self._used)
        widgets: list[QWidget] = [self._labels.pop(key) for key in set(self._labels) - used]
        widgets += [self.controls.pop(key).widget for key in set(self.controls) - used]
        if self._typing not in self.controls.values():
            self._typing = None
        for widget in widgets:
            widget.hide()
            widget.deleteLater()

    def _answer(self, key: Hashable, value: Any) -> None:
        if (control := self.controls.get(key)) is None:
            return
        if control is not self._typing:
            self.finish_typing()
        if control.is_typed:
            self._typing, self._pending = control, (control, value)
            self._pause.start()
        else:
            self.answered.emit(control.field, value, None)

    def _pass_on(self) -> None:
        self._pause.stop()
        if pending := self._pending:
            self._pending = None
            self.answered.emit(pending[0].field, pending[1], pending[0])

    def _focus_changed(self) -> None:
        new = QApplication.focusWidget()
        if self._typing and new and not self._typing.widget.isAncestorOf(new):
            self.finish_typing()


def _takes_focus(control: Control) -> bool:
    return control.field.kind is not Kind.HEADING
