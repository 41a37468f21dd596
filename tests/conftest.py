import os
import sys
from functools import lru_cache

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = os.environ.get("SOLITAIRE_QT_TEST_LANGUAGE", "en")
if sys.platform == "win32":
    # Off screen, Qt looks for fonts only in this folder, and without any it draws no text.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.join(os.environ["WINDIR"], "Fonts"))


def pytest_addoption(parser):
    parser.addoption("--as-macos", action="store_true", help="give windows the keys of macOS")
    parser.addoption("--long", action="store_true", help="play whole games, and longer storms")


@pytest.fixture
def long_run(request):
    return request.config.getoption("--long")


@pytest.fixture(autouse=True)
def simulated_system(request):
    if request.config.getoption("--as-macos") and "qapp" in request.fixturenames:
        from tests.as_macos import as_macos

        with as_macos(request.getfixturevalue("qapp")):
            yield
    else:
        yield


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, out of the user's real folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLITAIRE_QT_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def drawings():
    from solitaire_qt.view.theme import resources

    return lru_cache(maxsize=4000)(resources._draw)


@pytest.fixture(autouse=True)
def shared_drawings(request, monkeypatch):
    """Windows share what they render from SVG, which would be a fifth of their tests' time."""
    if "launch" in request.fixturenames:
        drawn = request.getfixturevalue("drawings")
        monkeypatch.setattr(
            "solitaire_qt.view.theme.resources._draw", lambda svg, width: drawn(svg, width).copy()
        )


@pytest.fixture(autouse=True)
def no_application_modal_file_dialog(request):
    """macOS shows such a dialog only in `exec`, and meanwhile the window takes no input."""
    if "qapp" not in request.fixturenames:
        yield
        return
    from PySide6.QtCore import Qt

    application, faults = request.getfixturevalue("qapp"), []

    def look():
        dialog = application.activeModalWidget()
        modality = dialog and dialog.inherits("QFileDialog") and dialog.windowModality()
        if modality is Qt.WindowModality.ApplicationModal:
            faults.append(dialog.windowTitle())

    application.focusChanged.connect(look)
    yield
    application.focusChanged.disconnect(look)
    assert not faults
