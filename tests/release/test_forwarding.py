"""Each kind of row, on a scratch package."""

import subprocess
import sys
from importlib import import_module
from pathlib import Path
from unittest import mock

import pytest

ROWS = {
    "old": "new",
    "older": "old",
    "old:Hand": "new:Selection",
    "new:Print": "new:Mark",
    "new:Selection.held": "new:Selection.cards",
    "new:Selection.size": "new:Selection.count",
    "new:Selection.double": "kept:double",
    "whole": ("new", "box.inner"),
    "kept": ("kept", "box.inner"),
    "kept:Was": "new:Mark",
    "crate": "box",
    "crate.stray": "new",
    "box.inner:FORMER": "box.inner:INNER",
    ":TOP": "new:LIMIT",
}
FILES = {
    "__init__.py": "from solitaire_qt.forwarding import forward_old_names\n"
    f"forward_old_names(__name__, {ROWS})",
    "new.py": """
LIMIT = 1
class Mark: pass
class Selection:
    def __init__(self): self.cards = [1]
    def count(self): return len(self.cards)
if __name__ == "__main__": print("new ran")
""",
    "kept.py": "KEPT = 2\ndef double(self, more): return 2 * self.count() + more\n"
    "def __getattr__(name):\n"
    "    if name == 'LAZY': return 4\n    raise AttributeError(name)",
    "box/__init__.py": "from scratch.box import inner",
    "box/__main__.py": "print('box ran')",
    "box/inner.py": "INNER = object()",
    "box/late.py": "LATE = object()",
    "crate/__pycache__/left_behind.pyc": "",
}


@pytest.fixture(autouse=True)
def scratch(tmp_path, monkeypatch):
    for name, text in FILES.items():
        path = tmp_path / "scratch" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(sys, "meta_path", list(sys.meta_path))
    yield import_module("scratch")
    for name in [name for name in sys.modules if name.partition(".")[0] == "scratch"]:
        del sys.modules[name]


@pytest.mark.parametrize(
    ("statement", "home", "name"),
    [
        ("from scratch.old import Mark as x", "new", "Mark"),
        ("import scratch.old; x = scratch.old.Mark", "new", "Mark"),
        ("import scratch; x = scratch.old.Mark", "new", "Mark"),
        ("from scratch import old; x = old.Mark", "new", "Mark"),
        ("from scratch.old import *; x = Hand", "new", "Selection"),
        ("from scratch.old import *; x = Print", "new", "Mark"),
        ("from scratch.older import Hand as x", "new", "Selection"),
        ("from scratch.old import Print as x", "new", "Mark"),
        ("from scratch.new import Print as x", "new", "Mark"),
        ("from scratch.whole import Mark, INNER as x", "box.inner", "INNER"),
        ("from scratch.kept import KEPT, LAZY, INNER as x", "box.inner", "INNER"),
        ("from scratch.kept import Was as x", "new", "Mark"),
        ("from scratch.crate.inner import FORMER as x", "box.inner", "INNER"),
        ("import scratch.crate.late; x = scratch.crate.late.LATE", "box.late", "LATE"),
        ("from scratch.crate import late; x = late.LATE", "box.late", "LATE"),
        ("from scratch.crate import stray; x = stray.Mark", "new", "Mark"),
        ("from scratch import TOP as x", "new", "LIMIT"),
    ],
)
def test_an_old_name_is_todays_very_object(statement, home, name):
    names = {}
    exec(statement, names)
    assert names["x"] is vars(import_module(f"scratch.{home}"))[name]


@pytest.mark.parametrize(
    "statement",
    [
        "import scratch.never",
        "import scratch.crate.never",
        "import scratch.old.never",
        "from scratch.old import Never",
        "from scratch.kept import Never",
        "from scratch.crate import never",
    ],
)
def test_what_never_was_is_still_missing(statement):
    with pytest.raises(ImportError, match=r"[Nn]ever"):
        exec(statement)


def test_nothing_is_imported_before_it_is_wanted():
    import_module("scratch.kept")
    assert {name for name in sys.modules if name.startswith("scratch.")} == {"scratch.kept"}


def test_an_old_package_leaves_the_new_one_alone():
    inner = import_module("scratch.box.inner")
    import_module("scratch.crate.inner")
    assert import_module("scratch.box").inner is inner


def test_a_patch_of_the_old_module_reaches_the_new_one():
    new = import_module("scratch.new")
    with mock.patch("scratch.old.LIMIT", 5):
        assert new.LIMIT == 5
    assert new.LIMIT == 1


def test_a_renamed_member_is_read_set_and_called():
    hand = import_module("scratch.old").Hand()
    hand.held = [*hand.held, 2]
    assert (hand.cards, hand.size(), type(hand).size(hand)) == ([1, 2], 2, 2)


@pytest.mark.parametrize(("old", "said"), [("older", "new ran"), ("crate", "box ran")])
def test_an_old_path_runs_as_a_program(old, said, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    command = [sys.executable, "-m", f"scratch.{old}"]
    assert subprocess.check_output(command, cwd=tmp_path, text=True).strip() == said


def test_a_method_that_is_gone_is_served_by_a_function():
    assert import_module("scratch.new").Selection().double(1) == 3
