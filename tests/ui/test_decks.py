"""Select Deck, the look that it sets, and high contrast."""

import itertools
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QProcess, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QApplication,
    QColorDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
    QPushButton,
)

from solitaire_qt.model.cards import DOWN, parse_card
from solitaire_qt.view.dialogs.decks import catalogue
from solitaire_qt.view.dialogs.decks.dialog import DeckDialog
from solitaire_qt.view.dialogs.decks.picker import _PICTURE
from solitaire_qt.view.table.slots import Ink
from solitaire_qt.view.theme.deck import BundledDeck
from solitaire_qt.view.theme.felt import Felt, luminance
from solitaire_qt.view.theme.resources import resource_names
from tests.art import files
from tests.art.files import deck_svg, middle, near, write
from tests.ui.player import LEFT, PLAIN

PATIENCE = 60_000
DIAMOND = parse_card("7D")
TABS = {"faces": 0, "back": 1, "colour": 2, "cloth": 2}


@pytest.fixture(autouse=True)
def share(tmp_path, monkeypatch):
    """The user's data folder, in place of all in which decks may be installed."""
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "share"))
    monkeypatch.setenv("XDG_DATA_DIRS", str(tmp_path / "system"))
    return tmp_path / "share" if sys.platform == "linux" else tmp_path / "home" / "data"


def open_dialog(player):
    player.key("Ctrl+D")
    return player.dialog(DeckDialog)


def turn_to(dialog, setting):
    bar = dialog.tabs.tabBar()
    QTest.mouseClick(bar, LEFT, PLAIN, bar.tabRect(TABS[setting]).center())


def click(player, dialog, setting, value):
    turn_to(dialog, setting)
    picker = dialog.pickers[setting]
    picker.scrollToItem(picker.entries[value])
    at = picker.visualItemRect(picker.entries[value]).center()
    QTest.mouseClick(picker.viewport(), LEFT, PLAIN, at)


def press(player, dialog, setting, text):
    turn_to(dialog, setting)
    buttons = dialog.tabs.currentWidget().findChildren(QPushButton)
    QTest.mouseClick(next(b for b in buttons if text in b.text().replace("&", "")), LEFT)


def point_to(player, dialog, setting, path):
    press(player, dialog, setting, "Other Deck" if setting == "faces" else "Your Picture")
    name = player.dialog(QFileDialog).findChild(QLineEdit)
    QTest.keyClicks(name, str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)


def wait_for(player, setting, path):
    now = player.window.preferences
    player.qtbot.waitUntil(lambda: getattr(now.now, setting) == str(path), timeout=PATIENCE)


def on_table(player, key):
    player.qtbot.waitUntil(lambda: not player.table.sprites.busy, timeout=PATIENCE)
    return player.table.sprites.get(key).pixmap.toImage()


def table_corner(player, right=False):
    image = player.table.viewport().grab().toImage()
    return image.pixelColor(image.width() - 2 if right else 1, image.height() - 2)


def has_picture(item):
    return item.data(_PICTURE) is not None


def message(player):
    player.qtbot.waitUntil(lambda: bool(player.window.findChild(QMessageBox)), timeout=PATIENCE)
    return player.dialog(QMessageBox).text()


def test_every_back_and_cloth_has_a_title_and_a_picture(launch, qtbot):
    dialog = open_dialog(launch())
    assert sorted(catalogue._BACKS) == resource_names("backs")
    assert sorted(catalogue._CLOTHS) == resource_names("cloths")
    for picker in dialog.pickers.values():
        assert picker.accessibleName()
        shown = [item for item in picker.entries.values() if not item.isHidden()]
        qtbot.waitUntil(lambda shown=shown: all(map(has_picture, shown)))
    assert dialog.minimumSizeHint().boundedTo(QSize(640, 440)) == dialog.minimumSizeHint()


def test_a_click_applies_at_once_and_lasts(launch):
    player = launch()
    old_back, old_face = on_table(player, DOWN), on_table(player, DIAMOND)
    dialog = open_dialog(player)
    choices = {"faces": "large", "back": "waves", "colour": "#7a2233", "cloth": "plain"}
    for setting, value in choices.items():
        click(player, dialog, setting, value)
    assert on_table(player, DOWN) != old_back
    assert on_table(player, DIAMOND) != old_face
    assert table_corner(player) == QColor("#7a2233")
    player.key("Esc")
    player.window.close()
    again = open_dialog(launch())
    for setting, value in choices.items():
        assert again.pickers[setting].selectedItems() == [again.pickers[setting].entries[value]]


def test_keys_alone_choose(launch):
    player = launch()
    dialog = open_dialog(player)
    player.key("Right", "Tab", "Space")
    for _page in ("Backs", "Table"):
        # By way of the row of tabs, since macOS has no Alt keys.
        while not dialog.tabs.tabBar().hasFocus():
            player.key("Shift+Backtab")
        player.key("Right", "Tab", "Right")
    player.key("Tab", "End", "Return")
    now = player.window.preferences.now
    assert (now.faces, now.four_colour, now.back) == ("large", True, "deco")
    assert (now.colour, now.cloth) == ("#14452f", "plain")
    assert QApplication.activeModalWidget() is None


def test_any_colour(launch):
    player = launch(cloth="plain")
    dialog = open_dialog(player)
    press(player, dialog, "colour", "Any Colour")
    fields = player.dialog(QColorDialog).findChildren(QLineEdit)
    code = next(field for field in fields if field.text().startswith("#"))
    code.selectAll()
    QTest.keyClicks(code, "#123456")
    QTest.keyClick(code, Qt.Key.Key_Return)
    assert table_corner(player) == QColor("#123456")
    player.dialog(DeckDialog)
    click(player, dialog, "colour", "#25578f")
    click(player, dialog, "colour", "own")
    assert table_corner(player) == QColor("#123456")


def test_installed_decks_are_offered_and_a_broken_one_is_ruled_out(launch, share, qtbot):
    kde = write(share / "carddecks" / "svg-a" / "a.svgz", deck_svg())
    write(kde.with_name("index.desktop"), b"[KDE Backdeck]\nName=<b>Mine\nSVG=a.svgz\n")
    write(share / "carddecks" / "svg-b" / "index.desktop", b"\xff nonsense")
    broken = write(share / "aisleriot" / "cards" / "half_done.svgz", deck_svg(cards=range(9)))
    player = launch()
    dialog = open_dialog(player)
    faces = dialog.pickers["faces"]
    titles = [item.text() for item in faces.entries.values()]
    assert titles == ["Classic", "Large Print", "<b>Mine", "Half Done"]
    qtbot.waitUntil(lambda: "lacks 43" in faces.entries[str(broken)].toolTip(), timeout=PATIENCE)
    assert has_picture(faces.entries[str(kde)])

    click(player, dialog, "faces", str(kde))
    wait_for(player, "faces", kde)
    assert middle(on_table(player, DIAMOND)) == files.colour_of(DIAMOND)
    assert on_table(player, DOWN).size() == on_table(player, DIAMOND).size()
    card = player.table.arrangement.layout.card
    assert card.height() / card.width() == pytest.approx(1.5, abs=0.02)
    click(player, dialog, "back", "deck")
    assert middle(on_table(player, DOWN)) == files.BACK_COLOUR
    click(player, dialog, "faces", "classic")
    assert player.window.theme.deck.back(50) == BundledDeck().back(50)
    player.assert_table_matches_model()


def test_own_files_are_used_and_are_there_at_the_next_start(launch, tmp_path):
    deck = write(tmp_path / "mine.svg", deck_svg("{suit}_{rank}", back=False))
    photo = files.picture(tmp_path / "photo.png")
    player = launch()
    dialog = open_dialog(player)
    for setting, path in (("faces", deck), ("back", photo), ("cloth", photo)):
        point_to(player, player.dialog(DeckDialog), setting, path)
        wait_for(player, setting, path)
        assert dialog.pickers[setting].currentItem().text() == path.stem
    dialog.close()
    player.window.close()

    player = launch()
    assert not player.window.theme.findChildren(QProcess)
    assert middle(on_table(player, DIAMOND)) == files.colour_of(DIAMOND)
    back = player.window.theme.deck.back(100)
    assert near(back.pixelColor(20, 70), files.RED) and near(back.pixelColor(80, 70), files.BLUE)
    assert near(table_corner(player), files.RED) and near(table_corner(player, True), files.BLUE)
    click(player, open_dialog(player), "colour", "#25578f")
    assert player.window.preferences.now.cloth == "felt"


@pytest.mark.parametrize("setting", ["faces", "back", "cloth"])
def test_a_broken_file_gets_a_message_and_the_old_look_stays(launch, tmp_path, setting):
    player = launch(faces="large", back="night", cloth="wood")
    theme, before = player.window.theme, player.window.preferences.now
    deck, felt = theme.deck, theme.felt
    dialog = open_dialog(player)
    point_to(player, dialog, setting, write(tmp_path / "notes.txt", b"milk, eggs"))
    assert "'notes.txt' cannot be used" in message(player)
    assert (theme.deck, theme.felt, player.window.preferences.now) == (deck, felt, before)
    picker = dialog.pickers[setting]
    assert picker.currentItem() is picker.entries[getattr(before, setting)]
    assert dialog.progress.isHidden()


def test_a_later_choice_overtakes_a_deck_still_being_read(launch, share, qtbot):
    path = write(share / "aisleriot" / "cards" / "slow.svg", deck_svg())
    player = launch()
    dialog = open_dialog(player)
    click(player, dialog, "faces", str(path))
    assert dialog.progress.isVisible()
    click(player, dialog, "faces", "large")
    player.key("Esc")
    qtbot.waitUntil(lambda: not player.window.findChildren(QProcess))
    assert player.window.preferences.now.faces == "large"


def test_a_stored_look_that_is_gone_falls_back_with_a_message(launch, tmp_path, home):
    player = launch(faces=str(tmp_path / "gone.svgz"), back="../icons/app", cloth="silk")
    text = message(player)
    assert all(each in text for each in ("gone.svgz", "not there", "../icons/app", "silk"))
    stored = json.loads((home / "config" / "settings.json").read_text())
    assert (stored["faces"], stored["back"], stored["cloth"]) == ("classic", "rosette", "felt")
    player.assert_table_matches_model()


def test_a_stored_deck_that_is_not_in_the_cache_arrives_later(launch, tmp_path, qtbot):
    player = launch(faces=str(write(tmp_path / "mine.svg", deck_svg())))
    qtbot.waitUntil(lambda: player.window.theme.deck.aspect == 1.5, timeout=PATIENCE)
    assert middle(on_table(player, DIAMOND)) == files.colour_of(DIAMOND)


def test_high_contrast_overrides_the_look_without_changing_it(launch):
    player = launch(colour="#d9c8a0", cloth="plain")
    theme, before = player.window.theme, player.window.preferences.now
    player.menu("View", "High Contrast")
    assert table_corner(player) == QColor("black")
    plain = BundledDeck(large_print=True, four_colour=True)
    assert theme.deck.face(DIAMOND, 80) == plain.face(DIAMOND, 80)
    assert Ink.on(theme).line == QColor("white")
    player.menu("View", "High Contrast")
    assert table_corner(player) == QColor("#d9c8a0")
    assert player.window.preferences.now == before


def over(ground, *layers):
    image = QImage(1, 1, QImage.Format.Format_RGB32)
    image.fill(ground)
    with QPainter(image) as painter:
        for layer in layers:
            painter.fillRect(image.rect(), layer)
    return luminance(image.pixelColor(0, 0)) + 0.05


@pytest.mark.parametrize("cloth", ["felt", "picture"])
def test_labels_have_a_contrast_of_three_on_every_colour(qapp, cloth):
    for parts in itertools.product(range(0, 256, 17), repeat=3):
        colour = QColor(*parts)
        felt = Felt(QColor("green"), QImage()) if cloth == "picture" else Felt(colour, cloth)
        ink = Ink.on(SimpleNamespace(felt=felt, high_contrast=False))
        paper, mark = over(colour, ink.fill), over(colour, ink.fill, ink.line)
        assert max(paper / mark, mark / paper) >= 3, colour.name()


def test_the_default_look_loads_nothing_of_decks_or_sound(pytestconfig):
    script = (
        "import sys; from PySide6.QtWidgets import QApplication; application = QApplication();"
        "from solitaire_qt.view.shell.application import make_window, LaunchRequest;"
        "window = make_window(LaunchRequest()); window.show(); application.processEvents();"
        "print(*sys.modules); window.close()"
    )
    run = subprocess.run(
        [sys.executable, "-c", script], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    loaded = {name.rpartition(".")[2] for name in run.stdout.split()}
    assert "theme" in loaded
    assert not loaded & {
        "imported_files",
        "imported_deck",
        "image_cache",
        "decks",
        "audio_worker",
        "miniaudio",
    }
