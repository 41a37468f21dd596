"""Options that change the odds, in the statistics and in the verdict on a lost deal."""

import shutil

import pytest

from solitaire_qt.solver.impossible import judge_deal
from solitaire_qt.storage import identities, statistics, verdicts
from solitaire_qt.storage.results import Selection, record, result_of
from tests.storage.playing import SAMPLES, deal, play, recorded, start


def variants(store):
    found = store.read(lambda db: statistics.variant_summaries(db, Selection(store.player_id)))
    return [each.variant for each in found]


def starts(store):
    """Of the last loss."""
    _row, player, result = store.read(verdicts.next_due)
    used = store.read(lambda db: identities.find(db, player, result.result_id))
    return verdicts.starts_to_judge(result.dealt_again(), used.settings)


@pytest.mark.parametrize(
    ("line", "variant", "judged_under"),
    [
        ("turn", "", 1),
        ("set:draw=3 turn", "draw=3", 1),
        ("set:scoring=none turn", "", 1),
        ("set:scoring=vegas turn", "scoring=vegas", 1),
        ("set:scoring=vegas turn set:scoring=none turn", "mixed", 2),
        ("turn set:take_back=off turn", "", 2),
        ("turn set:draw=3 turn set:draw=1 turn", "mixed", 0),
        ("turn set:rules=off set:draw=3 turn", "", 1),
    ],
)
def test_a_loss_belongs_to_the_options_that_it_had(store, line, variant, judged_under):
    start(store, deal(), line)
    start(store, deal(number=2))
    assert (variants(store), len(starts(store))) == ([variant], judged_under)


def test_a_restart_under_harder_options_does_not_make_a_deal_impossible(launch):
    store = launch()
    first = start(store, deal(), "turn set:draw=3 set:passes=1")
    start(store, first.restarted(), "turn")
    store = launch()
    start(store, deal(number=2))
    assert (variants(store), starts(store)) == (["draw=3 passes=1"], [])


def test_a_deal_is_impossible_only_if_it_is_under_every_start():
    lost, won = (deal("golf", number) for number in (1, 2))
    verdict = [
        judge_deal(lost.game, [each.position for each in deals], 60)
        for deals in ([lost], [lost, won], [])
    ]
    assert verdict == ["unwinnable", "winnable", "unknown"]


def test_an_option_that_a_result_lacks_had_its_default_and_garbage_is_passed_over(store):
    result = result_of(play(deal(), "turn"))
    for name, text in (("a", "rules=on"), ("b", "draw=7 = x"), ("c", result.options)):
        changed = result._replace(result_id=name, options=text, start_options=text)
        store.write(lambda db, changed=changed: record(db, store.player_id, changed))
    assert variants(store) == [""]
    query = "UPDATE results SET variant = NULL, changes = CAST(x'ff' AS TEXT)"
    store.write(lambda db: db.execute(query))
    assert variants(store) == [""]


def test_the_releases_losses_are_not_judged(home, launch):
    (home / "data").mkdir(parents=True)
    shutil.copy(SAMPLES / "version-1.sqlite", home / "data/records.sqlite")
    store = launch()
    assert [each.won for each in recorded(store)] == [True, False]
    assert store.read(verdicts.next_due) is None
