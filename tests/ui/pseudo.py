"""A catalogue of every message in the source, with accents on all letters, and a third longer."""

import ast
import re
import struct
from itertools import accumulate
from pathlib import Path
from string import ascii_letters

from tools.index_games import messages

SOURCE = Path(__file__).parents[2] / "solitaire_qt"
_ACCENTED = "áƀçðéƒĝĥîĵķļṁñöṗǫŕšţûṽŵẋýž"
_ACCENTS = str.maketrans(ascii_letters, _ACCENTED + _ACCENTED.upper())
_TEXTS_TAKEN = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}
_KEPT = re.compile(r"(\{[^{}]*\}|%\(\w+\)\w|%\w|&)")


def calls():
    """Each call of a gettext function: its place, its name, and the nodes of its texts."""
    for path in sorted(SOURCE.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if (
                isinstance(node, ast.Call)
                and (name := getattr(node.func, "id", "")) in _TEXTS_TAKEN
            ):
                yield f"{path.name}:{node.lineno}", name, node.args[: _TEXTS_TAKEN[name]]


def stretched(message):
    """Letters are doubled until it is a third longer. The fields in braces are left alone."""
    result, count, added = "", 0, 0
    for index, part in enumerate(_KEPT.split(message)):
        if index % 2:
            result += part
            continue
        for letter in part:
            count += 1
            double = letter.isalpha() and added < round(count / 3)
            added += double
            result += letter.translate(_ACCENTS) * (1 + double)
    return result


def write_catalogue(folder, language):
    entries = {"": "Content-Type: text/plain; charset=UTF-8\n"}
    entries |= {text: stretched(text) for text in messages()}
    for _place, name, nodes in calls():
        texts = [node.value for node in nodes]
        if name == "pgettext":
            entries["\x04".join(texts)] = stretched(texts[1])
        else:
            entries["\0".join(texts)] = "\0".join(map(stretched, texts))
    strings = [text.encode() + b"\0" for text in (*entries, *entries.values())]
    count, head = len(entries), 28
    starts = accumulate(map(len, strings), initial=head + 16 * count)
    index = (struct.pack("<2I", len(s) - 1, at) for s, at in zip(strings, starts, strict=False))
    path = folder / language / "LC_MESSAGES" / "solitaire-qt.mo"
    path.parent.mkdir(parents=True)
    header = struct.pack("<7I", 0x950412DE, 0, count, head, head + 8 * count, 0, 0)
    path.write_bytes(b"".join([header, *index, *strings]))
