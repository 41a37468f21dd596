"""All that the window does differently on Linux, Windows and macOS.

Keys are written as Qt writes them everywhere: on macOS, Ctrl is Command and Meta is Control.
"""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from typing import TYPE_CHECKING

from solitaire_qt import APP_ID

if TYPE_CHECKING:  # PySide builds a class when it is imported, and the first frame needs neither
    from PySide6.QtGui import QKeyEvent, QKeySequence

SYSTEM = sys.platform  # read at each call, so that a test can stand in for another system

_MAC_KEYS = {
    "Ctrl+M": "Ctrl+Shift+M",  # Minimize
    "Ctrl+Space": "Alt+Space",  # Spotlight; Control+Space changes the layout
    "Ctrl+Tab": "Ctrl+Alt+Right",  # the next application
    "F11": "Ctrl+Meta+F",  # Show Desktop
    "Pause": "",  # there is no such key
}

# What an American keyboard has at each of the system's key codes.
_XKB_ROWS = {10: "1234567890", 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM,"}
_MAC_ROWS = {0: "ASDFHGZXCV", 11: "BQWERYT123465=97-80]OU[IP", 37: "LJ'K;\\,/NM"}
_WINDOWS_ROWS = {0x30: "0123456789", 0x41: "ABCDEFGHIJKLMNOPQRSTUVWXYZ", 0xBC: ","}


def is_mac() -> bool:
    return SYSTEM == "darwin"


def own_key(key: str) -> str:
    """The key that serves for this one here, where the system may own it. Empty if none does."""
    return _MAC_KEYS.get(key, key) if is_mac() else key


def key_name(keys: QKeySequence | str) -> str:
    """As the system and the player's language write it."""
    from PySide6.QtGui import QKeySequence

    return QKeySequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def modifier_names() -> dict[str, str]:
    """For the fields `{shift}` and `{control}` of a sentence."""
    shift, control = (key_name(f"{key}+A")[:-1].rstrip("+") for key in ("Shift", "Ctrl"))
    return {"shift": shift, "control": control}


def key_place(event: QKeyEvent) -> str:
    """What an American keyboard has where this key is. Empty outside the main block."""
    if SYSTEM == "win32":
        rows, code = _WINDOWS_ROWS, event.nativeVirtualKey()
    elif is_mac():
        rows, code = _MAC_ROWS, event.nativeVirtualKey()
    else:
        rows, code = _XKB_ROWS, event.nativeScanCode()
    return "".join(row[code - first] for first, row in rows.items() if 0 <= code - first < len(row))


def has_window_menu() -> bool:
    """Elsewhere the title bar's own menu minimizes and closes."""
    return is_mac()


def needs_announcements() -> bool:
    """Qt tells VoiceOver of a new name only as a change of title, which it need not speak."""
    return is_mac()


def opens_files_by_event() -> bool:
    return is_mac()


def window_arguments() -> list[str]:
    """Cocoa takes every argument for a file to open, and Qt drops only those that it was given."""
    if not opens_files_by_event():
        return [APP_ID]
    words = [word for word in (*sys.orig_argv[1:], *sys.argv) if not word.startswith("-")]
    return [APP_ID, *words, *map(os.path.abspath, words)]


def windowless_arguments() -> list[str]:
    """For a process that draws text but shows nothing. Under Cocoa it would get a Dock icon."""
    if SYSTEM == "win32":
        return []  # where Qt finds no fonts off screen
    return ["-platform", "offscreen" if is_mac() else "offscreen;xcb;wayland"]


def return_freed_memory() -> None:
    """glibc keeps the holes that freed pictures leave in its heap, until it is asked."""
    if sys.platform == "linux":
        with suppress(ImportError, AttributeError):  # a Python without ctypes, or another C library
            import ctypes

            ctypes.CDLL(None).malloc_trim(ctypes.c_size_t(0))


def under_wine() -> bool:
    """Wine lacks the library through which Qt asks Windows for its theme."""
    if sys.platform == "win32":
        import ctypes

        return hasattr(ctypes.windll.ntdll, "wine_get_version")
    return False
