"""Writes `tests/data/release_names.txt`. Run it as a script, in a checkout of the release."""

import ast
import enum
import inspect
import re
import subprocess
import sys
from importlib import import_module
from pathlib import Path

HEADER = """\
# The public names of release 1.0.0, as written by tests/release/record.py. Never edit this file:
# add a row to solitaire_qt/old_names.py. An argument that ends in = has a default.
"""
COMMANDS = ["solitaire_qt", "solitaire_qt.cli"]
COMMANDS += [f"solitaire_qt.cli {name}" for name in ("games", "show", "solve", "scores")]


def flags(command):
    arguments = [sys.executable, "-m", *command.split(), "--help"]
    usage = subprocess.run(arguments, capture_output=True, text=True, check=True).stdout
    return sorted(set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", usage.partition("\n\n")[0])))


def signature(owner, name):
    """As a caller sees it, so without `self`. None for what is not a Python function or class."""
    value = getattr(owner, name)
    if inspect.isclass(value):
        if issubclass(value, enum.Enum):
            return None
        if inspect.isfunction(value.__init__) and not getattr(value, "_is_protocol", False):
            return signature(value, "__init__")
        return inspect.signature(value) if hasattr(value, "_fields") else None
    if not inspect.isfunction(getattr(inspect.unwrap(value), "__func__", inspect.unwrap(value))):
        return None
    found = inspect.signature(value)
    if inspect.isclass(owner) and not inspect.ismethod(value):
        stored = inspect.getattr_static(owner, name)
        stored = inspect.getattr_static(owner, stored.new) if hasattr(stored, "new") else stored
        if not isinstance(stored, staticmethod):
            return found.replace(parameters=list(found.parameters.values())[1:])
    return found


def _arguments(found):
    if found is None:
        return ""
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else 0)
        for each in found.parameters.values()
    ]
    return str(inspect.Signature(bare)).replace("=0", "=")


def _defined(body):
    for node in body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Assign | ast.AnnAssign):
            for target in getattr(node, "targets", None) or [node.target]:
                names = (each for each in ast.walk(target) if isinstance(each, ast.Name))
                yield from (name.id for name in names if isinstance(name.ctx, ast.Store))


def attributes(cls):
    """What the project's code declares in the class and its bases, or sets in their `__init__`."""
    names = []
    for base in cls.__mro__:
        if base.__module__.startswith("solitaire_qt"):
            names += [*vars(base), *inspect.get_annotations(base)]
            if inspect.isfunction(init := vars(base).get("__init__")):
                lines = Path(init.__code__.co_filename)
                if lines.suffix == ".py" and lines.exists():
                    tree = ast.parse(f"if 1:\n{inspect.getsource(init)}".replace("\n", "\n "))
                    names += [
                        node.attr
                        for node in ast.walk(tree)
                        if isinstance(node, ast.Attribute)
                        and isinstance(node.ctx, ast.Store)
                        and getattr(node.value, "id", "") == "self"
                    ]
    return [name for name in dict.fromkeys(names) if name[0] != "_" and name != "staticMetaObject"]


def _module_lines(path):
    name = ".".join(path.with_suffix("").parts).removesuffix(".__init__")
    module, plain, lines = import_module(name), [], []
    for each in dict.fromkeys(_defined(ast.parse(path.read_text("utf-8")).body)):
        if each.startswith("_") and each != "__version__":
            continue
        value = getattr(module, each)
        if ".solver.core" in name:
            plain.append(each)
        elif inspect.isclass(value) and value.__module__ == name:
            lines.append(f"  {each}{_arguments(signature(module, each))}")
            members = attributes(value)
            methods = [m for m in members if m in vars(value) and _is_method(value, m)]
            if others := [m for m in members if m not in methods]:
                lines.append(f"    {' '.join(others)}")
            lines += [f"    {m}{_arguments(signature(value, m))}" for m in methods]
        elif arguments := _arguments(signature(module, each)):
            lines.append(f"  {each}{arguments}")
        else:
            plain.append(each)
    return [name, *([f"  {' '.join(plain)}"] if plain else []), *lines]


def _is_method(cls, name):
    stored = vars(cls)[name]
    return inspect.isfunction(stored) or isinstance(stored, staticmethod | classmethod)


if __name__ == "__main__":
    sys.path.insert(0, "")
    print(HEADER)
    for command in COMMANDS:
        print(f"$ {command}: {' '.join(flags(command))}")
    for source in sorted(Path("solitaire_qt").rglob("*.py")):
        if source.stem != "__main__":
            print("", *_module_lines(source), sep="\n")
