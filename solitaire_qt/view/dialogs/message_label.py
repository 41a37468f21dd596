"""A line of plain text that a screen reader speaks when it changes."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QColor, QPalette
from PySide6.QtWidgets import QComboBox, QLabel, QSizePolicy, QWidget
from shiboken6 import isValid

from solitaire_qt.view.accessibility.focus import on_focus_change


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
        self._borrowed: tuple[QWidget, str] | None = None  # with its own description
        on_focus_change(self._give_back)

    def tell(self, text: str, *, wrong: bool = False, aloud: bool = True) -> None:
        as_mistake(self, wrong)
        policies = Qt.FocusPolicy  # Tab reaches it, so that it can be heard again
        self.setFocusPolicy(policies.TabFocus if text.strip() else policies.NoFocus)
        if text != self.text():
            self.setText(text)
            self._give_back()
            if text and aloud and self.isVisible():
                self._speak(text)

    def _speak(self, text: str) -> None:
        """Orca speaks no announcement, but it does a new description of what has the focus."""
        if QAccessible.isActive() and (focused := self.window().focusWidget()):
            # Of a combo box that is typed in, Orca follows the text.
            focused = (focused.lineEdit() if isinstance(focused, QComboBox) else None) or focused
            self._borrowed = focused, focused.accessibleDescription()
            focused.setAccessibleDescription(text)
        QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, text))

    def _give_back(self) -> None:
        if self._borrowed and isValid(self._borrowed[0]):
            self._borrowed[0].setAccessibleDescription(self._borrowed[1])
        self._borrowed = None
