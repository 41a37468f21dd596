"""Asks which game a position belongs to, if it names none and does not fit the one on the table."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QListWidget, QVBoxLayout, QWidget

from solitaire_qt.controller.positions import Found
from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game


class WhichGameDialog(QDialog):
    chosen = Signal(object)  # a Sketch

    def __init__(self, found: Found, on_table: Game, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Which Game Is It?"))
        self._sketches = found.sketches
        text = _("The position names no game, and does not fit {game}: {why}.")
        text = text.format(game=on_table.name, why=found.doubt)
        self.setAccessibleDescription(text)
        self.games = QListWidget()
        self.games.addItems([sketch.game.name for sketch in found.sketches])
        self.games.setCurrentRow(0)
        self.games.itemDoubleClicked.connect(self.accept)
        label = QLabel(_("&Games that it fits:"))
        label.setBuddy(self.games)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        play = buttons.addButton(_("&Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.reason = QLabel(text, wordWrap=True, textFormat=Qt.TextFormat.PlainText)
        column = QVBoxLayout(self)
        for widget in (self.reason, label, self.games, buttons):
            column.addWidget(widget)
        play.setDefault(True)
        self.resize(420, 380)
        self.games.setFocus()

    def accept(self) -> None:
        super().accept()
        self.chosen.emit(self._sketches[self.games.currentRow()])
