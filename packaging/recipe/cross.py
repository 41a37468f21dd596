"""Compiling the solver for Windows on Linux, with MinGW."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from recipe.product import ROOT, WORK, BuildError, emptied, need

from tools.setup_env import Environment

RUNTIME_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")
_COMPILER = "x86_64-w64-mingw32-gcc"
_CORE = ROOT / "solitaire_qt" / "solver" / "core"


@contextmanager
def compiled_solver(windows_python: Path, version: str) -> Iterator[None]:
    """The modules lie beside their source for as long as PyInstaller needs them."""
    try:
        if version == "{}.{}".format(*sys.version_info):
            _compile(windows_python, "python" + version.replace(".", ""))
        else:  # mypyc writes C for the Python that runs it
            print(f"The solver stays plain Python: build with Python {version} to compile it.")
        yield
    finally:
        for module in list(_CORE.glob("*.pyd")):
            module.unlink()


def _compile(python: Path, library: str) -> None:
    need(**{_COMPILER: "gcc-mingw-w64-x86-64-win32"})
    environment = Environment(ROOT)
    environment.prepare("package", "lint")  # for setuptools and mypyc
    work = emptied(WORK / "mingw")
    failed = environment.run(
        *("python", "setup.py", "--quiet", "build_ext", "--inplace"),
        *(f"--build-lib={work}", f"--build-temp={work}", f"--libraries={library}"),
        *(f"--include-dirs={python / 'include'}", f"--library-dirs={python / 'libs'}"),
        CC=_COMPILER,
        CFLAGS="-DMS_WIN64 -DNDEBUG -fwrapv",
        LDSHARED=f"{_COMPILER} -shared -s -static-libgcc",
        SETUPTOOLS_EXT_SUFFIX=".pyd",
    )
    if failed or not any(_CORE.glob("*.pyd")):
        raise BuildError("MinGW could not compile the solver; its message is above.")
