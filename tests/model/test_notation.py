"""The public names of cards, moves and options."""

import pytest

from solitaire_qt.model.cards import code, parse_card
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import format_line, parse_line, parse_move
from solitaire_qt.model.options import AMIGA_RULES
from tests.model.positions import Table
from tests.model.test_deals import DEALS
from tests.model.test_options_of_favourites import OPTIONS


def test_every_card_code_comes_back():
    codes = [
        side + rank + suit for side in ("", "#") for rank in "A23456789TJQK" for suit in "CDHS"
    ]
    assert [code(parse_card(text)) for text in codes] == codes


@pytest.mark.parametrize("text", ["", "#", "1H", "10H", "th", "TX", "##TH", "TH#"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(InputError, match="is not a card"):
        parse_card(text)


def test_every_form_of_move_comes_back():
    line = (
        "turn redeal flip:t3 t1-f2 t3-t5:4 r3+waste-f1 set:draw=3"
        " t1-@120,-35 t1-@0,0:3 l1-t2 t4/2-f1 t4/2-@5,5:2 flip:t4/2 over:stock"
    )
    assert format_line(parse_line(line)) == line
    assert parse_line(f" {line.replace(' ', '  ')}\n") == parse_line(line)


@pytest.mark.parametrize(
    "text",
    [
        *("", "Turn", "t1", "t1-", "-t2", "t1-t2-t3", "t1-t2:", "t1-t2:0", "t1-t2:-1", "t1-t2:x"),
        *("flip:", "t1+t2", "t1+t2-f1:2", "set:", "set:draw", "set:=3", "t1-@5", "t1/0-t2"),
        *("t1-t2\n", "t\u0661-t2", pytest.param("t1-t2:" + "9" * 5000, id="long")),
    ],
)
def test_other_text_is_refused_in_one_short_line(text):
    with pytest.raises(InputError, match=r"\A.{10,80}\Z"):
        parse_move(text)


def test_an_illegal_move_is_named_with_its_reason():
    with pytest.raises(InputError, match=r"illegal move t1-f1: .* starts with an ace"):
        Table.dealt("klondike").after("turn t1-f1")


@pytest.mark.parametrize("game_id", DEALS)
def test_the_released_games_keep_their_options_and_defaults(game_id):
    listed = {"rules": "on off", **OPTIONS.get(game_id, {})}
    expected = {name: values.split() for name, values in listed.items()}
    game = get_game(game_id)
    assert {name: list(each.values) for name, each in game.all_options.items()} == expected
    assert dict(game.start(1).options) == {name: values[0] for name, values in expected.items()}


def test_amiga_rules_are_the_three_switches_of_the_manual():
    assert AMIGA_RULES == {"runs": "whole", "take_back": "off", "flip": "manual"}


def test_each_of_klondikes_options_changes_in_mid_game_and_moves_no_card():
    table = Table.dealt("klondike").after("turn")
    for name, values in OPTIONS["klondike"].items():
        for value in values.split():
            changed = table.after(f"set:{name}={value}")
            assert (changed.position.option(name), changed.piles) == (value, table.piles)


def test_spiders_suits_do_not_change_in_mid_game():
    assert "new deal" in Table.dealt("spider").refusal("set:suits=4")


@pytest.mark.parametrize(
    ("game_id", "name", "value", "cause"),
    [
        ("klondike", "draw", "2", "'2'"),
        ("klondike", "cheat", "1", "cheat"),
        ("golf", "draw", "3", "draw"),
    ],
)
def test_an_unknown_option_or_value_is_named(game_id, name, value, cause):
    with pytest.raises(InputError, match=cause):
        Table.dealt(game_id, 1, {name: value})
    assert cause in Table.dealt(game_id).refusal(f"set:{name}={value}")


def test_an_unknown_game_is_named():
    with pytest.raises(InputError, match="bridge"):
        get_game("bridge")
