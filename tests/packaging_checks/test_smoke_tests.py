from recipe import wine
from smoke_tests import under_wine, virtual_display


def test_the_windows_smoke_test_keeps_out_of_the_developers_own_records(tmp_path, monkeypatch):
    def create(prefix):
        (prefix.folder / "drive_c" / "users" / "player").mkdir(parents=True)

    monkeypatch.setenv("SOLITAIRE_QT_HOME", str(tmp_path / "mine"))
    monkeypatch.setattr(under_wine, "CACHE", tmp_path)
    monkeypatch.setattr(wine.Prefix, "create", create)
    for module in (virtual_display, wine):
        monkeypatch.setattr(module, "need", lambda **programs: None)
    environment = under_wine.Installed(virtual_display.VirtualDisplay(tmp_path)).prefix.environment
    assert "SOLITAIRE_QT_HOME" not in environment and "SOLITAIRE_QT_SMOKE_TEST" in environment
