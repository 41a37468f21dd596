# The one PyInstaller spec, for Linux, Windows and macOS. packaging/build.py runs it.

import os
import sys
from pathlib import Path

sys.path[:0] = [SPECPATH, os.path.dirname(SPECPATH)]

from recipe import contents, licences, macos, windows
from recipe.icons import write_icons
from recipe.product import CLI, CONTENTS, LICENCES, PACKAGING, REVERSE_ID, ROOT, emptied
from solitaire_qt import APP_ID, APP_NAME, __version__

package = ROOT / "solitaire_qt"
icons = emptied(Path(workpath, "icons"))
write_icons(icons)

# The modules go into an archive, yet a path such as view/theme/../../resources needs their folders.
folders = [str(file.parent.relative_to(ROOT)) for file in package.rglob("__init__.py")]
markers = [(str(package / "py.typed"), folder) for folder in folders]

found = Analysis(
    [str(PACKAGING / "launchers" / name) for name in ("window.py", "console.py")],
    pathex=[str(ROOT)],
    datas=[(str(package / "resources"), "solitaire_qt/resources"), *markers],
    # miniaudio's extension imports cffi's from C.
    hiddenimports=[*contents.own_modules(package), "miniaudio", "_cffi_backend"],
    hookspath=[str(PACKAGING / "hooks")],
    excludes=contents.EXCLUDED_MODULES,
)
binaries = [entry for entry in found.binaries if contents.is_wanted(*entry[:2])]
datas = [entry for entry in found.datas if contents.is_wanted(*entry[:2])]

notices = emptied(Path(workpath, "licences"))
# The two programs begin with code of PyInstaller's own.
packed = ["PyInstaller", *(name for name, _source, _kind in found.pure)]
sources = {name: source for name, source, _kind in binaries}
for title, text in licences.collect(packed, sources).items():
    file = notices / f"{title}.txt"
    file.write_text(text, "utf-8")
    datas.append((f"{LICENCES}/{file.name}", str(file), "DATA"))

modules = PYZ(found.pure)


def program(name, launcher, console):
    # PyInstaller's start-up hook for Qt loads it before anything else. The command line and the
    # solver need no Qt, and on Linux Qt finds its plugins unaided.
    skipped = {"window", "console"} - {launcher}
    if console or sys.platform == "linux":
        skipped.add("pyi_rth_pyside6")
    on_windows = sys.platform == "win32"
    return EXE(
        modules,
        [script for script in found.scripts if script[0] not in skipped],
        exclude_binaries=True,
        name=name,
        console=console,
        contents_directory=CONTENTS,
        upx=False,
        icon=str(icons / "app.ico") if on_windows else None,
        version=windows.version_resource(name) if on_windows else None,
        codesign_identity=macos.IDENTITY,
    )


folder = COLLECT(
    program(APP_ID, "window", console=False),
    program(CLI, "console", console=True),
    binaries,
    datas,
    upx=False,
    name=APP_ID,
)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{APP_NAME}.app",
        icon=str(icons / "app.icns"),
        bundle_identifier=REVERSE_ID,
        version=__version__,
        info_plist=macos.info_plist(),
    )
