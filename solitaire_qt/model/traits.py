"""What a player may want to know of a game before choosing it, under its default options."""

from typing import NamedTuple

from solitaire_qt.model.cards import is_up
from solitaire_qt.model.game import Game


class Traits(NamedTuple):
    packs: int  # a short pack counts as one, and jokers add none
    hides_cards: bool


def traits_of(game: Game) -> Traits:
    cards = [card for pile in game.start(1).piles for card in pile]
    return Traits(max(1, round(len(cards) / 52)), not all(map(is_up, cards)))
