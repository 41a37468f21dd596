"""Reading and changing a definition's table by path. Any part of it may have the wrong shape."""

import re
from itertools import pairwise
from typing import Any

Table = dict[str, Any]
Path = tuple[str | int, ...]


def path_of(key: str) -> Path:
    """Of a mistake's key, such as `deal[2].rows`."""
    steps = re.findall(r"\[([0-9]+)\]|([^.\[]+)", key)
    return tuple(name or int(place) - 1 for place, name in steps)


def get(table: Any, path: Path, default: Any = None) -> Any:
    for step in path:
        if isinstance(step, int):
            table = table[step] if isinstance(table, list) and step < len(table) else None
        else:
            table = table.get(step) if isinstance(table, dict) else None
    return default if table is None else table


def has(table: Table, path: Path) -> bool:
    """In a definition, `false` takes a key away."""
    return get(table, path, False) is not False


def table_at(table: Table, path: Path) -> Table:
    found = get(table, path)
    return found if isinstance(found, dict) else {}


def keys_at(table: Table, path: Path) -> list[str]:
    return [key for key, value in table_at(table, path).items() if value is not False]


def put(table: Any, path: Path, value: Any) -> None:
    """Tables on the way are made, in place of whatever else stands there."""
    for step, following in pairwise(path):
        if isinstance(following, str) and not isinstance(get(table, (step,)), dict):
            table[step] = {}
        table = table[step]
    table[path[-1]] = value


def drop(table: Table, path: Path) -> None:
    if get(table, path) is not None:
        del get(table, path[:-1])[path[-1]]


def listed(value: Any) -> list[Any]:
    """A value that is no list is a list of itself."""
    return value if isinstance(value, list) else [] if value is None or value is False else [value]


def items(table: Table, path: Path) -> list[Path]:
    value = get(table, path)
    if isinstance(value, list):
        return [(*path, place) for place in range(len(value))]
    return [path] if has(table, path) else []
