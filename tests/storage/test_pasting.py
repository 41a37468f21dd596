"""Deals as they arrive from chats and mail."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import all_games
from solitaire_qt.storage.sharing import deal_line, parse_deal_line
from tests.storage.playing import deal

OURS = "Solitaire Qt: klondike #617 draw=3"
TAKEN = {
    "freecell #617": [
        *("FreeCell 617", "freecell game 617", "Free Cell, deal no. 617.", "FREECELL#617"),
        *("freecell617", "freecell-617.solitaire", "FreeCell - 617", "FreeCell: 617!"),
        *("FreeCell Solitaire #617", "Microsoft FreeCell Game #617", "FreeCell \u2116617"),
        *("FreeCell n° 617", "**FreeCell** _617_", "FreeCell\xa0\uff03\uff16\uff11\uff17"),
        *("deal 617 of FreeCell", "#617 in FreeCell", "617 freecell", "FreeCell (617)"),
        "[10:42] Ann: try FreeCell 617 tonight",
        "You're my #1 fan! FreeCell #617 took me 3 tries and 25 minutes",
        "I played golf 3 times, then FreeCell #617, 2 hours ago",
        "FreeCell is hard, especially #617",
        "Versuch mal FreeCell 617",
        "FreeCell #617\n555 0199",
        "FreeCell 617 https://example.org/golf/5?draw=3#12",
    ],
    "freecell #11982": ["freecell game 11982", "FreeCell 11,982.", "FreeCell #11\u202f982"],
    "klondike #1234": ["Klondike #1,234", "Klondike 1.234", "Patience 1 234", "klondike 1’234"],
    "bakers-game #5": ["Baker’s Game 5", "bakers game game 5", "Baker\u00b4s Game #5"],
    "forty-thieves #40": ["40 Thieves 40", "Napoléon at St. Helena #40", "forty-\n> thieves #40"],
    "open-accordion #2": ["Open Accordion 2"],
    "spider #617 suits=4": ["617", "#617", " # 617.\n", "Deal 617", "try #617!", "> “617”"],
    "spider #617 suits=2": ["617 suits=2", "Spider Solitaire 617 (Suits = Two)"],
    "spider #5 suits=4": ["I love solitaire! Check out #5"],
    "spider #1234 suits=4": ["1,234", "1 234"],
    "klondike #617 take_back=off scoring=vegas": [
        "Klondike 617 with Take Back=Off, Scoring=Vegas.",
        "klondike scoring=vegas take-back=off #617",
    ],
    "klondike #617 draw=3": [
        f"Hi Bob,\n\n{OURS}\n\n-- \nAnn, Room #12, tel. 555 0199\nE=mc2",
        f"I won FreeCell #5 with draw=1 in 2 minutes. Now: {OURS} Good luck",
        f"On 3 May 2026, 10:42, Ann <ann@example.org> wrote:\r\n> {OURS}\r\n>\r\n> Ann",
        f"{OURS}\n\n> {OURS}",
        ">> Solitaire\n>> Qt: klondike\n>> #617\n>> draw=3",
        f"```\n{OURS}\n```",
        OURS.replace(" ", "\xa0") + ".",
    ],
}


def pasted(text):
    return parse_deal_line(text, deal("spider", 9, suits="4"))


@pytest.mark.parametrize(("text", "line"), [(t, k) for k, texts in TAKEN.items() for t in texts])
def test_a_deal_is_found(text, line):
    assert deal_line(pasted(text)) == f"Solitaire Qt: {line}"


def test_every_name_of_every_game_is_found():
    for game in all_games():
        for name in (game.id, game.name):
            assert pasted(f"Hello! Try {name} 617.").game is game


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("FreeCell 617 or Klondike #5", "both FreeCell #617 and Klondike #5"),
        ("FreeCell #617 and #618", "both 617 and 618"),
        ("617, 618", "both 617 and 618"),
        (f"{OURS}\n{OURS[:-7]}", "both Klondike #617 draw=3 and Klondike #617"),
        ("Golf or Yukon? Try #5", "both Golf and Yukon"),
        ("Klondike #617 100 times", "one number or two"),
        ("6 17", "one number or two"),
        ("FreeCell -1", "'-1' is out of range"),
        ("FreeCell #\u22121", "'-1' is out of range"),
        ("6000000000", "'6000000000' is out of range"),
        ("FreeCell 1,23", "not one whole number"),
        ("FreeCell 1-100", "not a deal number"),
        ("FreeCell #6l7", "not a deal number"),
        ("FreeCell 2²", "not a deal number"),
        ("Freecel 617", "did you mean FreeCell"),
        ("Hi! Try klondyke #617", "did you mean Klondike"),
        ("Martian Solitaire #5", "unknown game 'Martian Solitaire'"),
        ("Giant FreeCell 5", "unknown game 'Giant FreeCell'"),
        ("Like FreeCell #3: Solitaire Qt: moon-base #5", "unknown game 'moon-base'"),
        ("Solitaire Qt: moon-klondike #5", "unknown game 'moon-klondike'"),
        ("Spider 2 suits #617", "as suits=2"),
        ("Klondike 617, draw three", "as draw=3"),
        ("Klondike 617 scoring=vegs", "did you mean vegas"),
        ("Klondike 617 draw=-3", "no value '-3'"),
        ("Klondike 617 draw=", "no value ''"),
        (f"{OURS} draw=1", "two values"),
        (f"{OURS} moon_phase=full", "no option 'moon_phase'"),
        ("See you at 5, bring 2 chairs", "not a deal"),
        ("3. Fold in the flour", "not a deal"),
        ("FreeCell 617 is hard. You're my #1 fan", "both FreeCell #617 and FreeCell #1"),
        ("golf 1 " * 1400, "too many deals"),
        ("Klondike #617 Vegas", "as scoring=vegas"),
        ("Hi Ann\nTry Freecel 617\nBob", "did you mean FreeCell"),
        ("FreeCell", "not a deal"),
        ("617" + " " * 10_000, "more than 10000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_what_is_wrong_or_ambiguous_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        pasted(text)


def test_a_number_alone_needs_a_table():
    with pytest.raises(InputError, match="names no game"):
        parse_deal_line("617")


PIECES = "klondike|Spider|draw|=|3|617|#|,|.|or|\n|game|Solitaire Qt:|-|_|x|40|thieves|\x1b|no"


@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.lists(st.sampled_from([*PIECES.split("|"), " ", " "]), max_size=14).map("".join))
def test_any_mixture_is_a_deal_or_gets_one_line(text):
    try:
        assert str(pasted(text).deal) in text.replace(",", "").replace(".", "").replace(" ", "")
    except InputError as error:
        assert str(error).isprintable() and "solitaire-qt-cli" not in str(error)
