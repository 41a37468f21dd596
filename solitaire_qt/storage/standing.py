"""What a result means beside the player's others in the same variant."""

import sqlite3
from typing import NamedTuple

from solitaire_qt.storage import results, statistics, variants
from solitaire_qt.storage.results import Result, Selection, is_readable
from solitaire_qt.storage.statistics import Figures


class Standing(NamedTuple):
    variant: str
    figures: Figures  # of the variant, with all that is recorded
    is_first_win: bool = False  # in the variant
    # The earlier bests that a win has beaten.
    beaten_seconds: float | None = None
    beaten_moves: int | None = None
    beaten_score: int | None = None


def standing(db: sqlite3.Connection, player: int, result: Result) -> Standing:
    """The result need not be recorded yet."""
    variant = variants.of_stored(
        *map(str.encode, (result.game, result.start_options, result.changes, result.options))
    )
    selection = Selection(player, result.game, result.free_play, variant=variant)
    found = Standing(variant, statistics.figures(db, selection))
    if not result.won:
        return found
    others = f"{selection.source()} AND result_id != :result_id"
    values = selection._asdict() | {"result_id": result.result_id, "scoring": result.scoring}
    best = results.Summary(*db.execute(f"SELECT {results.SUMMARY} {others}", values).fetchone())
    if result.shown or not best.won:
        return found._replace(is_first_win=not best.won)
    query = f"""SELECT CAST(max(score) AS INTEGER) {others} AND scoring = :scoring
        AND score_counts = 1 AND shown = 0 AND {is_readable("score")}"""
    (score,) = db.execute(query, values).fetchone()
    # Whole seconds, as they are shown: 3:10 does not beat 3:10.
    if result.timed and best.best_seconds and int(result.seconds) < int(best.best_seconds):
        found = found._replace(beaten_seconds=best.best_seconds)
    if best.fewest_moves and result.moves < best.fewest_moves:
        found = found._replace(beaten_moves=best.fewest_moves)
    counts = result.score_counts and result.scoring != "none"
    if counts and score is not None and result.score > score:
        found = found._replace(beaten_score=score)
    return found
