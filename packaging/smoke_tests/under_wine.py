"""The Windows installer, in a Wine prefix that has nothing else."""

import shutil
import struct
import subprocess
from pathlib import Path

from recipe import bundle, windows
from recipe.product import CACHE, CONTENTS, DIST, WORK, BuildError, output
from recipe.wine import Prefix
from smoke_tests import playing, screenshots
from smoke_tests.program import Program
from smoke_tests.virtual_display import VirtualDisplay, check, eventually, wait

from solitaire_qt import APP_ID, APP_NAME, __version__

_MOST_MEGABYTES = 25
_OBSOLETE = "dropped-in-this-version"
_ENTRY = rf"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\{APP_ID}"
_FILE_TYPE = (r"Software\Classes\.solitaire", r"Software\Classes\SolitaireQt.Save")
_WINDOWED = 2  # the subsystem of a program that gets no console


class Installed(Program):
    def __init__(self, display: VirtualDisplay) -> None:
        folder = CACHE / "smoke-test-prefix"
        shutil.rmtree(folder, ignore_errors=True)
        self.prefix = Prefix(folder, display.environment)
        self.prefix.create()
        self.drive = folder / "drive_c"
        self.user = next(path for path in self.drive.glob("users/*") if path.name != "Public")
        self.data = self.user / "AppData" / "Local" / APP_ID
        self.folder = self.user / "AppData" / "Local" / "Programs" / APP_NAME
        # Wine's own Documents is a link to the real one.
        (self.drive / "saves").mkdir()
        super().__init__(display, self.drive / "saves", self.data, self.data / "Logs")

    def launch(self, *command: str | Path) -> None:
        nowhere = subprocess.DEVNULL
        streams = {"stdin": nowhere, "stdout": nowhere, "stderr": nowhere}
        subprocess.Popen(["wine", *command], env=self.prefix.environment, **streams)

    def double_click(self, file: Path, *arguments: str) -> None:
        """Through the shell, which gives a program no standard streams."""
        self.launch("start", self.name_of(file), *arguments)

    def start(self, *arguments: str) -> None:
        self.double_click(self.folder / f"{APP_ID}.exe", *arguments)

    def output_of(self, command: str, *arguments: str) -> str:
        return self.prefix.run(self.folder / f"{command}.exe", *arguments)

    def name_of(self, path: Path) -> str:
        return "C:\\" + str(path.relative_to(self.drive)).replace("/", "\\")

    def shortcuts(self) -> list[Path]:
        return list(self.user.glob(f"AppData/Roaming/**/Start Menu/Programs/{APP_NAME}.lnk"))

    def fails(self, *command: str | Path) -> bool:
        try:
            self.prefix.run(*command)
        except BuildError:
            return True
        return False


def prove(display: VirtualDisplay) -> None:
    megabytes = windows.INSTALLER.stat().st_size / 1e6
    check(f"the installer is {megabytes:.1f} MB", megabytes <= _MOST_MEGABYTES)
    check("the checksums match", output("sha256sum", "--check", "SHA256SUMS", cwd=DIST))
    check("it asks for no administrator", b'level="asInvoker"' in windows.INSTALLER.read_bytes())
    system = Installed(display)
    try:
        _install_by_hand(system)
        playing.play_a_move(system, "windows")
        saved = playing.save(system)
        refused = system.fails(windows.INSTALLER, "/S")
        check("an upgrade is refused while the game is open", refused)
        system.quit()
        _upgrade(system)
        _honour_the_users_file_types(system)
        playing.reopen(system, saved, system.double_click)
        playing.try_everything(system)
        playing.refuse_a_damaged_file(system, system.double_click)
        _uninstall(system)
    except BuildError:
        display.screenshot("before-stopping-wine")
        raise
    finally:
        system.prefix.stop()


def _install_by_hand(system: Installed) -> None:
    """The same program under a lower version, with a file that the upgrade must remove."""
    folder, older, display = bundle.folder_for("win32"), WORK / "older-setup.exe", system.display
    (folder / CONTENTS / _OBSOLETE).touch()
    try:
        windows.make_installer(folder, older, version="0.1", compressor="zlib")
    finally:
        (folder / CONTENTS / _OBSOLETE).unlink()
    system.launch(older)
    display.settled(display.window("Setup"), 0, 0, 400, 300)
    display.screenshot("installer")
    display.key("Return")
    eventually("the installer makes a Start-menu entry", system.shortcuts)
    display.settled(display.window("Setup"), 0, 0, 400, 300)
    display.screenshot("installed")
    display.key("space", "Return")  # without running the game
    wait("the installer ends", lambda: not display.windows("Setup"))


def _upgrade(system: Installed) -> None:
    kept = playing.snapshot(system.data, system.documents)
    system.prefix.run(windows.INSTALLER, "/S")
    listed = system.prefix.run("reg", "query", _ENTRY, "/v", "DisplayVersion")
    check(f"a silent upgrade lists version {__version__}", __version__ in listed)
    check("the old version's files are gone", not (system.folder / CONTENTS / _OBSOLETE).exists())
    check(
        "upgrading keeps the player's files",
        kept == playing.snapshot(system.data, system.documents),
    )
    program = (system.folder / f"{APP_ID}.exe").read_bytes()
    (header,) = struct.unpack_from("<I", program, 0x3C)
    check("the program has no console", program[header + 92] == _WINDOWED)
    check("it carries its version", __version__.encode("utf-16-le") in program)
    icon = (bundle.icons_beside(bundle.folder_for("win32")) / "256.png").read_bytes()
    check("it carries its icon", icon in program)
    check("its solver is compiled", any(system.folder.rglob("compiled__mypyc*.pyd")))
    system.double_click(system.shortcuts()[0])
    screenshots.table(system)
    check("the Start-menu entry resumes the game", playing.ace_is_home(system))
    system.quit()


def _honour_the_users_file_types(system: Installed) -> None:
    """Windows reads the user's types as well as the machine's, but Wine 8 only the machine's."""
    for key in _FILE_TYPE:
        system.prefix.run("reg", "copy", f"HKCU\\{key}", f"HKLM\\{key}", "/s", "/f")


def _uninstall(system: Installed) -> None:
    kept = playing.snapshot(system.data, system.documents)
    system.prefix.run(system.folder / "uninstall.exe", "/S")
    eventually("uninstalling removes the folder", lambda: not system.folder.exists())
    check("and the Start-menu entry", not system.shortcuts())
    keys = (_ENTRY, *(f"HKCU\\{key}" for key in _FILE_TYPE))
    eventually(
        "and the registry's keys", lambda: all(system.fails("reg", "query", k) for k in keys)
    )
    check("it keeps the player's files", kept == playing.snapshot(system.data, system.documents))
