"""Says on the table that a key has switched a mode, which may have been by accident."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLabel, QMenu, QVBoxLayout, QWidget

from solitaire_qt.i18n import _, paragraph, sentence
from solitaire_qt.view.labels import bare_name
from solitaire_qt.view.platforms import key_name
from solitaire_qt.view.table.table import TableView

_MILLISECONDS = 4500
_STYLE = """
#notice { background: rgba(16, 18, 20, 232); border: 1px solid #d8dadc; border-radius: 10px; }
QLabel { color: white; background: transparent; }
"""


class ModeNotice(QObject):
    said = Signal(str)

    def __init__(self, table: TableView, foot_is_taken: Callable[[], bool] = lambda: False) -> None:
        """While the table's foot is taken, it lies at the top."""
        super().__init__(table)
        self.text = ""  # empty while no notice shows
        self.foot_is_taken = foot_is_taken
        self._table = table
        self._panel: QWidget | None = None
        self._ends = QTimer(self, singleShot=True, interval=_MILLISECONDS)
        self._ends.timeout.connect(self.clear)
        table.arranged.connect(self._place)
        table.controller.changed.connect(self.clear)

    def tell(self, action: QAction) -> None:
        """About a command that has just run, if it is a switch that has a key."""
        self.clear()
        if not action.isCheckable() or not action.shortcuts() or action.property("has_panel"):
            return
        menus = [each for each in action.associatedObjects() if isinstance(each, QMenu)]
        name = action.iconText().strip("¿?\uff1f\u00a0")  # a colon follows "Can I Still Win?"
        key = key_name(action.shortcut())
        if action.actionGroup() and menus:
            if not action.isChecked():
                return  # it was refused
            menu = bare_name(menus[0].title())
            lines = [_("{menu}: {item}").format(menu=menu, item=name)]
        elif action.isChecked():
            lines = [
                _("{mode}: on").format(mode=name),
                action.statusTip(),
                _("{key} switches it off.").format(key=key),
            ]
        else:
            lines = [
                _("{mode}: off").format(mode=name),
                action.property("tip_when_off") or "",
                _("{key} switches it on.").format(key=key),
            ]
        self._show([line for line in lines if line])

    def _show(self, lines: list[str]) -> None:
        self._panel = panel = QWidget(self._table)
        panel.setObjectName("notice")
        panel.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        panel.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        panel.setStyleSheet(_STYLE)
        column = QVBoxLayout(panel)
        column.setContentsMargins(20, 10, 20, 10)
        column.setSpacing(3)
        sentences = list(map(sentence, lines))
        for number, line in enumerate([lines[0], *sentences[1:]]):
            label = QLabel(line, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            if number == 0:
                font = label.font()
                font.setPointSizeF(font.pointSizeF() * 1.3)
                font.setBold(True)
                label.setFont(font)
            column.addWidget(label)
        self._place()
        panel.show()
        self._ends.start()
        self.text = paragraph(sentences)
        self.said.emit(self.text)

    def _place(self) -> None:
        if panel := self._panel:
            labels = panel.findChildren(QLabel)
            widest = max(each.fontMetrics().horizontalAdvance(each.text()) for each in labels)
            width = min(widest + 48, self._table.width() - 24)
            panel.resize(width, panel.heightForWidth(width))
            spare = self._table.size() - panel.size()
            panel.move(spare.width() // 2, 8 if self.foot_is_taken() else spare.height() - 16)

    def clear(self) -> None:
        self._ends.stop()
        if self._panel:
            self._panel.hide()
            self._panel.deleteLater()
        self._panel, self.text = None, ""
