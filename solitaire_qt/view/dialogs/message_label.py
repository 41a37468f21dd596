"""A line of plain text that a screen reader speaks when it changes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPalette
from PySide6.QtWidgets import QLabel, QSizePolicy


def plain_label(text: str = "") -> QLabel:
    return QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)


def as_mistake(label: QLabel, wrong: bool = True) -> QLabel:
    palette = QPalette()
    if wrong:
        dark = palette.window().color().lightnessF() < 0.5
        palette.setColor(QPalette.ColorRole.WindowText, QColor("#ff9c94" if dark else "#b3261e"))
    label.setPalette(palette)
    return label


class MessageLabel(QLabel):
    def __init__(self) -> None:
        super().__init__(wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def tell(self, text: str, *, wrong: bool = False, aloud: bool = True) -> None:
        as_mistake(self, wrong)
        policies = Qt.FocusPolicy  # Tab reaches it, so that it can be heard again
        self.setFocusPolicy(policies.TabFocus if text.strip() else policies.NoFocus)
        if text != self.text():
            self.setText(text)
            if text and aloud and self.isVisible():
                QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))
