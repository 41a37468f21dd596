"""The changes that a player makes to a sketch."""

from collections.abc import Mapping

from solitaire_qt.model.cards import DOWN, FACE, Card, Pile, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.setting_up.as_dealt import as_stock
from solitaire_qt.model.setting_up.card_text import UNKNOWN
from solitaire_qt.model.setting_up.sketch import Sketch


def empty(game: Game, options: Options) -> Sketch:
    return Sketch(game, game.full_options(options), {}, {})


def as_seen(game: Game, position: Position) -> Sketch:
    """What the player sees of a position. Cards on the felt are left out."""
    sketch = Sketch.of(game, position)
    specs = sketch.dealt.game.specs
    piles = {
        name: tuple(card if is_up(card) else UNKNOWN | DOWN for card in pile)
        for name, pile in sketch.piles.items()
        if name in specs
    }
    loose = {pile.name for pile in position.loose}
    state = {key: value for key, value in sketch.state.items() if key not in loose}
    return sketch._replace(piles=piles, state=state)


def hidden_cards_dealt(sketch: Sketch) -> Sketch:
    """Only the cards that a new deal lays face down, all unknown."""
    piles = {
        name: (UNKNOWN | DOWN,) * sum(not is_up(card) for card in pile)
        for name, pile in sketch.dealt.piles.items()
    }
    return sketch._replace(piles=piles, state={})


def under(sketch: Sketch, options: Options) -> Sketch:
    """The cards of piles that the options take away go back to the pack."""
    changed = sketch._replace(options={**sketch.options, **options})
    specs = changed.dealt.game.specs
    return changed._replace(piles={n: pile for n, pile in sketch.piles.items() if n in specs})


def with_piles(sketch: Sketch, piles: Mapping[str, Pile]) -> Sketch:
    dealt = sketch.dealt
    sided = {n: as_stock(dealt, p) if n == dealt.game.stock else p for n, p in piles.items()}
    return sketch._replace(piles={**sketch.piles, **sided})


def completed(sketch: Sketch) -> Sketch:
    """As it will be played."""
    return sketch.with_foundations_built().sided()


def laid(sketch: Sketch, pile: str, card: Card) -> Sketch:
    return with_piles(sketch, {pile: (*sketch.piles.get(pile, ()), card & FACE)})


def without(sketch: Sketch, pile: str, place: int) -> Sketch:
    cards = sketch.piles[pile]
    return with_piles(sketch, {pile: cards[:place] + cards[place + 1 :]})


def turned_over(sketch: Sketch, pile: str, place: int) -> Sketch:
    cards = sketch.piles[pile]
    return with_piles(sketch, {pile: (*cards[:place], cards[place] ^ DOWN, *cards[place + 1 :])})


def pile_for_the_rest(sketch: Sketch) -> str:
    """Where cards that are nowhere to be seen most likely lie; empty if there is no such pile."""
    game = sketch.dealt.game
    return game.stock or next(iter(game.named(Role.DISCARD)), "")


def rest_unknown(sketch: Sketch, pile: str) -> Sketch:
    """With the missing cards beneath that pile's own."""
    return with_piles(sketch, {pile: (UNKNOWN,) * sketch.shortfall() + sketch.piles.get(pile, ())})
