"""Each catalogue is complete, and every sentence in it can be filled in."""

import ast
import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from string import Formatter

import pytest

from solitaire_qt.i18n import ENGLISH, LANGUAGES
from solitaire_qt.model.definitions.texts import NAME_CONTEXT
from solitaire_qt.model.names import folded
from solitaire_qt.phrases import FORM, GENDERS
from tools import catalogues
from tools.messages import source_files, template

each_language = pytest.mark.parametrize("code", catalogues.codes(), ids="lang_{}".format)
read = cache(catalogues.read_catalogue)
# Names of the same thing, of which a translation uses those that suit it.
_SAME_FIELDS = {"Rank", "Suit", "rank", "suit", "card"}
# The keys that type Russian's letters for the ranks.
_PLACES = str.maketrans("ТВДК", "NDLR")
# Each with the number of its arguments that are messages.
_MARKERS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}


@cache
def parsed(path):
    return ast.parse(path.read_text("utf-8"))


def parts(text):
    return [text] if isinstance(text, str) else list(text)


def texts(code):
    """Each message, with each of its plural forms in turn."""
    return [(each, text) for each in read(code) if each.id for text in parts(each.string)]


def fields(text):
    return [(name, wish) for _, name, wish, _ in Formatter().parse(text) if name is not None]


def test_every_message_is_a_literal():
    assert [
        f"{path.name}:{node.lineno}"
        for path in source_files()
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.Call) and path.name != "i18n.py"
        for argument in node.args[: _MARKERS.get(getattr(node.func, "id", ""), 0)]
        if not isinstance(argument, ast.Constant)
    ] == []


def test_no_message_is_only_inside_an_f_string():
    """Extraction misses those on Python 3.11."""
    known = {each.id for each in read("de")}
    assert [
        f"{path.name}:{node.lineno}"
        for path in source_files()
        for node in ast.walk(parsed(path))
        if isinstance(node, ast.JoinedStr)
        for part in ast.walk(node)
        if isinstance(part, ast.Call) and getattr(part.func, "id", "") == "_"
        if part.args[0].value not in known
    ] == []


def test_the_catalogues_have_the_messages_of_the_source():
    wanted = {(each.context, each.id) for each in template()}
    assert {*catalogues.codes(), ENGLISH} == set(LANGUAGES)
    for code in catalogues.codes():
        differing = wanted ^ {(each.context, each.id) for each in read(code)}
        assert not differing, "run: python -m tools.translations"


@each_language
def test_nothing_is_missing(code):
    assert [each.id for each, text in texts(code) if not text or each.fuzzy] == []
    plurals = (each for each in read(code) if each.pluralizable)
    assert [each.id for each in plurals if len(each.string) != read(code).num_plurals] == []


def field_faults(message, text, known_forms):
    english = {field for each in parts(message.id) for field in fields(each)}
    names = {name for name, _wish in english}
    allowed = names | _SAME_FIELDS if "Rank" in names else names
    plain, *forms = FORM.split(text)
    for form, each in [("", plain), *zip(forms[::2], forms[1::2], strict=True)]:
        used = fields(each)
        if "|" in each:
            yield "a form's name is small Latin letters, and is followed by ="
        if form == "gender" and each not in GENDERS:
            yield f"there is no gender {each}"
        for name, wish in used:
            if name not in allowed:
                yield f"there is no field {name}"
            elif (
                wish.lower() not in known_forms and "/" not in wish and (name, wish) not in english
            ):
                yield f"nothing has the form {wish}"
        shown = {name for name, wish in used if "/" not in wish}
        # "One card" needs no figure.
        optional = _SAME_FIELDS if "Rank" in names else {"count"} if message.pluralizable else set()
        if form != "gender" and (lost := names - shown - optional):
            yield f"{lost} left out"


@each_language
def test_fields_and_forms_are_whole(code):
    known = {"", "plain", *(form for _, text in texts(code) for form in FORM.findall(text))}
    assert [
        f"{text}: {fault}"
        for message, text in texts(code)
        for fault in field_faults(message, text, known)
    ] == []


@each_language
def test_alt_keys_and_quoted_keys_are_kept(code):
    def kept(text):
        plain = FORM.split(text)[0]
        return len(re.findall(r"&\w", plain)), sorted(re.findall(r"`[^`]+`|%\(\w+\)\w", plain))

    assert [text for each, text in texts(code) if kept(text) != kept(parts(each.id)[0])] == []


@each_language
def test_no_two_games_share_a_name(code):
    names = (each.string for each in read(code) if each.context == NAME_CONTEXT)
    counts = Counter(folded(FORM.split(name)[0]) for name in names)
    assert [name for name, count in counts.items() if count > 1] == []


@each_language
def test_no_letter_is_both_a_rank_and_a_command(code):
    def letters(context):
        return "".join(
            each.string for each in read(code) if (each.context or "").startswith(context)
        )

    keys = letters("key ") + letters("letters for ace").translate(_PLACES)
    assert re.fullmatch("[A-Z]{15}", keys)
    assert len(set(keys)) == len(keys)
    assert len(set(letters("letters for clubs"))) == 4


@each_language
def test_real_sentences_come_out_whole(code):
    printed = subprocess.check_output(
        [sys.executable, "-m", "tools.sample_sentences"],
        env={**os.environ, "LANGUAGE": code, "PYTHONUTF8": "1"},
        cwd=catalogues.ROOT,
        encoding="utf-8",
    ).splitlines()
    assert len(printed) > 500
    assert [line for line in printed if re.search(r"[{}|]|。 |\bthe \w+ of\b", line)] == []
