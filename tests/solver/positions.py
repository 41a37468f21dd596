"""Positions to test the solver on: late ones, small ones, and what Free Play leaves."""

import os
import random

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import face_down, face_up
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import TURN, Kind, parse_line, set_option
from solitaire_qt.model.options import parse_setting
from solitaire_qt.model.piles import Role
from solitaire_qt.model.position import Position
from solitaire_qt.solver.plans import plans
from tests.solver.test_winning_lines import WINS

# Multiplies the number of positions, for a thorough run with the compiled solver.
ROUNDS = int(os.environ.get("SOLITAIRE_QT_SOLVER_ROUNDS", "1"))
KLONDIKES = (
    "klondike draw=3",
    "klondike draw=3 take_back=off",
    "klondike take_back=off flip=manual",
    "klondike passes=1",
    "klondike draw=3 passes=3",
    "klondike draw=3 passes=1",
    "klondike draw=3 runs=whole",
    "klondike runs=whole take_back=off flip=manual",
    "klondike draw=3 scoring=vegas runs=whole take_back=off flip=manual",
)
VARIANTS = (*GAME_IDS, *KLONDIKES, "spider suits=2")


def start_of(variant: str, deal: int) -> tuple[Game, Position]:
    game_id, *settings = variant.split()
    game = get_game(game_id)
    return game, game.start(deal, dict(map(parse_setting, settings)))


def wander(game: Game, position: Position, count: int, numbers: random.Random) -> Position:
    for _move in range(count):
        if moves := list(engine.legal(game, position)):
            position = engine.play(game, position, [numbers.choice(moves)])
    return position


def late(variant: str, deal: int) -> Position:
    """Good play for most of a game, and then a few careless moves."""
    game, position = start_of(variant, deal)
    numbers = random.Random(deal)
    plan = next(plans(game, position))
    plan.search.run(1500)
    if line := list(plan.steps(game, position)):
        position = line[int(len(line) * numbers.uniform(0.5, 0.99))][1]
    return wander(game, position, numbers.randrange(10), numbers)


def winning_line(game: Game) -> list[Position]:
    """The positions of a stored win."""
    win = next(win for win in WINS if win["game"] == game.id)
    line = [game.start(win["deal"], win["options"])]
    for move in parse_line(win["moves"]):
        line.append(engine.play(game, line[-1], [move]))
    return line


def near_the_end(game: Game, start: Position, moves: int) -> Position:
    """So many moves before a stored win, under the options that `start` has."""
    return winning_line(game)[:-moves][-1]._replace(options=start.options)


def small(variant: str, deal: int, cards: int = 20) -> Position:
    """The foundations well on their way, and the other cards dealt anew, in heaps."""
    game, position = start_of(variant, deal)
    numbers = random.Random(deal)
    board = Board(game, position)
    piles, homes = board.piles, [spec for spec in game.piles if spec.series]
    others = [s.name for s in game.piles if not s.series and s.role is not Role.ORNAMENT]
    pack = [face_up(card) for name in others for card in piles[name]]
    numbers.shuffle(pack)
    while len(pack) > cards and homes:
        home = min(homes, key=lambda spec: len(piles[spec.name]) + 3 * numbers.random())
        pile, suits = piles[home.name], {piles[s.name][0] & 3 for s in homes if piles[s.name]}
        fits = [card for card in pack if home.series.accepts(board.base, pile, card)]
        if fits:
            card = min(fits, key=lambda card: not pile and card & 3 in suits)
            piles[home.name] += (card,)
            pack.remove(card)
        else:
            homes.remove(home)
    places = [name for name in others if piles[name]]
    piles.update(dict.fromkeys(others, ()))
    heaps = [name for name in places if name == "stock"] + places[-2:]
    for name in places + numbers.choices(heaps, k=len(pack)):
        if pack:
            hidden = name == "stock" or game.id == "klondike"
            piles[name] += (face_down(pack.pop()) if hidden else pack.pop(),)
    return engine.play(game, board.position(), [set_option("rules", "on")])


def meddled(game: Game, position: Position, count: int, numbers: random.Random) -> Position:
    """After some moves of Free Play, with the rules back on."""
    position = engine.play(game, position, [set_option("rules", "off")])
    for _move in range(count):
        moves = list(engine.legal(game, position))
        kind = numbers.choice([Kind.SHIFT, Kind.SHIFT, Kind.FLIP, Kind.OVER, TURN.kind])
        wanted = [move for move in moves if move.kind is kind and move.size < 4]
        position = engine.play(game, position, [numbers.choice(wanted or moves)])
    return engine.play(game, position, [set_option("rules", "on")])
