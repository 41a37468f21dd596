"""Frozen values whose settings a definition can spell.

A frozen dataclass takes about a millisecond to create, and there are some fifty of these.
"""

from functools import cached_property
from inspect import get_annotations
from typing import Annotated, Any, ClassVar, NamedTuple, Self, dataclass_transform, get_origin


class Spelling(NamedTuple):
    """How a definition writes a setting. docs/definitions.md describes each form."""

    form: str
    by_option: bool = False  # it may depend on an option
    key: str = ""  # where that is not the attribute's name


DERIVED = Spelling("derived")  # worked out by the loader, and never written


class Setting(NamedTuple):
    name: str
    annotation: Any
    default: Any  # `...` if it must be given

    @property
    def spelling(self) -> Spelling | None:
        """None for a switch or an enum, whose type says it all."""
        annotated = get_origin(self.annotation) is Annotated
        return self.annotation.__metadata__[0] if annotated else None

    @property
    def key(self) -> str:
        return (self.spelling and self.spelling.key) or self.name


@dataclass_transform()
class Value:
    """Annotated attributes of a class with a `tag` are its settings.

    A subclass without a tag of its own is somebody's Python. Nothing is known of its state, so it
    may be changed, and equals only itself.
    """

    tag: ClassVar[str] = ""
    meaning: ClassVar[str] = ""  # for authors of games; a rule without its own cannot be named
    settings: ClassVar[dict[str, Setting]] = {}
    is_data: ClassVar[bool] = False

    def __init_subclass__(cls, tag: str = "") -> None:
        cls.is_data = bool(tag)
        if tag:
            cls.tag = tag
            cls.settings = cls.settings | {
                name: Setting(name, annotation, vars(cls).get(name, ...))
                for name, annotation in get_annotations(cls).items()
                if getattr(annotation, "__origin__", None) is not ClassVar
            }

    def __init__(self, *args: Any, **named: Any) -> None:
        given = dict(zip(self.settings, args, strict=False))
        if len(given) < len(args) or named.keys() - (self.settings.keys() - given.keys()):
            raise TypeError(f"{type(self).__name__} takes {', '.join(self.settings) or 'nothing'}")
        self._set(**given, **named)

    def _set(self, **values: Any) -> None:
        for name in self.settings:
            if name not in values and not hasattr(self, name):
                raise TypeError(f"{type(self).__name__} needs {name}")
        vars(self).update(values)

    def changed(self, **values: Any) -> Self:
        """A copy with other settings."""
        other = object.__new__(type(self))
        vars(other).update(vars(self), **values)
        vars(other).pop("_hash", None)
        return other

    def _identity(self) -> tuple[Any, ...]:
        return (type(self), *(getattr(self, name) for name in self.settings))

    def __setattr__(self, name: str, value: Any) -> None:
        if self.is_data:
            raise AttributeError(f"a {type(self).__name__} is frozen: use changed({name}=...)")
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        if self.is_data and isinstance(other, Value):
            return self._identity() == other._identity()
        return self is other

    def __hash__(self) -> int:
        return self._hash if self.is_data else id(self)

    @cached_property
    def _hash(self) -> int:
        return hash(self._identity())

    def __getstate__(self) -> dict[str, Any]:
        return vars(self.changed())  # without the hash, which differs in another process

    def __repr__(self) -> str:
        shown = (f"{name}={value!r}" for name, value in self.__getstate__().items())
        return f"{type(self).__name__}({', '.join(shown)})"
