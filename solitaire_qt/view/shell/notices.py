"""Messages that matter too much for the status bar."""

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from solitaire_qt import APP_NAME


class Notices(QObject):
    """Shows each message over the window, once there is one, without stopping the program."""

    def __init__(self) -> None:
        super().__init__()
        self._window: QWidget | None = None
        self._waiting: list[str] = []

    def attach(self, window: QWidget) -> None:
        self._window = window
        if self._waiting:
            QTimer.singleShot(0, self, self._show)

    def tell(self, message: str) -> None:
        self._waiting.append(message)
        # Never at once: this may be the middle of a move.
        QTimer.singleShot(0, self, self._show)

    def _show(self) -> None:
        if self._window and self._waiting:
            from PySide6.QtWidgets import QMessageBox

            box = QMessageBox(self._window)
            box.setWindowTitle(APP_NAME)
            box.setIcon(QMessageBox.Icon.Warning)
            box.setTextFormat(Qt.TextFormat.PlainText)
            box.setText("\n\n".join(self._waiting))
            box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
            self._waiting.clear()
            box.open()
