"""Refusals are values, worded in one place in sentences that a language can inflect."""

import pickle
import re
from pathlib import Path

from solitaire_qt import i18n
from solitaire_qt.model import reasons
from solitaire_qt.model.cards import parse_card
from solitaire_qt.model.nouns import a_rank, one_of, the_card
from tests.model.positions import Table


def refused():
    return Table.of("klondike", t1="QS", t2="8D").refusal("t1-t2")


def test_a_refusal_keeps_its_code_and_facts():
    for reason in (refused(), pickle.loads(pickle.dumps(refused()))):
        assert reason == "The queen of spades needs a red king."
        assert reason.code == "needs"
        wanted = one_of([a_rank(13, red=True)])
        assert reason.facts == {"card": the_card(parse_card("QS")), "wanted": wanted}


def test_the_codes_in_use_are_those_that_have_sentences():
    files = [
        path for path in Path(reasons.__file__).parent.rglob("*.py") if path.name != "reasons.py"
    ]
    source = "".join(path.read_text("utf-8") for path in files)
    assert set(re.findall(r'Reason(?:\(|, )\s*"([a-z-]+)"', source)) <= set(reasons.SENTENCES)
    assert [code for code in reasons.SENTENCES if f'"{code}"' not in source] == []


class German:
    WORDS = (
        (None, "{card} needs {wanted}.", "{card} braucht {wanted:accusative}."),
        (None, "the queen of spades", "die Pik-Dame"),
        (None, "a red king", "ein roter König"),
        ("accusative", "a red king", "einen roten König"),
    )

    def pgettext(self, form, message):
        return next((each[2] for each in self.WORDS if each[:2] == (form, message)), message)

    def gettext(self, message):
        return self.pgettext(None, message)


def test_a_translation_chooses_the_case_of_a_whole_phrase(monkeypatch):
    monkeypatch.setattr(i18n, "_catalogue", German())
    assert refused() == "Die Pik-Dame braucht einen roten König."
