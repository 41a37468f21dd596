"""Whatever is done to a definition, it is refused in one line, or it can be played."""

import copy
import os
import random
from collections import Counter

from solitaire_qt.model import choices, conveniences, engine, narration, scoring, wording
from solitaire_qt.model.best_place import obvious_moves
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import face_up
from solitaire_qt.model.definitions.files import parse_definition
from solitaire_qt.model.definitions.loader import game_of, with_parents
from solitaire_qt.model.definitions.node import DefinitionError
from solitaire_qt.model.definitions.writing import format_definition
from solitaire_qt.model.games import GAME_IDS, shipped_table
from solitaire_qt.model.moves import set_option

ROUNDS = int(os.environ.get("SOLITAIRE_QT_LOADER_ROUNDS", "300"))
ODD = (0, -1, 1, 2, 13, 300, 10**30, 0.5, float("inf"), "", "t", "K", "any", True, False, [], {})


def slots(value):
    """Each place that holds a value, as its container and its key there."""
    keys = (
        value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    )
    for key in keys:
        yield value, key
        yield from slots(value[key])


DONORS = [slot for game_id in GAME_IDS for slot in slots(shipped_table(game_id))]
NAMED = [(holder, key) for holder, key in DONORS if isinstance(key, str)]


def mutate(table, chance):
    holder, key = chance.choice(list(slots(table)))
    match chance.randrange(6):
        case 0:
            del holder[key]
        case 1:
            holder[key] = copy.deepcopy(chance.choice(ODD))
        case 2 | 3:
            donor, donor_key = chance.choice([each for each in DONORS if each[1] == key] or DONORS)
            holder[key] = copy.deepcopy(donor[donor_key])
        case _ if isinstance(holder, dict):
            kin = [each for each in NAMED if key in each[0]] or NAMED
            donor, donor_key = chance.choice(kin)
            holder[donor_key] = copy.deepcopy(donor[donor_key])


def play(game, chance):
    options = {each.name: chance.choice(list(each.values)) for each in game.options}
    deal = chance.randrange(1, 10**9)
    position, pack = game.start(deal, options), sorted(game.pack(deal, options))
    for turn in range(10):
        board = Board(game, position)
        on_table = (card for spec in board.specs() for card in board.piles[spec.name])
        assert sorted(map(face_up, on_table)) == pack
        if turn in (0, 9):
            texts = [game.goal.describe(board), scoring.system(board).describe(board)]
            texts += [*wording.pile_groups(board), *wording.automatic_steps(board)]
            texts += [narration.describe_table(board), game.describe_deal(options)]
            assert all(texts[:2])
            for spec in board.specs():
                wording.empty_mark(board, spec)
            for choice in choices.choices(board)[:3]:
                engine.play(game, position, choice.moves)
                obvious_moves(board, choice.held, anywhere=True)
            engine.play(game, position, conveniences.safe_moves_home(game, position))
            engine.play(game, position, conveniences.finishing_moves(game, position))
            assert isinstance(engine.score(game, position), int)
        moves = list(engine.legal(game, position))
        line = [chance.choice(moves)] if moves else []
        if turn in (3, 6):
            line.append(set_option("rules", "off" if turn == 3 else "on"))
        position = engine.play(game, position, line)


def test_a_mutated_definition_is_refused_or_playable():
    outcomes = Counter()
    for seed in range(ROUNDS):
        chance = random.Random(seed)
        table = copy.deepcopy(shipped_table(chance.choice(GAME_IDS)))
        for _ in range(chance.randint(1, 3)):
            mutate(table, chance)
        try:
            game = game_of(with_parents(table, shipped_table))
        except DefinitionError as error:
            assert error.key and "\n" not in str(error), seed
            outcomes["refused"] += 1
            continue
        try:
            assert parse_definition(format_definition(game)).piles == game.piles
            play(game, chance)
        except Exception as error:
            error.add_note(f"seed {seed}\n{format_definition(game)}")
            raise
        outcomes["played"] += 1
    assert min(outcomes["played"], outcomes["refused"]) > ROUNDS // 5


def test_garbled_text_raises_nothing_else():
    chance, refused = random.Random(1), 0
    for _ in range(300):
        text = list(
            format_definition(game_of(shipped_table(chance.choice(GAME_IDS)), shipped=True))
        )
        for _ in range(chance.randint(1, 3)):
            text[chance.randrange(len(text))] = chance.choice('[]{}="\\.,#\n\0é9-')
        try:
            parse_definition("".join(text))
        except DefinitionError:
            refused += 1
    assert refused > 150
