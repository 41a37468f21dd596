"""Undo and Redo follow the undo stack, and name their step."""

from solitaire_qt.model.games import get_game
from solitaire_qt.model.moves import TURN, Kind, Move
from solitaire_qt.model.session import Session


def titles(player):
    """In brackets when disabled."""
    actions = (player.window.commands[name] for name in ("undo", "redo"))
    return [("{}" if a.isEnabled() else "({})").format(a.text().replace("&", "")) for a in actions]


def test_the_menu_names_each_step_and_the_toolbar_does_not(launch):
    player = launch("klondike", 1)
    assert titles(player) == ["(Undo)", "(Redo)"]
    player.arrange("klondike", t1="#2C 7H 6S", t2="8S")
    player.drag("t1", "t2", place=1)
    player.click("stock")
    assert titles(player) == ["Undo Turn", "(Redo)"]
    player.menu("Move", "Undo Turn")
    assert titles(player) == ["Undo Move of the Seven of Hearts", "Redo Turn"]
    player.button("undo")
    assert titles(player)[1] == "Redo Move of the Seven of Hearts"
    toolbar, commands = player.window.toolbar, player.window.commands
    buttons = [toolbar.widgetForAction(commands[name]).text() for name in ("undo", "redo")]
    assert buttons == ["Undo", "Redo"]
    player.menu("Move", "Redo Move of the Seven of Hearts")
    assert player.pile("t2") == "8S 7H 6S"
    player.key("Ctrl+E")
    assert titles(player) == ["Undo Change of Options", "(Redo)"]
    player.key("Ctrl+N")
    assert titles(player) == ["(Undo)", "(Redo)"]


def test_a_run_that_goes_through_the_cells_is_named_by_its_head(launch):
    player = launch(auto_home_where_usual=True).arrange(
        "freecell", rest="t8", t1="AC 7H 6S", t2="8S"
    )
    player.drag("t1", "t2", place=1)
    assert player.pile("t1") == ""
    assert titles(player)[0] == "Undo Move of the Seven of Hearts"


def test_a_face_down_card_is_not_named(launch):
    session = Session(get_game("klondike"), 1, {"rules": "off"})
    session.add_step([Move(Kind.SHIFT, "stock", "t1")])
    player = launch()
    player.controller.open(session)
    assert titles(player)[0] == "Undo Move"
    player.key("Ctrl+Z")
    assert titles(player) == ["(Undo)", "Redo Move"]


def test_a_resumed_game_loads_two_steps_yet_reaches_them_all(launch):
    session = Session(get_game("klondike"), 1)
    for _ in range(6):
        session.add_step([TURN])
    session.cursor = 3
    player = launch()
    player.controller.open(session)
    assert (player.controller.history.count(), session.cursor) == (2, 3)
    assert titles(player) == ["Undo Turn", "Redo Turn"]
    player.click("stock")
    assert (titles(player), len(session.steps)) == (["Undo Turn", "(Redo)"], 4)
    player.key(*["Ctrl+Z"] * 4)
    assert (titles(player), session.cursor) == (["(Undo)", "Redo Turn"], 0)
    player.key(*["Ctrl+Y"] * 4)
    assert (titles(player), session.cursor) == (["Undo Turn", "(Redo)"], 4)
