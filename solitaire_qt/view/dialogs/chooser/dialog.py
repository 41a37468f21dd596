"""The Choose Game window."""

import random

from PySide6.QtCore import QEvent, QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QPalette, QResizeEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.own_games import scan
from solitaire_qt.i18n import _, ngettext, pgettext
from solitaire_qt.model.game import Game
from solitaire_qt.view.dialogs.chooser.catalogue import every_game, loaded
from solitaire_qt.view.dialogs.chooser.filters import (
    MY_GAMES,
    GameFilter,
    family_filters,
    first_screen,
    personal_filters,
)
from solitaire_qt.view.dialogs.chooser.games import Games
from solitaire_qt.view.dialogs.chooser.grid import Grid
from solitaire_qt.view.dialogs.chooser.option_row import OptionRow
from solitaire_qt.view.dialogs.chooser.own_games_button import OwnGamesButton
from solitaire_qt.view.dialogs.chooser.search import search
from solitaire_qt.view.dialogs.chooser.second_click import SecondClickGuard
from solitaire_qt.view.dialogs.chooser.trait_button import TraitButton
from solitaire_qt.view.dialogs.message_label import MessageLabel
from solitaire_qt.view.platforms import key_name
from solitaire_qt.view.theme.colours import ink
from solitaire_qt.view.theme.icons import icon
from solitaire_qt.view.theme.theme import Theme

_USUAL_SIZE, _LARGEST_SIZE = QSize(1100, 780), QSize(1640, 1120)
_ROOM_FOR_SIDEBAR = 62  # in lines of text
_FAVOURITE_KEY, _RANDOM_KEY = "Ctrl+D", "Ctrl+R"
_ALL_GAMES = 1  # its row among the filters
_DOWN_THE_LIST = (Qt.Key.Key_Up, Qt.Key.Key_Down, Qt.Key.Key_PageUp, Qt.Key.Key_PageDown)
_ALONG_THE_LINE = (Qt.Key.Key_Left, Qt.Key.Key_Right, Qt.Key.Key_Home, Qt.Key.Key_End)


class Chooser(QDialog):
    chosen = Signal(object)  # a Game
    options_chosen = Signal(object, object)  # in its place, a Game with the options set for it

    def __init__(self, controller: Controller, look: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Choose Game"))
        self._on_table = controller.game.id
        self._beneath = parent.window()
        self._filters: dict[int, GameFilter] = {}  # by row
        self.games = Games(controller, self)
        self.grid = Grid(self.games, look, mirrored=controller.preferences.now.left_handed)
        self.search = QLineEdit(placeholderText=_("Type any name of a game"))
        self.search.setAccessibleName(_("Search"))
        self.search.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
        self.search.setMinimumHeight(self.fontMetrics().height() * 2)
        self.sidebar = QListWidget()
        self.sidebar.setViewport(QWidget())  # for speed, as in `TableView`
        self.filter = QComboBox()  # stands in for the sidebar in a narrow window
        self._fill_filters(controller)
        self.traits = TraitButton()
        self.traits.setMinimumHeight(self.search.minimumHeight())
        self.count = QLabel()
        self.option_row = OptionRow(self.games)
        self.random = QPushButton(_("Random Game"), autoDefault=False)
        keys = QKeySequence(_RANDOM_KEY)
        self.random.setToolTip(key_name(keys))
        QShortcut(keys, self).activated.connect(self.random.click)
        self.random.clicked.connect(self._play_at_random)
        self.own_games = OwnGamesButton(controller.preferences, look, lambda: self.current)
        self.trouble = MessageLabel()
        self._lay_out(self._buttons())

        self.search.textEdited.connect(self._searched)
        self.sidebar.currentRowChanged.connect(self._filter_chosen)
        self.sidebar.clicked.connect(self._end_search)
        self.filter.activated.connect(self._end_search)
        self.filter.currentIndexChanged.connect(self.sidebar.setCurrentRow)
        self.traits.changed.connect(self._traits_chosen)
        self.own_games.changed.connect(self._own_games_changed)
        self.own_games.failed.connect(self._tell)
        self.own_games.play.connect(self._play_own)
        self.grid.menu_wanted.connect(self.own_games.choices.popup)
        self.grid.picked.connect(self._picked)
        self.grid.selectionModel().currentChanged.connect(self._refresh_buttons)
        self.games.dataChanged.connect(self._refresh_buttons)
        for widget in (self.search, self.grid, self.sidebar, self.option_row.values):
            widget.installEventFilter(self)
        self._show_games()
        self._report_broken_files()
        self.search.setFocus()
        wanted = _USUAL_SIZE.expandedTo(parent.size() * 0.85).boundedTo(_LARGEST_SIZE)
        self.resize(wanted.boundedTo(self.screen().availableSize() - QSize(24, 48)))

    def _fill_filters(self, controller: Controller) -> None:
        line = self.fontMetrics().height()
        for heading, filters in (
            ("", [first_screen(controller), *personal_filters(controller)]),
            (_("Families"), family_filters()),
        ):
            if heading:
                item, font = QListWidgetItem(heading, self.sidebar), self.font()
                font.setBold(True)
                item.setFont(font)
                item.setForeground(ink(self.palette(), 0.68))
                item.setFlags(Qt.ItemFlag.NoItemFlags)
                item.setTextAlignment(Qt.AlignmentFlag.AlignBottom)
                item.setSizeHint(QSize(0, line * 2))
            for game_filter in filters:
                self._filters[self.sidebar.count()] = game_filter
                QListWidgetItem(game_filter.title, self.sidebar).setSizeHint(QSize(0, line + 12))
        self.sidebar.setCurrentRow(0)
        self.sidebar.setFrameShape(QFrame.Shape.NoFrame)
        self.sidebar.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        widest = max(self.fontMetrics().horizontalAdvance(s.title) for s in self._filters.values())
        scroll_bar = self.sidebar.verticalScrollBar().sizeHint().width()
        self.sidebar.setFixedWidth(widest + line + scroll_bar)
        self.filter.setModel(self.sidebar.model())
        self.filter.setMaxVisibleItems(self.sidebar.count())
        self.filter.setMinimumHeight(self.search.minimumHeight())
        for widget in (self.sidebar, self.filter):
            widget.setAccessibleName(_("Show"))

    def _buttons(self) -> QDialogButtonBox:
        buttons, roles = QDialogButtonBox(), QDialogButtonBox.ButtonRole
        keys = QKeySequence(_FAVOURITE_KEY)
        self.favourite = buttons.addButton(pgettext("button", "Favourite"), roles.ActionRole)
        self.favourite.setToolTip(key_name(keys))
        # The button's own shortcut would act only after its animation, perhaps on another game.
        QShortcut(keys, self).activated.connect(self.favourite.click)
        self.favourite.setCheckable(True)
        self.favourite.setAutoDefault(False)
        self.favourite.clicked.connect(self._toggle_favourite)
        self.play = buttons.addButton(_("&Play"), roles.AcceptRole)
        # Not the standard button: Qt's search for its icon would delay the first frame.
        buttons.addButton(_("Cancel"), roles.RejectRole)
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        return buttons

    def _lay_out(self, buttons: QDialogButtonBox) -> None:
        top, middle, bottom = QHBoxLayout(), QHBoxLayout(), QHBoxLayout()
        top.addWidget(self.search, 1)
        top.addWidget(self.filter)
        top.addWidget(self.traits)
        middle.addWidget(self.sidebar)
        middle.addWidget(self.grid, 1)
        bottom.addWidget(self.count, 1)
        bottom.addWidget(self.own_games)
        bottom.addWidget(self.random)
        bottom.addWidget(buttons)
        column = QVBoxLayout(self)
        column.addLayout(top)
        column.addWidget(self.trouble)
        column.addLayout(middle, 1)
        column.addWidget(self.option_row)
        column.addLayout(bottom)
        self.play.setDefault(True)
        self.setMinimumHeight(340)  # the buttons set the least width

    def _tell(self, trouble: str) -> None:
        self.trouble.setVisible(bool(trouble))
        self.trouble.tell(trouble, wrong=True)

    def _report_broken_files(self) -> None:
        problems = [each.problem for each in scan() if each.problem]
        text = ngettext(
            "{count} of your games cannot be read. Make or Edit can mend it. {problem}",
            "{count} of your games cannot be read. Make or Edit can mend them. {problem}",
            len(problems),
        )
        self._tell(text.format(count=len(problems), problem=problems[0]) if problems else "")

    def _own_games_changed(self, saved: Game | None) -> None:
        if saved:
            self.traits.clear()
            self.sidebar.setCurrentRow(
                next(row for row, each in self._filters.items() if each.title == MY_GAMES)
            )
        self._show_games(saved.id if saved else "")
        self._report_broken_files()

    def _play_own(self, game: Game) -> None:
        super().accept()
        self.chosen.emit(game)

    def _searched(self) -> None:
        """A search looks through every game, whichever filter was on view."""
        self.traits.clear()
        self.sidebar.setCurrentRow(_ALL_GAMES)
        self._show_games()

    def _traits_chosen(self) -> None:
        """They narrow a family or a list of the player's, but the first screen is too short."""
        if self._filters[self.filter.currentIndex()].compact:
            self.sidebar.setCurrentRow(_ALL_GAMES)
        self._show_games()

    def _end_search(self) -> None:
        if self.search.text():
            self.search.clear()
            self._show_games()

    def _filter_chosen(self, row: int) -> None:
        if row in self._filters:
            self.filter.setCurrentIndex(row)
            if row != _ALL_GAMES:
                self.search.clear()
            if self._filters[row].compact:
                self.traits.clear()
            self._show_games()

    def _show_games(self, wanted: str = "") -> None:
        game_filter, query = self._filters[self.filter.currentIndex()], self.search.text()
        matches = search(filter(self.traits.admits, game_filter.games()), query)
        self.games.show(matches)
        self.grid.set_compact(game_filter.compact)
        games = [match.game.id for match in matches]
        wanted = wanted or self._on_table
        stays = wanted in games and not query.strip()
        self.grid.scrollToTop()
        self.grid.setCurrentIndex(self.games.index(games.index(wanted) if stays else 0))
        none_fits = _("No game here fits those filters.")
        self.grid.if_empty = none_fits if self.traits.titles else game_filter.if_empty
        self.grid.setAccessibleDescription("" if games else self.grid.if_empty)
        total = len(every_game())
        text = ngettext("{count} game", "{count} games", len(games))
        if game_filter.compact or self.traits.titles:
            text = ngettext("{count} of {all} game", "{count} of {all} games", total)
        self.count.setText(text.format(count=len(games), all=total))
        self._refresh_buttons()

    @property
    def current(self) -> Game | None:
        index = self.grid.currentIndex()
        return loaded(self.games.entries[index.row()].game) if index.isValid() else None

    def _refresh_buttons(self) -> None:
        index = self.grid.currentIndex()
        self.option_row.show_game(index.row())
        self.random.setEnabled(index.isValid())
        self.play.setEnabled(index.isValid())
        self.favourite.setEnabled(index.isValid())
        self.favourite.setChecked(index.isValid() and self.games.entries[index.row()].favourite)

    def _toggle_favourite(self) -> None:
        self.games.toggle_favourite(self.grid.currentIndex().row())

    def _picked(self, point: QPoint) -> None:
        self.accept()
        SecondClickGuard(self._beneath.windowHandle(), point)

    def accept(self) -> None:
        if game := self.current:
            super().accept()
            if options := self.games.chosen_options(game):
                self.options_chosen.emit(game, options)
            else:
                self.chosen.emit(game)

    def _play_at_random(self) -> None:
        """One of those listed, or from the first screen any; not the one in play, if possible."""
        if self._filters[self.filter.currentIndex()].compact:
            self.sidebar.setCurrentRow(_ALL_GAMES)
        listed = enumerate(self.games.entries)
        rows = [row for row, entry in listed if entry.game.id != self._on_table]
        self.grid.setCurrentIndex(self.games.index(random.choice(rows or [0])))
        self.accept()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Wherever the focus is, letters go to the search, arrows to the games, and Enter plays."""
        if event.type() != QEvent.Type.KeyPress or not isinstance(event, QKeyEvent):
            return False
        key, text = event.key(), event.text()
        if key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.accept()
            return True
        if watched is self.option_row.values:
            return False
        if watched is self.search:
            browsing = key in _DOWN_THE_LIST or (key in _ALONG_THE_LINE and not self.search.text())
            return browsing and self.grid.currentIndex().isValid() and _hand_over(event, self.grid)
        typing = key == Qt.Key.Key_Backspace or (text != "" and text.isprintable())
        return typing and _hand_over(event, self.search)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        roomy = self.width() >= _ROOM_FOR_SIDEBAR * self.fontMetrics().height()
        self.sidebar.setVisible(roomy)
        self.filter.setVisible(not roomy)


def _hand_over(event: QKeyEvent, widget: QWidget) -> bool:
    widget.setFocus()
    QApplication.sendEvent(widget, event)
    return True
