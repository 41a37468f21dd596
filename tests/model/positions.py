"""Positions written as text, and a table on which to play them."""

import re
from typing import NamedTuple

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import RANKS, code, numbered, parse_card
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import parse_line, parse_move
from solitaire_qt.model.position import Position


def position(game_id, options=None, *, passes=1, base="A", points=0, **piles):
    """Piles are given bottom to top, like t1="#3C 7H". Those not given are empty."""
    game = get_game(game_id).under(options or {})
    assert set(piles) <= set(game.specs), f"{game_id} lacks {set(piles) - set(game.specs)}"
    texts = [piles.get(name, "").split() for name in game.specs]
    cards = iter(numbered(parse_card(text) for pile in texts for text in pile))
    return Position(
        tuple(tuple(next(cards) for _ in pile) for pile in texts),
        tuple(game.full_options(options).items()),
        passes,
        RANKS.index(base) + 1,
        points,
    )


def suited(ranks, suit):
    """suited("A23", "H") is "AH 2H 3H"."""
    return " ".join(rank + suit for rank in ranks)


def row(cards, prefix="t"):
    """One card to each numbered pile."""
    return {f"{prefix}{number}": card for number, card in enumerate(cards.split(), 1)}


def expand(names):
    """Pile names with their ranges written out: "stock #t1..3" is stock, #t1, #t2, #t3."""
    result = []
    for name in names.split():
        if found := re.fullmatch(r"(\D+)(\d+)\.\.(\d+)", name):
            result += [f"{found[1]}{n}" for n in range(int(found[2]), int(found[3]) + 1)]
        else:
            result.append(name)
    return result


def is_sentence(text):
    return bool(re.fullmatch(r"[A-Z][^{}\n]*\.", text))


class Table(NamedTuple):
    """A game and a position, spoken to in the public notation."""

    game: Game
    position: Position

    @classmethod
    def of(cls, game_id, options=None, **piles):
        return cls(get_game(game_id), position(game_id, options, **piles))

    @classmethod
    def dealt(cls, game_id, deal=1, options=None):
        game = get_game(game_id)
        return cls(game, game.start(deal, options))

    @property
    def piles(self):
        board = Board(self.game, self.position)
        return {spec.name: " ".join(map(code, board.piles[spec.name])) for spec in board.specs()}

    @property
    def legal(self):
        return [str(move) for move in engine.legal(self.game, self.position)]

    @property
    def won(self):
        return engine.is_won(self.game, self.position)

    @property
    def score(self):
        return engine.score(self.game, self.position)

    def refusal(self, move):
        """Why the move is refused, or None if it is allowed."""
        result = engine.apply(self.game, self.position, parse_move(move))
        return result.reason if isinstance(result, engine.Refusal) else None

    def after(self, line):
        return self._replace(position=engine.play(self.game, self.position, parse_line(line)))
