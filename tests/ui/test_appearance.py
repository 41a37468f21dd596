"""Light, dark, or as the system, for the whole window."""

import json
import subprocess
import sys
from itertools import pairwise

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette, QStyleHints, qGray
from PySide6.QtWidgets import QApplication, QStyle, QToolButton, QToolTip, QWidget

from solitaire_qt.view.dialogs.settings import SettingsDialog
from solitaire_qt.view.help.dock import HelpDock
from solitaire_qt.view.table.banner_parts import Shadow
from solitaire_qt.view.theme import schemes
from solitaire_qt.view.theme.colours import accent, ink
from solitaire_qt.view.theme.felt import luminance
from solitaire_qt.view.theme.outlined_style import OutlinedStyle


def contrast(one, other):
    low, high = sorted(luminance(QColor(each)) + 0.05 for each in (one, other))
    return high / low


def pixels(widget):
    image = widget.grab().toImage()
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return [image.pixel(x, y) for x, y in places]


def is_dark(widget):
    image = widget.grab().toImage()
    small = image.scaled(1, 1, mode=Qt.TransformationMode.SmoothTransformation)
    return small.pixelColor(0, 0).lightness() < 128


def strongest_contrast(widget):
    """Of any pixel against the median one."""
    found = pixels(widget)
    ground = sorted(found, key=qGray)[len(found) // 2]
    return max(contrast(ground, each) for each in set(found))


@pytest.mark.parametrize("name", schemes.SCHEMES)
def test_every_scheme_can_be_read(qapp, name):
    scheme = schemes.SCHEMES[name]
    palette, least = scheme.palette(), 7 if scheme.high_contrast else 4.5
    for ground in (scheme.window, scheme.base, scheme.button, palette.alternateBase().color()):
        for colour in (scheme.text, scheme.link, accent(palette), ink(palette, 0.68)):
            assert contrast(colour, ground) >= least
        assert contrast(scheme.faint, ground) >= 3
    assert contrast(scheme.highlighted, scheme.highlight) >= least
    assert not scheme.high_contrast or contrast(ink(palette, 0.16), scheme.base) >= 3
    assert contrast(scheme.line, scheme.window) >= 3


def test_the_whole_window_follows_at_once_and_comes_back(launch):
    player = launch("klondike", 1)
    window, system = player.window, QPalette(QApplication.palette())
    player.key("F1")
    page = window.findChild(HelpDock).game_page
    button = window.toolbar.widgetForAction(window.commands["statistics"])
    parts = (window.toolbar, window.status, page.verticalScrollBar())
    for choice, dark in (
        ("Dark", True),
        ("Light", False),
        ("Dark", True),
        ("As the System", False),
    ):
        player.menu("View", "Appearance", choice)
        assert [is_dark(each) for each in parts] == [dark] * len(parts)
        assert (QToolTip.palette().toolTipText().color().lightness() > 128) == dark
        assert (
            page.document().find("Object").charFormat().foreground().color().lightness() > 128
        ) == dark
        assert strongest_contrast(button) > 7
        assert strongest_contrast(window.status.figures["deal"]) > 7
    assert QApplication.palette() == system
    assert not isinstance(QApplication.style(), OutlinedStyle)


def test_a_panel_that_is_showing_follows(launch):
    player = launch("klondike", 1)
    player.button("pause")
    banner = player.banner()
    player.menu("View", "Appearance", "Dark")
    assert is_dark(banner.buttons[0]) and strongest_contrast(banner.buttons[0]) > 4.5
    assert banner.buttons[0].icon().cacheKey() == player.window.commands["pause"].icon().cacheKey()


def test_settings_chooses_it_by_keys_and_the_next_start_keeps_it(launch, home):
    player = launch("klondike", 1)
    player.key("Ctrl+,")
    dialog = player.dialog(SettingsDialog)
    dialog.controls["appearance"].setFocus()
    player.key("End")
    assert is_dark(dialog)
    assert player.window.commands["appearance-dark"].isChecked()
    assert json.loads((home / "config" / "settings.json").read_text())["appearance"] == "dark"
    dialog.close()
    player.window.close()
    assert is_dark(launch().window.toolbar)


@pytest.mark.parametrize(
    ("appearance", "ground"), [("system", "#000000"), ("dark", "#000000"), ("light", "#ffffff")]
)
def test_high_contrast_reaches_dialogs_and_outlines_their_boxes(launch, appearance, ground):
    player = launch("klondike", 1, appearance=appearance)
    player.menu("View", "High Contrast")
    player.key("Ctrl+,")
    dialog = player.dialog(SettingsDialog)
    assert dialog.palette().window().color().name() == ground
    box = dialog.controls["left_handed"]
    box.setText("")
    assert strongest_contrast(box) > 15
    dialog.close()


@pytest.mark.parametrize(("style", "own"), [("macos", 0), ("windows11", 0), ("windowsvista", 1)])
def test_a_native_style_is_kept_if_it_can_be_dark(launch, monkeypatch, style, own):
    player, asked = launch("klondike", 1), []
    with monkeypatch.context() as patch:
        patch.setattr(schemes, "_system_style", lambda: style)
        patch.setattr(QStyleHints, "setColorScheme", lambda _self, hint: asked.append(hint))
        player.menu("View", "Appearance", "Dark")
    assert asked == [Qt.ColorScheme.Dark]
    assert isinstance(QApplication.style(), OutlinedStyle) == own


START = """
import sys
from PySide6.QtWidgets import QApplication
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.view.shell.application import make_window
application = QApplication([])
window = make_window(LaunchRequest.checked(None, "klondike", "1", {}))
window.show()
window.grab()
print(*(name.rpartition(".")[2] for name in sys.modules if name.startswith("solitaire_qt.view")))
"""


def test_a_start_with_the_defaults_loads_no_scheme():
    said = subprocess.run([sys.executable, "-c", START], capture_output=True, text=True, check=True)
    assert "appearance" in said.stdout.split()
    assert not {"schemes", "outlined_style", "rank_light", "last_move"} & set(said.stdout.split())


@pytest.mark.parametrize(
    "name", ["ArrowBack", "ArrowForward", "FileDialogToParent", "ToolBarHorizontalExtensionButton"]
)
def test_qts_own_arrows_show_in_the_dark(launch, name):
    button = QToolButton(launch("golf", 1, appearance="dark").window)
    button.setIcon(button.style().standardIcon(QStyle.StandardPixmap[f"SP_{name}"]))
    assert strongest_contrast(button) >= 4.5


def test_a_panels_shadow_darkens_evenly_at_its_corners(qtbot):
    qtbot.addWidget(table := QWidget())
    table.setStyleSheet("background: white")
    shadow = Shadow(table, 24)
    shadow.resize(200, 200)
    image = shadow.grab().toImage()
    for y in range(30):
        row = [qGray(image.pixel(x, y)) for x in range(24)]
        assert all(inner <= outer + 1 for outer, inner in pairwise(row)), y
