"""The system packages that the game needs on Debian and Ubuntu."""

import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

from solitaire_qt import system_check

FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts")


def lacking() -> list[str]:
    """Found by what they provide, so that a package that has been renamed still counts."""
    libraries = dict(system_check.QT_LIBRARIES)
    for table in system_check.PLATFORM_LIBRARIES.values():
        libraries |= table
    packages = list(system_check.missing(libraries).values())
    if not any(any(Path(folder).rglob("*.[ot]t[fc]")) for folder in FONT_FOLDERS):
        packages.append("fonts-dejavu-core")
    if importlib.util.find_spec("ensurepip") is None:
        packages.append(f"python3.{sys.version_info.minor}-venv")
    return packages


def provide() -> bool:
    """Install what is lacking, if allowed to. False means that it is worth asking again."""
    if sys.platform != "linux" or not shutil.which("apt-get"):
        return True
    packages = lacking()
    if not packages:
        return True
    _tell(f"Solitaire Qt needs these system packages: {' '.join(packages)}")
    root = os.geteuid() == 0
    if root or (shutil.which("sudo") and _agreed()):
        apt = [*([] if root else ["sudo"]), "env", "DEBIAN_FRONTEND=noninteractive", "apt-get"]
        # One unreachable source fails the update, yet the install may well succeed.
        subprocess.call([*apt, "update", "-qq"], stdout=sys.stderr)
        install = [*apt, "install", "-qq", "--yes", "--no-install-recommends", *packages]
        if subprocess.call(install, stdout=sys.stderr) == 0:
            return True
    _tell(f"Going on without them. To install them, run as root: apt install {' '.join(packages)}")
    return False


def _agreed() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return False
    try:
        return input("Install them now with sudo? [Y/n] ").strip().lower() in ("", "y", "yes")
    except EOFError:
        return False


def _tell(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
