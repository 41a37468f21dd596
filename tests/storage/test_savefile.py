"""Save files: what they keep, what they survive, and what is refused."""

import json
import os
import random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from solitaire_qt.model import engine
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.storage import savefile
from solitaire_qt.storage.savefile import read_save, write_save
from tests.storage.playing import SAMPLES, deal, everything, play

SAMPLE = SAMPLES / "version-1.solitaire"
TEXT = SAMPLE.read_text()
FIELDS = json.loads(TEXT)
FUZZ = int(os.environ.get("SOLITAIRE_QT_FUZZ", "150"))


@pytest.fixture
def path(tmp_path):
    return tmp_path / "Zoë 100% game; #1.txt"


def changed(**fields):
    return json.dumps(FIELDS | fields).encode()


def refusal(path, content):
    path.write_bytes(content)
    with pytest.raises(InputError) as raised:
        read_save(path)
    return str(raised.value)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_game_comes_back_as_it_was_saved(game, path):
    chance, session = random.Random(game), deal(game, 617)
    for number in range(16):
        if number == 10:
            play(session, "set:rules=off")
        if moves := list(engine.legal(session.game, session.position)):
            play(session, str(chance.choice(moves)))
    session.cursor, session.seconds, session.aids = len(session.steps) // 2, 61.125, {"hint"}
    write_save(path, session)
    opened = read_save(path)
    assert everything(opened) == everything(session)
    assert opened.position_at(-1) == session.position_at(-1)


EDITS = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16 without a mark": TEXT.encode("utf-16-be"),
    "UTF-32": TEXT.encode("utf-32"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "blank lines": ("\n\n" + TEXT.replace("\n", "\n\n")).encode(),
    "wrapped": TEXT.replace(" ", "\r\n").encode(),
    "hard spaces": TEXT.replace("  ", "\xa0 ").encode(),
    "sorted keys": json.dumps(FIELDS, sort_keys=True).encode(),
    "unknown keys": changed(note={"to": ["you", "[" * 99]}),
    "a note in Latin-1": TEXT.replace("{", '{"note": "é",', 1).encode("latin-1"),
    "bare option": changed(options=FIELDS["options"] | {"draw": 3}),
    "1.0 for 1": changed(version=1.0),
}


@pytest.mark.parametrize("edit", EDITS)
def test_an_edited_or_mailed_file_opens_the_same(edit, path):
    path.write_bytes(EDITS[edit])
    assert everything(read_save(path)) == everything(read_save(SAMPLE))


def steps(*lines):
    return changed(steps=[{"moves": line, "at": 0} for line in lines], cursor=0)


REFUSALS = {
    "is empty": b" \n",
    "not a saved game": b"\x89PNG\r\n",
    "not a saved game of": b'{"name": "package"}',
    "broken at line 3": TEXT.replace('"version":', '"version"').encode(),
    "newer version": changed(version=3, steps=None),
    "unknown game": changed(game="bridge"),
    "out of range": changed(deal=2**31),
    "'deal' cannot be True": changed(deal=True),
    "no option 'speed'": changed(options={"speed": "9"}),
    "not the 52 cards": changed(pack=FIELDS["pack"].replace("2D", "AS")),
    "'seconds' cannot be nan": changed(seconds=float("nan")),
    "'seconds' cannot be -1": changed(seconds=-1),
    "'aids' cannot be": changed(aids=["=1+1"]),
    "cursor": changed(cursor=999),
    "two different values": TEXT.replace("{", '{"deal": 2,', 1).encode(),
    "step 2: illegal move t1-f1": steps("turn", "t1-f1"),
    "step 1: 'jump' is not a move": steps("jump"),
    "step 1: 'at' is missing": changed(steps=[{"moves": "turn"}]),
    "too long": b'{"deal": ' + b"9" * 9999 + b"}",
    "nested": b'{"a":' + b"[" * 10**6,
    "larger than 16 MB": TEXT.encode() + b" " * 2**24,
    # The first move is illegal, so these show that nothing was replayed.
    "100,000 moves": steps(*["t1-f1"] * 100_001),
    "more than 100,000": steps("t1-f1", "turn " * 100_000),
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_a_refusal_names_the_file_and_the_cause(cause, path):
    message = refusal(path, REFUSALS[cause])
    assert cause in message and path.name in message and message.isprintable()


def test_a_file_cut_anywhere_is_called_cut(path):
    content = TEXT.rstrip().encode()
    for length in range(1, len(content), 3):
        assert "cut short" in refusal(path, content[:length])


@pytest.mark.parametrize("name", ["missing/file", ".", "nul\0"])
def test_an_impossible_path_is_refused(tmp_path, name):
    with pytest.raises(InputError, match="cannot open"):
        read_save(tmp_path / name)
    with pytest.raises(InputError, match="cannot write"):
        write_save(tmp_path / name, deal())


def test_a_short_write_leaves_the_earlier_file(path):
    resource = pytest.importorskip("resource")
    path.write_text(TEXT)
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        with pytest.raises(InputError, match="File too large"):
            write_save(path, deal())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == TEXT and list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_saving_keeps_a_link_and_the_files_mode(path):
    path.touch(0o600)
    link = path.with_name("link")
    link.symlink_to(path)
    write_save(link, deal(number=8))
    assert link.is_symlink() and read_save(path).deal == 8
    assert path.stat().st_mode & 0o777 == 0o600


def test_a_game_too_long_to_open_is_not_saved(path, monkeypatch):
    monkeypatch.setattr(savefile, "MAX_MOVES", 2)
    with pytest.raises(InputError, match="more than 2 moves"):
        write_save(path, play(deal(), "turn turn turn"))
    assert not path.exists()


def opens_or_is_refused(path, content):
    path.write_bytes(content)
    try:
        session = read_save(path)
    except InputError as error:
        assert "\n" not in str(error) and len(str(error)) < 400
    else:
        write_save(path, session)
        assert everything(read_save(path)) == everything(session)


def test_fuzzed_bytes(path):
    chance, content = random.Random(2), TEXT.encode()
    for _attempt in range(3 * FUZZ):
        at, other = chance.randrange(len(content)), chance.randrange(len(content))
        piece = chance.choice([chance.randbytes(1), content[other:][: chance.randint(0, 9)]])
        opens_or_is_refused(path, content[:at] + piece + content[at + chance.randint(0, 4) :])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=4,
)
PILE = "(stock|waste|[flt][1-3])"
MOVE = st.from_regex(
    rf"turn|redeal|(flip|over):{PILE}|{PILE}(/[12])?-({PILE}|@-?9,99999)(:[129])?"
    rf"|{PILE}\+{PILE}-{PILE}|set:(rules=o(n|ff)|draw=[0-3]|scoring=vegas)",
    fullmatch=True,
)
fuzzing = settings(
    derandomize=True, max_examples=FUZZ, deadline=None, suppress_health_check=list(HealthCheck)
)


@fuzzing
@given(key=st.sampled_from(list(FIELDS)), value=JSON)
def test_fuzzed_values(path, key, value):
    opens_or_is_refused(path, changed(**{key: value}))


@fuzzing
@given(moves=st.lists(MOVE, max_size=5), game=st.sampled_from(GAME_IDS))
def test_fuzzed_free_play(path, moves, game):
    write_save(path, deal(game, rules="off"))
    fields = json.loads(path.read_text()) | {"steps": [{"moves": m, "at": 1} for m in moves]}
    opens_or_is_refused(path, json.dumps(fields).encode())
