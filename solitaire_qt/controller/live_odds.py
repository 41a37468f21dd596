"""The odds of the game that is being edited, measured in a solver's process of its own."""

import math
from statistics import median
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from solitaire_qt.controller.solver_client import Priority, SolverClient, SolverJob
from solitaire_qt.model.game import Game
from solitaire_qt.solver.protocol import UNKNOWN, UNWINNABLE, WINNABLE, PlayDeals, Played

DEALS = range(1, 201)
_ROUNDS = (0.1, 1.0)  # seconds for each deal: first for all, then for those left undecided
_BETWEEN_REPORTS = 0.5
_Z = 1.96


class Odds(NamedTuple):
    deals: int
    won: int
    lost: int
    moves: int | None  # the median of the wins

    @classmethod
    def of(cls, played: list[Played]) -> "Odds":
        wins = [each.moves for each in played if each.outcome == WINNABLE]
        lost = sum(each.outcome == UNWINNABLE for each in played)
        return cls(len(played), len(wins), lost, round(median(wins)) if wins else None)

    def range(self) -> tuple[float, float]:
        """From the share won to the share not proved lost, widened by the sampling error."""
        return _least(self.won, self.deals), 1 - _least(self.lost, self.deals)


def _least(count: int, deals: int) -> float:
    """The lower end of Wilson's 95% interval."""
    spread = _Z * math.sqrt(count * (deals - count) / deals + _Z**2 / 4)
    return max(0.0, (count + _Z**2 / 2 - spread) / (deals + _Z**2))


class LiveOdds(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.solver = SolverClient(self)
        self.failed = False
        self._game: Game | None = None
        self._played: dict[int, Played] = {}
        self._due: list[int] = []
        self._round = 0

    @property
    def odds(self) -> Odds | None:
        return Odds.of(list(self._played.values())) if self._played else None

    @property
    def busy(self) -> bool:
        return self.solver.busy_with(Priority.REQUEST)

    def measure(self, game: Game | None) -> None:
        """Start again, unless only its words have changed."""
        if game and self._game and game.id == self._game.id:
            return
        self._game, self._played, self._round, self.failed = game, {}, 0, False
        self._due = list(DEALS) if game else []
        self._ask()

    def close(self) -> None:
        self.solver.close()

    def _ask(self) -> None:
        if self._game and self._due:
            question = PlayDeals(tuple(self._due), _ROUNDS[self._round], _BETWEEN_REPORTS)
            self.solver.ask(Priority.REQUEST, SolverJob(self._game, question, self._answered))
        else:
            self.solver.cancel(Priority.REQUEST)
        self.changed.emit()

    def _answered(self, played: list[Played] | None) -> None:
        self.failed = played is None
        self._played |= {each.deal: each for each in played or ()}
        self._due = self._due[len(played) :] if played else []
        if played and not self._due and self._round + 1 < len(_ROUNDS):
            self._round += 1
            self._due = [each.deal for each in self._played.values() if each.outcome == UNKNOWN]
        self._ask()
