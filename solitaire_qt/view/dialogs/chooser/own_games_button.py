"""The button whose menu makes, edits, exports and deletes the player's own games."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QMenu, QMessageBox, QPushButton

from solitaire_qt.controller import own_games
from solitaire_qt.controller.own_games import OwnGame, Unsaved
from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.definitions.files import read_text
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.view.labels import literal
from solitaire_qt.view.theme.theme import Theme


class OwnGamesButton(QPushButton):
    changed = Signal(object)  # the Game that was saved, or None
    failed = Signal(str)
    play = Signal(object)  # a Game

    def __init__(
        self, preferences: Preferences, look: Theme, current: Callable[[], Game | None]
    ) -> None:
        super().__init__(_("&Make or Edit"), autoDefault=False)
        self._preferences, self._theme, self._current = preferences, look, current
        self.setToolTip(_("Make a game of your own. A right click on any game offers this too."))
        self.choices = QMenu(self)
        self.choices.aboutToShow.connect(self._list)
        self.setMenu(self.choices)

    def _list(self) -> None:
        def add(text: str, name: str, run: Callable[[], object]) -> None:
            self.choices.addAction(text.format(name=literal(name)), partial(self._try, run))

        from solitaire_qt.model.editing.draft import Draft

        self.choices.clear()
        game, files, drafts = self._current(), own_games.scan(), own_games.drafts()
        if game:
            add(_("A New Game from {name}…"), game.name, partial(self._start, game))
        add(_("A New Game from Scratch…"), "", partial(self._start, None))
        for each in files:
            if each.game and not (game and each.game.id == game.id):
                continue
            name = each.game.name if each.game else each.path.name
            self.choices.addSeparator()
            add(
                _("Edit {name}…") if each.game else _("Mend {name}…"),
                name,
                partial(self._open, each),
            )
            if each.game:
                add(_("Export {name}…"), name, partial(self._export, each))
            add(_("Delete {name}…"), name, partial(self._ask_to_delete, each.path, name))
        self.choices.addSeparator()
        for draft in drafts:
            add(
                _("Go On with the Draft of {name}…"),
                Draft(draft.text).name,
                partial(self._resume, draft),
            )

    def _try(self, run: Callable[[], object]) -> None:
        try:
            run()
        except InputError as error:
            self.failed.emit(sentence(str(error)))

    def _start(self, like: Game | None) -> None:
        from solitaire_qt.model.editing.draft import blank, copy_of

        taken = {each.game.name for each in own_games.scan() if each.game}
        self._edit((copy_of(like, taken) if like else blank(taken)).text)

    def _open(self, own: OwnGame) -> None:
        """A draft of it that was kept comes first, or this edit would write over that."""
        if draft := next((each for each in own_games.drafts() if each.original == own.path), None):
            self._resume(draft)
        else:
            self._edit(read_text(own.path), own.path)

    def _resume(self, draft: Unsaved) -> None:
        self._edit(draft.text, draft.original, draft.path)

    def _edit(self, text: str, path: Path | None = None, unsaved: Path | None = None) -> None:
        from solitaire_qt.controller.drafting import Drafting
        from solitaire_qt.model.editing.draft import Draft
        from solitaire_qt.view.dialogs.editor.dialog import Editor

        drafting = Drafting(Draft(text.replace("\r\n", "\n")), self._preferences, path, unsaved)
        editor = Editor(drafting, self._theme, self.window())
        editor.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        editor.setWindowModality(Qt.WindowModality.ApplicationModal)
        editor.finished.connect(lambda: self.changed.emit(editor.saved) if editor.saved else None)
        editor.play.connect(self.play)
        editor.show()

    def _export(self, own: OwnGame) -> None:
        from solitaire_qt.view.dialogs.file_dialog import file_dialog

        assert own.game
        text, kinds = read_text(own.path), _("Games' definitions") + " (*.toml)"
        dialog = file_dialog(
            self.window(), _("Export the Game"), kinds, f"{own.game.plain_id}.toml"
        )
        dialog.fileSelected.connect(
            lambda path: self._try(lambda: own_games.write(Path(path), text))
        )
        dialog.open()

    def _ask_to_delete(self, path: Path, name: str) -> None:
        def delete() -> None:
            own_games.delete(path)
            self.changed.emit(None)

        box, roles = QMessageBox(self.window()), QMessageBox.ButtonRole
        box.setWindowTitle(_("Delete the Game"))
        box.setTextFormat(Qt.TextFormat.PlainText)
        text = _("Delete {name}? Its results, its saves and a deal in progress stay as they are.")
        box.setText(text.format(name=name))
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        box.addButton(_("&Delete"), roles.DestructiveRole).clicked.connect(
            lambda: self._try(delete)
        )
        box.setDefaultButton(box.addButton(_("Cancel"), roles.RejectRole))
        box.open()
