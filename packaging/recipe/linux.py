"""The Debian package and the portable archive, both from one bundle."""

import gzip
import hashlib
import os
import platform
import shutil
import subprocess
import tarfile
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path

from recipe.bundle import icons_beside
from recipe.contents import PORTABLE_LIBRARIES
from recipe.product import (
    CLI,
    CONTENTS,
    DIST,
    LICENCES,
    MIME_TYPE,
    REVERSE_ID,
    ROOT,
    WORK,
    emptied,
    filled,
    need,
    output,
    run,
)

from solitaire_qt import APP_ID, __version__

ARCHIVE = DIST / f"{APP_ID}-{__version__}-linux-{platform.machine()}.tar.gz"
# Qt does without this plugin where GTK is absent, so GTK is no dependency.
_OPTIONAL_PLUGIN = "libqgtk3.so"


def deb_path() -> Path:
    return DIST / f"{APP_ID}_{__version__}_{_architecture()}.deb"


def _architecture() -> str:
    return output("dpkg", "--print-architecture").strip()


def package(bundle: Path) -> list[Path]:
    need(strip="binutils", patchelf="patchelf", dpkg_shlibdeps="dpkg-dev")
    os.umask(0o022)
    _tidy(bundle)
    make_archive(bundle, ARCHIVE)
    make_deb(bundle, deb_path())
    return [deb_path(), ARCHIVE]


def _files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file() and not path.is_symlink())


def _libraries(folder: Path) -> list[Path]:
    return [path for path in _files(folder) if ".so" in path.suffixes and path.suffix != ".txt"]


def _tidy(bundle: Path) -> None:
    for path in bundle.rglob("*"):
        if not path.is_symlink():
            path.chmod(0o755 if path.is_dir() or path.parent == bundle else 0o644)
    # Qt comes stripped, and stripping it again can damage what patchelf has rearranged.
    ours = [path for path in _libraries(bundle) if not {"PySide6", "shiboken6"} & {*path.parts}]
    run("strip", "--strip-unneeded", *ours)
    # They would look for libraries where the builder's Python lives.
    run("patchelf", "--remove-rpath", *ours)


def _write(path: Path, content: str | bytes) -> None:
    data = content.encode() if isinstance(content, str) else content
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(gzip.compress(data, mtime=0) if path.suffix == ".gz" else data)


def _release_time() -> datetime:
    if seconds := os.environ.get("SOURCE_DATE_EPOCH"):
        return datetime.fromtimestamp(int(seconds), UTC)
    return datetime.now(UTC)


def write_desktop_files(share: Path, icons: Path) -> None:
    """The menu entry, the file type, the icons, the store's page and the manual."""
    date = _release_time().date().isoformat()
    for target, template in {
        f"applications/{APP_ID}.desktop": "app.desktop",
        f"mime/packages/{APP_ID}.xml": "mime.xml",
        f"metainfo/{REVERSE_ID}.metainfo.xml": "metainfo.xml",
        f"man/man6/{APP_ID}.6.gz": "manual.6",
    }.items():
        _write(share / target, filled(f"linux/{template}", date=date))
    (share / f"man/man6/{CLI}.6.gz").symlink_to(f"{APP_ID}.6.gz")
    theme = share / "icons" / "hicolor"
    drawing = (ROOT / "solitaire_qt/resources/icons/app.svg").read_bytes()
    _write(theme / f"scalable/apps/{APP_ID}.svg", drawing)
    _write(theme / f"scalable/mimetypes/{MIME_TYPE.replace('/', '-')}.svg", drawing)
    for png in icons.glob("*.png"):
        _write(theme / f"{png.stem}x{png.stem}/apps/{APP_ID}.png", png.read_bytes())


def make_archive(bundle: Path, archive: Path) -> None:
    extras = emptied(WORK / "archive")
    write_desktop_files(extras / "share", icons_beside(bundle))
    shutil.copy(ROOT / "LICENSE", extras)
    _write(extras / "add-to-menu", filled("linux/add-to-menu"))
    (extras / "add-to-menu").chmod(0o755)

    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        return member

    top = f"{APP_ID}-{__version__}"
    with tarfile.open(archive, "w:gz", compresslevel=6) as tar:
        tar.add(bundle, top, filter=anonymous)
        for extra in sorted(extras.iterdir()):
            tar.add(extra, f"{top}/{extra.name}", filter=anonymous)


def make_deb(bundle: Path, deb: Path, version: str = __version__, compressor: str = "xz") -> None:
    stage = emptied(WORK / "deb" / "debian" / APP_ID)
    home = stage / "usr" / "lib" / APP_ID
    shutil.copytree(bundle, home, symlinks=True)
    for library in PORTABLE_LIBRARIES:
        (home / CONTENTS / library).unlink(missing_ok=True)
        (home / CONTENTS / LICENCES / f"{library}.txt").unlink(missing_ok=True)
    (stage / "usr" / "games").mkdir()
    for command in (APP_ID, CLI):
        (stage / "usr" / "games" / command).symlink_to(f"../lib/{APP_ID}/{command}")

    share = stage / "usr" / "share"
    write_desktop_files(share, icons_beside(bundle))
    _write(share / "lintian" / "overrides" / APP_ID, filled("linux/lintian-overrides"))
    changes = filled("linux/changelog", version=version, time=format_datetime(_release_time()))
    _write(share / "doc" / APP_ID / "changelog.gz", changes)
    licence = (ROOT / "LICENSE").read_text("utf-8")
    folder = f"/usr/lib/{APP_ID}/{CONTENTS}/{LICENCES}"
    _write(
        share / "doc" / APP_ID / "copyright", filled("linux/copyright", mit=licence, folder=folder)
    )

    files = _files(stage)
    sums = (f"{hashlib.md5(f.read_bytes()).hexdigest()}  {f.relative_to(stage)}\n" for f in files)
    _write(stage / "DEBIAN" / "md5sums", "".join(sums))
    control = filled(
        "linux/control",
        version=version,
        architecture=_architecture(),
        kilobytes=sum(-(-file.stat().st_size // 1024) for file in files),
        libraries=_dependencies(home),
    )
    _write(stage / "DEBIAN" / "control", control)
    output("dpkg-deb", "--root-owner-group", f"-Z{compressor}", "--build", stage, deb)


def _dependencies(home: Path) -> str:
    """The packages, with versions, of every library that the programs link to and do not bring."""
    _write(WORK / "deb" / "debian" / "control", f"Source: {APP_ID}\n")
    linked = [path for path in _libraries(home) if path.name != _OPTIONAL_PLUGIN]
    search = [f"-l{folder}" for folder in sorted({path.parent for path in linked})]
    command = ("dpkg-shlibdeps", "-O", "--ignore-missing-info", *search, home / APP_ID, *linked)
    # It warns of every private library that has no version in its name.
    found = output(*command, cwd=WORK / "deb", stderr=subprocess.DEVNULL)
    return found.strip().removeprefix("shlibs:Depends=")
