import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from solitaire_qt.model.errors import InputError
from solitaire_qt.model.games import all_games
from solitaire_qt.storage.sharing import deal_line, parse_deal_line
from tests.storage.playing import deal, play


def test_every_game_and_option_comes_back_from_its_line():
    for game in all_games():
        options = {name: list(option.values)[-1] for name, option in game.all_options.items()}
        for session in (deal(game.id), deal(game.id, 2**31 - 1, **options)):
            shared = parse_deal_line(deal_line(session))
            assert (shared.game, shared.deal) == (game, session.deal)
            assert shared.position == session.position


def test_the_line_names_the_deal_and_not_the_play():
    session = play(deal(number=617, draw="3"), "turn set:draw=1")
    assert deal_line(session) == "Solitaire Qt: klondike #617 draw=3"


@pytest.mark.parametrize(
    "text",
    [
        '  "SOLITAIRE QT: Klondike #617 Draw=3"\r\n',
        "> “Solitaire Qt:\xa0klondike\n> #617 draw=3.”",
        "`klondike#617\tdraw=3`",
        "\ufeffKlondike # 617 draw=3 - Solitaire Qt",
    ],
)
def test_a_quoted_or_wrapped_line_is_understood(text):
    assert parse_deal_line(text).position == deal(number=617, draw="3").position


def test_a_windows_title_is_a_deal():
    assert parse_deal_line("Fortune’s Favor #9 - Solitaire Qt").game.id == "fortunes-favor"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a deal"),
        ("klondike #1 draw 3", "not a deal"),
        ("klondike #1" + " a=b" * 2000 + " x", "not a deal"),
        ("bridge #1", "unknown game"),
        ("klondike #0", "out of range"),
        ("klondike #1 draw=2", "no value '2'"),
    ],
    ids=lambda text: text[:20],
)
def test_other_text_is_refused_with_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_deal_line(text)


@settings(derandomize=True)
@given(st.text(), st.sampled_from(["", "klondike #", "klondike #1 "]))
def test_any_text_is_a_deal_or_gets_one_line(text, start):
    try:
        assert parse_deal_line(start + text).steps == []
    except InputError as error:
        assert str(error).isprintable()
