"""Turns the search's packed moves into the model's, playing each through the real engine."""

from collections.abc import Callable, Iterable, Iterator

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import DOWN, FACE, Card, card_name
from solitaire_qt.model.conveniences import carry_run
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.game import Game
from solitaire_qt.model.intents import stock_move
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.automatic import awaits_flip
from solitaire_qt.solver.core import layout

Step = tuple[Move, Position]  # a move, and the position after it


class LinePlayer:
    def __init__(self, game: Game, position: Position) -> None:
        self.game = game
        self.position = position
        self.names = list(game.specs)

    def pile(self, name: str) -> tuple[Card, ...]:
        return self.position.piles[self.names.index(name)]

    def play(self, move: Move) -> Iterator[Step]:
        self.position = engine.play(self.game, self.position, [move])
        yield move, self.position
        yield from self.flip()

    def flip(self) -> Iterator[Step]:
        """The search turns uncovered cards up at once, which never hurts."""
        by_hand = self.game.turn_up_by_hand
        if by_hand and self.position.option(by_hand[0]) == by_hand[1]:
            board = Board(self.game, self.position)
            for spec in self.game.piles:
                if awaits_flip(board, spec):
                    yield from self.play(Move(Kind.FLIP, spec.name))
                    return

    def turn(self) -> Iterator[Step]:
        return self.play(stock_move(Board(self.game, self.position)))

    def draw(self, face: Card) -> Iterator[Step]:
        """Turn the stock until this card is on top of the waste."""
        last_pass = self.position.passes + 1  # any later one would show the same cards
        while [card & (FACE | DOWN) for card in self.pile(self.game.waste)[-1:]] != [face]:
            if self.position.passes > last_pass:
                raise InputError(card_name(face))
            yield from self.turn()

    def shift(self, source: str, target: str, count: int = 1) -> Iterator[Step]:
        return self.play(Move(Kind.SHIFT, source, target, 0 if count == 1 else count))

    def unpack(self, move: int, sources: list[str], target: str) -> Iterator[Step]:
        source, partner = sources[move & 255], (move >> 24 & 255) - 1
        if partner >= 0:
            return self.play(Move(Kind.PAIR, source, target, partner=sources[partner]))
        return self.shift(source, target, move >> 16 & 255)


class _ShortcutPlayer(LinePlayer):
    def shift(self, source: str, target: str, count: int = 1) -> Iterator[Step]:
        if count == 1:
            yield from super().shift(source, target)
            return
        specs = self.game.specs
        line = carry_run(Board(self.game, self.position), specs[source], count, specs[target])
        if not isinstance(line, list):
            raise InputError(source)
        for move in line:
            yield from self.play(move)


Reader = Callable[[LinePlayer, Iterable[int]], Iterator[Step]]


def pile_steps(player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    yield from player.flip()
    for move in moves:
        if move == layout.TURN:
            yield from player.turn()
            continue
        if drawn := move >> 32:
            yield from player.draw(drawn - 1)
        yield from player.unpack(move, player.names, player.names[move >> 8 & 255])


def shortcut_steps(player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    """Each run is carried card by card."""
    return pile_steps(_ShortcutPlayer(player.game, player.position), moves)


def row_steps(player: LinePlayer, moves: Iterable[int]) -> Iterator[Step]:
    row = list(player.game.named(Role.TABLEAU))
    while player.game.turning and player.pile(player.game.stock):
        yield from player.turn()
    discards = player.game.named(Role.DISCARD)
    for move in moves:
        target = discards[0] if discards else row[move >> 8 & 255]
        yield from player.unpack(move, row, target)
