"""Everything is played by keys alone."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication

from solitaire_qt.model import checks
from solitaire_qt.model.cards import code, is_up
from solitaire_qt.model.choices import choices
from solitaire_qt.model.games import all_games, get_game
from solitaire_qt.model.moves import Kind, parse_line
from solitaire_qt.model.narration import on_view
from solitaire_qt.view.accessibility.move_list import MoveList
from solitaire_qt.view.dialogs.pile_dialog import PileDialog
from solitaire_qt.view.shell.replay_bar import ReplayBar
from solitaire_qt.view.table.marks import Mark
from tests.ui.test_winning import MANUAL_WINS, win_id

ARROWS = ("Left", "Right", "Up", "Down")


def cursor(player):
    return player.window.accessibility.keyboard.cursor


def at(player):
    return cursor(player).hit.pile.name


def card_at(player):
    pile, place = cursor(player).hit
    return code(player.controller.board.piles[pile.name][place])


def ring(player):
    return player.table.marks.shown[Mark.FOCUS]


def walk_to(player, pile):
    piles = cursor(player).piles()
    way = piles.index(pile) - piles.index(at(player))
    player.key(*["Shift+Right" if way > 0 else "Shift+Left"] * abs(way))
    assert at(player) == pile


def go_to(player, pile, place=-1):
    """By typing the card's name, if it has one on view."""
    cards = player.controller.board.piles[pile]
    if not cards or not is_up(cards[place]):
        walk_to(player, pile)
        return
    for _ in range(8):
        player.key(*code(cards[place]))
        if cursor(player).hit[1] == place % len(cards) and at(player) == pile:
            return
    pytest.fail(f"{code(cards[place])} was not reached")


def play(player, line):
    for move in parse_line(line):
        before, board = player.session.cursor, player.controller.board
        if move.kind in (Kind.TURN, Kind.REDEAL):
            player.key("D")
        else:
            alone = move.kind is not Kind.SHIFT or board.game.specs[move.source].whole
            go_to(player, move.source, -1 if alone else -checks.size_of(board, move))
            player.key("Space")
            if player.session.cursor == before:
                go_to(player, move.partner or move.target)
                player.key("Space")
        assert player.session.cursor == before + 1, (str(move), player.status)


def banner(player):
    player.qtbot.waitUntil(lambda: player.window.end_panels.banner is not None)
    return player.window.end_panels.banner


@pytest.mark.parametrize("win", MANUAL_WINS, ids=win_id)
def test_a_manual_game_is_won_by_keys_alone(launch, win):
    player = launch(win["game"], win["deal"], win["options"], auto_finish=False)
    play(player, win["moves"])
    assert player.session.won
    assert player.line() == win["moves"]
    shown = banner(player)
    player.key("Space")
    assert player.session.won
    player.key("Tab")
    assert shown.buttons[0].hasFocus()
    player.key("Return")
    assert not player.session.steps
    assert player.table.hasFocus()


def assert_arrows_join_all_piles(player):
    """From any pile to any other. Only the return to each fork is not made by keys."""
    table = player.table.arrangement
    piles = [name for name, spec in table.specs.items() if spec.outline or table.corners[name]]
    ways, forks = {}, [cursor(player).top_of(piles[0])]
    while forks:
        if (fork := forks.pop()) not in ways:
            ways[fork] = set()
            for key in ARROWS:
                cursor(player).go(fork)
                player.key(key)
                ways[fork].add(cursor(player).hit)
            forks += ways[fork]
    assert {hit.pile.name for hit in ways} == set(piles), player.controller.game.id
    back = {next(iter(ways))}
    while more := {hit for hit, onward in ways.items() if onward & back} - back:
        back |= more
    assert back == set(ways), player.controller.game.id


@pytest.mark.parametrize("left_handed", [False, True], ids=["plain", "mirrored"])
def test_the_arrows_reach_every_pile_of_every_game(launch, left_handed):
    player = launch("klondike", 1, left_handed=left_handed)
    for game in all_games():
        player.controller.switch_to(game)
        player.controller.deal(1)
        player.table.setUpdatesEnabled(False)  # a frame for each key would double the time
        assert_arrows_join_all_piles(player)
        player.table.setUpdatesEnabled(True)
        player.table.viewport().repaint()


def test_every_game_is_played_with_page_down_and_space(launch):
    player = launch("klondike", 1)
    for game in all_games():
        player.controller.switch_to(game)
        player.controller.deal(2)
        player.key("PgDown", "Space")
        if not player.session.cursor:
            player.key("PgDown", "Space")
        assert player.session.cursor == 1, (game.id, player.status)


@pytest.mark.parametrize("left_handed", [False, True], ids=["plain", "mirrored"])
def test_the_arrows_follow_the_table_as_it_lies(launch, left_handed):
    player = launch("klondike", 1, left_handed=left_handed)
    player.key("Down")
    assert at(player) == "t1"
    player.key(*["Left" if left_handed else "Right"] * 6)
    assert at(player) == "t7"
    player.key("Up")
    assert at(player) == "f4"


def test_the_ring_shows_only_while_keys_are_in_use(launch):
    player = launch("klondike", 1)
    assert ring(player) == []
    player.key("Down")
    assert ring(player) == [player.table.arrangement.card_area("t1")]
    player.window.resize(800, 600)
    player.qtbot.waitUntil(lambda: player.table.width() == 800)
    assert ring(player) == [player.table.arrangement.card_area("t1")]
    player.click("stock")
    assert ring(player) == []


def test_up_and_down_move_along_a_run_and_escape_puts_it_back(launch):
    win = MANUAL_WINS[0]
    player = launch(win["game"], win["deal"])
    play(player, "t5-t4")
    player.key("Up")
    assert ring(player) == [player.table.arrangement.pile_area("t4", -2)]
    player.key("Space")
    assert player.table.selection.held.size == 2
    player.key("Escape")
    assert player.table.selection.held is None
    player.key("Down")
    assert cursor(player).hit == cursor(player).top_of("t4")
    player.key("Up", "Up")
    assert at(player) == "f1"


def test_enter_makes_the_obvious_move_or_says_that_there_is_none(launch):
    player = launch("freecell", 2, click="foundation")
    go_to(player, "t2")
    player.key("Return")
    assert player.status == "No foundation takes that card now."
    assert player.table.selection.held is None
    player.controller.switch_to(get_game("klondike"))
    win = MANUAL_WINS[0]
    player.controller.deal(win["deal"], win["options"])
    play(player, win["moves"].split(" waste-f1")[0])
    go_to(player, "waste")
    player.key("Return")
    assert player.line().endswith("waste-f1")


def test_a_name_leads_to_each_card_on_view_and_to_no_other(launch):
    player = launch("klondike", 1, {"draw": "3"})
    player.key("D", "D")
    board = player.controller.board
    for spec in board.specs():
        for place, card in enumerate(board.piles[spec.name]):
            before = cursor(player).hit
            player.key(*code(card).lstrip("#").replace("T", "10" if place % 2 else "T"))
            if is_up(card) and place in on_view(board, spec):
                assert cursor(player).hit == (spec, place)
            else:
                assert cursor(player).hit == before
                assert player.status.endswith("is not on view.")
    # Neither D nor H, as suits, turned the stock or asked for a hint.
    assert player.line() == "turn turn"
    assert not player.session.aids


def test_shortcuts_work_again_once_a_name_is_finished_or_dropped(launch):
    player = launch("klondike", 1)
    for keys in (("Q", "D"), ("Q", "Escape"), ("Q", "Left"), ("Q", "P", "P")):
        turns = player.session.cursor
        player.key(*keys, "D")
        assert player.session.cursor == turns + 1, keys


def test_a_held_key_plays_only_once(launch):
    player = launch("klondike", 1)
    player.key("Space")
    plain = Qt.KeyboardModifier.NoModifier
    repeat = QKeyEvent(QKeyEvent.Type.KeyPress, Qt.Key.Key_Space, plain, " ", True)
    QApplication.sendEvent(player.table, repeat)
    assert player.line() == "turn"


def test_a_hint_takes_the_cursor_to_its_card(launch):
    player = launch("freecell", 1)
    with player.qtbot.waitSignal(player.window.adviser.hinted, timeout=30000) as hinted:
        player.key("H")
    assert at(player) == hinted.args[0].source


def test_free_play_by_keys(launch):
    player = launch("klondike", 1, {"rules": "off"})
    walk_to(player, "t7")
    player.key("Up", "Up", "F")
    assert is_up(player.controller.board.piles["t7"][-3])
    player.key("Shift+Space", "Left", "Space", "Shift+F", "Ctrl+Space", "Left", "Space")
    assert player.line() == "flip:t7/2 t7/2-t6 over:t6 t6-t5:7"
    player.key("Up", "Space", "B")
    assert at(player) == "l1"
    arrangement = player.table.arrangement
    assert len(arrangement.corners["l1"]) == 2
    others = set(arrangement.specs) - {"l1"}
    assert arrangement.most_overlapped(arrangement.card_area("l1"), others) is None
    assert_arrows_join_all_piles(player)
    walk_to(player, "stock")
    player.key("Return")
    assert player.line().endswith("turn")
    walk_to(player, "l1")
    player.key("Ctrl+Space")
    walk_to(player, "f1")
    player.key("Space")
    assert player.line().endswith("l1-f1:2")
    player.assert_table_matches_model()


@pytest.mark.parametrize("key", ["F", "Shift+F", "B", "Shift+Space", "Ctrl+Space"])
def test_the_keys_of_free_play_do_nothing_under_the_rules(launch, key):
    player = launch("klondike", 1)
    player.key("Down", key)
    assert (player.line(), player.table.selection.held) == ("", None)
    assert player.status == "Only Free Play allows that."


def test_view_stack_is_answered_by_keys(launch):
    player = launch("klondike", 1)
    player.key("Ctrl+V", "Escape")
    assert not player.table.selection.asking
    player.key("Ctrl+V", "Down", "Right", "Right", "Return")
    dialog = player.dialog(PileDialog)
    assert dialog.cards == player.controller.board.piles["t3"][:2]
    with player.qtbot.waitSignal(dialog.finished):
        player.key("Escape")


def test_the_list_plays_the_move_chosen(launch):
    player = launch("freecell", 1)
    player.key("L")
    dialog = player.dialog(MoveList)
    # Four empty cells are one place to go.
    assert dialog.list.count() == 8
    player.key("Down")
    assert dialog.list.currentItem().text() == "Nine of clubs from Column 2 to Cell 1."
    player.key("Return")
    assert player.line() == "t2-c1"


def test_a_key_ends_a_pause_without_playing(launch):
    player = launch("klondike", 1)
    player.key("Down", "P")
    assert ring(player) == []
    player.key("Shift", "Tab")
    assert banner(player).buttons[0].hasFocus()
    player.key("Space")
    assert not player.controller.paused
    player.key("Up", "P", "Space")
    player.qtbot.waitUntil(lambda: not player.controller.paused)
    assert player.line() == ""
    assert player.table.hasFocus()


def test_a_blocked_game_is_left_by_keys(launch):
    player = launch("golf", 1)
    player.key(*"D" * 16)
    while choices(player.controller.board):
        player.key("PgDown", "Space")
    shown, steps = banner(player), player.session.cursor
    player.key("Tab", "Tab")
    assert shown.buttons[1].hasFocus()
    player.key("Shift+Tab", "Space")
    assert player.session.cursor == steps - 1
    assert player.table.hasFocus()
    player.key("Ctrl+Y")
    banner(player)
    player.key("Tab", "Escape")
    assert player.table.hasFocus()


def test_the_replay_bar_works_by_keys_and_tab_goes_round(launch):
    player = launch("klondike", 1)
    player.key("D", "D", "D", "Ctrl+Shift+R", "Right")
    assert player.controller.replay_cursor == 1
    bar, stops = player.window.findChild(ReplayBar), []
    while len(stops) < 20 and bar.slider not in stops:
        player.key("Tab")
        stops.append(QApplication.focusWidget())
    assert {player.table, bar.play_button, bar.take_up, bar.done, bar.slider} <= set(stops)
    player.key(*["Tab"] * (stops.index(player.table) + 1), "Space")
    assert (player.line(), player.controller.replay_cursor) == ("turn turn turn", 1)
    player.key("Escape")
    assert player.controller.replay_cursor is None
    player.key("Ctrl+Shift+R", "Right", "Right", "Tab", "Space")
    assert player.line() == "turn turn"


def test_page_down_comes_to_idle_moves_last(launch):
    player = launch("freecell", 1)
    player.controller.play(parse_line("t1-c2"))
    assert at(player) == "c1"
    stops = []
    for _press in range(10):
        player.key("PgDown")
        stops.append(at(player))
    assert stops.index("c2") == 8 and stops[9] == stops[0]


def test_a_new_selection_takes_an_old_refusal_away(launch):
    player = launch("freecell", 1, dragging=False)
    player.click("t1")
    player.click("t2")
    assert "six of spades needs" in player.status
    player.click("t3")
    assert player.window.selection.held and "six of spades" not in player.status
