"""The editor's window."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontDatabase, QKeySequence, QShortcut, QShowEvent
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QMessageBox,
    QPlainTextEdit,
    QPushButton,
    QSplitter,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.drafting import Drafting
from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.editing.draft import Draft
from solitaire_qt.model.editing.mistakes import mistake_of
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.view.dialogs.editor.form import TYPING_PAUSE_MS
from solitaire_qt.view.dialogs.editor.forms_tab import FormsTab
from solitaire_qt.view.dialogs.editor.preview_pane import PreviewPane
from solitaire_qt.view.dialogs.message_label import MessageLabel
from solitaire_qt.view.dialogs.undo_buttons import UndoButtons
from solitaire_qt.view.theme.theme import Theme

_USUAL_SIZE = QSize(1240, 800)


class Editor(QDialog):
    play = Signal(object)  # a Game

    def __init__(self, drafting: Drafting, theme: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowFlag(Qt.WindowType.WindowMaximizeButtonHint)
        self.drafting = drafting
        drafting.setParent(self)
        self.saved: Game | None = None
        self.forms = FormsTab(drafting)
        self.text = QPlainTextEdit(tabChangesFocus=True, undoRedoEnabled=False)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setAccessibleName(_("The game's definition, in TOML"))
        self._typed = QTimer(self, singleShot=True, interval=TYPING_PAUSE_MS)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(_("Ways to edit"))
        self.tabs.addTab(self.forms, _("&Forms"))
        self.tabs.addTab(self.text, _("&TOML"))
        self.preview = PreviewPane(drafting, theme)
        self.message = MessageLabel()
        self.show_mistake = QPushButton(_("Show &Mistake"), autoDefault=False)
        self.history = UndoButtons(drafting.revisions.stack, self, self._finish_typing)
        self._lay_out()

        drafting.revisions.changed.connect(self._refresh)
        self.text.textChanged.connect(self._typed.start)
        self._typed.timeout.connect(self._take_text)
        self.tabs.currentChanged.connect(self._finish_typing)
        self.show_mistake.clicked.connect(self._go_to_mistake)
        self.preview.layout_view.picked.connect(self.forms.open_pile)
        QShortcut(QKeySequence.StandardKey.Save, self).activated.connect(self._save)
        self.resize(_USUAL_SIZE.boundedTo(self.screen().availableSize() - QSize(24, 48)))
        self._refresh()
        if drafting.draft.mistake:
            self._go_to_mistake()
        else:
            self.forms.form.focus_order()[0].setFocus(Qt.FocusReason.TabFocusReason)

    def _lay_out(self) -> None:
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        self.save = buttons.addButton(_("&Save"), roles.ActionRole)
        self.save_and_play = buttons.addButton(_("Save and &Play"), roles.ActionRole)
        close = buttons.addButton(_("Close"), roles.RejectRole)
        for button in (self.save, self.save_and_play, close):
            button.setAutoDefault(False)  # Enter in a field must not close the editor
        self.save.clicked.connect(self._save)
        self.save_and_play.clicked.connect(self._save_and_play)
        buttons.rejected.connect(self.reject)
        halves = QSplitter(childrenCollapsible=False, handleWidth=10)
        halves.addWidget(self.tabs)
        halves.addWidget(self.preview)
        halves.setSizes([5600, 4400])
        bottom = QHBoxLayout()
        bottom.addWidget(self.history)
        bottom.addWidget(self.message, 1)
        bottom.addWidget(self.show_mistake)
        bottom.addWidget(buttons)
        column = QVBoxLayout(self)
        column.addWidget(halves, 1)
        column.addLayout(bottom)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        QTimer.singleShot(0, self.preview.rules, self.preview.rules.refresh)

    def _refresh(self) -> None:
        draft = self.drafting.draft
        self.setWindowTitle(_("{game} – Game Editor").format(game=draft.name))
        if self.text.toPlainText() != draft.text:
            place = self.text.verticalScrollBar().value()
            with QSignalBlocker(self.text):
                self.text.setPlainText(draft.text)
            self.text.verticalScrollBar().setValue(place)
        self.forms.refresh()
        self.preview.refresh()
        mistake = mistake_of(draft)
        self.message.tell(mistake.summary if mistake else "", wrong=True)
        self.show_mistake.setVisible(mistake is not None)

    def _take_text(self) -> None:
        self._typed.stop()
        if self.text.toPlainText() != self.drafting.draft.text:
            self.drafting.revisions.push(Draft(self.text.toPlainText()))

    def _finish_typing(self) -> None:
        self.forms.form.finish_typing()
        if self._typed.isActive():
            self._take_text()

    def _go_to_mistake(self) -> None:
        if (mistake := mistake_of(self.drafting.draft)) is None:
            return
        if mistake.page:
            self.tabs.setCurrentWidget(self.forms)
            self.forms.open_page(mistake.page, mistake.pile)
            if self.forms.form.at_fault:
                self.forms.form.go_to(self.forms.form.at_fault)
        elif mistake.path == ("piles",):
            self.tabs.setCurrentWidget(self.forms)
            self.forms.add_piles.setFocus()
        else:
            self.tabs.setCurrentWidget(self.text)
            cursor = self.text.textCursor()
            cursor.setPosition(self.text.document().findBlockByNumber(mistake.line).position())
            self.text.setTextCursor(cursor)
            self.text.setFocus()

    def _save(self) -> bool:
        self._finish_typing()
        if self.drafting.draft.mistake:
            self._go_to_mistake()
            return False
        try:
            self.saved = self.drafting.save()
        except InputError as error:
            self.message.tell(sentence(str(error)), wrong=True)
            return False
        self.message.tell(_("Saved. {game} is among your games.").format(game=self.saved.name))
        return True

    def _save_and_play(self) -> None:
        if self._save():
            self.accept()
            self.play.emit(self.saved)

    def reject(self) -> None:
        self._finish_typing()
        if not self.drafting.is_changed:
            super().reject()
            return
        box, roles = QMessageBox(self), QMessageBox.ButtonRole
        box.setWindowTitle(_("Close the Editor"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(
            _("{game} has changes that are not saved.").format(game=self.drafting.draft.name)
        )
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        keep = box.addButton(_("&Keep as a Draft"), roles.AcceptRole)
        keep.clicked.connect(self._keep_draft)
        box.setDefaultButton(keep)
        if self.drafting.draft.game:
            save = box.addButton(_("&Save"), roles.AcceptRole)
            save.clicked.connect(lambda: self.accept() if self._save() else None)
            box.setDefaultButton(save)
        box.addButton(_("&Discard"), roles.DestructiveRole).clicked.connect(self._discard)
        box.addButton(_("Cancel"), roles.RejectRole)
        box.open()

    def _keep_draft(self) -> None:
        try:
            self.drafting.keep_draft()
        except InputError as error:
            self.message.tell(sentence(str(error)), wrong=True)
        else:
            self.accept()

    def _discard(self) -> None:
        self.drafting.discard()
        self.accept()

    def done(self, result: int) -> None:
        self.preview.live_odds.close()
        super().done(result)
