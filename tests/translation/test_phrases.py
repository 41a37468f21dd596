"""A sentence chooses the grammatical form of each field."""

import pickle

import pytest

from solitaire_qt.controller.numbers import number
from solitaire_qt.i18n import listed, paragraph, sentence
from solitaire_qt.phrases import Numbers, phrase

KING = phrase("король|acc=короля|gender=m")
QUEEN = phrase("дама|acc=даму|gender=f")
RED = phrase("{rank:красный/красная} {rank}|acc={rank:красного/красную} {rank:acc}")


def filled(template, **fields):
    return phrase(template).format(**fields)


def test_a_phrase_is_its_plain_form():
    assert (KING, RED.format(rank=QUEEN)) == ("король", "красная дама")


def test_a_sentence_asks_for_a_form_and_a_capital():
    words = {"card": QUEEN, "wanted": RED.format(rank=KING)}
    assert filled("{card:Acc} — на {wanted:acc}.", **words) == "Даму — на красного короля."
    assert filled("{card:Plain}", card=QUEEN) == "Дама"


def test_a_phrase_without_the_form_passes_the_wish_on():
    either = filled("{one} или {other}", one=listed([KING, QUEEN]), other=RED.format(rank=QUEEN))
    assert filled("на {wanted:acc}", wanted=either) == "на короля, даму или красную даму"


def test_a_players_own_words_stand_as_they_are():
    name = "a|acc=b {0} {rank} 1,5"
    assert filled("{pile:acc}: {pile:пуст/пуста}", pile=name) == f"{name}: пуст"
    title = filled("{pile} {number}", pile=listed([name, QUEEN]), number=3)
    assert filled("{pile:acc}", pile=title) == f"{name}, даму 3"


def test_words_agree_with_the_gender_of_a_phrases_first_field():
    title = filled("{pile} {number}", pile=QUEEN, number="3")
    assert filled("{pile} {pile:пуст/пуста/пусто}", pile=title) == "дама 3 пуста"


def test_words_agree_with_a_number_which_has_the_locales_marks(monkeypatch):
    monkeypatch.setattr(Numbers, "marks", {ord(","): ".", ord("."): ","})
    template = "{count:,} {count:Karte/Karten} in {seconds:.1f} s"
    assert filled(template, count=1, seconds=2) == "1 Karte in 2,0 s"
    assert filled(template, count=1000, seconds=0.25) == "1.000 Karten in 0,2 s"


def test_a_phrase_keeps_its_forms_on_the_way_to_another_process():
    copy = pickle.loads(pickle.dumps(RED.format(rank=KING)))
    assert filled("{card:acc}", card=copy) == "красного короля"


@pytest.mark.parametrize(("text", "whole"), [("so", "So."), ("so?", "So?"), ("よし。", "よし。")])
def test_a_sentence_has_one_ending(text, whole):
    assert sentence(text) == whole


def test_no_space_follows_a_japanese_full_stop():
    assert paragraph(["One.", "二。", "三。 四。"]) == "One. 二。三。四。"


def test_words_agree_with_a_count_that_the_locale_has_written():
    said = [filled("{count} {count:carta/cartas}", count=number(count)) for count in (1, 2)]
    assert said == ["1 carta", "2 cartas"]
