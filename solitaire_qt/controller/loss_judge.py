"""Asks the solver, when it has nothing else to do, whether lost deals could have been won."""

from collections.abc import Callable
from functools import partial

from solitaire_qt.controller.solver_client import Priority, SolverClient, SolverJob
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.position import Position
from solitaire_qt.model.session import Session
from solitaire_qt.solver.protocol import UNKNOWN, JudgeDeal
from solitaire_qt.storage import identities, verdicts
from solitaire_qt.storage.store import Store

SECONDS = 10.0


class LossJudge:
    """A loss waits in the records until it has its verdict, so quitting only puts that off."""

    def __init__(self, store: Store, solver: SolverClient, go_on: Callable[[], None]) -> None:
        """`go_on` is called after each verdict, to have `judge_next` called again."""
        self._store, self._solver, self._go_on = store, solver, go_on
        # What the player was last told, which the records must not contradict.
        self._last: tuple[tuple[str, list[Position]], str] | None = None

    def judge(self, session: Session, done: Callable[[str], None]) -> None:
        """The deal on the table, for a player who is waiting."""

        def answered(verdict: str | None) -> None:
            if verdict:
                self._last = (session.game.id, starts), verdict
            done(verdict or UNKNOWN)

        starts = self._starts(self._store.player_id, session.result_id, session)
        job = SolverJob(session.game, JudgeDeal(starts, SECONDS), answered)
        self._solver.ask(Priority.DEAD_END, job)

    def _starts(self, player: int, result_id: str, session: Session) -> list[Position]:
        used = self._store.read(lambda db: identities.find(db, player, result_id))
        return verdicts.starts_to_judge(session, used.including(session).settings)

    def judge_next(self) -> None:
        due = None if self._solver.busy_with(Priority.LOSS) else self._store.read(verdicts.next_due)
        if not due:
            return
        number, player, result = due
        done = partial(self._record, number)
        try:
            session = result.dealt_again()
        except InputError:  # garbled, or a later version's game
            done(UNKNOWN)
            return
        starts = self._starts(player, result.result_id, session)
        if not starts:
            done(UNKNOWN)
        elif self._last and self._last[0] == (session.game.id, starts):
            done(self._last[1])
        else:
            job = SolverJob(session.game, JudgeDeal(starts, SECONDS), done)
            self._solver.ask(Priority.LOSS, job)

    def _record(self, number: int, verdict: str | None) -> None:
        if verdict:  # else the solver cannot run, and the next deal tries again
            self._store.write(lambda db: verdicts.record(db, number, verdict))
            self._go_on()
