"""The Select Deck window. A choice applies at once."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QPoint, QSize, QStandardPaths, Qt
from PySide6.QtGui import QColor, QIcon, QImage, QImageReader, QShowEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QColorDialog,
    QDialog,
    QDialogButtonBox,
    QFileDialog,
    QHBoxLayout,
    QProgressBar,
    QPushButton,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.i18n import _
from solitaire_qt.view.dialogs.decks import catalogue
from solitaire_qt.view.dialogs.decks.picker import PicturePicker
from solitaire_qt.view.dialogs.decks.thumbnails import Maker, Thumbnails, back, fan, swatch
from solitaire_qt.view.theme.deck import BundledDeck
from solitaire_qt.view.theme.felt import PLAIN, Felt
from solitaire_qt.view.theme.imported_deck import ImportedDeck, MixedDeck
from solitaire_qt.view.theme.theme import DEFAULTS, OWN_BACK, Theme

_OWN_COLOUR = "own"
_SIZE = QSize(620, 430)
_TITLE_BAR = 40  # allowed for, since its height is not known before the window shows


class DeckDialog(QDialog):
    def __init__(self, preferences: Preferences, look: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(_("Select Deck"))
        self._preferences = preferences
        self._theme = look
        self._thumbnails = Thumbnails(self)
        self._drawn_with: dict[tuple[str, str], object] = {}
        self._own_colour = ""
        self.pickers = {
            "faces": PicturePicker(_("Card faces"), QSize(116, 94)),
            "back": PicturePicker(_("Card backs"), QSize(74, 102)),
            "colour": PicturePicker(_("Table colours"), QSize(32, 32), titled=False),
            "cloth": PicturePicker(_("Table cloths"), QSize(160, 74)),
        }
        self.four_colour = self._switch("four_colour", _("Fo&ur colours"))
        self.four_colour.setToolTip(_("Blue diamonds and green clubs, in Classic and Large Print"))
        self.high_contrast = self._switch("high_contrast", _("&High contrast"))
        self.high_contrast.setToolTip(_("Takes the place of the faces and the table chosen here"))
        self.progress = QProgressBar()
        self.progress.setAccessibleName(_("Reading the file"))
        self.progress.hide()
        self.tabs = QTabWidget()
        self.tabs.setAccessibleName(_("Parts of the look"))
        self._lay_out()
        self._fill()
        self._follow()
        preferences.changed.connect(self._follow)
        look.changed.connect(self._follow)
        look.failed.connect(self._follow)
        look.progressed.connect(self._show_progress)
        self.finished.connect(self._thumbnails.stop)
        self.pickers["faces"].setFocus()
        self._place(parent.window())

    def _lay_out(self) -> None:
        faces, backs, colours, cloths = self.pickers.values()
        colours.setFixedHeight(colours.least_cell().height() + 2 * colours.frameWidth() + 2)
        other = self._button(_("&Other Deck…"), self._ask_deck)
        self._add_page(_("&Faces"), [faces], [self.four_colour, other])
        picture = self._button(_("Your &Picture…"), partial(self._ask_picture, "back"))
        self._add_page(_("&Backs"), [backs], [picture])
        colour = self._button(_("&Any Colour…"), self._ask_colour)
        picture = self._button(_("Your &Picture…"), partial(self._ask_picture, "cloth"))
        self._add_page(_("&Table"), [colours, cloths], [colour, picture])

        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        close = buttons.button(QDialogButtonBox.StandardButton.Close)
        close.setDefault(True)
        close.setIcon(QIcon())  # it would stay black in High Contrast
        buttons.rejected.connect(self.reject)
        foot = QHBoxLayout()
        foot.addWidget(self.high_contrast)
        foot.addStretch(1)
        foot.addWidget(self.progress, 2)
        foot.addWidget(buttons, 1)
        column = QVBoxLayout(self)
        column.addWidget(self.tabs)
        column.addLayout(foot)

    def _add_page(self, title: str, pickers: list[PicturePicker], controls: list[QWidget]) -> None:
        page = QWidget()
        column, row = QVBoxLayout(page), QHBoxLayout()
        for picker in pickers:
            column.addWidget(picker)
        for control in controls:
            row.addWidget(control)
        row.insertStretch(len(controls) - 1)
        column.addLayout(row)
        self.tabs.addTab(page, title)

    def _button(self, text: str, clicked: Callable[[], None]) -> QPushButton:
        button = QPushButton(text, autoDefault=False)
        button.clicked.connect(lambda: clicked())
        return button

    def _switch(self, setting: str, text: str) -> QCheckBox:
        box = QCheckBox(text)
        box.clicked.connect(lambda: self._preferences.change(**{setting: box.isChecked()}))
        return box

    def _place(self, window: QWidget) -> None:
        """Beside the window if the screen has room, and else over its barest corner."""
        screen, frame = window.screen().availableGeometry(), window.frameGeometry()
        screen.adjust(4, 0, -4, -_TITLE_BAR)
        self.resize(_SIZE.expandedTo(self.minimumSizeHint()).boundedTo(screen.size()))
        left = min(frame.right() + 8, screen.right() - self.width())
        top = min(frame.bottom() - _TITLE_BAR, screen.bottom()) - self.height()
        self.move(QPoint(max(screen.left(), left), max(screen.top(), top)))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for picker in self.pickers.values():
            picker.scrollToItem(picker.currentItem())

    # The pictures

    def _fill(self) -> None:
        faces, backs, colours, cloths = self.pickers.values()
        faces.offer(catalogue.FACES)
        for path in faces.offer(catalogue.installed_decks()):
            self._thumbnails.sample(faces, path)
        backs.offer({OWN_BACK: _("Deck’s Own")})
        for name in backs.offer(catalogue.backs()):
            self._thumbnails.draw(backs, name, partial(back, BundledDeck(name)))
        for name in colours.offer(catalogue.COLOURS):
            self._thumbnails.draw(colours, name, partial(swatch, Felt(QColor(name), PLAIN)))
        cloths.offer(catalogue.cloths())
        for setting in ("faces", "back", "cloth"):
            self.pickers[setting].chosen.connect(partial(self._theme.choose, setting))
        colours.chosen.connect(self._choose_colour)

    def _follow(self) -> None:
        """Bring the controls and the pictures in line with the settings."""
        now = self._preferences.now
        self.four_colour.setChecked(now.four_colour)
        self.four_colour.setEnabled(now.faces in catalogue.FACES)
        self.high_contrast.setChecked(now.high_contrast)
        for name in catalogue.FACES:
            ours = BundledDeck(large_print=name == "large", four_colour=now.four_colour)
            self._draw("faces", name, now.four_colour, partial(fan, ours))
        for name in catalogue.cloths():
            self._draw("cloth", name, now.colour, partial(swatch, Felt(QColor(now.colour), name)))
        if now.colour not in catalogue.COLOURS:
            self._follow_colour(now.colour)
        self.pickers["colour"].follow(
            now.colour if now.colour in catalogue.COLOURS else _OWN_COLOUR
        )
        self._follow_files()

    def _follow_colour(self, colour: str) -> None:
        self._own_colour = colour
        self.pickers["colour"].offer({_OWN_COLOUR: _("Your colour")})
        self._draw("colour", _OWN_COLOUR, colour, partial(swatch, Felt(QColor(colour), PLAIN)))

    def _follow_files(self) -> None:
        now, theme = self._preferences.now, self._theme
        deck = theme.imported("faces")
        if isinstance(deck, ImportedDeck):
            self._offer_file("faces", partial(fan, deck))
        backed = deck if isinstance(deck, ImportedDeck) and deck.has_back else None
        if backed:
            self._draw("back", OWN_BACK, now.faces, partial(back, backed))
        if isinstance(picture := theme.imported("back"), QImage):
            self._offer_file("back", partial(back, MixedDeck(BundledDeck(), picture)))
        if isinstance(picture := theme.imported("cloth"), QImage):
            self._offer_file("cloth", partial(swatch, Felt(QColor(now.colour), picture)))
        self.pickers["back"].entries[OWN_BACK].setHidden(not backed)
        for setting in ("faces", "back", "cloth"):
            entries = self.pickers[setting].entries
            values = (theme.chosen(setting), getattr(now, setting), getattr(DEFAULTS, setting))
            shown = (each for each in values if each in entries and not entries[each].isHidden())
            self.pickers[setting].follow(next(shown))

    def _offer_file(self, setting: str, make: Maker) -> None:
        path = getattr(self._preferences.now, setting)
        self.pickers[setting].offer({path: Path(path).stem})
        self._draw(setting, path, path, make)

    def _draw(self, setting: str, value: str, depends_on: object, make: Maker) -> None:
        if self._drawn_with.get((setting, value)) != depends_on:
            self._drawn_with[setting, value] = depends_on
            self._thumbnails.draw(self.pickers[setting], value, make)

    def _show_progress(self, percent: int | None) -> None:
        self.progress.setVisible(percent is not None)
        self.progress.setMaximum(100 if percent else 0)
        self.progress.setValue(percent or 0)

    # Choosing

    def _choose_colour(self, colour: str) -> None:
        self._preferences.change(colour=self._own_colour if colour == _OWN_COLOUR else colour)
        # A picture would hide the colour just chosen.
        if self._theme.imported("cloth") is not None:
            self._theme.choose("cloth", DEFAULTS.cloth)

    def _ask_colour(self) -> None:
        dialog = QColorDialog(QColor(self._preferences.now.colour), self)
        dialog.setWindowTitle(_("Table Colour"))
        dialog.colorSelected.connect(lambda colour: self._choose_colour(colour.name()))
        _open(dialog)

    def _ask_deck(self) -> None:
        kinds = _("KDE and AisleRiot decks") + " (*.svg *.svgz)"
        self._ask_file("faces", _("Other Deck"), kinds, str(Path.home()))

    def _ask_picture(self, setting: str) -> None:
        formats = (bytes(each.data()).decode() for each in QImageReader.supportedImageFormats())
        patterns = " ".join(f"*.{each}" for each in formats if not each.startswith("svg"))
        folder = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.PicturesLocation)
        self._ask_file(setting, _("Your Picture"), _("Pictures") + f" ({patterns})", folder)

    def _ask_file(self, setting: str, title: str, kinds: str, folder: str) -> None:
        last = os.path.dirname(getattr(self._preferences.now, setting))
        dialog = QFileDialog(self, title, next(filter(os.path.isdir, (last, folder)), ""))
        dialog.setNameFilters([kinds, _("All files") + " (*)"])
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        # Qt writes a path with slashes, and on Windows the picker's decks have backslashes.
        dialog.fileSelected.connect(
            lambda path: self._theme.choose(setting, os.path.normpath(path))
        )
        _open(dialog)


def _open(dialog: QDialog) -> None:
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.open()
