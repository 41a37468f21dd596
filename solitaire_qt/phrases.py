"""Translated words that take the grammatical form which the sentence around them asks for.

A translation may list forms after its plain one, as in `der König|acc=den König|gender=m`, and
another may ask for one with `{card:acc}`. docs/translating.md has the whole notation.
"""

import re
from collections.abc import Callable, Mapping

GENDERS = ("m", "f", "n", "p")  # the order of the alternatives in `{pile:пуст/пуста/пусто/пусты}`
FORM = re.compile(r"\|([a-z_]+)=")


def english_plural(count: int) -> int:
    return int(count != 1)


class Numbers:
    """How the language counts, and how the player's locale writes a number."""

    plural: Callable[[int], int] = staticmethod(english_plural)
    marks: Mapping[int, str] = {}  # in place of English's comma and point


class Numeral(str):
    """A count that is already written out, with which words can still agree."""

    value: int = 0


class Phrase(str):
    """Its plain form, which knows the others."""

    _forms: Mapping[str, str] = {}
    _fields: Mapping[str, object] = {}

    def format(self, *_none: object, **fields: object) -> str:
        if not self._forms and Phrase not in map(type, fields.values()):
            return _filled(self, fields)
        filled = Phrase(_filled(self, fields))
        filled._forms, filled._fields = {**self._forms, "": str(self)}, fields
        return filled

    def in_form(self, form: str) -> str:
        """One that lacks the form passes the wish on to its fields, as "{one} or {other}" must."""
        if form in self._forms:
            return _filled(self._forms[form], self._fields)
        return _filled(self._forms[""], self._fields, form) if self._fields else str(self)

    @property
    def gender(self) -> str:
        """Its own or else, as in "{pile} {number}", that of its first field that has one."""
        parts = (each.gender for each in self._fields.values() if isinstance(each, Phrase))
        return own_form(self, "gender") or next(filter(None, parts), "")


def own_form(text: str, form: str) -> str:
    """What the translation lists under that name, if anything."""
    return text._forms.get(form, "") if isinstance(text, Phrase) else ""


def phrase(entry: str) -> str:
    """A catalogue's entry. Most are plain words, which stay a plain `str`."""
    if "|" not in entry:
        return Phrase(entry) if "{" in entry else entry
    plain, *forms = FORM.split(entry)
    found = Phrase(plain)
    found._forms = dict(zip(forms[::2], forms[1::2], strict=True))
    return found


def capitalised(text: str) -> str:
    """The text with a capital first letter and, unlike `str.capitalize`, the rest untouched."""
    return text[:1].upper() + text[1:]


def _filled(template: str, fields: Mapping[str, object], form: str = "") -> str:
    if not form and ":" not in template:  # as most are, and this is far quicker
        return template.format_map(fields)
    return template.format_map({name: _Field(value, form) for name, value in fields.items()})


class _Field:
    def __init__(self, value: object, usual_form: str) -> None:
        self._value = value
        self._usual_form = usual_form

    def __format__(self, wish: str) -> str:
        value = self._value
        if "/" in wish:
            alternatives = wish.split("/")
            place = _agreement(value)
            return alternatives[place if place < len(alternatives) else 0]
        if isinstance(value, int | float) and not wish.isalpha():
            return format(value, wish).translate(Numbers.marks)
        # A player's own words have no forms, and stand as they are.
        form = wish.lower() or self._usual_form
        text = value.in_form(form) if form and isinstance(value, Phrase) else str(value)
        return capitalised(text) if wish[:1].isupper() else text


def _agreement(value: object) -> int:
    value = value.value if isinstance(value, Numeral) else value
    if isinstance(value, int):
        return Numbers.plural(abs(value))
    gender = value.gender if isinstance(value, Phrase) else ""
    return GENDERS.index(gender) if gender in GENDERS else 0
