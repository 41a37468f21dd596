"""What the table shows, at every size."""

import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QRectF

from solitaire_qt.model.cards import code, is_up
from solitaire_qt.model.games import GAME_IDS, get_game
from solitaire_qt.model.moves import TURN
from solitaire_qt.model.piles import Fan
from solitaire_qt.model.session import Session
from solitaire_qt.view.table.arrangement import Arrangement
from solitaire_qt.view.table.layout import Frame, TableLayout
from solitaire_qt.view.table.slots import REDEAL_ARROW
from tests.arranging import arranged

TABLES = [(640, 370), (1024, 500), (600, 900), (1920, 980), (3840, 2060)]
LARGE = ("kings", "maze", "mrs-mop")  # by their deals: a long column, six rows, 13 columns
# The classic index fills this much of a card's height, and of its width.
INDEX_HEIGHT, INDEX_WIDTH = 0.15, 0.21


def laid_out(session, width, height, **frame):
    layout = TableLayout(session.game, Frame(width, height, **frame)).making_room(session.board)
    return Arrangement(session.board, layout)


def assert_all_on_view_and_readable(arrangement):
    frame, card = arrangement.layout.frame, arrangement.layout.card
    for name, spec in arrangement.specs.items():
        assert QRectF(0, 0, frame.width, frame.height).contains(arrangement.pile_area(name)), name
        corners = arrangement.corners[name]
        for place, each in enumerate(arrangement.board.piles[name][:-1]):
            way = corners[place + 1] - corners[place]
            if is_up(each) and spec.fan is Fan.DOWN:
                assert way.y() >= INDEX_HEIGHT * card.height() - 1
            elif is_up(each) and spec.fan in (Fan.LEFT, Fan.RIGHT):
                assert abs(way.x()) >= INDEX_WIDTH * card.width() - 1


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_game_fits_and_fills_any_table(game_id):
    session = Session(get_game(game_id), 1)
    for width, height in TABLES:
        for mirrored in (False, True):
            arrangement = laid_out(session, width, height, mirrored=mirrored)
            assert_all_on_view_and_readable(arrangement)
            across, down = (16, 11.5) if game_id in LARGE else (15, 9.5)
            assert arrangement.layout.card.width() > min(width / across, height / down)


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_very_long_pile_stays_on_the_table_and_readable(game_id):
    game = get_game(game_id)
    options = {"rules": "off", **({"suits": "4"} if game_id == "spider" else {})}
    specs = [spec for spec in game.piles if spec.name != "reserve"]
    fans = [spec.name for spec in specs if spec.room]
    cards = " ".join(map(code, sorted(game.cards(game.full_options(options)))[-26:]))
    for name in fans[:1] + fans[-1:]:
        others = sorted((spec for spec in game.piles if spec.name != name), key=lambda s: s.room)
        rest = game.stock or others[0].name
        session = arranged(game_id, options, rest=rest, **{name: cards})
        for width, height in TABLES:
            arrangement = laid_out(session, width, height)
            assert_all_on_view_and_readable(arrangement)
            others = (n for n, pile in arrangement.board.piles.items() if n in arrangement.specs)
            area = arrangement.pile_area(name)
            assert [n for n in others if arrangement.pile_area(n).intersects(area)] == [name]
    assert fans or not any(spec.fan is Fan.DOWN for spec in specs)


def test_the_three_cards_of_a_draw_show_their_suits(launch):
    player = launch("klondike", 1, {"draw": "3"})
    player.key("D", "D")
    xs = [corner.x() for corner in player.table.arrangement.corners["waste"][-3:]]
    least = 0.232 * player.table.arrangement.layout.card.width()
    assert xs[1] - xs[0] >= least and xs[2] - xs[1] >= least


def test_empty_piles_show_what_they_take(launch):
    player = launch().arrange("klondike", t1="KS")
    shown = player.table.slots.shown
    assert (shown["f1"].text, shown["t2"].text, shown["waste"].text) == ("A", "K", "Waste")
    player = launch("four-seasons", 1)
    assert player.table.slots.shown["f2"].text == player.pile("f1")[0]


def test_an_empty_stock_has_an_outline_only_while_a_pass_remains(launch):
    player = launch("klondike", 1, {"draw": "3", "passes": "3"})
    player.key(*["D"] * 17)
    assert player.pile("stock") == ""
    assert player.table.slots.shown["stock"].text == REDEAL_ARROW
    player.key(*["D"] * 9)
    assert player.figure("pass") == "Pass 3 of 3"
    assert "stock" not in player.table.slots.shown


def test_calculation_shows_the_rank_that_each_foundation_needs(launch):
    shown = launch("calculation", 1).table.slots.shown
    assert [shown[f"f{n} next"].text for n in (1, 2, 3, 4)] == [f"next: {n}" for n in (2, 4, 6, 8)]


def test_the_left_handed_layout_is_mirrored(launch):
    player = launch("klondike", 1)
    before = player.table.arrangement.card_area("t1")
    player.menu("View", "Left-Handed Layout")
    after = player.table.arrangement.card_area("t1")
    assert after.right() == pytest.approx(player.table.width() - before.left(), abs=1)
    player.assert_table_matches_model()


def test_no_frame_of_a_drag_or_a_resize_renders_vector_art(launch, qtbot, monkeypatch):
    player = launch("freecell", 1)
    qtbot.waitUntil(lambda: not player.table.sprites.busy)
    rendered, deck = [], player.window.theme.deck
    face = deck.face
    monkeypatch.setattr(deck, "face", lambda *args: rendered.append(args) or face(*args))
    player.drag_by("t1", QPoint(300, 200))
    for step in range(5):
        player.window.resize(990 - 20 * step, 700 - 20 * step)
        player.window.repaint()
    assert not rendered
    qtbot.waitUntil(lambda: not player.table.sprites.busy)
    assert len(rendered) == 52
    assert all(each.item.transform().isIdentity() for each in player.table.cards.items.values())


SHARP = """
from PySide6.QtWidgets import QApplication
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.view.shell.application import make_window
application = QApplication([])
window = make_window(LaunchRequest.checked(None, "klondike", "1", {}))
window.resize(641, 483)
window.show()
ratio, card = window.devicePixelRatioF(), window.table.arrangement.card_area("t1")
drawn = window.theme.deck.face(window.controller.board.piles["t1"][0], round(card.width() * ratio))
shown = window.table.viewport().grab().toImage()
left, top = round(card.x() * ratio), round(card.y() * ratio)
inside = [(x, y) for x in range(8, drawn.width() - 8) for y in range(8, drawn.height() - 8)]
print(ratio, sum(drawn.pixel(x, y) != shown.pixel(left + x, top + y) for x, y in inside))
"""


@pytest.mark.parametrize("ratio", ["1.5", "2.0"])
def test_cards_are_drawn_pixel_for_pixel_on_a_dense_screen(ratio):
    environment = {**os.environ, "QT_SCALE_FACTOR": ratio}
    said = subprocess.run(
        [sys.executable, "-c", SHARP], env=environment, capture_output=True, text=True
    )
    assert said.stdout.split() == [ratio, "0"], said.stderr


@pytest.mark.parametrize("game_id", ["accordion", "royal-marriage"])
def test_a_growing_row_starts_with_large_cards_and_stays_on_the_table(game_id):
    session = Session(get_game(game_id), 1)
    first = laid_out(session, 1024, 500).layout.card.width()
    while session.board.piles["stock"]:
        session.add_step([TURN])
        assert_all_on_view_and_readable(laid_out(session, 1024, 500, mirrored=True))
    assert first > 1.3 * laid_out(session, 1024, 500).layout.card.width()
