"""The moves that the player's preferences add to a step."""

from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.model import conveniences, engine
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import Kind, Move
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position


def chores(game: Game, position: Position, last: Move, preferences: Preferences) -> list[Move]:
    """`position` is the one after the `last` move."""
    source = game.specs.get(last.source)
    if last.kind is Kind.SET or (source and source.role is Role.FOUNDATION):
        return []  # a card just taken back must not be snatched home again
    line = []
    if preferences.sends_safe_cards_home(game):
        line = conveniences.safe_moves_home(game, position)
        position = engine.play(game, position, line)
    if preferences.now.auto_finish:
        line += conveniences.finishing_moves(game, position)
    return line
