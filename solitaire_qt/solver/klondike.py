"""Carries Klondike positions into their own search, and its lines back out."""

from collections.abc import Iterable, Iterator

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, KING, Card, face_up_count, is_up, rank
from solitaire_qt.model.checks import check_arrival
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.solver import spaces
from solitaire_qt.solver.core.klondike_outlook import BARE
from solitaire_qt.solver.core.klondike_space import TO_HOME, Cards, KlondikeSpace
from solitaire_qt.solver.core.talon import Talon
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.lines import Player, Step
from solitaire_qt.solver.tables import FACES, layout_of, mask_of

_CODES = [face & ~3 | (0, 2, 3, 1)[face & 3] for face in FACES]  # twins side by side
_ALTERNATE = Build(Suits.ALTERNATE)


def suits_own_search(game: Game, position: Position) -> bool:
    """Whether this is Klondike as play leaves it: each column a run on face-down cards."""
    if game.id != "klondike" or not spaces.homes_are_sound(game, position):
        return False
    piles = Board(game, position).piles
    for name in game.named(Role.TABLEAU):
        pile = piles[name]
        hidden = len(pile) - face_up_count(pile)
        if not _ALTERNATE.is_run(pile[hidden:]) or any(map(is_up, pile[:hidden])):
            return False
    return True


def klondike_space(
    game: Game, position: Position, weights: Weights, *, dead_ends: bool, open_talon: bool = False
) -> KlondikeSpace:
    """With `open_talon`, every card of the stock is within reach: an easier game."""
    piles = Board(game, position).piles
    talon, cursor = spaces.talon_of(layout_of(spaces.setting_of(game, position)), position)
    row = bytes([_CODES[card] for card in talon.cards])
    talon = Talon(row, 1, 0) if open_talon else Talon(row, talon.draw, talon.pass_limit)
    beneath = bytearray([BARE] * 52)
    heads, riders = [], []
    for pile in filter(None, (piles[name] for name in game.named(Role.TABLEAU))):
        codes = [_CODES[card & FACE] for card in pile]
        head = len(pile) - max(1, face_up_count(pile))
        for place in range(head):
            beneath[codes[place + 1]] = codes[place]
        settled = head == 0 and rank(pile[0]) == KING
        heads += [] if settled else [codes[head]]
        riders += codes[head + (not settled) :]
    cards = Cards(talon, bytes(beneath))
    cards.heads, cards.riders = mask_of(heads), mask_of(riders)
    cards.home = mask_of(_CODES[c & FACE] for f in game.named(Role.FOUNDATION) for c in piles[f])
    cards.left, cards.cursor, cards.passes = talon.all, cursor, position.passes
    return KlondikeSpace(cards, position.option("take_back") == "on", weights, dead_ends)


def klondike_steps(space: KlondikeSpace, player: Player, moves: Iterable[int]) -> Iterator[Step]:
    yield from player.flip()
    for step in space.steps(list(moves)):
        face = _CODES.index(step & ~TO_HOME)
        source, count = _find(player, face)
        if source in ("stock", "waste"):
            yield from player.draw(face)
            source, count = "waste", 1
        if step & TO_HOME and count > 1:
            yield from _shift(player, source, count - 1, Role.TABLEAU)
        if step & TO_HOME:
            yield from _shift(player, source, 1, Role.FOUNDATION)
        else:
            yield from _shift(player, source, count, Role.TABLEAU)


def _find(player: Player, face: Card) -> tuple[str, int]:
    """The card's pile, and how many cards it heads."""
    return next(
        (name, len(pile) - place)
        for name, pile in zip(player.names, player.position.piles, strict=True)
        for place, card in enumerate(pile)
        if card & FACE == face
    )


def _shift(player: Player, source: str, count: int, role: Role) -> Iterator[Step]:
    board, specs = Board(player.game, player.position), player.game.specs
    target = next(
        name
        for name in player.game.named(role)
        if not check_arrival(board, specs[source], count, specs[name])
    )
    return player.shift(source, target, count)
