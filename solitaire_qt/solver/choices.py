"""Rules that play settles: a base rank, a foundation's first rank, or the way that all go.

Tables hold settled rules only. So a position with an open rule is searched as several, one for each
way of settling it. Every line of theirs is a line of the game, and the other way round.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import ACE, KING, card_of, rank
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Move
from solitaire_qt.model.position import NO_BASE, Position
from solitaire_qt.model.rules.chosen_base import ChooseBase, base_choice
from solitaire_qt.model.rules.series import Series, Start, ways_taken
from solitaire_qt.solver.compiler.piles import only_series_read_the_base
from solitaire_qt.solver.lines import LinePlayer, Step, pile_steps

_RANKS = range(ACE, KING + 1)
_MOST = 200  # branches, or positions on the way to them


class Branch(NamedTuple):
    game: Game
    position: Position
    moves: tuple[Move, ...] = ()  # that lead there


def branches(game: Game, position: Position) -> list[Branch]:
    """None if no rule is open, or if they cannot be listed."""
    if not (found := _one_choice(game, position)):
        return []
    found = [
        inner._replace(moves=outer.moves + inner.moves)
        for outer in found
        for inner in branches(outer.game, outer.position) or [outer._replace(moves=())]
    ]
    return found if len(found) <= _MOST else []


def steps(found: list[Branch], player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    moves = iter(moves)
    for number in islice(moves, 1):
        for move in found[number].moves:
            yield from player.play(move)
        yield from pile_steps(player, moves)


def as_settled(game: Game, position: Position) -> Game:
    """The game with the way that its foundations have taken, if that cannot change any more."""
    if _way_is_final(game) and len(ways := ways_taken(Board(game, position))) == 1:
        return _going(game, backwards=ways.pop())
    return game


def _one_choice(game: Game, position: Position) -> list[Branch]:
    if position.base == NO_BASE:
        return _bases(game, position)
    if _way_is_final(game) and not ways_taken(Board(game, position)):
        return [Branch(_going(game, backwards=way), position) for way in (False, True)]
    if (place := _only_own_start(game)) is not None:
        pile = position.piles[place]
        firsts = [rank(pile[0])] if pile else _RANKS
        return [Branch(_starting(game, first), position) for first in firsts]
    return []


def _bases(game: Game, position: Position) -> list[Branch]:
    choice = base_choice(board := Board(game, position))
    if type(choice) is not ChooseBase or game.turn_up_by_hand or choice.run(board):
        return []
    if choice.sources:
        return _first_moves(game, position)
    # Where the choice changes nothing else, it may as well be made at once.
    if choice.fill_spaces or game.turning or not only_series_read_the_base(game, position.options):
        return []
    return [Branch(game, position._replace(base=base)) for base in _RANKS]


def _first_moves(game: Game, position: Position) -> list[Branch]:
    """Every line that ends by choosing the base rank. Few other moves may come before it."""
    lines = [Branch(game, position)]
    for line in lines:
        if len(lines) > _MOST:
            return []
        if line.position.base == NO_BASE:
            if engine.is_won(game, line.position):
                return []
            lines += [
                Branch(game, engine.play(game, line.position, [move]), (*line.moves, move))
                for move in engine.legal(game, line.position)
            ]
    return [line for line in lines if line.position.base != NO_BASE]


@lru_cache(maxsize=64)
def _way_is_final(game: Game) -> bool:
    """Some series go either way, and their cards come by that rule alone and never leave."""
    homes = [spec for spec in game.piles if spec.series and spec.series.either_way]
    return bool(homes) and all(
        type(spec.series) is Series and spec.series in spec.takes and not (spec.gives or spec.pairs)
        for spec in homes
    )


@lru_cache(maxsize=64)
def _only_own_start(game: Game) -> int | None:
    """The place of the one foundation, if its first card decides its ranks for good."""
    homes = [(place, spec) for place, spec in enumerate(game.piles) if spec.series]
    if len(homes) != 1:
        return None
    place, spec = homes[0]
    is_own = type(spec.series) is Series and spec.series.start in (Start.OWN, Start.ROUND)
    return place if is_own and not (spec.gives or spec.pairs) else None


@lru_cache(maxsize=16)
def _going(game: Game, *, backwards: bool) -> Game:
    return _with_series(game, lambda s: s.one_way(backwards=backwards) if s.either_way else s)


@lru_cache(maxsize=32)
def _starting(game: Game, first: int) -> Game:
    def shifted(series: Series) -> Series:
        return series.changed(start=Start.FIXED, ranks=series.ranks_for(ACE, (card_of(first, 0),)))

    return _with_series(game, shifted)


def _with_series(game: Game, change: Callable[[Series], Series]) -> Game:
    piles = tuple(
        spec._replace(
            series=change(spec.series),
            takes=tuple(change(spec.series) if r == spec.series else r for r in spec.takes),
        )
        if spec.series
        else spec
        for spec in game.piles
    )
    return replace(game, piles=piles)
