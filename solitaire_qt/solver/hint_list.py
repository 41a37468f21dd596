"""What Hint offers in turn: the planned move as one gesture, then the other useful ones."""

from collections.abc import Sequence

from solitaire_qt.i18n import paragraph
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.choices import Choice, choices
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.position import Position
from solitaire_qt.model.useful_moves import useful_choices
from solitaire_qt.solver.hints import Line, planned_line
from solitaire_qt.solver.lines import Step
from solitaire_qt.solver.protocol import Hint
from solitaire_qt.solver.wording import describe, passed_over


def hint_list(game: Game, history: Sequence[Position], *, peek: bool) -> list[Hint]:
    """Each move, and its words. A run carried through cells and spaces is one move."""
    game = game.under(dict(history[-1].options))
    known, line = planned_line(game, history, peek=peek)
    if not line:
        return []
    board = Board(game, known)  # so that no words give an unseen card away
    line = _runs_joined(board, line)
    words = describe(game, known, line), passed_over(game, known, line)
    hints = [Hint(line[0][0], paragraph(filter(None, words)))]
    for choice in useful_choices(board):
        step = _as_step(board, choice)
        if not _is_like(board, step[0], hints[0].move):
            hints.append(Hint(step[0], describe(game, known, [step])))
    return hints


def _as_step(board: Board, choice: Choice) -> Step:
    (pile, size, _depth), move = choice.held, choice.moves[-1]
    if len(choice.moves) > 1:
        move = Move(Kind.SHIFT, pile.name, move.target, size)
    return move, engine.play(board.game, board.position(), choice.moves)


def _runs_joined(board: Board, line: Line) -> Line:
    """The line with its first moves as one, if a single drag does the same as they."""
    if not board.game.shortcut:
        return line
    runs = (choice for choice in choices(board) if len(choice.moves) > 1)
    drags = {_shape(board.game, after): move for move, after in (_as_step(board, r) for r in runs)}
    for place in reversed(range(len(line) if drags else 0)):
        if move := drags.get(_shape(board.game, line[place][1])):
            return ((move, line[place][1]), *line[place + 1 :])
    return line


def _shape(game: Game, position: Position) -> frozenset[object]:
    """The position, whichever cell or space each card is in."""
    piles = zip(game.piles, position.piles, strict=True)
    return frozenset((spec.role, cards) for spec, cards in piles)


def _is_like(board: Board, one: Move, other: Move) -> bool:
    """The same cards, to the same pile or to an empty one of the same sort."""

    def outline(move: Move) -> tuple[object, ...]:
        target = board.game.specs.get(move.target)
        space = target and not board.piles[target.name] and (target.role, target.takes)
        return move.kind, {move.source, move.partner}, move.size, space or move.target

    return outline(one) == outline(other)
