"""What a player is told when Qt cannot start."""

import subprocess
import sys
from pathlib import Path

import pytest

from solitaire_qt import system_check

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="these checks are for Linux")


@pytest.fixture(autouse=True)
def variables(monkeypatch):
    """Starts with no display at all, and gives a function that sets variables."""
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)
    return lambda **values: [monkeypatch.setenv(*item) for item in values.items()]


@pytest.fixture
def libraries(monkeypatch):
    """Tables in which X11 lacks one library, whatever this machine has."""
    present = {"libc.so.6": "libc6"}
    xcb = {**present, "libabsent-xcb.so.0": "libabsent-xcb0"}
    monkeypatch.setattr(system_check, "QT_LIBRARIES", dict(present))
    monkeypatch.setattr(system_check, "PLATFORM_LIBRARIES", {"xcb": xcb, "wayland": present})


@pytest.mark.parametrize("platform", ["", "xcb", "wayland-egl;xcb"])
def test_no_display_is_a_problem(variables, platform):
    variables(QT_QPA_PLATFORM=platform, DISPLAY="")
    assert "DISPLAY" in system_check.display_problem()


@pytest.mark.parametrize(
    "values",
    [
        {"DISPLAY": ":7"},
        {"WAYLAND_DISPLAY": "wayland-7"},
        {"QT_QPA_PLATFORM": "offscreen"},
        {"QT_QPA_PLATFORM": "xcb;minimal:enable_fonts"},
    ],
)
def test_a_display_or_a_platform_that_needs_none_is_enough(variables, values):
    variables(**values)
    assert system_check.display_problem() is None


def test_a_failed_import_names_all_that_is_missing_at_once(variables, libraries):
    variables(DISPLAY=":7")
    system_check.QT_LIBRARIES["libabsent.so.1"] = "libabsent1"
    message = system_check.import_problem(ImportError("libabsent.so.1: cannot open"))
    assert "libabsent.so.1, libabsent-xcb.so.0" in message
    assert message.endswith("apt install libabsent1 libabsent-xcb0")


def test_any_other_failed_import_is_passed_on_in_one_line(libraries):
    assert system_check.import_problem(ImportError("bad\nsymbol")).endswith("bad symbol")
    assert "pip install PySide6" in system_check.import_problem(ModuleNotFoundError("No module"))


def test_a_plugins_missing_library_is_named_with_its_package(variables, libraries):
    variables(DISPLAY=":7")
    assert system_check.platform_problem([]).endswith("apt install libabsent-xcb0")


def test_with_its_libraries_present_the_display_is_to_blame(variables, libraries):
    variables(WAYLAND_DISPLAY="wayland-7")
    message = system_check.platform_problem(["xcb-cursor0 or libxcb-cursor0 is needed"])
    assert "cannot be reached (WAYLAND_DISPLAY='wayland-7')" in message
    assert "cursor" not in message


def test_an_unknown_platform_gets_qts_own_words(variables):
    variables(QT_QPA_PLATFORM="odd", DISPLAY=":7")
    assert system_check.platform_problem(['No plugin "odd"', "\n"]).endswith('No plugin "odd"')


def test_the_check_at_start_up_loads_nothing_heavy():
    program = (
        "import sys; from solitaire_qt import system_check; system_check.display_problem();"
        "print(*{'ctypes', 'subprocess', 'PySide6'} & set(sys.modules))"
    )
    root = Path(__file__).parents[2]
    assert subprocess.check_output([sys.executable, "-S", "-c", program], cwd=root).split() == []
