"""Which options a part of a definition depends on."""

from collections.abc import Iterator
from typing import Any

_CONDITIONS = ("when", "turn_up_by_hand")


def uses(part: Any) -> Iterator[tuple[str, str | None]]:
    """Each option with the value that is asked about, or None where every value has a say."""
    if isinstance(part, list):
        for each in part:
            yield from uses(each)
    elif isinstance(part, dict):
        for key, each in part.items():
            if key == "option" and isinstance(each, str):
                yield each, None
            elif key in _CONDITIONS and isinstance(each, str):
                name, _equals, value = each.replace("!=", "=").partition("=")
                yield name.strip(), value.strip()
            else:
                yield from uses(each)
