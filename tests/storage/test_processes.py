"""Real processes: killed in mid-play, and playing at the same time."""

import json
import os
import random
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from solitaire_qt.storage.store import Store
from tests.storage.player import GAMES
from tests.storage.playing import child, everything, recorded

KILLS = int(os.environ.get("SOLITAIRE_QT_KILLS", "12"))


def opening(*arguments):
    process = child("player", *arguments)
    assert process.stdout.readline() == "opening\n"
    return process


def after(state, announcement):
    """The games by id, the last played, and who won what, once an announced change is stored."""
    games, _last, results = state
    change = json.loads(announcement)
    game_id = change["game"][0]
    if change["result"]:
        result_id, won = change["result"]
        results = {**results, result_id: won or results.get(result_id, False)}
    return {**games, game_id: change["game"]}, game_id, results


def stored_state(folder=None):
    with closing(Store(pytest.fail, folder)) as store:
        games = {game: everything(store.in_progress(game)) for game in store.recent_game_ids()}
        results = recorded(store)
        assert len({result.result_id for result in results}) == len(results)
        current = store.current()
        return games, current and current.game.id, {r.result_id: r.won for r in results}


def test_a_killed_process_loses_no_finished_step_and_miscounts_no_result(home, tmp_path):
    chance = random.Random(9)
    state = {}, None, {}
    steps = 0
    for seed in range(KILLS):
        process = opening(seed, 10**9)
        process.stdin.write("go\n")
        process.stdin.flush()
        # Most kills fall in play, whatever the machine's speed, and the rest in opening.
        lines = [process.stdout.readline() for _line in range(chance.randrange(300) * (seed % 4))]
        killer = threading.Timer(chance.uniform(0, 0.02), process.kill)
        killer.start()
        with process:
            lines += process.stdout.readlines()
        killer.join()
        assert process.returncode == -9 or os.name == "nt"
        begun = state
        for line in lines:
            if line == "stored\n":
                state, steps = begun, steps + 1
            elif line.endswith("}\n"):
                begun = after(state, line)
        # A copy is examined, so that the next process meets the files as this one left them.
        (home / "data").mkdir(parents=True, exist_ok=True)
        found = stored_state(shutil.copytree(home / "data", tmp_path / "copy"))
        shutil.rmtree(tmp_path / "copy")
        assert found in (state, begun)
        state = found
    wins = sum(state[2].values())
    print(f"{KILLS} kills, {steps} changes, {wins} wins, {len(state[2]) - wins} losses")
    assert 0 < wins < len(state[2])


def play_together(*casts):
    processes = [opening(seed, 400, *games) for seed, games in enumerate(casts)]
    with ThreadPoolExecutor(len(processes)) as pool:
        printed = list(pool.map(lambda each: each.communicate("go\n", timeout=600)[0], processes))
    assert [process.returncode for process in processes] == [0] * len(processes)
    state = {}, None, {}
    for line in "".join(printed).splitlines():
        if line != "stored":
            state = after(state, line)
    return state


def test_copies_that_start_together_on_different_games_lose_nothing():
    games, _last, results = play_together(*([game] for game in GAMES))
    found_games, _last, found_results = stored_state()
    assert (found_games, found_results) == (games, results)


def test_copies_that_fight_over_one_game_lose_no_win():
    _games, _last, results = play_together(GAMES[:1], GAMES[:1])
    found = stored_state()[2]
    wins = {result_id for result_id, won in results.items() if won}
    assert wins and wins == {result_id for result_id, won in found.items() if won}
    assert results.keys() <= found.keys()
