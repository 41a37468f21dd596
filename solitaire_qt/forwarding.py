"""Makes the rows of `old_names` work, without importing anything until it is asked for."""

from __future__ import annotations

import sys
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from importlib.machinery import ModuleSpec
from types import CodeType, ModuleType

TYPE_CHECKING = False  # importing `typing` would cost more than all the rest
if TYPE_CHECKING:
    from typing import Any


def forward_old_names(package: str, rows: Mapping[str, str | tuple[str, ...]]) -> None:
    """Call this from the package's `__init__`."""
    forwarder = Forwarder(package, rows)
    # First, so that a stale extension or `__pycache__` folder at an old path is not found instead.
    sys.meta_path.insert(0, forwarder)
    forwarder.equip(sys.modules[package])


class Forwarder:
    """The finder and loader of modules that are gone, and the `__getattr__` of those that stay."""

    def __init__(self, package: str, rows: Mapping[str, str | tuple[str, ...]]) -> None:
        self.prefix = f"{package}."
        self.modules: dict[str, list[str]] = {}
        self.names: dict[str, dict[str, tuple[str, str]]] = {}
        self.members: dict[str, list[tuple[str, str, _OldMember | _OldMethod]]] = {}

        def split(path: str) -> tuple[str, str]:
            module, _, name = path.partition(":")
            return f"{package}.{module}".rstrip("."), name

        for old, new in rows.items():
            module, name = split(old)
            targets = [split(each) for each in ([new] if isinstance(new, str) else new)]
            owner, _, member = name.rpartition(".")
            if owner:
                new_owner, _, renamed = targets[0][1].rpartition(".")
                stand_in = _OldMember(renamed) if new_owner else _OldMethod(*targets[0])
                self.members.setdefault(module, []).append((owner, member, stand_in))
            elif name:
                self.names.setdefault(module, {})[name] = targets[0]
            else:
                self.modules[module] = [path for path, _ in targets]

        class Package(ModuleType):
            # Python binds each new module to its package. So does mypyc, whose modules
            # import one another without asking any finder.
            def __setattr__(package, name: str, value: object) -> None:
                super().__setattr__(name, value)
                self._equip_child(package, name, value)

        self._package_class = Package

    def equip(self, module: ModuleType) -> None:
        """Let a module of today answer to the names that it had."""
        path, contents = module.__name__, vars(module)
        if "__path__" in contents or path in self.names or path in self.modules:
            contents["__getattr__"] = partial(self._missing, path, contents.get("__getattr__"))
        for owner, old, stand_in in self.members.get(path, ()):
            setattr(getattr(module, owner), old, stand_in)
        if "__path__" in contents:
            module.__class__ = self._package_class
            for name, value in list(contents.items()):
                self._equip_child(module, name, value)

    def _equip_child(self, package: ModuleType, name: str, value: object) -> None:
        if type(value) is ModuleType and value.__name__ == f"{package.__name__}.{name}":
            self.equip(value)

    def _missing(self, path: str, own_getattr: Any, name: str) -> Any:
        if home := self.home(path, name):
            return getattr(*home)
        if f"{path}.{name}" in self.modules:
            return import_module(f"{path}.{name}")
        if own_getattr:
            return own_getattr(name)
        raise AttributeError(f"module {path!r} has no attribute {name!r}")

    def successors(self, path: str) -> list[str]:
        """The modules that took over from this one, by its own row or by that of a package."""
        if path in self.modules:
            return self.modules[path]
        parent, _, name = path.rpartition(".")
        if not parent.startswith(self.prefix) or parent in (moved := self.successors(parent)):
            return []
        return [f"{each}.{name}" for each in moved if _spec(f"{each}.{name}")]

    def is_gone(self, path: str) -> bool:
        successors = self.successors(path)
        return bool(successors) and path not in successors

    def home(self, path: str, name: str) -> tuple[ModuleType, str] | None:
        """The module that now holds what `path` called `name`, and its name there."""
        if row := self.names.get(path, {}).get(name):
            return import_module(row[0]), row[1]
        if not name.startswith("__") and f"{path}.{name}" not in self.modules:
            for each in self.successors(path):
                if each != path and hasattr(module := import_module(each), name):
                    return module, name
        return None

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if not (name.startswith(self.prefix) and self.is_gone(name)):
            return None
        first = _spec(self.successors(name)[0])
        is_package = bool(first and first.submodule_search_locations is not None)
        is_package |= any(old.startswith(f"{name}.") for old in self.modules)
        return ModuleSpec(name, self, is_package=is_package)  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _OldModule(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        module.__getattr__ = partial(self._missing, module.__name__, None)  # type: ignore[method-assign]

    def get_code(self, name: str) -> CodeType | None:
        """For `python -m`."""
        new = self.successors(name)[0]
        code: CodeType | None = _spec(new).loader.get_code(new)
        return code


def _spec(path: str) -> Any:
    from importlib.util import find_spec

    try:
        return find_spec(path)
    except ModuleNotFoundError:  # its parent is no package
        return None


class _OldModule(ModuleType):
    """Stands at an old path. What a program sets here is set where today's code reads it."""

    __loader__: Any

    @property
    def __all__(self) -> list[str]:
        names = set(self.__loader__.names.get(self.__name__, ()))
        for path in self.__loader__.successors(self.__name__):
            module = import_module(path)
            names.update(dir(module), self.__loader__.names.get(path, ()))
        return sorted(name for name in names if not name.startswith("_"))

    def __dir__(self) -> list[str]:
        return self.__all__

    def __setattr__(self, name: str, value: object) -> None:
        own = name.startswith("__") or isinstance(value, _OldModule)
        if not own and (home := self.__loader__.home(self.__name__, name)):
            setattr(home[0], home[1], value)
        else:
            super().__setattr__(name, value)

    @property
    def __dict__(self) -> dict[str, Any]:  # type: ignore[override]
        """For `vars`, and for `mock.patch`, which restores only what it finds here."""
        return {name: getattr(self, name) for name in self.__all__}


class _OldMember:
    def __init__(self, new: str) -> None:
        self.new = new

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(owner if instance is None else instance, self.new)

    def __set__(self, instance: object, value: object) -> None:
        setattr(instance, self.new, value)


class _OldMethod:
    def __init__(self, module: str, function: str) -> None:
        self.module, self.function = module, function

    def __get__(self, instance: object, owner: type) -> Any:
        return getattr(import_module(self.module), self.function).__get__(instance, owner)
