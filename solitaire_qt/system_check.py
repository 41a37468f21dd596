"""What Qt needs from a Linux system, and what to tell a player whose system lacks it."""

import os
import sys

from solitaire_qt.i18n import _

# Each library and its package on Debian and Ubuntu. Where a release has renamed a package
# (libglib2.0-0t64), the new one provides the old name, so apt finds it by either.
QT_LIBRARIES = {
    "libglib-2.0.so.0": "libglib2.0-0",
    "libdbus-1.so.3": "libdbus-1-3",
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libfontconfig.so.1": "libfontconfig1",
    "libfreetype.so.6": "libfreetype6",
    "libX11.so.6": "libx11-6",
    "libxkbcommon.so.0": "libxkbcommon0",
}
PLATFORM_LIBRARIES = {
    "xcb": {
        "libX11-xcb.so.1": "libx11-xcb1",
        "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
        "libxcb-cursor.so.0": "libxcb-cursor0",
        "libxcb-icccm.so.4": "libxcb-icccm4",
        "libxcb-image.so.0": "libxcb-image0",
        "libxcb-keysyms.so.1": "libxcb-keysyms1",
        "libxcb-randr.so.0": "libxcb-randr0",
        "libxcb-render.so.0": "libxcb-render0",
        "libxcb-render-util.so.0": "libxcb-render-util0",
        "libxcb-shape.so.0": "libxcb-shape0",
        "libxcb-shm.so.0": "libxcb-shm0",
        "libxcb-sync.so.1": "libxcb-sync1",
        "libxcb-util.so.1": "libxcb-util1",
        "libxcb-xfixes.so.0": "libxcb-xfixes0",
        "libxcb-xkb.so.1": "libxcb-xkb1",
    },
    "wayland": {
        "libwayland-client.so.0": "libwayland-client0",
        "libwayland-cursor.so.0": "libwayland-cursor0",
    },
}
_DISPLAY_VARIABLES = {"xcb": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}


def missing(libraries: dict[str, str]) -> dict[str, str]:
    """Those of the libraries that cannot be loaded, each with its package."""
    import ctypes

    absent = {}
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            absent[library] = package
    return absent


def display_problem() -> str | None:
    """Why no window can be opened, where the environment alone shows it."""
    if sys.platform != "linux" or _displays() or not set(_platforms()) <= set(_DISPLAY_VARIABLES):
        return None
    return _(
        "There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set."
        " Start the game from a desktop, or use solitaire-qt-cli, which needs no screen."
    )


def import_problem(error: ImportError) -> str:
    """What to do about PySide6 failing to load."""
    if isinstance(error, ModuleNotFoundError):
        return _("{error}. Install it with: pip install PySide6-Essentials").format(error=error)
    # With the display's libraries too, so that one visit to the package manager is enough.
    if sys.platform == "linux" and (absent := missing(QT_LIBRARIES)):
        return _install_advice(absent | _missing_for_display())
    return _("Qt cannot be loaded: {error}").format(error=_one_line([str(error)]))


def platform_problem(qt_messages: list[str]) -> str:
    """Why Qt is giving up on opening a window, given what it has said so far."""
    if sys.platform == "linux" and set(_platforms()) <= set(_DISPLAY_VARIABLES):
        if absent := _missing_for_display():
            return _install_advice(absent)
        # Qt blames libxcb-cursor0 whatever the cause, so its own words would mislead here.
        settings = [
            f"{variable}={os.environ.get(variable, '')!r}"
            for variable in map(_DISPLAY_VARIABLES.__getitem__, _platforms())
        ]
        if settings:
            return _(
                "The display cannot be reached ({settings}). Check that it is running"
                " and that this user may open windows on it."
            ).format(settings=", ".join(settings))
    return _("Qt cannot open a window: {messages}").format(messages=_one_line(qt_messages))


def _displays() -> list[str]:
    return [name for name, variable in _DISPLAY_VARIABLES.items() if os.environ.get(variable)]


def _platforms() -> list[str]:
    """The plugins that Qt will try. It reads a list such as `wayland-egl;xcb:option`."""
    chosen = filter(None, os.environ.get("QT_QPA_PLATFORM", "").lower().split(";"))
    return [entry.partition(":")[0].partition("-")[0] for entry in chosen] or _displays()


def _missing_for_display() -> dict[str, str]:
    wanted: dict[str, str] = {}
    for platform in _platforms():
        wanted |= PLATFORM_LIBRARIES.get(platform, {})
    return missing(wanted)


def _install_advice(absent: dict[str, str]) -> str:
    return _(
        "Qt needs system libraries that are missing: {libraries}."
        " On Debian or Ubuntu, install them with: sudo apt install {packages}"
    ).format(libraries=", ".join(absent), packages=" ".join(absent.values()))


def _one_line(texts: list[str]) -> str:
    return " ".join(" ".join(texts).split())
