"""Positions as text: ours, and those of other programs."""

import json
import random

import pytest

from solitaire_qt.model.cards import code, is_up
from solitaire_qt.model.choices import choices
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.session import Session
from solitaire_qt.model.setting_up.sketch import Sketch
from solitaire_qt.storage.opening import read_file, read_position_file
from solitaire_qt.storage.positions.fitting import find_games, session_for_command
from solitaire_qt.storage.positions.reading import read_position
from solitaire_qt.storage.positions.writing import position_fields, position_text
from solitaire_qt.storage.savefile import read_save, write_save

FREECELL, KLONDIKE, GOLF = map(get_game, ("freecell", "klondike", "golf"))


def piles(session):
    return {
        n: " ".join(map(code, p))
        for n, p in Sketch.of(session.game, session.position).piles.items()
    }


def columns(game, deal):
    return [text for name, text in piles(Session(game, deal, {})).items() if name[0] == "t"]


def opened(text, game=None):
    return session_for_command(read_position(text), game, {})


def played(game, steps):
    session, dice = Session(game, 11, {}), random.Random(game.id)
    for _step in range(steps):
        if found := choices(session.board):
            session.add_step(dice.choice(found).moves)
    return session


BOARD = "\n".join(columns(FREECELL, 5)) + "\n"
OURS = position_text(session := Session(KLONDIKE, 5, {}), session.position)
MID_GAME = """Foundations: H-K C-K D-9 S-0
Freecells: - AS - TD
: KS QD JS
:
: 9S 8S 7S 6S 5S 4S 3S 2S
: KD QS JD TS
:
:
:
:
"""


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_game_in_play_comes_back_from_its_text_and_its_json(game_id, tmp_path):
    session = played(get_game(game_id), 12)
    wanted = Sketch.of(session.game, session.position)
    fields = position_fields(session, session.position)
    for text in (position_text(session, session.position), json.dumps(fields)):
        again = opened(text)
        assert Sketch.of(again.game, again.position)[1:] == wanted[1:]
    if found := choices(again.board):
        again.add_step(found[0].moves)
    write_save(path := tmp_path / "set-up.solitaire", again)
    assert read_save(path).position == again.position


AS_TYPED = {
    "lower case": str.lower,
    "ten": lambda text: text.replace("TC", "10C").replace("TH", "10H"),
    "signs": lambda text: text.replace("S ", "♠ ").replace("D ", "♦\ufe0f "),
    "commas": lambda text: text.replace("H ", "H, ").replace("C ", "C,"),
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "mark": lambda text: "\ufeff" + text,
    "blank lines": lambda text: text + "\n\n \n",
    "fenced": lambda text: f"```text\n{text}\n```\n",
    "quoted in mail": lambda text: "> " + text.replace("\n", "\n> "),
}


@pytest.mark.parametrize("change", AS_TYPED)
@pytest.mark.parametrize(("text", "game"), [(BOARD, FREECELL), (MID_GAME, FREECELL), (OURS, None)])
def test_the_way_it_is_typed_changes_nothing(text, game, change, tmp_path):
    (path := tmp_path / "position").write_bytes(AS_TYPED[change](text).encode())
    assert piles(session_for_command(read_file(path), game, {})) == piles(opened(text, game))


def test_a_board_of_freecell_solver():
    assert piles(opened(BOARD, FREECELL)) == piles(Session(FREECELL, 5, {}))
    found = piles(opened(MID_GAME, FREECELL))
    assert [found[name] for name in ("c1", "c2", "c4", "t1", "t2")] == [
        "",
        "AS",
        "TD",
        "KS QD JS",
        "",
    ]
    assert sorted(len(found[f"f{n}"].split()) for n in range(1, 5)) == [0, 9, 13, 13]


def test_a_talon_lists_the_next_card_first():
    golf = piles(Session(GOLF, 3, {}))
    talon = " ".join(reversed(golf["stock"].replace("#", "").split()))
    text = "\n".join([f"Talon: {talon}", f"Foundations: {golf['waste']}", *columns(GOLF, 3)])
    assert piles(opened(text, GOLF)) == golf


@pytest.mark.parametrize("marked", [True, False])
def test_a_deal_of_solvitaire(marked):
    def theirs(text):
        cards = text.replace("T", "10").split()
        return [
            c.strip("#")[:-1] + (c[-1].lower() if marked and "#" in c else c[-1]) for c in cards
        ]

    ours = piles(Session(KLONDIKE, 9, {}))
    deal = {
        "tableau piles": list(map(theirs, columns(KLONDIKE, 9))),
        "stock": theirs(ours["stock"]),
    }
    assert piles(opened(json.dumps(deal), KLONDIKE)) == ours


def test_it_is_the_game_on_the_table_if_that_fits_and_otherwise_a_question():
    bakers = get_game("bakers-game")
    found = find_games(read_position(BOARD), bakers)
    assert ([each.game for each in found.sketches], found.doubt) == ([bakers], "")
    found = find_games(read_position(BOARD), KLONDIKE)
    assert found.sketches[0].game is FREECELL
    assert "8 columns" in found.doubt


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (MID_GAME.replace("JS", "QS"), ("queen of spades", "doubled", "jack of spades", "missing")),
        (MID_GAME.replace(" 2S", ""), ("two of spades", "missing")),
        (MID_GAME.replace("JD", "JX"), ("line 6", "'JX'")),
        (BOARD.split("\n", 1)[1], ("7 columns", "has 8")),
        (BOARD * 30_000, ("larger than 1 MB",)),
        ("999x? " * 9, ("more than 432 cards",)),
        ("", ("empty",)),
    ],
    ids=range(7),
)
def test_a_refusal_names_the_cause(text, words):
    with pytest.raises(InputError) as refusal:
        opened(text, FREECELL)
    assert all(each in str(refusal.value) for each in words), refusal.value


def test_unknown_cards_are_filled_in_and_marked_as_guessed(tmp_path):
    rows = [f"t{n} {'? ' * (n - 1)}{top}S" for n, top in enumerate("A234567", 1)]
    session = opened("\n".join(["Klondike", "stock 24x?", *rows]))
    assert len(session.guessed) == 45
    assert sum(is_up(card) for pile in session.position.piles for card in pile) == 7
    assert sorted(session.pack) == list(range(52))
    write_save(path := tmp_path / "guess.solitaire", session)
    again = read_save(path)
    assert (again.position, again.guessed) == (session.position, session.guessed)


def garbled(text, dice):
    pieces = [
        "\n",
        " ",
        ":",
        "#",
        "?",
        "-",
        "=",
        "{",
        "}",
        "[",
        '"',
        "10",
        "X",
        "9" * 30,
        "♠",
        "\0",
    ]
    pieces += [
        "pass=0",
        "state base=99",
        "l1 ",
        "null",
        "true",
        "-1",
        "1e999",
        "options rules=off\n",
    ]
    for _change in range(dice.randint(1, 4)):
        start = dice.randrange(len(text) + 1)
        other = dice.randrange(len(text) + 1)
        piece = dice.choice([*pieces, "", "", text[other : other + dice.randint(1, 40)]])
        text = text[:start] + piece + text[start + dice.choice([0, 0, 1, 3, 20]) :]
    return text


@pytest.mark.parametrize("seed", range(3))
def test_garbled_text_is_read_or_refused(seed, long_run, tmp_path):
    dice, read = random.Random(seed), 0
    samples = [(BOARD, FREECELL), (MID_GAME, FREECELL)]
    samples += [
        (json.dumps({"tableau piles": [c.split() for c in columns(FREECELL, 2)]}), FREECELL)
    ]
    for game_id in dice.sample(GAME_IDS, 60 if long_run else 4):
        each = played(get_game(game_id), 8)
        samples += [(position_text(each, each.position), each.game)]
        samples += [(json.dumps(position_fields(each, each.position)), each.game)]
    for _try in range(20_000 if long_run else 500):
        text, game = dice.choice(samples)
        try:
            session = opened(garbled(text, dice), game)
        except InputError:
            continue
        assert sorted(c & 63 for c in session.pack) == sorted(game.cards(session.start_options))
        choices(session.board)
        read += 1
    assert read > 10


def test_an_endless_file_is_refused_unread(tmp_path):
    with (path := tmp_path / "huge").open("wb") as file:
        file.truncate(2**26)
    with pytest.raises(InputError, match="larger than 1 MB"):
        read_position_file(path)
