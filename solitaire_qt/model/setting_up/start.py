"""What a game that was set up starts from."""

from typing import NamedTuple

from solitaire_qt.model import engine
from solitaire_qt.model.cards import Card, Pile, face_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import set_option
from solitaire_qt.model.options import RULES, Options
from solitaire_qt.model.position import Position


class SetUp(NamedTuple):
    position: Position  # with no options: like a pack, it may be laid out under others
    guessed: frozenset[Card] = frozenset()  # unknown to the player, and filled in at random

    @property
    def pack(self) -> Pile:
        piles = (*self.position.piles, *(pile.cards for pile in self.position.loose))
        return tuple(face_up(card) for pile in piles for card in pile)

    def lay_out(self, game: Game, options: Options) -> Position:
        """After the automatic steps that are due, which earn nothing."""
        options = game.full_options(options)
        if self.position.loose:
            options[RULES.name] = "off"
        start = self.position._replace(options=tuple(options.items()))
        settled = engine.play(game, start, [set_option(RULES.name, options[RULES.name])])
        return settled._replace(points=start.points, tally=start.tally)
