"""What a result means beside the player's others in the same variant."""

import sqlite3
from typing import NamedTuple

from solitaire_qt.storage import results, statistics
from solitaire_qt.storage.results import Result, Selection, is_readable
from solitaire_qt.storage.statistics import Figures


class Beaten(NamedTuple):
    """The earlier bests that a win has beaten."""

    seconds: float | None = None
    moves: int | None = None
    score: int | None = None


class Standing(NamedTuple):
    variant: str
    figures: Figures  # of the variant, with all that is recorded
    is_first_win: bool = False  # in the variant
    beaten: Beaten = Beaten()


def standing(db: sqlite3.Connection, player: int, result: Result) -> Standing:
    """The result need not be recorded yet."""
    selection = Selection(
        player, result.game, result.free_play, variant=result.variant, set_up=bool(result.set_up)
    )
    found = Standing(result.variant, statistics.figures(db, selection))
    if not result.won:
        return found
    others = f"""{selection.source()} AND id IS NOT
        (SELECT id FROM results WHERE player = :player AND result_id = :result_id)"""
    values = selection._asdict() | {"result_id": result.result_id, "scoring": result.scoring}
    best = results.Summary(*db.execute(f"SELECT {results.SUMMARY} {others}", values).fetchone())
    if result.shown or not best.won:
        return found._replace(is_first_win=not best.won)
    query = f"""SELECT CAST(max(score) AS INTEGER) {others} AND scoring = :scoring
        AND score_counts = 1 AND shown = 0 AND {is_readable("score")}"""
    (score,) = db.execute(query, values).fetchone()
    seconds, moves = best.best_seconds, best.fewest_moves
    # Whole seconds, as they are shown: 3:10 does not beat 3:10.
    quicker = result.timed and seconds and int(result.seconds) < int(seconds)
    scored = result.score_counts and result.scoring != "none" and score is not None
    return found._replace(
        beaten=Beaten(
            seconds if quicker else None,
            moves if moves and result.moves < moves else None,
            score if scored and result.score > score else None,
        )
    )
