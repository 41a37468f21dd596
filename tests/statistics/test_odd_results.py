"""The statistics window with garbled results, and its export in other locales."""

import csv

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QComboBox, QFileDialog, QLineEdit

from solitaire_qt.storage.results import Result
from solitaire_qt.view.dialogs.statistics.dialog import StatisticsDialog
from tests.statistics.test_dialog import LEFT, Key, open_tab, visible
from tests.storage.test_garbled import garblings, two_losses


@pytest.mark.parametrize("column", Result._fields)
def test_a_garbled_value_raises_nothing(qtbot, store, shown, home, column):
    two_losses(store)
    dialog = shown(StatisticsDialog(store, "klondike"))
    for _each in garblings(home, column):
        for choice in (0, dialog.game.findData("klondike")):
            dialog.game.setCurrentIndex(choice)
            assert dialog.tiles.played.value.text() in ("1", "2")
        for tab, table in ((1, dialog.history), (2, dialog.games)):
            open_tab(qtbot, dialog, tab)
            model = table.model()
            model.sort(0)
            for row in range(model.rowCount()):
                for place in range(model.columnCount()):
                    assert isinstance(model.index(row, place).data(), str)


@pytest.fixture
def set_locale():
    before = QLocale()
    yield lambda name: QLocale.setDefault(QLocale(name))
    QLocale.setDefault(before)


@pytest.mark.parametrize(
    ("locale", "other", "separator"),
    [("en_GB", False, ","), ("de_DE", False, ";"), ("fr_FR", True, ","), ("en_US", True, ";")],
)
def test_export_offers_the_locales_separator_first(
    qtbot, store, shown, tmp_path, set_locale, locale, other, separator
):
    set_locale(locale)
    store.switch_player("a;b,c")
    two_losses(store)
    dialog = shown(StatisticsDialog(store, "klondike"))
    qtbot.mouseClick(dialog.export_button, LEFT)
    chooser = visible(dialog, QFileDialog)
    if other:
        qtbot.keyClick(chooser.findChild(QComboBox, "fileTypeCombo"), Key.Key_Down)
    name = chooser.findChild(QLineEdit, "fileNameEdit")
    name.setText(str(tmp_path / "out"))
    qtbot.keyClick(name, Key.Key_Return)
    with open(tmp_path / "out.csv", encoding="utf-8-sig", newline="") as file:
        rows = [(row["player"], row["deal"]) for row in csv.DictReader(file, delimiter=separator)]
    assert rows == [("a;b,c", "1"), ("a;b,c", "2")]
