import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Keep every test, and every process that it starts, out of the user's real folders."""
    folder = tmp_path / "home"
    monkeypatch.setenv("SOLITAIRE_QT_HOME", str(folder))
    return folder
