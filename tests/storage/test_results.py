"""What counts as a win or a loss, scores, and the Vegas balance."""

import sqlite3

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import parse_line
from solitaire_qt.model.session import Session
from solitaire_qt.storage.savefile import read_save, write_save
from tests.storage.playing import (
    deal,
    everything,
    play,
    recorded,
    start,
    win,
    winnable,
    winning_line,
)


def tally(store):
    return store.summary(None)[:2]


def test_quitting_and_switching_games_record_nothing(store, launch):
    start(store, deal(), "turn")
    start(store, deal("golf"), "turn")
    store.close()
    later = launch()
    later.activate(later.current())
    later.activate(later.in_progress("klondike"))
    assert tally(later) == (0, 0)


def test_a_deal_that_was_only_looked_at_or_tuned_is_no_loss(store):
    start(store, deal(), "set:draw=3")
    start(store, deal(number=2))
    assert tally(store) == (0, 0)


def test_a_game_given_up_in_a_later_run_is_a_loss(store, launch):
    start(store, deal(), "t5-f1")
    store.close()
    later = launch()
    start(later, deal(number=2))  # as with --deal: the old game was never put on the table
    (loss,) = recorded(later)
    assert (loss.deal, loss.won, loss.score, loss.moves) == (1, False, 15, 1)


def test_undoing_every_move_does_not_escape_the_loss(store, launch):
    session = start(store, deal(), "turn")
    session.cursor = 0
    play(session, "set:draw=3", store)
    later = launch()
    start(later, deal(number=2))
    assert tally(later) == (1, 0)


def test_reopening_and_winning_corrects_the_loss(store):
    start(store, winnable(), winning_line("klondike")[0])
    start(store, deal(number=2))
    assert tally(store) == (1, 0)
    win(start(store, store.reopen(store.recent()[0].id)), store)
    assert tally(store) == (1, 1)


def test_a_restart_has_the_same_cards_and_shares_one_result(store):
    first = start(store, winnable(), "turn")
    again = start(store, first.restarted())
    assert again.position == first.position_at(0)
    assert tally(store) == (0, 0)
    start(store, deal(number=2))
    assert tally(store) == (1, 0)
    win(start(store, again), store)
    start(store, store.reopen(first.id))
    start(store, deal(number=3))
    (result,) = recorded(store)
    assert (result.won, result.aids) == (True, "restart")


def test_a_win_counts_once_after_undo_restart_and_a_save_file(store, tmp_path):
    session = start(store, winnable())
    write_save(tmp_path / "early", session)
    win(session, store)
    write_save(tmp_path / "won", session)
    (first,) = recorded(store)
    session.cursor -= 5
    store.sync(session)
    win(session, store)
    win(start(store, session.restarted()), store)
    start(store, read_save(tmp_path / "won"))
    undone = win(start(store, read_save(tmp_path / "early")), store)
    undone.cursor = 3
    start(store, deal(number=2))
    assert recorded(store) == [first]


def test_closing_during_the_automatic_finish_keeps_the_win(store, launch):
    line = winning_line("klondike")
    session = start(store, winnable(), " ".join(line[:-20]))
    session.add_step(parse_line(" ".join(line[-20:])))
    store.sync(session)
    assert tally(launch()) == (1, 1)


def test_the_winning_move_and_its_result_are_one_transaction(store, launch, home):
    session = start(store, winnable(), " ".join(winning_line("klondike")[:-1]))
    before = everything(session)
    db = sqlite3.connect(home / "data/records.sqlite")
    db.execute("CREATE TRIGGER no BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'no'); END")
    db.close()
    win(session, store)
    later = launch()
    assert (everything(later.current()), tally(later)) == (before, (0, 0))


def test_a_result_notes_its_options_aids_and_figures(store):
    session = start(store, winnable())
    session.aids |= {"view-stack", "undo"}
    line = winning_line("klondike")
    play(session, " ".join(["set:runs=any", *line[:-1], "set:draw=3", line[-1]]), store)
    (result,) = recorded(store)
    assert (result.moves, result.seconds) == (len(line), len(line) + 2)
    assert (result.aids, result.score) == ("undo view-stack", session.score())
    assert "draw=3" in result.options.split()
    assert recorded(store, unaided=True) == []
    again = result.dealt_again()
    assert again.position == session.position_at(0) and again.result_id != session.result_id


def test_a_result_with_a_pack_of_its_own_deals_that_pack_again(store):
    session = start(store, Session(get_game("klondike"), 5, pack=deal().pack), "turn")
    start(store, deal())
    assert recorded(store)[0].dealt_again().pack == session.pack


def test_an_untimed_win_sets_no_best_time(store):
    session = start(store, winnable())
    session.timed = False
    win(session, store)
    assert store.summaries() == {"klondike": (1, 1, None, session.move_count)}
    timed = win(start(store, winnable()), store)
    assert store.summary("klondike").best_seconds == timed.seconds
    assert store.summary("golf").played == 0


def test_free_play_is_counted_apart_until_the_game_is_won_by_the_rules(store):
    line = " ".join(winning_line("klondike"))
    session = start(store, winnable(), f"set:rules=off over:t1 over:t1 set:rules=on {line}")
    assert tally(store) == (0, 0)
    assert [result.won for result in recorded(store, free_play=True)] == [True]
    session.cursor = 0
    win(session, store)
    assert tally(store) == (1, 1) and recorded(store, free_play=True) == []


def test_undo_gives_back_the_score_after_resuming(store, launch):
    session = start(store, winnable())
    scores = []
    for move in winning_line("klondike"):
        scores.append((session.seconds, session.score()))
        play(session, move, store)
    resumed = launch().current()
    for resumed.cursor, (resumed.seconds, score) in enumerate(scores):
        assert resumed.score() == score


@pytest.mark.parametrize("free_move", ["f1-f2 f2-f1", "f1-t1 t1-f1"])
def test_a_card_moved_to_and_fro_earns_nothing(free_move):
    session = play(deal(), "t5-f1")
    session.timed = False
    before = session.score()
    play(session, f"set:rules=off {free_move} set:rules=on " * 10)
    assert session.score() == before


def test_taking_a_card_back_and_sending_it_home_again_does_not_add_up():
    session, tried = winnable(), 0
    for move in winning_line("klondike")[:-1]:
        play(session, move)
        for back in engine.legal(session.game, session.position):
            if back.source.startswith("f"):
                line = parse_line(f"{back} {back.target}-{back.source} " * 5)
                after = engine.play(session.game, session.position, line)
                # The floor of 0 forgives the 15, so the 10 can be had, but only once.
                assert after.points <= max(session.position.points, 10)
                tried += 1
    assert tried


def test_each_vegas_deal_costs_52_and_each_card_earns_5(store, launch):
    first = start(store, deal(scoring="vegas"), "t5-f1")
    assert (store.vegas_balance(first), first.score()) == (0, -47)
    assert store.vegas_balance(start(store, deal(number=2, scoring="vegas"))) == -47
    start(store, deal(number=3))  # Standard
    start(store, deal("golf"))
    last = start(store, deal(number=4, scoring="vegas"))
    assert launch().vegas_balance(last) == -47 - 52
    assert store.vegas_balance(start(store, last.restarted())) == -47 - 52
    assert store.vegas_balance(start(store, store.reopen(first.id))) == -52 - 52


def test_the_vegas_balance_follows_undo_and_pays_nothing_for_free_play(store):
    newcomer = deal(scoring="vegas")
    session = start(store, deal(scoring="vegas"), "t5-f1")
    session.cursor = 0
    store.sync(session)
    assert store.vegas_balance(newcomer) == -52
    play(session, "set:rules=off t5-f1", store)
    assert store.vegas_balance(newcomer) == -52


def test_resetting_the_vegas_balance_keeps_only_the_game_in_play(store):
    for number in (3, 2, 1):
        session = start(store, deal(number=number, scoring="vegas"))
    store.reset_vegas_balance()
    assert store.vegas_balance(session) == 0
    assert store.vegas_balance(start(store, deal(scoring="vegas"))) == -52


def test_a_reset_is_backed_up_and_a_won_game_on_the_table_does_not_come_back(store, launch):
    win(start(store, winnable("accordion")), store)
    win(start(store, winnable()), store)
    backup = store.reset_statistics("klondike")
    later = launch()
    later.sync(start(later, later.current()))
    start(later, deal(number=2))
    assert list(later.summaries()) == ["accordion"]
    db = sqlite3.connect(backup)
    assert db.execute("SELECT count(*) FROM results").fetchone() == (2,)
    db.close()
