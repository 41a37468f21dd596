"""What the rules say for themselves, in the help and when they refuse a move."""

from itertools import combinations, product

import pytest

from solitaire_qt.model.board import Board
from solitaire_qt.model.definitions.files import parse_definition
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.rules.base import in_force
from solitaire_qt.model.wording import explain_pile, pile_groups
from tests.model.positions import Table, is_sentence


def rules_of(game, options):
    yield from (game.goal, *game.all_automatic, *filter(None, [game.turning]))
    for spec in game.piles:
        yield from in_force((*spec.gives, *spec.takes), options)
        yield from filter(None, (spec.pairs, spec.series))


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_rule_describes_itself_under_every_option(game_id):
    game = get_game(game_id)
    assert all(map(is_sentence, (game.summary, game.tip, f"A {game.setup}")))
    for values in product(*(option.values for option in game.all_options.values())):
        options = dict(zip(game.all_options, values, strict=True))
        board = Board(game, game.start(617, options))
        for rule in rules_of(game, options):
            assert is_sentence(rule.describe(board)), rule
            assert len(rule.mark(board)) <= 12


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({}, "1 card on the waste. The waste may be redealt any number of times."),
        ({"draw": "3", "passes": "5"}, "3 cards on the waste. The waste may be redealt 4 times."),
        ({"scoring": "vegas"}, "There is no redeal."),
    ],
)
def test_the_help_follows_the_options(options, words):
    game = get_game("klondike")
    assert words in game.turning.describe(Board(game, game.start(1, options)))


@pytest.mark.parametrize(
    ("game_id", "piles", "move", "words"),
    [
        ("klondike", {"t1": "7H", "t2": "8D"}, "t1-t2", "seven of hearts needs a black eight"),
        ("klondike", {"t1": "7H"}, "t1-t2", "Only a king"),
        ("klondike", {"t1": "7H", "f1": "AS"}, "t1-f1", "two of spades"),
        ("whitehead", {"t1": "7H", "t2": "8S"}, "t1-t2", "a red eight"),
        ("forty-thieves", {"t1": "7H", "t2": "8S"}, "t1-t2", "the eight of hearts"),
        ("four-seasons", {"t1": "KH", "t2": "8S"}, "t1-t2", "needs an ace"),
        ("four-seasons", {"t1": "KH", "base": "8"}, "t1-f1", "starts with an eight"),
        ("calculation", {"hand": "KH", "f4": "4C 8C QC"}, "hand-f4", "needs a three"),
        ("golf", {"t1": "7H", "waste": "2S"}, "t1-waste", "a six or an eight"),
        ("pyramid", {"t22": "7H", "t23": "8H"}, "t22+t23-discard", "make 15, not 13"),
        ("spider", {"stock": "#2S"}, "turn", "Fill every space"),
    ],
)
def test_a_refusal_says_what_is_needed(game_id, piles, move, words):
    assert words in Table.of(game_id, **piles).refusal(move)


def test_the_shortcut_for_runs_is_told_only_where_cards_move_singly():
    def told(more):
        game = parse_definition(f'extends = "freecell"\nname = "Mine"\n{more}')
        return "card by card" in explain_pile(Board(game, game.start(1)), game.specs["t1"])

    assert told("")
    assert not told("piles.t.gives.any_load = true")


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_help_repeats_no_paragraph(game_id):
    game = get_game(game_id)
    board = Board(game, game.start(1))
    for one, other in combinations(pile_groups(board), 2):
        assert len({*one.rules} & {*other.rules}) < 3, (one.title, other.title)
    deal = game.describe_deal(board.options).split(". ")
    assert len(deal) == len(set(deal))


def test_piles_that_lack_a_rule_do_not_refer_to_those_that_have_it():
    def last_rules(game):
        return pile_groups(Board(game, game.start(1)))[-1].rules

    assert last_rules(get_game("chameleon"))[1:] == ("Otherwise as for Columns 1 to 3.",)
    more = "[piles.t]\ntakes.holds.most = 9\neach = [{}, {}, {}, {}, {}, {}, {takes.holds = false}]"
    rules = last_rules(parse_definition(f'extends = "klondike"\nname = "Mine"\n{more}'))
    assert len(rules) > 2 and not any("Otherwise" in each for each in rules)
