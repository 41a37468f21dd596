"""Carries positions of games with gaps into their own search, and its lines back out."""

from collections.abc import Iterable, Iterator

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import REDEAL
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.gaps import gaps_of
from solitaire_qt.solver.core.gap_space import GAP, GapRules, GapSpace
from solitaire_qt.solver.core.layout import TURN
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.lines import LinePlayer, Step


def is_orderly(game: Game, position: Position, rules: GapRules) -> bool:
    """Whether the cards lie singly and face up, as they still will after any redeal."""
    board = Board(game, position)
    piles = [board.piles[name] for name, _gap in gaps_of(game)]
    return (
        not board.stock
        and all(len(pile) == 1 and is_up(pile[0]) for pile in piles if pile)
        and piles.count(()) >= len(piles) // rules.width
    )


def gap_space(game: Game, position: Position, rules: GapRules, weights: Weights) -> GapSpace:
    board, names = Board(game, position), [name for name, _gap in gaps_of(game)]

    def cards() -> bytes:
        return bytes(board.piles[name][0] & FACE if board.piles[name] else GAP for name in names)

    def redeal(before: bytes, passes: int) -> bytes:
        piles = (() if card == GAP else (card,) for card in before)
        board.piles.update(zip(names, piles, strict=True))
        board.passes = passes
        game.redeal.perform(board)
        return cards()

    return GapSpace(cards(), position.passes, rules, redeal, weights)


def gap_steps(player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    names = [name for name, _gap in gaps_of(player.game)]
    for move in moves:
        if move == TURN:
            yield from player.play(REDEAL)
        else:
            yield from player.unpack(move, names, names[move >> 8 & 255])
