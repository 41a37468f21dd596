"""Files of released versions, never regenerated: every later version must open them."""

import shutil

from solitaire_qt.model.cards import code
from solitaire_qt.storage.savefile import read_save
from solitaire_qt.storage.sharing import parse_deal_line
from tests.storage.playing import SAMPLES, deal, everything, recorded, start


def test_save_file_version_1():
    session = read_save(SAMPLES / "version-1.solitaire")
    assert (session.game.id, session.deal, session.start_options["draw"]) == ("klondike", 1, "3")
    assert (session.cursor, len(session.steps), session.seconds) == (7, 8, 42.5)
    assert (session.aids, session.timed, session.used_free_play) == ({"undo"}, True, True)
    (loose,) = session.position.loose
    assert (loose.at, list(map(code, loose.cards))) == ((120, -30), ["#AS", "#4C"])


def test_save_file_version_2():
    session = read_save(SAMPLES / "version-2.solitaire")
    assert (session.game.name, session.game.is_own, len(session.guessed)) == ("Mine", True, 45)
    assert list(map(code, session.board.piles["f1"])) == ["AS"]
    assert len(session.board.waste) == 1


def test_database_version_1(home, launch, messages):
    (home / "data").mkdir(parents=True)
    shutil.copy(SAMPLES / "version-1.sqlite", home / "data/records.sqlite")
    store = launch()
    assert (store.player, store.players()) == ("Zoë", ["Player", "Zoë"])
    assert everything(store.current()) == everything(read_save(SAMPLES / "version-1.solitaire"))
    assert [(each.game, each.won) for each in recorded(store)] == [
        ("accordion", True),
        ("klondike", False),
    ]
    assert store.vegas_balance(store.current()) == -47
    assert len(store.reopen(store.recent()[0].id).steps) == 1
    start(store, deal(number=5))
    assert (len(recorded(store)), recorded(store, free_play=True)) == (3, [])
    assert messages == []


def test_deal_line_version_1():
    session = parse_deal_line((SAMPLES / "deal-line.txt").read_text())
    assert session.position == deal(number=617, draw="3", scoring="vegas").position
