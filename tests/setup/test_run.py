"""When run.py sets up again, and what it asks of the system. Nothing here uses the network."""

import re
import runpy
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from solitaire_qt import system_check
from tools import setup_env, system_packages
from tools.commands import lint, prepare
from tools.setup_env import Environment, SetupError

ROOT = Path(__file__).parents[2]
EVERYTHING = ["venv", "PySide6-Essentials", "--editable"]


class Checkout:
    """A small checkout, with a log in place of the venv and pip commands."""

    def __init__(self, root):
        self.root = root
        self.environment = Environment(root)
        self.failing = lambda command, variables: False
        self.log = []
        (root / "solitaire_qt" / "solver").mkdir(parents=True)
        for name in ("pyproject.toml", setup_env.LOCK):
            shutil.copy(ROOT / name, root)

    def call(self, command, env=None, **keywords):
        words = [re.split("[>=<]", str(word))[0] for word in command]
        self.log += [word for word in words if word in (*EVERYTHING, "pytest", "ruff")]
        if "venv" in words:
            self.environment.scripts.mkdir(parents=True, exist_ok=True)
            Path(self.environment.program("python")).touch()
        return int(self.failing(words, env or {}))

    def prepare(self, *extras):
        self.log = []
        self.environment.prepare(*extras)
        return self.log

    def edit(self, name):
        with (self.root / name).open("a") as file:
            file.write("\n# edited\n")


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    checkout = Checkout(tmp_path / "a checkout")
    monkeypatch.setattr(subprocess, "call", checkout.call)
    monkeypatch.setattr(system_packages, "lacking", list)
    for name in ("SOLITAIRE_QT_PLAIN", "PIP_CONSTRAINT"):
        monkeypatch.delenv(name, raising=False)
    assert checkout.prepare() == EVERYTHING
    return checkout


def test_an_old_python_gets_one_clear_line(monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 10, 9))
    with pytest.raises(SystemExit, match=r"\ASolitaire Qt needs Python 3\.11 or later.*\Z"):
        runpy.run_path(str(ROOT / "run.py"), run_name="__main__")


def test_nothing_is_done_twice_and_extras_come_only_when_wanted(checkout):
    assert checkout.prepare() == []
    assert checkout.prepare("test") == ["pytest"]
    assert checkout.prepare("lint") == ["ruff"]
    assert checkout.prepare("test") == checkout.prepare() == []


def test_after_prepare_no_command_has_anything_to_install(checkout):
    assert prepare(checkout.environment) == 0
    checkout.failing = lambda command, variables: True
    assert checkout.prepare("test", "lint", "package") == []


@pytest.mark.parametrize(
    ("name", "redone"),
    [
        ("requirements.lock", EVERYTHING[1:]),
        ("pyproject.toml", EVERYTHING[1:]),
        ("setup.py", ["--editable"]),
        ("solitaire_qt/solver/search.py", ["--editable"]),
        ("solitaire_qt/app.py", []),
    ],
)
def test_an_edit_redoes_only_what_depends_on_it(checkout, name, redone):
    checkout.edit(name)
    assert checkout.prepare() == redone


def test_a_stale_compiled_module_does_not_outlive_its_source(checkout, monkeypatch):
    compiled = checkout.root / "solitaire_qt" / "solver" / "search.cpython-311.so"
    compiled.touch()
    monkeypatch.setenv("SOLITAIRE_QT_PLAIN", "1")
    assert checkout.prepare() == ["--editable"]
    assert not compiled.exists()


def test_a_new_python_gets_a_new_environment(checkout, monkeypatch):
    monkeypatch.setattr(sys.implementation, "cache_tag", "cpython-399")
    assert checkout.prepare() == EVERYTHING


def test_a_broken_environment_is_made_again(checkout):
    Path(checkout.environment.program("python")).unlink()
    assert checkout.prepare() == EVERYTHING
    (checkout.environment.folder / "steps-done.json").write_text("{")
    assert checkout.prepare() == EVERYTHING


def test_a_step_that_failed_is_tried_again(checkout):
    checkout.failing = lambda command, variables: True
    with pytest.raises(SetupError, match="pip failed"):
        checkout.prepare("test")
    checkout.failing = lambda command, variables: False
    assert checkout.prepare("test") == ["pytest"]


def test_other_versions_are_tried_aloud_where_the_locked_ones_will_not_install(checkout, capsys):
    checkout.failing = lambda command, variables: "PIP_CONSTRAINT" in variables
    assert checkout.prepare("test") == ["pytest", "pytest"]
    assert "requirements.lock could not be installed" in capsys.readouterr().err


def test_the_lock_pins_every_dependency_and_names_no_host_or_path():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    lock = (ROOT / setup_env.LOCK).read_text()
    for group in (project["dependencies"], *project["optional-dependencies"].values()):
        for requirement in group:
            name = re.match(r"[\w-]+", requirement)[0].lower()
            assert f"\n{name}==" in lock
    assert not re.search(r"[/\\]", lock)


@pytest.mark.skipif(sys.platform != "linux", reason="system packages are installed only on Linux")
@pytest.mark.parametrize(
    ("user", "terminal", "answer", "first_word"),
    [
        (0, False, None, "env"),
        (1000, True, "", "sudo"),
        (1000, True, "n", None),
        (1000, False, None, None),
    ],
)
def test_system_packages_need_root_or_a_yes(
    monkeypatch, capsys, user, terminal, answer, first_word
):
    commands = []
    monkeypatch.setitem(system_check.QT_LIBRARIES, "libabsent.so.1", "libabsent1")
    monkeypatch.setattr(subprocess, "call", lambda command, **_: commands.append(command) or 0)
    monkeypatch.setattr(shutil, "which", lambda name: name)
    monkeypatch.setattr("os.geteuid", lambda: user)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: terminal)
    monkeypatch.setattr("builtins.input", lambda prompt: answer)
    assert system_packages.provide() is bool(first_word)
    installs = [command[0] for command in commands if "libabsent1" in command]
    assert installs == ([first_word] if first_word else [])
    assert "libabsent1" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("failing", "status", "last_line"),
    [("nothing", 0, "Lint passed."), ("mypy", 1, "Lint FAILED: mypy")],
)
def test_lint_ends_with_its_outcome(checkout, capsys, failing, status, last_line):
    checkout.prepare("lint")
    checkout.failing = lambda words, variables: Path(words[0]).stem == failing
    assert lint(checkout.environment) == status
    assert capsys.readouterr().out.splitlines()[-1] == last_line
