"""Where a click sends cards, and what Send All Home plays."""

import random

import pytest

from solitaire_qt.model import best_place, engine, intents
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import is_up
from solitaire_qt.model.choices import choices, grabs
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import format_line
from solitaire_qt.model.useful_moves import useful_choices
from tests.arranging import arranged
from tests.model.positions import position, row


def board_of(game_id, options=None, **piles):
    return Board(get_game(game_id), position(game_id, options, **piles))


def click(board, pile, place=-1, **how):
    """The line that the click plays, or the code of its refusal."""
    held = intents.grab(board, board.game.specs[pile], place % len(board.piles[pile]))
    moves = best_place.obvious_moves(board, held, **{"anywhere": True, **how})
    return moves.reason.code if isinstance(moves, Refusal) else format_line(moves)


FULL = row("KC KD KH KS QC QD QH QS")


@pytest.mark.parametrize(
    ("game", "piles", "source", "expected"),
    [
        ("freecell", {"t1": "9C 2S", "t2": "3H", "f2": "AS"}, "t1", "t1-f2"),
        ("freecell", {"t1": "9C 2S", "t5": "3H"}, "t1", "t1-t5"),
        ("freecell", {"t1": "9C 2S"}, "t1", "t1-t2"),
        ("freecell", {**FULL, "t1": "9C 2S", "c1": "4D"}, "t1", "t1-c2"),
        ("freecell", {**FULL, "c1": "4D"}, "c1", "no-better-place"),
        ("freecell", {"t1": "9C 7S", "t2": "AD 8H", "t6": "KD 8D"}, "t1", "t1-t6"),
        ("klondike", {"t1": "KS"}, "t1", "no-better-place"),
        ("klondike", {"t1": "#2C KS"}, "t1", "t1-t2"),
        ("klondike", {"t1": "#2C QS"}, "t1", "no-place"),
        ("klondike", {"f1": "AS 2S", "t1": "3H"}, "f1", "take-back"),
        ("spider", {"t1": "9S 5S", "t2": "6H", "t9": "6S"}, "t1", "t1-t9"),
        ("spider", {"t1": "9S 5S", "t2": "6S", "t9": "7S 6S"}, "t1", "t1-t9"),
        ("calculation", {"hand": "9S", "f1": "AS"}, "hand", "choose-place"),
        ("betsy-ross", {"waste": "8S", "f2": "4C 6C", "f3": "6D"}, "waste", "several-foundations"),
        ("auld-lang-syne", {"w1": "2S", "f1": "AC", "f2": "AD"}, "w1", "w1-f1"),
        ("accordion", row("5S 9H 8D 5H"), "t4", "t4-t1"),
        ("accordion", row("5S 9D 8H 5H"), "t4", "two-places"),
        ("queens-audience", {"r1": "JH", "r2": "AH"}, "r1", "r2+r1-f1"),
        ("queens-audience", {"r1": "KH", "r2": "QH"}, "r1", "r1+r2-royal"),
        ("pyramid", {"t22": "5H", "t23": "8S"}, "t22", "choose-partner"),
        ("aces-up", {"t1": "2C 5S", "t2": "9S"}, "t1", "t1-discard"),
        ("aces-up", {"t1": "2C AS", "t2": "9S"}, "t1", "t1-t3"),
        ("aces-up", {"t1": "AS", "t2": "9S"}, "t1", "no-better-place"),
        ("clock", {"hand": "KS", "centre": "#2C"}, "hand", "hand-centre"),
        ("black-hole", {"t1": "KD", "hole": "AS"}, "t1", "t1-hole"),
        ("la-belle-lucie", {"t1": "9C 5D", "t7": "6D"}, "t1", "t1-t7"),
        ("gaps", {"t5": "5D", "t20": "6D"}, "t20", "t20-t6"),
        ("gaps", {"t20": "2D"}, "t20", "choose-place"),
    ],
)
def test_the_best_place(game, piles, source, expected):
    assert click(board_of(game, **piles), source) == expected


def test_the_amigas_click_goes_to_a_foundation_only_but_in_games_that_have_none_to_build():
    klondike = board_of("klondike", t1="5S", t2="6H", t3="AD")
    assert click(klondike, "t1", anywhere=False) == "nowhere-to-go"
    assert click(klondike, "t3", anywhere=False) == "t3-f1"
    assert click(board_of("spider", t1="5S", t2="6S"), "t1", anywhere=False) == "t1-t2"


def test_clicking_again_visits_every_different_place_and_comes_round():
    piles = {"t1": "8H 7S", "t2": "8D", "t3": "KC", "t4": "KD"}
    session = arranged("freecell", rest="t8", **piles)
    at, tour = "t1", []
    for _click in range(8):
        held = intents.Grab(session.game.specs[at], 1)
        visited = best_place.visited_places(session, held)
        moves = best_place.obvious_moves(session.board, held, anywhere=True, visited=visited)
        session.add_step(moves)
        tour.append(at := moves[-1].target)
    assert [{"t5": "space", "t6": "space"}.get(name, name) for name in tour] == 2 * [
        *("t2", "space", "c1", "t1")
    ]


def with_hidden_cards_swapped(board, pick):
    other = Board(board.game, board.position())
    hidden = [card for pile in board.piles.values() for card in pile if not is_up(card)]
    pick.shuffle(hidden)
    for name, pile in board.piles.items():
        other.piles[name] = tuple(card if is_up(card) else hidden.pop() for card in pile)
    return other


@pytest.fixture
def drops_found_once(monkeypatch):
    """Each position is asked the same many times. Its hidden cards are part of the key."""
    drops, known = intents.drops, {}

    def remembered(board, held):
        key = board.position(), held.pile.name, held.size, held.depth
        if key not in known:
            known[key] = drops(board, held)
        return known[key]

    monkeypatch.setattr(intents, "drops", remembered)


@pytest.mark.usefixtures("drops_found_once")
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_click_never_peeks_and_always_serves_a_card_that_can_get_somewhere(game_id):
    game, pick = get_game(game_id), random.Random(game_id)
    board = Board(game, game.start(5))
    for _move in range(4):
        other = with_hidden_cards_swapped(board, pick)
        for held in (held for pile in board.specs() for held in grabs(board, pile)):
            moves = best_place.obvious_moves(board, held, anywhere=True)
            assert moves == best_place.obvious_moves(other, held, anywhere=True)
            if isinstance(moves, Refusal):
                can_move = best_place.places(board, held) or intents.has_partner(board, held)
                assert best_place.is_choice(moves) == bool(can_move)
            else:
                engine.play(game, board.position(), moves)
        assert useful_choices(board) == useful_choices(other)
        engine.play(game, board.position(), best_place.all_moves_home(board))
        if found := choices(board):
            board = Board(game, engine.play(game, board.position(), pick.choice(found).moves))


@pytest.mark.parametrize(
    ("game", "piles", "expected"),
    [
        ("klondike", {"t1": "#3S AS", "waste": "2S", "t2": "9D"}, "t1-f1 waste-f1 t1-f1"),
        ("calculation", {"hand": "4H", "f1": "AC 2C 3C", "f2": "2D"}, ""),
        ("queens-audience", {"r1": "JH", "r2": "AH", "r3": "TH"}, "r2+r1-f1 r3-f1"),
        ("aces-up", {"t1": "2S 5S", "t2": "9S"}, "t1-discard t1-discard"),
        ("black-hole", {"t1": "KD", "hole": "AS"}, ""),
        ("royal-marriage", row("QH 2C 5H"), ""),
    ],
)
def test_all_home_plays_all_that_is_no_choice(game, piles, expected):
    assert format_line(best_place.all_moves_home(board_of(game, **piles))) == expected


def useful(game, options=None, **piles):
    return [format_line(each.moves) for each in useful_choices(board_of(game, options, **piles))]


def test_useful_moves_come_in_order_and_none_goes_to_and_fro():
    piles = {"t1": "8H 7S", "t2": "8D", "t3": "#2D 7C", "t4": "#3D AH", "t5": "KS", "f1": "AC"}
    assert useful("klondike", stock="#9C", **piles) == ["t4-f2", "t3-t2", "turn"]


def test_a_move_to_an_equal_card_is_useful_if_it_joins_a_suit_or_frees_a_card_for_home():
    assert useful("spider", t1="6H 5S", t2="6S", t3="6D") == ["t1-t2"]
    assert useful("klondike", t1="3H 2S", t2="3D", f1="AH 2H") == ["t1-t2"]
