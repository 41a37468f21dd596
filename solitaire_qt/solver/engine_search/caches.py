"""Remembers what the rules have answered.

A rule is asked with a board that shows only part of the table. If it answers without reaching for
the rest, its answer holds wherever that part is the same. So nothing is assumed of any rule.
"""

from collections.abc import Callable, Iterator
from typing import Any, Generic, NoReturn, TypeVar

from solitaire_qt.model import checks, engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Pile
from solitaire_qt.model.moves import Move
from solitaire_qt.model.piles import PileSpec
from solitaire_qt.model.rules.base import Arrival, Takes, in_force

Answer = TypeVar("Answer")
_MOST_LOADS = 2000
_MOST_ANSWERS = 30_000


class _NotShown(Exception):
    pass


class _SomePiles:
    def __init__(self, piles: dict[str, Pile]) -> None:
        self._piles = piles

    def __getitem__(self, name: str) -> Pile:
        if name not in self._piles:
            raise _NotShown
        return self._piles[name]

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotShown


class _PartialBoard(Board):
    """It has the game, the options, the base rank and some of the piles."""

    def __init__(self, board: Board, *names: str) -> None:
        self.game, self.options, self.base = board.game, board.options, board.base
        self.spots = board.spots
        piles: Any = _SomePiles({name: board.piles[name] for name in names})
        self.piles = piles

    def __getattr__(self, name: str) -> NoReturn:
        raise _NotShown

    def copy(self) -> NoReturn:
        raise _NotShown


class Remembered(Generic[Answer]):
    """A question about a board, which is asked only once if these piles decide it."""

    def __init__(self, ask: Callable[[Board], Answer], names: tuple[str, ...]) -> None:
        self._ask = ask
        self._names = names
        self._answers: dict[object, Answer] | None = {}

    def __call__(self, board: Board) -> Answer:
        if (answers := self._answers) is None:
            return self._ask(board)
        key = (board.base, *map(board.piles.__getitem__, self._names))
        if key not in answers:
            if len(answers) > _MOST_ANSWERS:
                answers.clear()
            try:
                answers[key] = self._ask(_PartialBoard(board, *self._names))
            except _NotShown:
                self._answers = None
                return self._ask(board)
        return answers[key]


class _Load:
    """Cards that may leave their pile together. A set of loads has a bit for each."""

    def __init__(self, source: PileSpec, cards: Pile, bit: int) -> None:
        self.source = source
        self.cards = cards
        self.bit = bit


class _Landing:
    """A pile's cards and rules, with the loads that they have been offered and did not refuse."""

    def __init__(self) -> None:
        self.offered = 0
        self.possible = 0


class Shifts:
    """Lists the engine's moves of top cards, in its order, under one game and set of options.

    Nearly all loads are refused by a rule that looks only at them and at the pile. Those refusals
    are kept, and the engine checks what is left.
    """

    def __init__(self, board: Board) -> None:
        groups: dict[tuple[Takes, ...], int] = {}
        self._group = {s.name: groups.setdefault(s.takes, len(groups)) for s in board.game.piles}
        self._rules = [in_force(rules, board.options) for rules in groups]
        self._loads: dict[tuple[str, Pile], _Load] = {}
        self._lifts: dict[tuple[str, Pile, int], list[_Load] | None] = {}
        self._landings: dict[tuple[int, Pile, int], _Landing] = {}

    def __call__(
        self, board: Board, sources: list[PileSpec], targets: list[PileSpec]
    ) -> Iterator[Move]:
        held = len(self._lifts) + len(self._landings)
        if len(self._loads) > _MOST_LOADS or held > _MOST_ANSWERS:
            for each in (self._loads, self._lifts, self._landings):
                each.clear()
        loads = [load for source in sources for load in self._loads_of(board, source)]
        all_loads = sum([load.bit for load in loads])
        takers, wanted = [], 0
        for target in targets:
            key = (self._group[target.name], board.piles[target.name], board.base)
            if (landing := self._landings.get(key)) is None:
                landing = self._landings[key] = _Landing()
            if new := all_loads & ~landing.offered:
                landing.offered |= new
                landing.possible |= self._possible(board, target, loads, new)
            if possible := landing.possible & all_loads:
                takers.append((target, possible))
                wanted |= possible
        for load in loads:
            if load.bit & wanted:
                source, count = load.source, len(load.cards)
                for target, possible in takers:
                    if possible & load.bit and not checks.check_arrival(
                        board, source, count, target
                    ):
                        yield engine.shift(board, source, target.name, count)

    def _loads_of(self, board: Board, source: PileSpec) -> list[_Load]:
        key = (source.name, board.piles[source.name], board.base)
        if key not in self._lifts:
            try:
                self._lifts[key] = self._lifted(_PartialBoard(board, source.name), source)
            except _NotShown:
                self._lifts[key] = None
        loads = self._lifts[key]
        return self._lifted(board, source) if loads is None else loads

    def _lifted(self, board: Board, source: PileSpec) -> list[_Load]:
        loads = []
        for count in engine.liftable(board, source):
            key = (source.name, board.piles[source.name][-count:])
            if key not in self._loads:
                self._loads[key] = _Load(source, key[1], 1 << len(self._loads))
            loads.append(self._loads[key])
        return loads

    def _possible(self, board: Board, target: PileSpec, loads: list[_Load], new: int) -> int:
        rules, onto = self._rules[self._group[target.name]], board.piles[target.name]
        bare = _PartialBoard(board)
        for load in loads:
            if load.bit & new:
                arrival = Arrival(bare, load.source, load.cards, onto)
                try:
                    for rule in rules:
                        if not rule.allows(arrival):
                            new ^= load.bit
                            break
                except _NotShown:
                    continue
        return new
