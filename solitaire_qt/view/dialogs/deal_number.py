"""The Deal Number dialog."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QInputDialog, QLabel, QLineEdit, QVBoxLayout, QWidget

from solitaire_qt.i18n import _, pgettext, sentence
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.shuffle import MAX_DEAL, read_deal


class DealNumberDialog(QInputDialog):
    """Takes any text, since a spin box drops the keys that it dislikes and deals what is left."""

    chosen = Signal(int)

    def __init__(self, deal: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Deal Number"))
        self.setLabelText(_("Deal number, from 1 to {last}:").format(last=MAX_DEAL))
        self.setTextValue(str(deal or ""))
        self.setOkButtonText(pgettext("button", "Deal"))  # this also makes the layout
        layout, field = self.layout(), self.findChild(QLineEdit)
        assert isinstance(layout, QVBoxLayout) and field
        self._field = field
        field.setMinimumWidth(self.fontMetrics().averageCharWidth() * 46)
        self.problem = QLabel(self, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        self.problem.setAlignment(Qt.AlignmentFlag.AlignTop)
        # Room is kept for the message, so that the buttons do not jump from under the pointer.
        self.problem.setMinimumHeight(self.fontMetrics().lineSpacing() * 2)
        layout.insertWidget(layout.indexOf(field) + 1, self.problem)
        self.textValueChanged.connect(lambda: self._say(""))

    def done(self, result: int) -> None:
        if not result:
            super().done(result)
            return
        try:
            number = read_deal(self.textValue())
        except InputError as error:
            self._say(sentence(str(error)))
            self._field.setFocus()
            self._field.selectAll()
        else:
            super().done(result)
            self.chosen.emit(number)

    def _say(self, problem: str) -> None:
        self.problem.setText(problem)
        self._field.setAccessibleDescription(problem)
        needed = self.heightForWidth(self.width())
        if needed > self.height():
            self.setFixedHeight(needed)
