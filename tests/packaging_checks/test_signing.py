import sys

import pytest
from recipe import product, windows


@pytest.fixture
def sign_with(tmp_path, monkeypatch):
    def sign_with(code):
        tool = tmp_path / "signing tool.py"
        tool.write_text(f"import sys\n{code}\n")
        monkeypatch.setenv("WINDOWS_SIGN_COMMAND", f'"{sys.executable}" "{tool}" --pin 1234\n')

    return sign_with


def test_the_command_gets_each_file(sign_with, tmp_path):
    files = [tmp_path / "Solitaire Qt.exe", tmp_path / "cli.exe"]
    sign_with("open(sys.argv[-1], 'w').write(sys.argv[2])")
    windows.sign(*files)
    assert [file.read_text() for file in files] == ["1234", "1234"]


def test_a_failure_stops_the_build_and_keeps_the_command_secret(sign_with, tmp_path):
    sign_with("sys.exit(3)")
    with pytest.raises(product.BuildError, match=r"^Signing a\.exe failed with status 3\.$"):
        windows.sign(tmp_path / "a.exe")
