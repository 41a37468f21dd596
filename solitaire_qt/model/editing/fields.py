"""A form as data: what the window shows of a draft, and how each answer changes the draft."""

import re
from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from solitaire_qt.i18n import _
from solitaire_qt.model.definitions.loader import parse_table
from solitaire_qt.model.definitions.node import DefinitionError
from solitaire_qt.model.definitions.writing import format_value
from solitaire_qt.model.editing.paths import Path, Table, drop, get, put
from solitaire_qt.model.errors import in_quotes

Put = Callable[[Table, Any], object]
Choices = tuple[tuple[Any, str], ...]  # each value with its title


class Kind(Enum):
    HEADING = auto()
    TEXT = auto()  # its choices, if it has any, are suggestions
    PARAGRAPH = auto()
    NUMBER = auto()
    DECIMAL = auto()
    SWITCH = auto()
    CHOICE = auto()
    BUTTON = auto()
    MENU = auto()  # a button with choices; None among them is a separator


class Field(NamedTuple):
    path: Path  # of what it shows, so that a mistake there is shown at this field
    title: str
    kind: Kind
    value: Any = None
    put: Put = lambda table, value: None
    choices: Choices = ()
    bounds: tuple[int, int] = (0, 0)
    hint: str = ""
    rare: bool = False  # it is shown only on request
    tools: tuple["Field", ...] = ()  # small buttons at its side
    name: str = ""  # tells the fields of one path apart; a tool's is its icon

    @property
    def key(self) -> tuple[Path, Kind, str]:
        return self.path, self.kind, self.name

    def then(self, more: Put) -> "Field":
        """This field, with more to do after its own change."""
        return self._replace(put=lambda table, value: (self.put(table, value), more(table, value)))


class Section(NamedTuple):
    title: str
    fields: list[Field]
    note: str = ""


def storing(path: Path, default: Any = None) -> Put:
    """None takes the key away. A default is not written where nothing stood."""

    def store(table: Table, value: Any) -> None:
        if value is None:
            drop(table, path)
        elif value != default or get(table, path) is not None:
            put(table, path, value)

    return store


def typed(
    table: Table,
    path: Path,
    title: str,
    show: Callable[[Any], str],
    read: Callable[[str], Any],
    default: Any = None,
    suggested: Choices = (),
) -> Field:
    """A value as text. A suggested value is shown, and may be typed, as its title."""
    value, store = get(table, path), storing(path, default)
    value = default if value is None or value is False else value
    titles = [each for choice, each in suggested if choice == value]
    shown = titles[0] if titles else "" if value is None else show(value)
    meanings = {each.casefold(): choice for choice, each in suggested}

    def enter(table: Table, text: str) -> None:
        text = " ".join(re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text).split())
        store(table, meanings.get(text.casefold(), read(text) if text else None))

    return Field(path, title, Kind.TEXT, shown, enter, suggested)


def words(table: Table, path: Path, title: str, kind: Kind = Kind.TEXT) -> Field:
    def show(value: Any) -> str:
        return " ".join(str(value).split())

    now = get(table, path, "")  # it keeps its line breaks until it is changed
    field = typed(table, path, title, show, lambda text: now if text == show(now) else text)
    return field._replace(kind=kind)


def literal(table: Table, path: Path, title: str) -> Field:
    """For a value that has no field of its own: as in TOML, where plain words need no quotes."""

    def read(text: str) -> Any:
        try:
            return parse_table(f"value = {text}")["value"]
        except DefinitionError:
            return text

    def show(value: Any) -> str:
        plain = isinstance(value, str) and value and read(value) == value
        return value if plain else format_value(value)

    return typed(table, path, title, show, read)


def number(table: Table, path: Path, title: str, least: int, most: int, default: Any) -> Field:
    value = get(table, path, default)
    if type(value) is not int or not least <= value <= most:
        return literal(table, path, title)
    return Field(path, title, Kind.NUMBER, value, storing(path, default), bounds=(least, most))


def switch(table: Table, path: Path, title: str, default: bool = False) -> Field:
    return Field(path, title, Kind.SWITCH, bool(get(table, path, default)), storing(path, default))


def choice(
    table: Table, path: Path, title: str, titles: Mapping[Any, str], default: Any = None
) -> Field:
    value = get(table, path)
    value = default if value is None or value is False else value
    choices = with_value(tuple(titles.items()), value)
    return Field(path, title, Kind.CHOICE, value, storing(path, default), choices)


def with_value(choices: Choices, value: Any, title: str = "") -> Choices:
    """The choices, and the present value if it is none of them."""
    if any(each == value for each, _title in choices):
        return choices
    return (*choices, (value, title or (_("Not set") if value is None else str(value))))


def button(path: Path, name: str, title: str, act: Callable[[Table], object]) -> Field:
    return Field(path, title, Kind.BUTTON, put=lambda table, value: act(table), name=name)


def remove_button(path: Path, thing: str, act: Callable[[Table], object]) -> Field:
    return button(path, "remove", _("Remove {thing}").format(thing=in_quotes(thing)), act)
