"""The project itself uses today's names. Its tests may use the old ones, as the release's do."""

import ast
import sys
from importlib import import_module
from pathlib import Path

from solitaire_qt.forwarding import Forwarder
from solitaire_qt.old_names import OLD_NAMES

ROOT = Path(__file__).parents[2]
FORWARDER = Forwarder("solitaire_qt", OLD_NAMES)


def old_names_in(source, forwarder=FORWARDER):
    """Imports, and modules named in strings. mypy, which sees no old name, finds attributes."""
    for node in ast.walk(ast.parse(source)):
        paths = []
        if isinstance(node, ast.Import):
            paths = [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            paths = [node.module or "", *(f"{node.module}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            paths = [node.value] if node.value.replace(".", "").isidentifier() else []
        for path in paths:
            module, _, name = path.rpartition(".")
            if path.startswith("solitaire_qt.") and (
                forwarder.is_gone(path)
                or name in forwarder.names.get(module, ())
                or (module in forwarder.modules and _was_given_away(forwarder, module, name))
            ):
                yield path


def _was_given_away(forwarder, module, name):
    return name not in vars(import_module(module)) and forwarder.home(module, name)


def test_the_source_uses_no_old_name():
    folders = ("solitaire_qt", "benchmarks", "packaging", "tools")
    files = [path for folder in folders for path in (ROOT / folder).rglob("*.py")]
    assert len(files) > 100
    found = [(str(path), old) for path in files for old in old_names_in(path.read_text("utf-8"))]
    assert found == []


def test_the_search_finds_each_kind_of_use():
    rows = {"gone": "model", "model.cards:Old": "model.cards:Card"}
    rows["model.errors"] = ("model.errors", "model.shuffle")
    source = """
import solitaire_qt.gone
from solitaire_qt.model.cards import Card, Old
from solitaire_qt.model.errors import InputError, MAX_DEAL
start("solitaire_qt.gone.cards")
"""
    found = old_names_in(source, Forwarder("solitaire_qt", rows))
    assert [path.rpartition(".")[2] for path in found] == ["gone", "Old", "MAX_DEAL", "cards"]


def test_every_row_leads_somewhere_and_hides_no_file():
    forwarder = next(each for each in sys.meta_path if isinstance(each, Forwarder))
    for old, successors in forwarder.modules.items():
        assert all(map(import_module, successors))
        place = ROOT.joinpath(*old.split("."))
        exists = place.with_suffix(".py").exists() or (place / "__init__.py").exists()
        assert exists == (old in successors), old
    for module, names in forwarder.names.items():
        for name in names:
            assert hasattr(import_module(module), name), f"{module}:{name}"
