"""The licence of everything in a bundle, found from the files that the bundle has taken."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from recipe.contents import is_from_the_system
from recipe.product import PACKAGING, ROOT, BuildError

from solitaire_qt import APP_ID, APP_NAME
from solitaire_qt.view.dialogs.about import package_licence

# Qt's wheels hold no licence texts, so those are kept in notices/.
_IN_NOTICES = {"pyside6_essentials", "shiboken6", APP_ID.replace("-", "_")}
_ONLY_ON = {"ICU": "linux", "NSIS": "win32"}


def collect(modules: Iterable[str], binaries: dict[str, str]) -> dict[str, str]:
    """Each text by its title. `binaries` has the source of each file, by its name in the bundle."""
    texts = {APP_NAME: (ROOT / "LICENSE").read_text("utf-8"), "Python": _python()}
    for file in (PACKAGING / "notices").glob("*.txt"):
        if _ONLY_ON.get(file.stem, sys.platform) == sys.platform:
            texts[file.stem] = file.read_text("utf-8")
    texts |= {name: package_licence(name) for name in _packages([*modules, *binaries])}
    if not any("__mypyc" in name for name in binaries):
        del texts["mypyc"]
    elif mingw := os.environ.get("SOLITAIRE_QT_MINGW_LICENCE"):  # set by the build under Wine
        texts["MinGW-w64"] = Path(mingw).read_text("utf-8")
    texts |= {name: _debian(file) for name, file in binaries.items() if is_from_the_system(file)}
    texts |= _conda({Path(name).name.lower() for name in binaries})
    if lacking := [title for title, text in texts.items() if not text]:
        raise BuildError(f"No licence was found for {', '.join(lacking)}")
    return texts


def _packages(modules: Iterable[str]) -> set[str]:
    owners = metadata.packages_distributions()
    names = {name for module in modules for name in owners.get(module.partition(".")[0], ())}
    return {name for name in names if name.lower().replace("-", "_") not in _IN_NOTICES}


def _python() -> str:
    folders = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    files = [file for folder in folders for file in sorted(folder.glob("LICENSE*.txt"))]
    return files[0].read_text("utf-8") if files else ""


def _debian(source: str) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    query = ["dpkg-query", "--search", f"*/{Path(source).resolve().name}"]
    package = subprocess.run(query, capture_output=True, text=True).stdout.partition(":")[0]
    file = Path("/usr/share/doc", package, "copyright")
    return file.read_text("utf-8") if file.exists() else ""


def _conda(bundled: set[str]) -> dict[str, str]:
    """A Python from conda-forge keeps its C libraries in packages of their own."""
    texts = {}
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        package = json.loads(record.read_text("utf-8"))
        files = {os.path.basename(file).lower() for file in package["files"]}
        if files & bundled and package["name"] != "python":
            folder = Path(package["extracted_package_dir"], "info", "licenses")
            found = [
                f for f in folder.glob("*") if f.suffix.lower() in ("", ".txt") and f.is_file()
            ]
            text = "\n\n".join(file.read_text("utf-8", "replace") for file in found)
            texts[package["name"]] = text or f"SPDX-License-Identifier: {package['license']}"
    return texts
