"""What a game's own deal tells of a position that leaves something unsaid."""

from functools import lru_cache

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import ACE, DOWN, Pile, face_down, face_up, is_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.options import Options
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.base import in_force


def first_deal(game: Game, options: Options) -> Position:
    return _dealt(game, tuple(options.items()), 1)


@lru_cache(maxsize=32)
def _dealt(game: Game, options: tuple[tuple[str, str], ...], deal: int) -> Position:
    return game.start(deal, dict(options))


def base_varies(game: Game, options: Options) -> bool:
    """Whether the deal, or the player, decides the base rank."""
    return any(_dealt(game, tuple(options.items()), deal).base != ACE for deal in (1, 2, 3))


def hides_cards(dealt: Board, role: Role) -> bool:
    """Whether a card that cannot be seen lies face down on such a pile."""
    cards = [card for name in dealt.game.named(role) for card in dealt.piles[name]]
    return not all(map(is_up, cards)) if cards else role is Role.STOCK


def with_sides(dealt: Board, piles: dict[str, Pile]) -> dict[str, Pile]:
    """The piles with those cards face down that the deal has so.

    Once play has begun, a run on top of a pile must have been built there, and stays face up.
    """
    stock = dealt.game.stock
    fresh = all(len(piles[name]) == len(dealt.piles[name]) for name in piles if name != stock)
    sided = dict(piles)
    for name, pile in piles.items():
        spec, like = dealt.game.specs[name], dealt.piles[name]
        if name == stock or not pile:
            continue
        if any(piles.get(over) for over in spec.covered_by) or spec.stays_down or not spec.gives:
            shown = 0
        else:
            shown = 1 if fresh else _run_length(dealt, spec, pile)
        hidden = [card & DOWN for card in like[: len(pile) - shown]] + [0] * len(pile)
        sided[name] = tuple(card | side for card, side in zip(pile, hidden, strict=False))
    return sided


def _run_length(dealt: Board, spec: PileSpec, pile: Pile) -> int:
    rules, cards = in_force(spec.gives, dealt.options), tuple(map(face_up, pile))
    counts = range(1, len(pile) + 1)
    return max((n for n in counts if all(rule.allows(cards, n) for rule in rules)), default=1)


def as_stock(dealt: Board, pile: Pile) -> Pile:
    return tuple(map(face_down, pile)) if hides_cards(dealt, Role.STOCK) else pile


def could_be_reached(dealt: Board, piles: dict[str, Pile]) -> bool:
    """False if a pile that nothing adds to has more cards than it is dealt."""
    game = dealt.game
    if game.automatic or game.redeal.applies(game):
        return True
    fed = game.turning.targets(dealt) if game.turning else ()
    return all(
        len(piles.get(spec.name, ())) <= len(dealt.piles[spec.name])
        for spec in game.piles
        if spec.role in (Role.TABLEAU, Role.RESERVE, Role.STOCK)
        and not (spec.takes or spec.name in fed)
    )
