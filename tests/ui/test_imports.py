"""What importing costs, and that no module of the view imports itself by way of others."""

import ast
import subprocess
import sys
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def imported(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert node.level == 0, "only absolute imports are followed"
            yield node.module
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def sort_modules(sources):
    TopologicalSorter({name: imported(text) for name, text in sources.items()}).prepare()


def test_the_view_has_no_import_cycle():
    sources = {
        ".".join(path.relative_to(ROOT).with_suffix("").parts): path.read_text("utf-8")
        for path in (ROOT / "solitaire_qt" / "view").rglob("*.py")
    }
    assert "solitaire_qt.view.shell.window" in sources
    sort_modules({name.removesuffix(".__init__"): text for name, text in sources.items()})


def test_a_cycle_is_found_even_under_type_checking():
    with pytest.raises(CycleError):
        sort_modules({"p.a": "from p import b", "p.b": "if TYPE_CHECKING:\n from p.a import A"})


def test_starting_keeps_no_modules_source_in_memory():
    code = (
        "import linecache, solitaire_qt.app as app; app._import_qt();"
        "import solitaire_qt.view.shell.application;"
        "print([name for name in linecache.cache if name.endswith('window.py')])"
    )
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
