"""Which options a definition depends on."""

from collections.abc import Iterator
from typing import Any

# The keys whose text begins with an option's name. `options` is a preset's list.
_NAMING = ("option", "when", "turn_up_by_hand", "options")


def options_used(part: Any, key: str = "") -> Iterator[str]:
    if isinstance(part, dict):
        yield from (name for key, each in part.items() for name in options_used(each, key))
    elif isinstance(part, list):
        yield from (name for each in part for name in options_used(each, key))
    elif isinstance(part, str) and key in _NAMING:
        yield part.partition("=")[0].strip(" !")
