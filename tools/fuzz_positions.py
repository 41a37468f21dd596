"""Late positions for the solver's fuzzer: after careless play, new options or Free Play."""

import random
from collections.abc import Iterator, Sequence

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import Card, face_down, face_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.moves import REDEAL, TURN, Kind, Move, set_option
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.model.rules.base import Arrival, in_force

RULES_OFF, RULES_ON = set_option("rules", "off"), set_option("rules", "on")
_ENDS = (Role.FOUNDATION, Role.DISCARD)


def late_positions(
    game: Game, line: Sequence[Position], numbers: random.Random
) -> Iterator[Position]:
    """Without end. Each few leave the line 2 to 30 moves before its last, and play on at random."""
    while True:
        position = line[max(0, len(line) - 1 - numbers.randint(2, numbers.choice([8, 30])))]
        if numbers.random() < 0.4:
            position = with_other_options(game, position, numbers)
        if spoil := numbers.choice([None, meddled, redealt, rebuilt]):
            position = spoil(game, position, numbers)
            yield position
        for _leg in range(3):
            before, position = position, wandered(game, position, numbers)
            if position == before:
                break
            yield position


def wandered(game: Game, position: Position, numbers: random.Random) -> Position:
    """After a few legal moves, of which few go home, so that runs grow long."""
    for _move in range(numbers.randint(1, 6)):
        moves = list(engine.legal(game, position))
        idle = [m for m in moves if not m.target or game.specs[m.target].role not in _ENDS]
        if moves:
            move = numbers.choice(idle if idle and numbers.random() < 0.8 else moves)
            position = engine.play(game, position, [move])
    return position


def with_other_options(game: Game, position: Position, numbers: random.Random) -> Position:
    changes = [
        set_option(option.name, numbers.choice(list(option.values)))
        for option in game.options
        if option.mid_game and numbers.random() < 0.5
    ]
    return engine.play(game, position, changes)


def meddled(game: Game, position: Position, numbers: random.Random) -> Position:
    """After a few moves of Free Play, of any kind, with the rules back on."""
    position = engine.play(game, position, [RULES_OFF])
    for _move in range(numbers.randint(1, 4)):
        after = engine.apply(game, position, _free_move(Board(game, position), numbers))
        if isinstance(after, Position):
            position = after
    return engine.play(game, position, [RULES_ON])


def _free_move(board: Board, numbers: random.Random) -> Move:
    specs = board.specs()
    source = numbers.choice([spec.name for spec in specs if board.piles[spec.name]])
    size = len(board.piles[source])
    depth = numbers.randrange(size) if numbers.random() < 0.25 else 0
    count = min(size - depth, numbers.choice([1, 1, 1, 2, 3, 13, size]))
    # By role first, or the many columns would leave the stock and the waste alone.
    role = numbers.choice([*dict.fromkeys(spec.role for spec in specs), numbers.choice(specs).role])
    target = numbers.choice([spec.name for spec in specs if spec.role is role])
    shift = Move(Kind.SHIFT, source, target, count, depth=depth)
    flip = Move(Kind.FLIP, source, depth=numbers.randrange(size))
    return numbers.choice([*[shift] * 7, flip, flip, Move(Kind.OVER, source), TURN, REDEAL])


def redealt(game: Game, position: Position, numbers: random.Random) -> Position:
    """With the cards in play laid anew, in heaps and on either side, as Free Play could."""
    board, places, cards = _gathered(game, position, numbers.randrange(12), numbers)
    heaps = numbers.choices(places, k=numbers.choice([2, 4, 40]))
    heaps += [
        name for name in (game.stock, game.waste) if name in places and numbers.random() < 0.5
    ]
    hidden = numbers.choice([0, 0, 0.3, 1])
    for card in cards:
        side = face_down if numbers.random() < hidden else face_up
        board.piles[numbers.choice(heaps)] += (side(card),)
    return engine.play(game, board.position(), [RULES_ON])


def rebuilt(game: Game, position: Position, numbers: random.Random) -> Position:
    """With the cards in play laid anew, in runs as long as they can be made."""
    board, places, cards = _gathered(game, position, numbers.randrange(26), numbers)
    columns = [name for name in places if game.specs[name].role is Role.TABLEAU] or places
    while cards:
        spec = game.specs[numbers.choice(columns)]
        rules = in_force(spec.takes, board.options)
        card: Card | None = cards[0]
        while card is not None:
            cards.remove(card)
            pile = board.piles[spec.name] = (*board.piles[spec.name], card)
            offers = (Arrival(board, spec, (each,), pile) for each in cards if rules)
            card = next((o.cards[0] for o in offers if all(r.allows(o) for r in rules)), None)
    return engine.play(game, board.position(), [RULES_ON])


def _gathered(
    game: Game, position: Position, extra: int, numbers: random.Random
) -> tuple[Board, list[str], list[Card]]:
    """The piles in play, emptied, and their cards shuffled with `extra` that had left play."""
    board = Board(game, engine.play(game, position, [RULES_OFF]))
    ends = [spec.name for spec in board.specs() if spec.role in _ENDS]
    places = [spec.name for spec in board.specs() if spec.role not in (*_ENDS, Role.ORNAMENT)]
    cards = [card for name in places for card in board.take(name, len(board.piles[name]))]
    uneven = [numbers.random() ** 3 for _name in ends]
    for name in numbers.choices(ends, uneven, k=extra) if ends else ():
        cards += board.take(name, min(1, len(board.piles[name])))
    numbers.shuffle(cards)
    return board, places, list(map(face_up, cards))
