"""Every public name of the first release is still there, and takes the arguments that it took."""

import dis
import inspect
from importlib import import_module
from pathlib import Path

import pytest

from tests.release.record import flags, signature

RECORD = Path(__file__).parents[1] / "data" / "release_names.txt"
COMMANDS, MODULES = {}, {}
for line in RECORD.read_text("utf-8").splitlines():
    if line.startswith("$"):
        command, _, released = line[2:].partition(": ")
        COMMANDS[command] = released.split()
    elif line.startswith(" "):
        MODULES[next(reversed(MODULES))].append(line)
    elif line and not line.startswith("#"):
        MODULES[line] = []
# Of solver.core, only what has moved must stay. Nothing took the place of these names.
for removed in ("bundle_space", "wastes"):
    del MODULES[f"solitaire_qt.solver.core.{removed}"]


def has_member(cls, name):
    """On the class, as a field, or set by one of its methods."""
    if any(name in vars(base) or name in inspect.get_annotations(base) for base in cls.__mro__):
        return True
    methods = (each for base in cls.__mro__ for each in vars(base).values())
    return hasattr(cls, name) or any(
        step.opname == "STORE_ATTR" and step.argval == name
        for method in filter(inspect.isfunction, methods)
        for step in dis.get_instructions(method)
    )


def refusal(arguments, now):
    """Why a call that fitted the released arguments would now go wrong, if one would."""
    if now is None:
        return "it is no longer a function or class"
    released = inspect.signature(eval(f"lambda {arguments.replace('=', '=0')}: 0"))
    old = list(released.parameters.values())
    ordered = [each for each in old if each.kind <= each.POSITIONAL_OR_KEYWORD]
    unnamed = [each.name for each in old if each.kind == each.POSITIONAL_ONLY]
    named = [each for each in old if each.kind in (each.POSITIONAL_OR_KEYWORD, each.KEYWORD_ONLY)]
    more = ["*"] * 20 if any(each.kind == each.VAR_POSITIONAL for each in old) else []
    others = {"any_other": 0} if any(each.kind == each.VAR_KEYWORD for each in old) else {}
    try:
        now.bind(*unnamed, **{each.name: 0 for each in named}, **others)
        now.bind(*unnamed, **{each.name: 0 for each in named if each.default is each.empty})
        keywords = {each.name: each.name for each in named if each not in ordered}
        bound = now.bind(*(each.name for each in ordered), *more, **keywords).arguments
    except TypeError as error:
        return str(error)
    kept = [each.name for each in named if each.name in now.parameters]
    moved = [name for name in kept if bound.get(name) != name]
    return f"{moved[0]} has changed its place" if moved else None


def broken(module, lines):
    cls = None
    for line in lines:
        is_member = line.startswith("    ")
        if is_member and cls is None:
            continue  # the class itself has been reported
        owner = cls if is_member else module
        names, called, arguments = line.strip().removesuffix(")").partition("(")
        for name in names.split():
            shown = f"{cls.__name__}.{name}" if is_member else name
            if not is_member:
                cls = getattr(module, name, None)
            if not (has_member(cls, name) if is_member and not called else hasattr(owner, name)):
                yield f"{shown} is gone"
            elif called and (why := refusal(arguments, signature(owner, name))):
                yield f"{shown}({arguments}): {why}"


@pytest.mark.parametrize("path", MODULES)
def test_a_released_module_keeps_its_names_and_arguments(path):
    problems = list(broken(import_module(path), MODULES[path]))
    assert not problems, "\n".join(["See solitaire_qt/old_names.py.", *problems])


@pytest.mark.parametrize("command", COMMANDS)
def test_a_released_command_keeps_its_flags(command, monkeypatch):
    monkeypatch.chdir(RECORD.parents[2])
    assert set(COMMANDS[command]) <= set(flags(command))


@pytest.mark.parametrize(
    ("now", "fits"),
    [
        (lambda a, b=1, *, c=2: 0, True),
        (lambda a=0, b=1, c=2, d=3: 0, True),
        (lambda a, b, *, c=2: 0, False),
        (lambda a, b=1, *, c=2, d: 0, False),
        (lambda a, d=0, b=1, *, c=2: 0, False),
        (lambda x, b=1, *, c=2: 0, False),
        (lambda a, *, b=1, c=2: 0, False),
        (lambda a, /, b=1, *, c=2: 0, False),
        (lambda a, b=1: 0, False),
    ],
)
def test_the_check_tells_a_compatible_signature_from_a_broken_one(now, fits):
    assert (refusal("a, b=, *, c=", inspect.signature(now)) is None) == fits


def test_the_check_misses_no_lost_name():
    lines = ["  RULES LOST", "  Option(name, title, values)", "    name lost", "    gone(value)"]
    found = list(broken(import_module("solitaire_qt.model.options"), lines))
    assert found == ["LOST is gone", "Option.lost is gone", "Option.gone is gone"]
