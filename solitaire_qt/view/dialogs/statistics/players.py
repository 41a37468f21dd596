"""Adding, renaming and choosing a player."""

from collections.abc import Callable

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.records import LONGEST_NAME, Records, Store, checked_name
from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.errors import InputError


class PlayersDialog(QDialog):
    chosen = Signal(str)  # the receiver switches player; the dialog has closed

    def __init__(self, store: Records | Store, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._records = Records.of(store)
        self.setWindowTitle(_("Players"))
        self.list = QListWidget()
        self.list.setAccessibleName(_("Players"))
        self.list.setSpacing(2)
        self.list.itemDoubleClicked.connect(self._choose)
        self.name = QLineEdit()
        self.name.setAccessibleName(_("Name"))
        self.name.setMaxLength(LONGEST_NAME)
        self.name.textChanged.connect(self._follow_name)
        self.add_button = QPushButton(_("&Add"))
        self.add_button.clicked.connect(lambda: self._use_name(self._records.add_player))
        self.rename_button = QPushButton(_("&Rename"))
        self.rename_button.setToolTip(_("Gives this name to the selected player."))
        self.rename_button.clicked.connect(lambda: self._use_name(self._rename))
        self.problem = QLabel()
        self.problem.setTextFormat(Qt.TextFormat.PlainText)
        self.problem.setWordWrap(True)
        buttons = QDialogButtonBox()
        self.choose_button = buttons.addButton(
            _("&Choose Player"), QDialogButtonBox.ButtonRole.AcceptRole
        )
        buttons.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        buttons.accepted.connect(self._choose)
        buttons.rejected.connect(self.reject)
        self._lay_out(buttons)
        self._fill(self._records.player)
        self._follow_name()

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        label = QLabel(_("&Name:"))
        label.setBuddy(self.name)
        naming = QHBoxLayout()
        for widget in (label, self.name, self.add_button, self.rename_button):
            naming.addWidget(widget)
        layout = QVBoxLayout(self)
        layout.addWidget(QLabel(_("Each player has their own games and records.")))
        layout.addWidget(self.list)
        layout.addLayout(naming)
        layout.addWidget(self.problem)
        layout.addWidget(buttons)
        self.resize(420, 340)

    def _fill(self, selected: str) -> None:
        self.list.clear()
        for name in self._records.players():
            playing, shown = name == self._records.player, self._records.shown_name(name)
            item = QListWidgetItem(_("{name} (playing)").format(name=shown) if playing else shown)
            item.setData(Qt.ItemDataRole.UserRole, name)
            self.list.addItem(item)
            if name == selected or not self.list.currentItem():
                self.list.setCurrentItem(item)

    def _selected(self) -> str:
        return str(self.list.currentItem().data(Qt.ItemDataRole.UserRole))

    def _follow_name(self) -> None:
        typed = bool(self.name.text().strip())
        self.add_button.setEnabled(typed)
        self.rename_button.setEnabled(typed)
        (self.add_button if typed else self.choose_button).setDefault(True)
        self._complain("")

    def _rename(self, name: str) -> None:
        self._records.rename_player(self._selected(), name)

    def _use_name(self, use: Callable[[str], None]) -> None:
        try:
            name = checked_name(self.name.text())
            use(name)
        except InputError as error:
            self._complain(sentence(str(error)))
            self.name.setFocus()
            return
        self._fill(name)
        self.list.setFocus()
        self.name.clear()

    def _complain(self, problem: str) -> None:
        self.problem.setText(problem)
        self.name.setAccessibleDescription(problem)

    def _choose(self) -> None:
        self.accept()
        self.chosen.emit(self._selected())
