"""The statistics window."""

from collections import Counter

from PySide6.QtCore import QLocale, QSignalBlocker, QStandardPaths, Qt, Signal
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QMessageBox,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.records import Records, Selection, Store
from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import entries, is_known
from solitaire_qt.view.dialogs.statistics import wording
from solitaire_qt.view.dialogs.statistics.chart import Chart
from solitaire_qt.view.dialogs.statistics.tables import GamesModel, HistoryModel, RecordsTable
from solitaire_qt.view.dialogs.statistics.tiles import FigureTiles
from solitaire_qt.view.labels import alphabetical, bare_name

_ENFORCED, _FREE_PLAY, _SET_UP = _KINDS = range(3)  # of games, which are counted apart


def _separators() -> dict[str, str]:
    """The one that spreadsheets expect here comes first: `;` where decimals take a comma."""
    titles = {",": _("CSV with commas"), ";": _("CSV with semicolons")}
    usual = ";" if QLocale().decimalPoint() == "," else ","
    return {usual: titles[usual]} | titles


class StatisticsDialog(QDialog):
    play_deal = Signal(object)  # a fresh Session; the dialog then closes

    def __init__(
        self,
        store: Records | Store,
        game_id: str | None,
        parent: QWidget | None = None,
        *,
        variant: str | None = None,
        set_up: bool = False,
    ) -> None:
        """Without a `variant`, it opens on all the game's options together."""
        super().__init__(parent)
        self._records = Records.of(store)
        self._player_name = self._records.shown_name(self._records.player)
        self.setWindowTitle(_("Statistics for {player}").format(player=self._player_name))
        layout = QVBoxLayout(self)
        layout.setSpacing(10)
        layout.addLayout(self._build_filters(game_id))
        self.tiles = FigureTiles()
        layout.addWidget(self.tiles)
        layout.addWidget(self._build_tabs(), 1)
        layout.addLayout(self._build_buttons())
        self.resize(800, 560)
        self.rules.setCurrentIndex(_SET_UP if set_up else _ENFORCED)
        self._list_variants(variant)
        if variant is None:
            self.variant.setCurrentIndex(self.variant.count() - 1)
        self.game.currentIndexChanged.connect(self._game_changed)
        self.variant.currentIndexChanged.connect(self.refresh)
        self.rules.currentIndexChanged.connect(self.refresh)
        self.unaided.toggled.connect(self.refresh)
        self.tabs.currentChanged.connect(self._fill_tab)
        self.history.selectionModel().selectionChanged.connect(self._enable_play)
        self._history_model.modelReset.connect(self._enable_play)
        self.refresh()

    def _build_filters(self, game_id: str | None) -> QGridLayout:
        self.game = QComboBox()
        self.game.setMaxVisibleItems(20)
        self.game.addItem(_("All games"), None)
        names = {each.id: each.name for each in entries()}
        own = {*self._records.played_game_ids(), game_id or ""} - set(names)
        names |= {each: wording.game_name(each) for each in own if is_known(each)}
        for each in sorted(names, key=lambda each: alphabetical(names[each])):
            self.game.addItem(names[each], each)
        self.game.setCurrentIndex(max(0, self.game.findData(game_id)))
        self.variant = QComboBox()
        self.variant.setAccessibleName(_("Options"))
        self.variant.setToolTip(_("Options that change the odds are counted apart."))
        self.variant.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.variant.setMinimumWidth(16 * self.fontMetrics().averageCharWidth())  # names get long
        self.rules = QComboBox()
        self.rules.addItems([_("Enforced"), _("Free Play"), _("Set-up positions")])
        self.unaided = QCheckBox(_("Only games without &aids"))
        self.unaided.setToolTip(_("Leaves out games with undo, restart, View Stack or advice."))
        grid = QGridLayout()
        for row, (title, box) in enumerate(((_("&Game:"), self.game), (_("R&ules:"), self.rules))):
            label = QLabel(title)
            label.setBuddy(box)
            box.setAccessibleName(bare_name(title))
            grid.addWidget(label, row, 0)
            grid.addWidget(box, row, 1)
        grid.addWidget(self.variant, 0, 2)
        grid.addWidget(self.unaided, 1, 2)
        grid.setColumnStretch(2, 1)
        return grid

    def _build_tabs(self) -> QTabWidget:
        self.chart = Chart()
        self._history_model = HistoryModel(self._records, self)
        self.history = RecordsTable(self._history_model, _("History"), Qt.SortOrder.DescendingOrder)
        self.history.horizontalHeader().setStretchLastSection(True)
        self.history.chosen.connect(self._play)
        self._games_model = GamesModel(self)
        self.games = RecordsTable(
            self._games_model, _("Results by game"), Qt.SortOrder.AscendingOrder
        )
        header = self.games.horizontalHeader()
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.games.chosen.connect(self._show_game)
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(_("Views of the results"))
        self.tabs.addTab(self.chart, _("Over &Time"))
        self.tabs.addTab(self.history, _("&History"))
        self.tabs.addTab(self.games, _("&By Game"))
        return self.tabs

    def _build_buttons(self) -> QHBoxLayout:
        self.export_button = QPushButton(_("&Export CSV…"))
        self.export_button.clicked.connect(self._ask_where_to_export)
        self.reset_button = QPushButton(_("&Reset…"))
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.play_button = QPushButton(_("&Play This Deal"))
        self.play_button.clicked.connect(lambda: self._play(self.history.currentIndex().row()))
        closing = QDialogButtonBox()
        closing.addButton(_("Close"), QDialogButtonBox.ButtonRole.RejectRole)
        closing.rejected.connect(self.reject)
        for button in (self.export_button, self.reset_button, self.play_button):
            button.setAutoDefault(False)  # Enter in a filter must not start an export
        row = QHBoxLayout()
        row.addWidget(self.export_button)
        row.addWidget(self.reset_button)
        row.addStretch(1)
        row.addWidget(self.play_button)
        row.addWidget(closing)
        return row

    def _list_variants(self, wanted: str | None) -> None:
        """Those of the game that have results. It shows the one `wanted`, or the most played."""
        game_id, played = self.game.currentData(), Counter[str]()
        for kind in _KINDS if game_id else ():
            for each in self._records.variant_summaries(self._of_kind(kind)):
                played[each.variant] += each.summary.played
        if wanted is None:
            wanted = max(played, key=played.__getitem__, default="")
        with QSignalBlocker(self.variant):
            self.variant.clear()
            for variant in sorted({*played, wanted}) if game_id else ():
                name = wording.variant_name(game_id, variant) or _("Standard options")
                self.variant.addItem(name, variant)
            if self.variant.count() > 1:
                self.variant.addItem(_("All options together"), None)
            self.variant.setCurrentIndex(self.variant.findData(wanted))
        named = bool(game_id and wording.variant_name(game_id, wanted))
        self.variant.setVisible(named or self.variant.count() > 1)

    def _game_changed(self) -> None:
        self._list_variants(None)
        self.refresh()

    def _of_kind(self, kind: int) -> Selection:
        selection = self._records.selection(self.game.currentData(), kind == _FREE_PLAY)
        return selection._replace(set_up=kind == _SET_UP)

    def _selection(self) -> Selection:
        selection = self._of_kind(self.rules.currentIndex())
        return selection._replace(
            unaided=self.unaided.isChecked(), variant=self.variant.currentData()
        )

    def refresh(self) -> None:
        selection = self._selection()
        figures = self._records.figures(selection)
        self.tiles.show_figures(figures, bool(selection.game_id), selection.game_id or "")
        self.chart.show_periods(figures.unit, figures.periods)
        self._history_model.show_results(selection, figures.ids)
        self.export_button.setEnabled(bool(figures.ids))
        self._fill_tab()

    def _fill_tab(self) -> None:
        """What only one tab needs is left until that tab is shown."""
        if self.tabs.currentWidget() is self.history:
            self.history.setColumnHidden(1, bool(self.game.currentData()))
            self.history.resizeColumnsToContents()
            for column in range(self._history_model.columnCount() - 1):
                self.history.setColumnWidth(column, self.history.columnWidth(column) + 6)
            if not self.history.selectionModel().hasSelection():
                self.history.selectRow(0)
        elif self.tabs.currentWidget() is self.games:
            every_game = self._selection()._replace(game_id=None, variant=None)
            self._games_model.show_variants(self._records.variant_summaries(every_game))
        self._enable_play()

    def _enable_play(self) -> None:
        self.play_button.setVisible(self.tabs.currentWidget() is self.history)
        self.play_button.setEnabled(self.history.selectionModel().hasSelection())

    def _show_game(self, row: int) -> None:
        chosen = self._games_model.record(row)
        self.tabs.setCurrentWidget(self.chart)
        self.game.setCurrentIndex(max(0, self.game.findData(chosen.game_id)))
        self._list_variants(chosen.variant)
        self.refresh()

    def _play(self, row: int) -> None:
        result = self._history_model.record(row)
        if not result:
            self.refresh()
            return
        try:
            session = result.dealt_again()
        except InputError as error:
            self._warn(error)
            return
        self.accept()
        self.play_deal.emit(session)

    def _ask_where_to_export(self) -> None:
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        kinds = {f"{title} (*.csv)": separator for separator, title in _separators().items()}
        chooser = QFileDialog(self, _("Export Results"), folder)
        chooser.setNameFilters(list(kinds))
        chooser.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        chooser.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        chooser.setDefaultSuffix("csv")
        chooser.selectFile(f"{self.game.currentData() or 'solitaire'}-results.csv")
        chooser.fileSelected.connect(
            lambda path: self._export(path, kinds.get(chooser.selectedNameFilter(), ","))
        )
        chooser.open()

    def _export(self, path: str, separator: str) -> None:
        try:
            self._records.export_csv(path, self._selection(), separator)
        except InputError as error:
            self._warn(error)

    def _ask_to_reset(self) -> None:
        question = (
            _("Erase every result of {player} in {game}?")
            if self.game.currentData()
            else _("Erase every result of {player}, in all games?")
        ).format(player=self._player_name, game=self.game.currentText())
        note = _("That includes all options, Free Play and aided games. A backup is made first.")
        box = self._message(QMessageBox.Icon.Warning, f"{question}\n\n{note}")
        box.addButton(_("&Erase"), QMessageBox.ButtonRole.AcceptRole)
        box.setDefaultButton(box.addButton(_("Cancel"), QMessageBox.ButtonRole.RejectRole))
        box.accepted.connect(self._reset)
        box.open()

    def _reset(self) -> None:
        try:
            backup = self._records.reset_statistics(self.game.currentData())
        except InputError as error:
            self._warn(error)
            return
        self.refresh()
        text = _("The results were erased. The backup is {file}.").format(file=backup)
        self._message(QMessageBox.Icon.Information, text).open()

    def _warn(self, error: InputError) -> None:
        self._message(QMessageBox.Icon.Warning, sentence(str(error))).open()

    def _message(self, icon: QMessageBox.Icon, text: str) -> QMessageBox:
        box = QMessageBox(icon, _("Statistics"), text, parent=self)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return box
