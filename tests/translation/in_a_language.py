"""Run by test_windows.py, in a process of its own for each language and pseudo-language."""

import os
import re
from collections import Counter

import pytest
from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QFontMetrics, QKeySequence, QPainter, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QComboBox,
    QDialogButtonBox,
    QDockWidget,
    QGroupBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QMenuBar,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QToolBar,
    QWidget,
)

from solitaire_qt import APP_NAME
from solitaire_qt.controller.language import choose_language
from solitaire_qt.i18n import LANGUAGES, language
from solitaire_qt.model import narration
from solitaire_qt.model.cards import card_of
from solitaire_qt.model.games import GAME_IDS, all_games, english_entries, entries
from solitaire_qt.model.shuffle import MAX_DEAL
from solitaire_qt.model.wording import explain_pile
from solitaire_qt.view import letter_keys
from solitaire_qt.view.dialogs.about import LIBRARIES
from solitaire_qt.view.dialogs.chooser.dialog import Chooser
from solitaire_qt.view.dialogs.chooser.search import search
from solitaire_qt.view.shell.application import translate_qt
from tests.ui import tour

# Names of programs and keys, codes of cards, and dates, which Qt words.
_NOT_OURS = re.compile(
    rf"{APP_NAME}|(Ctrl\+|Shift\+)+\S+|\b(Ctrl|Shift|Tab|Esc|Pause|F\d+|[A-Z]|[AP]M)\b"
    r"|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]*\b"
    r"|\b(Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b|\b[2-9ATJQK][CDHS]\b"
)
_ENGLISH_NAMES = {
    name for each in english_entries() for name in (each.name, each.origin, *each.aliases)
}
_NAMES = re.compile(
    "|".join(
        map(re.escape, sorted({*_ENGLISH_NAMES, *LANGUAGES.values()} - {""}, key=len, reverse=True))
    )
)
_SMALL_SCREEN = 1024
_WRAP = Qt.TextFlag.TextWordWrap.value
_ROLES = (
    Qt.ItemDataRole.DisplayRole,
    Qt.ItemDataRole.ToolTipRole,
    Qt.ItemDataRole.AccessibleTextRole,
    Qt.ItemDataRole.AccessibleDescriptionRole,
)


def is_qts_own(widget):
    box = widget.parent()
    if isinstance(box, QDialogButtonBox) and isinstance(widget, QAbstractButton):
        return box.standardButton(widget) != QDialogButtonBox.StandardButton.NoButton
    return isinstance(box, QLineEdit) or widget.objectName().startswith(("qt_", "Scroll"))


def texts_of(widget):
    for name in ("accessibleName", "accessibleDescription", "toolTip", "statusTip", "windowTitle"):
        yield getattr(widget, name)()
    for action in widget.actions():
        yield from (action.text(), action.statusTip(), action.toolTip())
    if isinstance(widget, QLabel | QAbstractButton):
        yield widget.text()
    elif isinstance(widget, QGroupBox):
        yield widget.title()
    elif isinstance(widget, QLineEdit):
        yield widget.placeholderText()
    elif isinstance(widget, QTabBar):
        yield from map(widget.tabText, range(widget.count()))
    elif isinstance(widget, QComboBox):
        yield from map(widget.itemText, range(widget.count()))
    elif isinstance(widget, QTextEdit):
        yield from widget.toPlainText().splitlines()
    elif isinstance(widget, QHeaderView):
        for section in range(widget.count()):
            yield widget.model().headerData(section, widget.orientation())
    elif isinstance(widget, QAbstractItemView):
        model = widget.model()
        for row in range(model.rowCount()):
            column = 0
            while (index := model.index(row, column)).isValid():
                yield from map(index.data, _ROLES)
                column += 1


def is_clipped(widget):
    if isinstance(widget, QTextEdit):
        return widget.horizontalScrollBar().maximum() > 0
    if isinstance(widget, QListView) and widget.viewMode() == QListView.ViewMode.ListMode:
        return widget.sizeHintForColumn(0) > widget.viewport().width()
    if isinstance(widget, QMenuBar | QToolBar):
        return widget.sizeHint().width() > widget.width()
    if not isinstance(widget, QLabel | QAbstractButton | QComboBox | QGroupBox | QTabBar | QMenu):
        return False
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.heightForWidth(widget.width()) > widget.height()
    window = widget.window()
    for area in window.findChildren(QScrollArea):
        if area.widget().isAncestorOf(widget):
            if area.horizontalScrollBar().maximum():
                return True
            window = area.widget()  # it may be scrolled out of view
    inside = window.rect().contains(
        QRect(widget.mapTo(window, widget.rect().topLeft()), widget.size())
    )
    return widget.sizeHint().width() > widget.width() or not inside


def clashing_alt_keys(window):
    if isinstance(window, QMenu):
        texts = [action.text() for action in window.actions() if action.isVisible()]
    else:
        widgets = [
            w for w in window.findChildren(QWidget) if w.isVisible() and w.window() is window
        ]
        texts = [
            w.text()
            for w in widgets
            if isinstance(w, QAbstractButton) and not isinstance(w.parent(), QToolBar)
        ]
        texts += [w.text() for w in widgets if isinstance(w, QLabel) and w.buddy()]
        texts += [w.tabText(n) for w in widgets if isinstance(w, QTabBar) for n in range(w.count())]
        texts += [a.text() for w in widgets if isinstance(w, QMenuBar) for a in w.actions()]
    keys = {text: QKeySequence.mnemonic(text).toString() for text in texts}
    counts = Counter(filter(None, keys.values()))
    return {key: [t for t in keys if keys[t] == key] for key, n in counts.items() if n > 1}


class Inspector:
    """Also sees the text that widgets paint for themselves."""

    def __init__(self, monkeypatch):
        self.faults = set()
        self.scene = "table"
        self.status = None
        draw, elide = QPainter.drawText, QFontMetrics.elidedText

        def drawn(painter, *args):
            self.read(args[-1])
            if isinstance(args[0], QRect | QRectF) and len(args) == 3:
                flags = args[1].value if isinstance(args[1], Qt.AlignmentFlag) else args[1]
                needed, wraps = painter.boundingRect(args[0], flags, args[2]), flags & _WRAP
                too_tall = wraps and needed.height() > args[0].height() + 2
                if needed.width() > args[0].width() + 1 or too_tall:
                    self.faults.add(f"{self.scene}: clipped: {args[2]}")
            return draw(painter, *args)

        def elided(metrics, text, *args):
            # The status line is meant to be cut short: its tool tip has the rest.
            if (cut := elide(metrics, text, *args)) != text and text != self.status.text():
                self.faults.add(f"{self.scene}: cut short: {text}")
            return cut

        monkeypatch.setattr(QPainter, "drawText", drawn)
        monkeypatch.setattr(QFontMetrics, "elidedText", elided)

    def read(self, text):
        if isinstance(text, str) and re.search(r"\|[a-z_]+=|\{\w+[:}]", text):
            self.faults.add(f"{self.scene}: a field or a form shows: {text[:90]}")
        if isinstance(text, str) and text not in LIBRARIES and language() not in LANGUAGES:
            plain = QTextDocumentFragment.fromHtml(text).toPlainText() if "<qt>" in text else text
            if english := re.findall("[A-Za-z]+", _NAMES.sub("", _NOT_OURS.sub("", plain))):
                self.faults.add(f"{self.scene}: not translated: {english} in {plain[:90]}")

    def inspect(self, scene, window):
        self.scene = scene
        window.grab()
        for key, texts in clashing_alt_keys(window).items():
            self.faults.add(f"{scene}: {key} is the key of each of {texts}")
        for widget in (window, *window.findChildren(QWidget)):
            if widget.isVisible() and widget.window() is window and not is_qts_own(widget):
                texts = list(texts_of(widget))
                for text in texts:
                    self.read(text)
                if is_clipped(widget):
                    words = next(filter(None, reversed(texts)), "")
                    self.faults.add(f"{scene}: clipped: {type(widget).__name__} {words}")


@pytest.fixture(scope="module", autouse=True)
def translated_qt(qapp):
    choose_language()
    translate_qt(qapp)
    assert language() == os.environ["SOLITAIRE_QT_TEST_LANGUAGE"]


@pytest.fixture
def inspector(monkeypatch):
    # Installed decks bring their own names.
    monkeypatch.setattr("solitaire_qt.view.dialogs.decks.catalogue.installed_decks", dict)
    inspector = Inspector(monkeypatch)
    yield inspector
    if inspector.faults:
        pytest.fail("\n".join(sorted(inspector.faults)), pytrace=False)


@pytest.mark.parametrize("size", [(1000, 720), (560, 420)], ids=["usual", "smallest"])
def test_every_menu_dialog_and_banner(launch, inspector, size):
    player = launch("klondike", MAX_DEAL, size=size)
    inspector.status = player.window.status.line
    for scene, window in tour.scenes(player):
        inspector.inspect(scene, window)
        if window.width() > _SMALL_SCREEN:
            inspector.faults.add(f"{scene}: {window.width()} wide")


def test_every_game(launch, inspector):
    player = launch("klondike", 1, size=(560, 420))
    inspector.status = player.window.status.line
    player.key("F1")
    for game in all_games():
        player.controller.switch_to(game)
        player.table.sprites.hold(True)  # cards have no words, so they need not be drawn to size
        inspector.inspect(game.id, tour.settled(player.window))
        board = player.controller.board
        inspector.read(narration.describe_table(board))
        for spec in board.specs():
            inspector.read(explain_pile(board, spec))


def test_a_card_is_typed_with_the_languages_letters(launch):
    player = launch("freecell", 1)
    table, typeahead = player.window.table, player.window.accessibility.keyboard.typeahead
    # Where the letters lie on a Russian keyboard, for the window to take them as those keys.
    places = dict(zip("ТВДКБЧП", "NDLR,XG", strict=True))
    for suit, suit_letter in enumerate(letter_keys.SUITS):
        for letter, rank in letter_keys.RANKS.items():
            for each in (letter, suit_letter):
                key = Qt.Key(ord(places.get(each, each)))
                QTest.sendKeyEvent(
                    QTest.KeyAction.Click, table, key, each.lower(), Qt.KeyboardModifier.NoModifier
                )
            hit = typeahead._cursor.hit
            assert player.controller.board.piles[hit.pile.name][hit.place] == card_of(rank, suit)


@pytest.mark.parametrize("width", [1100, 1], ids=["wide", "narrowest"])
def test_every_games_summary_in_the_chooser(launch, inspector, width):
    player = launch("klondike", 1)
    inspector.status = player.window.status.line
    player.window.commands["choose"].trigger()
    chooser = player.dialog(Chooser)
    chooser.sidebar.setCurrentRow(1)
    chooser.resize(width, 420)
    summary = tour.settled(chooser).option_row.summary
    assert len(chooser.games.entries) == len(GAME_IDS)
    for row, entry in enumerate(chooser.games.entries):
        chooser.option_row.show_game(row)
        chooser.option_row.layout().activate()
        if is_clipped(summary):
            inspector.faults.add(f"{entry.game.id}: clipped: {summary.text()}")
    for row in range(0, len(GAME_IDS), 3):
        chooser.grid.scrollTo(chooser.games.index(row))
        chooser.grid.grab()


def test_the_choosers_first_screen_at_any_width(launch, inspector):
    player = launch("klondike", 1)
    inspector.status = player.window.status.line
    player.window.commands["choose"].trigger()
    chooser = player.dialog(Chooser)
    for width in (1, *range(616, 920, 25)):
        chooser.resize(width, 420)
        inspector.scene = f"{tour.settled(chooser).width()} wide"
        for row in range(0, len(chooser.games.entries), 3):
            chooser.grid.scrollTo(chooser.games.index(row))
            chooser.grid.grab()


@pytest.mark.parametrize("left_handed", [False, True])
def test_the_window_reads_its_languages_way_and_the_table_its_own(launch, left_handed):
    player = launch("klondike", 1, left_handed=left_handed)
    bar = player.window.menuBar()
    first, last = (bar.actionGeometry(bar.actions()[end]) for end in (0, -1))
    assert (first.x() > last.x()) == (language() not in LANGUAGES)
    assert (player.grip("stock").x() > player.grip("f4").x()) == left_handed
    player.click("stock")
    assert player.line() == "turn"
    player.key("F1")
    help_dock = tour.settled(player.window).findChild(QDockWidget)
    assert (help_dock.x() == 0) == (language() not in LANGUAGES)


def test_search_knows_each_game_by_both_of_its_names():
    for english, game in zip(english_entries(), entries(), strict=True):
        assert search(entries(), game.name)[0].game.id == game.id
        assert game.id in [match.game.id for match in search(entries(), english.name)[:2]]
