"""Carries Klondike positions into their own search, and its lines back out."""

from collections.abc import Iterable, Iterator
from itertools import islice

from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import FACE, KING, Card, face_up_count, is_up, rank
from solitaire_qt.model.checks import check_arrival
from solitaire_qt.model.game import Game
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.building import Build, Suits
from solitaire_qt.solver import budgets, klondike_playouts, spaces, unseen
from solitaire_qt.solver.assumptions import of_spaces
from solitaire_qt.solver.compiler.entries import FACES, mask_of
from solitaire_qt.solver.core.klondike_cards import BARE, TO_HOME, KlondikeCards
from solitaire_qt.solver.core.klondike_space import KlondikeSpace
from solitaire_qt.solver.core.klondike_vote import choices
from solitaire_qt.solver.core.layout import CompiledLayout
from solitaire_qt.solver.core.talon import Talon
from solitaire_qt.solver.core.weights import Weights
from solitaire_qt.solver.lines import LinePlayer, Step
from solitaire_qt.solver.tables import compiled, layout_of

_CODES = [face & ~3 | (0, 2, 3, 1)[face & 3] for face in FACES]  # twins side by side
_VOTERS = (12, 12, 24, 48)  # in each round, after which the worse half of the choices drop out
_ALTERNATE = Build(Suits.ALTERNATE)


def suits_own_search(game: Game, position: Position) -> bool:
    """Whether this is Klondike as play leaves it: each column a run on face-down cards."""
    if not _has_its_rules(game, position) or not spaces.homes_are_sound(game, position):
        return False
    piles = Board(game, position).piles
    for name in game.named(Role.TABLEAU):
        pile = piles[name]
        hidden = len(pile) - face_up_count(pile)
        if not _ALTERNATE.is_run(pile[hidden:]) or any(map(is_up, pile[:hidden])):
            return False
    return True


def _has_its_rules(game: Game, position: Position) -> bool:
    layout = compiled(spaces.setting_of(game, position))
    return (
        isinstance(layout, CompiledLayout)
        and of_spaces.is_klondike(layout)
        and spaces.has_whole_packs(layout, position)
        and sum(map(len, position.piles)) == 52
    )


def _switches(game: Game, position: Position) -> tuple[bool, bool]:
    """Whether runs move only whole, and whether cards come back from the foundations."""
    kinds = layout_of(spaces.setting_of(game, position)).kinds
    return any(k.whole_runs for k in kinds), any(k.gives and k.series for k in kinds)


def plays_exactly(game: Game, position: Position) -> bool:
    """With whole runs and taking back, this search plays an easier game: it splits runs."""
    return not all(_switches(game, position))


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
    lying_on: dict[int, int] = {}
    for pile in filter(None, (piles[name] for name in game.named(Role.TABLEAU))):
        codes = [_CODES[card & FACE] for card in pile]
        head = len(pile) - max(1, face_up_count(pile))
        for place in range(head):
            beneath[codes[place + 1]] = codes[place]
        lying_on.update(zip(codes[head + 1 :], codes[head:], strict=False))
        settled = head == 0 and rank(pile[0]) == KING
        heads += [] if settled else [codes[head]]
        riders += codes[head + (not settled) :]
    cards = KlondikeCards(talon, bytes(beneath))
    cards.heads, cards.riders = mask_of(heads), mask_of(riders)
    cards.home = mask_of(_CODES[c & FACE] for f in game.named(Role.FOUNDATION) for c in piles[f])
    whole_runs, take_back = _switches(game, position)
    if whole_runs and not take_back:
        cards.pins = True
        cards.crossed = mask_of(card for card, under in lying_on.items() if (card ^ under) & 1)
        cards.straight = mask_of(lying_on) & ~cards.crossed
    cards.left, cards.cursor, cards.passes = talon.all, cursor, position.passes
    return KlondikeSpace(cards, take_back, weights, dead_ends)


def klondike_steps(
    space: KlondikeSpace, player: LinePlayer, moves: Iterable[int]
) -> Iterator[Step]:
    yield from player.flip()
    steps = space.steps(list(moves))
    for step in steps:
        face = _CODES.index(step & ~TO_HOME)
        source, count = _find(player, face)
        if source in (player.game.stock, player.game.waste):
            yield from player.draw(face)
            source, count = player.game.waste, 1
        if step & TO_HOME and count > 1:
            yield from _shift(player, source, count - 1, Role.TABLEAU)
        if step & TO_HOME:
            yield from _shift(player, source, 1, Role.FOUNDATION)
        else:
            twin = _twin_for(step, steps) if space.cards.pins else None
            yield from _shift(player, source, count, Role.TABLEAU, twin)


def _twin_for(card: int, steps: list[int]) -> Card | None:
    """Of the two cards that would take this one, that which it will not keep from home."""
    first = (card ^ 2) + 4 & ~1
    order = [step ^ TO_HOME for step in steps if step ^ TO_HOME in (card, first, first + 1)]
    if first >= 52 or not order or order == [card]:
        return None
    return _CODES.index(order[1] if order[0] == card else order[0] ^ 1)


def _find(player: LinePlayer, face: Card) -> tuple[str, int]:
    """The card's pile, and how many cards it heads."""
    return next(
        (name, len(pile) - place)
        for name, pile in zip(player.names, player.position.piles, strict=True)
        for place, card in enumerate(pile)
        if card & FACE == face
    )


def _shift(
    player: LinePlayer, source: str, count: int, role: Role, onto: Card | None = None
) -> Iterator[Step]:
    board, specs = Board(player.game, player.position), player.game.specs
    names = sorted(
        player.game.named(role),
        key=lambda name: [c & FACE for c in board.piles[name][-1:]] != [onto],
    )
    targets = (n for n in names if not check_arrival(board, specs[source], count, specs[n]))
    return player.shift(source, next(targets, names[0]), count)  # if none, the engine says why


def klondike_guess(game: Game, position: Position, weights: Weights) -> Iterator[Step]:
    """The likeliest way to the next face-down card, if the stock has been seen."""
    blind = klondike_space(game, position, weights, dead_ends=False)
    blind.is_blind = True
    if klondike_playouts.has_odds(blind):
        moves = klondike_playouts.best_way(blind)
    else:
        moves = _elected_way(game, position, blind)
    if moves:
        yield from klondike_steps(blind, LinePlayer(game, position), moves)


def _elected_way(game: Game, position: Position, blind: KlondikeSpace) -> list[int]:
    running = choices(blind, budgets.CHOICES)
    guesses = unseen.guesses(unseen.unseen_faces(position))
    work = 0
    for voters in _VOTERS:
        for faces in islice(guesses, voters):
            if len(running) > 1 and work < budgets.VOTING_NODES:
                guess = klondike_space(
                    game, unseen.guessed(position, faces), blind.weights, dead_ends=True
                )
                work += sum(choice.put_to_vote(guess) for choice in running)
        running = sorted(running, key=lambda choice: -choice.votes)[: len(running) // 2 + 1]
    return running[0].moves if running else []
