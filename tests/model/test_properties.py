"""What holds in every game, along seeded random lines."""

import random
from itertools import product

import pytest

from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import face_up
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import parse_move
from solitaire_qt.model.options import AMIGA_RULES
from solitaire_qt.model.session import Session
from tests.model.positions import Table, is_sentence

SETUPS = [
    *((game_id, {}) for game_id in GAME_IDS),
    ("klondike", {**AMIGA_RULES, "draw": "3", "passes": "3"}),
    ("klondike", {"scoring": "vegas"}),
    ("spider", {"suits": "2"}),
    ("spider", {"suits": "4"}),
]
every_setup = pytest.mark.parametrize(
    ("game_id", "options"), SETUPS, ids=[" ".join([g, *o.values()]) for g, o in SETUPS]
)


def cards_on_view(table):
    """Each card with its copy number, from the piles that are on the table."""
    board = Board(table.game, table.position)
    return sorted(face_up(card) for spec in board.specs() for card in board.piles[spec.name])


def wander(table, chance, length):
    """Random legal moves, each with the table that it leads to."""
    for _ in range(length):
        if not (moves := table.legal):
            return
        move = chance.choice(moves)
        table = table.after(move)
        yield move, table


def wild_move(table, chance):
    """Any move that the notation can express, over the piles on the table."""
    piles = table.piles
    source = chance.choice([name for name in piles if piles[name]])
    other, target = chance.choice(list(piles)), chance.choice(list(piles))
    held = len(piles[source].split())
    size, depth = f":{chance.randint(1, held + 1)}", f"/{chance.randint(1, held)}"
    return chance.choice(
        [
            *("turn", "redeal", f"flip:{source}", f"flip:{source}{depth}", f"over:{source}"),
            *(f"{source}-{target}", f"{source}-{target}{size}", f"{source}{depth}-{target}"),
            *(f"{source}-@10,20", f"{source}{depth}-@-5,0{size}", f"{source}+{other}-{target}"),
        ]
    )


def candidates(table):
    """Every move, in its written form, that the rules might allow."""
    piles = {name: cards.split() for name, cards in table.piles.items()}
    filled = [name for name in piles if piles[name]]
    yield from ("turn", "redeal", *(f"flip:{name}" for name in piles))
    for source, target in product(filled, piles):
        yield f"{source}-{target}"
    for source in filled:
        # Accordion's whole pile is written without its count.
        sizes = range(2, len(piles[source]) + (not table.game.specs[source].whole))
        if source == "stock":
            sizes = sizes[:1]
        yield from (f"{source}-{target}:{size}" for size, target in product(sizes, piles))
    homes = [name for name in piles if table.game.specs[name].pairs] or filled[:1]
    for first, second, home in product(filled, filled, homes):
        yield f"{first}+{second}-{home}"


def assert_legal_and_apply_agree(table):
    legal = table.legal
    allowed = []
    for move in candidates(table):
        if (reason := table.refusal(move)) is None:
            allowed.append(move)
        else:
            assert is_sentence(reason), (move, reason)
    assert sorted(legal) == sorted(allowed)
    assert [str(parse_move(move)) for move in legal] == legal


@every_setup
def test_cards_are_conserved_and_undoing_everything_gives_back_the_deal(game_id, options):
    chance = random.Random(game_id)
    for deal in (chance.randint(1, 2**31 - 1) for _ in range(2)):
        session = Session(get_game(game_id), deal, options)
        start = Table.dealt(game_id, deal, options)
        positions = [start.position]
        for move, table in wander(start, chance, 50):
            assert cards_on_view(table) == sorted(session.pack)
            session.add_step([parse_move(move)])
            positions.append(table.position)
        for cursor in [*reversed(range(len(positions))), len(positions) - 1]:
            session.cursor = cursor
            assert session.position == positions[cursor]
        assert engine.play(session.game, start.position, session.moves()) == positions[-1]


@every_setup
def test_legal_and_apply_agree(game_id, options):
    chance = random.Random(game_id)
    start = Table.dealt(game_id, chance.randint(1, 2**31 - 1), options)
    tables = [start, *(table for _, table in wander(start, chance, 60))]
    for table in tables[len(tables) // 3], tables[-1]:
        assert_legal_and_apply_agree(table)


@every_setup
def test_free_play_conserves_cards_and_the_rules_tolerate_what_it_leaves(game_id, options):
    chance = random.Random(game_id)
    table = Table.dealt(game_id, 617, {**options, "rules": "off"})
    pack = cards_on_view(table)
    for _ in range(100):
        move = wild_move(table, chance)
        if (reason := table.refusal(move)) is None:
            table = table.after(move)
            assert cards_on_view(table) == pack, move
        else:
            assert is_sentence(reason), (move, reason)
    assert all(table.refusal(move) is None for move in chance.sample(table.legal, 20))

    for loose in table.position.loose:
        home = chance.choice([name for name in table.piles if name in table.game.specs])
        table = table.after(f"{loose.name}-{home}:{len(loose.cards)}")
    table = table.after("set:rules=on")
    assert_legal_and_apply_agree(table)
    for _, later in [("", table), *wander(table, chance, 20)]:
        assert cards_on_view(later) == pack
        assert not later.won
        assert later.score >= -52


def test_a_step_after_an_undo_replaces_what_was_undone():
    session = Session(get_game("freecell"), 1)
    for move in ("t1-c1", "t2-c2"):
        session.add_step([parse_move(move)])
    session.cursor = 1
    session.add_step([parse_move("t3-c3")])
    assert len(session.steps) == 2
    assert session.position == Table.dealt("freecell").after("t1-c1 t3-c3").position
