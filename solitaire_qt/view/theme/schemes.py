"""The colour schemes of menus, bars and dialogs, and how each system is brought to show them."""

from functools import cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication, QToolTip

from solitaire_qt.view.theme.outlined_style import OutlinedStyle

# These draw light or dark as Qt's hint asks. Windows 10's style has no dark form, and on Linux
# only some desktops heed the hint.
_STYLES_THAT_FOLLOW = ("macos", "windows11")


class Scheme(NamedTuple):
    window: str
    base: str
    button: str
    text: str
    faint: str  # what is disabled, and a field's prompt
    line: str
    highlight: str
    highlighted: str
    link: str
    high_contrast: bool = False

    @property
    def is_dark(self) -> bool:
        return QColor(self.window).lightness() < 128

    def palette(self) -> QPalette:
        role, palette = QPalette.ColorRole, QPalette(QColor(self.button), QColor(self.window))
        stripe = QColor(self.window).darker(112) if self.is_dark else self.window
        text = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText)
        for colour, roles in (
            (self.window, (role.Window,)),
            (self.base, (role.Base, role.ToolTipBase)),
            (stripe, (role.AlternateBase,)),
            (self.button, (role.Button,)),
            (self.text, text),
            (self.faint, (role.PlaceholderText,)),
            (self.line, (role.Mid,)),
            (self.highlight, (role.Highlight, role.Accent)),
            (self.highlighted, (role.HighlightedText,)),
            (self.link, (role.Link, role.LinkVisited)),
        ):
            for each in roles:
                palette.setColor(each, QColor(colour))
        for each in text:
            palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(self.faint))
        return palette


# fmt: off
SCHEMES = {
    "light": Scheme(
        window="#f1f1f0", base="#ffffff", button="#f1f1f0", text="#1b1c1e", faint="#737578",
        line="#87898c", highlight="#1f69b8", highlighted="#ffffff", link="#17599f",
    ),
    "dark": Scheme(
        window="#2c2e31", base="#1c1d20", button="#3a3d41", text="#ececea", faint="#8e9196",
        line="#7b7f85", highlight="#6db3f7", highlighted="#101214", link="#8cc4fa",
    ),
    "black-on-white": Scheme(
        window="#ffffff", base="#ffffff", button="#ffffff", text="#000000", faint="#666666",
        line="#000000", highlight="#0030a8", highlighted="#ffffff", link="#0030a8",
        high_contrast=True,
    ),
    "white-on-black": Scheme(
        window="#000000", base="#000000", button="#000000", text="#ffffff", faint="#969696",
        line="#ffffff", highlight="#ffe14d", highlighted="#000000", link="#ffe14d",
        high_contrast=True,
    ),
}
# fmt: on


@cache
def _system_style() -> str:
    """First asked before any other style is set."""
    return QApplication.style().name()


def use_scheme(name: str) -> None:
    """One of SCHEMES or, with no name, the system's own."""
    scheme, style, hint = SCHEMES.get(name), _system_style(), Qt.ColorScheme.Unknown
    if scheme:
        hint = Qt.ColorScheme.Dark if scheme.is_dark else Qt.ColorScheme.Light
    # The hint also reaches what the system draws: the title bar, file dialogs, macOS's menus.
    QApplication.styleHints().setColorScheme(hint)
    if scheme and (scheme.high_contrast or style not in _STYLES_THAT_FOLLOW):
        if not isinstance(QApplication.style(), OutlinedStyle):
            QApplication.setStyle(OutlinedStyle())
        QApplication.setPalette(scheme.palette())
        QToolTip.setPalette(scheme.palette())
    else:
        QApplication.setPalette(QPalette())  # it sets no colour, so all are the system's again
        if isinstance(QApplication.style(), OutlinedStyle):
            QApplication.setStyle(style)
        QToolTip.setPalette(QPalette())
