"""Running PyInstaller."""

import sys
from pathlib import Path

from recipe.product import PACKAGING, ROOT, WORK, BuildError, emptied, need

from solitaire_qt import APP_ID, APP_NAME
from tools.setup_env import Environment


def folder_for(platform: str) -> Path:
    return WORK / platform / (f"{APP_NAME}.app" if platform == "darwin" else APP_ID)


def icons_beside(bundle: Path) -> Path:
    """Where the spec has drawn the icons."""
    return bundle.parent / "work" / APP_ID / "icons"


def pyinstaller_arguments(platform: str) -> list[str]:
    """Relative to the checkout, so that they also mean something under Wine."""
    place = emptied(folder_for(platform).parent).relative_to(ROOT)
    spec = PACKAGING.relative_to(ROOT) / f"{APP_ID}.spec"
    places = [f"--distpath={place}", f"--workpath={place / 'work'}"]
    return ["-m", "PyInstaller", "--noconfirm", "--log-level=WARN", *places, str(spec)]


def build() -> Path:
    if sys.platform == "linux":
        need(objdump="binutils")
    environment = Environment(ROOT)
    environment.prepare("package")
    if environment.run("python", *pyinstaller_arguments(sys.platform)):
        raise BuildError("PyInstaller failed; its message is above.")
    return folder_for(sys.platform)
