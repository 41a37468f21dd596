"""How a variant's keys combine with its parent's."""

from typing import Any

Table = dict[str, Any]  # a definition, or a part of one, as TOML gives it

# Naming another rule under one of these replaces the parent's, rather than adding to it.
_REPLACED = ("present", "turning", "redeal", "goal")
# A parent's that a variant does not inherit.
OWN_KEYS = ("id", "name", "summary", "aliases", "origin", "popular", "extends")


def merged(parent: Table, child: Table) -> Table:
    """Tables merge key by key, `false` takes a key away, and any other value replaces."""
    result = dict(parent)
    for key, value in child.items():
        old = parent.get(key)
        if isinstance(value, dict) and isinstance(old, dict):
            if key in _REPLACED and not value.keys() & old.keys():
                old = {}
            result[key] = merged(old, value)
        elif value is False and isinstance(old, dict | list | str):
            del result[key]
        else:
            result[key] = value
    return result
