"""Games in progress, the recent list, players, and two copies in one folder."""

import random
import sqlite3

import pytest

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.moves import parse_line
from solitaire_qt.model.session import Session
from solitaire_qt.storage.sessions import RECENT_GAMES
from tests.storage.playing import deal, everything, play, start, turn, win, winnable


def test_a_first_run_has_nothing(store, messages):
    assert store.current() is None
    assert store.in_progress("klondike") is None
    assert store.reopen("no such id") is None
    assert (store.recent(), store.recent_game_ids(), store.summaries()) == ([], [], {})
    assert store.summary(None) == (0, 0, None, None)
    assert messages == []


def test_a_crash_keeps_the_game_with_its_clock_undo_and_redo(store, launch):
    session = start(store, deal(draw="3"), "turn t5-f1 set:rules=off t7/2-@120,-30:2 over:t4")
    session.add_step(parse_line("turn turn"))
    session.cursor -= 2
    session.aids.add("undo")
    session.timed = False
    store.sync(session)
    session.seconds = 77.25
    store.sync(session)
    resumed = launch().current()  # the first was never closed
    assert everything(resumed) == everything(session)
    assert resumed.position_at(6) == session.position_at(6)


def test_any_mix_of_steps_and_undo_between_syncs_is_stored(store, launch):
    chance, session, witness = random.Random(4), start(store, deal()), launch()
    for _round in range(120):
        for _change in range(chance.randint(0, 4)):
            if chance.random() < 0.3:
                session.cursor = chance.randint(0, len(session.steps))
            else:
                turn(session)
        store.sync(session)
        assert everything(witness.current()) == everything(session)


def test_a_late_step_writes_no_more_rows_than_an_early_one(store):
    session = start(store, deal())
    written = []
    for _move in range(300):
        before = store.read(lambda db: db.total_changes)
        turn(session, store)
        written.append(store.read(lambda db: db.total_changes) - before)
    assert set(written) == {written[0]} and written[0] > 0


def test_a_pack_of_its_own_is_kept(store, launch):
    usual = deal("spider", suits="2")
    session = start(store, Session(usual.game, 9, usual.start_options, usual.pack), "turn")
    assert launch().current().position == session.position


def test_each_game_keeps_its_own_position(store, launch):
    klondike = start(store, deal(), "turn")
    accordion = start(store, deal("accordion"), "turn")
    start(store, deal("golf"))
    win(start(store, winnable("queens-audience")), store)
    store.activate(store.in_progress("accordion"))
    later = launch()
    assert everything(later.in_progress("klondike")) == everything(klondike)
    assert everything(later.current()) == everything(accordion)
    assert later.in_progress("queens-audience").won
    assert later.games_in_progress() == {"klondike", "accordion"}
    assert later.recent_game_ids() == ["accordion", "queens-audience", "golf", "klondike"]
    assert later.recent() == []


def test_one_key_never_throws_a_game_away(store, launch):
    played = start(store, deal(number=1), "turn turn")
    for number in range(2, 40):  # New Game, held down
        start(store, deal(number=number))
    later = launch()
    (recent,) = later.recent()
    assert recent[1:5] == ("klondike", 1, 2, False)
    reopened = later.reopen(recent.id)
    assert everything(reopened) == everything(played)
    later.activate(reopened)
    assert later.recent() == []


def test_only_the_last_several_games_are_kept(store):
    for number in range(1, 31):
        start(store, deal(number=number), "turn")
    assert [game.deal for game in store.recent()] == list(range(29, 29 - RECENT_GAMES, -1))
    steps = store.read(lambda db: db.execute("SELECT count(*) FROM steps").fetchone())
    assert steps == (RECENT_GAMES + 1,)


def test_a_stored_game_that_does_not_replay_is_reported_once(store, launch, messages, home):
    start(store, deal(), "turn turn")
    db = sqlite3.connect(home / "data/records.sqlite")
    with db:
        db.execute("UPDATE steps SET moves = 't1-f1' WHERE number = 1")
    db.close()
    later = launch()
    assert later.current() is None
    start(later, deal(number=2), "turn")
    assert len(messages) == 1 and "step 2: illegal move t1-f1" in messages[0]
    assert later.summary(None).played == 0


def test_two_copies_on_one_game_keep_both_lines(store, launch):
    first = start(store, deal(), "turn")
    other = launch()
    second = start(other, other.current())
    for _round in range(3):
        turn(first, store)
        play(second, "set:draw=3 turn", other)
    later = launch()
    (recent,) = later.recent()
    assert everything(later.current()) == everything(second)
    assert everything(later.reopen(recent.id)) == everything(first)
    assert later.summary(None).played == 0


def test_an_idle_copy_does_not_take_the_table(store, launch):
    played = start(store, deal(), "turn")
    other = launch()
    idle = start(other, other.current())
    turn(played, store)
    idle.seconds += 60
    other.sync(idle)
    later = launch()
    assert everything(later.current()) == everything(played)
    assert later.recent() == []


def test_switching_back_to_a_game_that_another_copy_redealt_is_no_loss(store, launch):
    mine = start(store, deal(), "turn")
    other = launch()
    start(other, deal(number=2), "turn")  # gives up deal 1
    turn(mine, store)  # which is played on all the same
    start(other, deal("golf"))
    other.activate(other.in_progress("klondike"))
    assert other.summary(None).played == 1
    assert [game.deal for game in other.recent()] == [2]


def test_players_have_their_own_games_and_records(store, launch):
    first = store.player
    won = win(start(store, winnable()), store)
    store.switch_player("  Zoë   =1+1 ")
    assert store.current() is None and store.summary(None).played == 0
    start(store, deal("golf"), "turn")
    later = launch()
    assert (later.player, later.current().game.id) == ("Zoë =1+1", "golf")
    later.rename_player(first, "Ann")
    later.switch_player("ANN")
    assert (later.player, later.players()) == ("Ann", ["Ann", "Zoë =1+1"])
    assert everything(later.current()) == everything(won)
    assert later.summary(None).won == 1


def test_a_game_carried_to_another_player_stays_with_the_first_too(store, launch):
    first = store.player
    session = start(store, deal(), "turn")
    store.switch_player("Ben")
    start(store, session, "turn")
    store.switch_player(first)
    assert len(store.current().steps) == 1
    start(store, deal(number=2))
    store.switch_player("Ben")
    assert len(launch().current().steps) == 2


@pytest.mark.parametrize("name", ["", "  ", "x" * 41, "a\x1b[31m", "\udc80", "ben"])
def test_an_unfit_or_taken_name_is_refused(store, name):
    store.add_player("Ben")
    before = store.players()
    with pytest.raises(InputError):
        store.rename_player(store.player, name)
    with pytest.raises(InputError):
        store.add_player(name)
    assert store.players() == before
