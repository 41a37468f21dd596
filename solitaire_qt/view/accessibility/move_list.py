"""The window that lists the legal moves, and plays the one chosen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QLabel, QListWidget, QVBoxLayout

from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import _, ngettext
from solitaire_qt.model.choices import Choice
from solitaire_qt.model.narration import describe_move
from solitaire_qt.view.table.table import TableView

_ROWS_SHOWN = 10


class MoveList(QDialog):
    def __init__(self, table: TableView, choices: list[Choice]) -> None:
        super().__init__(table.window())
        self._controller = table.controller
        self._choices = choices
        self.setWindowTitle(_("Legal Moves"))
        count = len(choices)
        title = ngettext("{count} legal move", "{count} legal moves", count).format(
            count=number(count)
        )
        self.list = QListWidget()
        self.list.setAccessibleName(title)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems([describe_move(table.arrangement.board, each.moves) for each in choices])
        self.list.setSpacing(2)
        self.list.setMinimumSize(
            self.list.sizeHintForColumn(0) + 40, (self.list.sizeHintForRow(0) + 4) * _ROWS_SHOWN
        )
        self.list.setCurrentRow(0)
        self.list.itemDoubleClicked.connect(self.accept)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        play = buttons.addButton(_("&Play"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        column = QVBoxLayout(self)
        for widget in (QLabel(title), self.list, buttons):
            column.addWidget(widget)
        play.setDefault(True)
        self.accepted.connect(self._play)

    def _play(self) -> None:
        self._controller.play(self._choices[self.list.currentRow()].moves)
