"""A notice that lies on the table with a few buttons, and blocks nothing."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QPushButton, QVBoxLayout, QWidget

_STYLE = """
Banner { background: palette(window); border: 1px solid palette(mid); border-radius: 10px; }
"""


class Banner(QFrame):
    def __init__(
        self,
        table: QWidget,
        title: str,
        text: str,
        actions: Sequence[QAction],
        *,
        low: bool = False,
    ) -> None:
        """A `low` banner keeps to the bottom edge, so that the cards can still be studied."""
        super().__init__(table)
        self.title = title
        self.text = text
        self._table = table
        self.low = low
        self.setStyleSheet(_STYLE)
        self.setAttribute(Qt.WidgetAttribute.WA_NoMousePropagation)
        self.setAccessibleName(title)
        self.setAccessibleDescription(text)
        column = QVBoxLayout(self)
        column.setContentsMargins(22, 12 if low else 20, 22, 12 if low else 20)
        column.setSpacing(6 if low else 12)
        for words in filter(None, (title, text)):
            label = QLabel(words, textFormat=Qt.TextFormat.PlainText)
            label.setAlignment(Qt.AlignmentFlag.AlignCenter)
            if words is title:
                font = label.font()
                font.setPointSizeF(font.pointSizeF() * (1.25 if low else 1.9))
                font.setBold(True)
                label.setFont(font)
            column.addWidget(label)
        row = QHBoxLayout()
        column.addLayout(row)
        self.buttons = [QPushButton(action.icon(), action.iconText()) for action in actions]
        for button, action in zip(self.buttons, actions, strict=True):
            button.setAutoDefault(True)
            button.setEnabled(action.isEnabled())
            button.clicked.connect(action.trigger)
            row.addWidget(button)
        table.installEventFilter(self)
        self._centre()
        self.show()

    def _centre(self) -> None:
        self.adjustSize()
        spare = self._table.size() - self.size()
        self.move(spare.width() // 2, spare.height() - 12 if self.low else spare.height() * 2 // 5)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._centre()
        return False
