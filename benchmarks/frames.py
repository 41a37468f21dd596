"""What a frame costs, beside a bare scene of the same pixmaps, and memory over long use.

This runs in a process of its own, on the screen that `python -m benchmarks` starts.
"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count
from statistics import median, quantiles

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QColor, QResizeEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView, QWidget

from benchmarks.launch import resident_megabytes
from benchmarks.report import Row
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.model import intents
from solitaire_qt.model.cards import face_up
from solitaire_qt.model.games import all_games, get_game
from solitaire_qt.model.moves import parse_line
from solitaire_qt.model.session import Session
from solitaire_qt.solver.solve import solve
from solitaire_qt.view.shell.application import make_window
from solitaire_qt.view.shell.window import Window

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
SIZES = {"1080p": (1920, 1080), "4K": (3840, 2160)}
_ROUNDS, _FRAMES = 5, 40
_BUSY_ROUNDS = 125  # with a fifth as many, two idle sides differ by up to 13% at the percentile


class BareScene(QGraphicsView):
    """The table's own pixmaps at the same places, on a plain colour, with no other work."""

    def __init__(self, window: Window) -> None:
        super().__init__()
        scene = QGraphicsScene(window.table.sceneRect(), self)
        scene.setBackgroundBrush(QColor("#1f7047"))
        self.setScene(scene)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards = {}
        for card, each in window.table.cards.items.items():
            self.cards[card] = item = scene.addPixmap(window.table.sprites.get(each.key).pixmap)
            item.setPos(each.rest.corner)
        self.fitting = False
        self.resize(window.size())

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.fitting:
            self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)


def _frame(change: Callable[[], object], clock: Callable[[], float] = time.thread_time) -> float:
    """Milliseconds from a change until it is painted and sent to the screen."""
    began = clock()
    change()
    QApplication.processEvents()
    QApplication.processEvents()  # a scene asks for its repaint in a posted event
    return (clock() - began) * 1000


def _bring_up(widget: QWidget, window: Window) -> None:
    widget.show()
    widget.raise_()
    QTest.qWaitForWindowExposed(widget)
    QTest.qWait(250)
    while window.table.sprites.busy or window.table.cards.moving:
        QTest.qWait(30)


def _session(game: str, line: str, **options: str) -> Session:
    session = Session(get_game(game), 1, options)
    session.add_step(parse_line(line))
    return session


def _way(window: Window, frame: int) -> QPoint:
    """Across the columns and back."""
    step = window.width() // 90
    return QPoint(step * (1 + min(frame, _FRAMES - frame) * 2), step + frame % 7)


def _drag(
    window: Window, pile: str, place: int, clock: Callable[[], float] = time.thread_time
) -> list[float]:
    viewport = window.table.viewport()
    start = (window.table.arrangement.card_area(pile, place).topLeft() + QPointF(20, 2)).toPoint()
    QTest.mousePress(viewport, LEFT, PLAIN, start)
    assert window.table.cards.carried
    moves = (partial(QTest.mouseMove, viewport, start + _way(window, n)) for n in range(_FRAMES))
    costs = [_frame(move, clock) for move in moves]
    window.table.interrupt()
    QTest.mouseRelease(viewport, LEFT, PLAIN, start)
    return costs


def _bare_drag(bare: BareScene, window: Window, clock: Callable[[], float]) -> list[float]:
    items = [bare.cards[face_up(card)] for card in window.controller.board.piles["t1"]]
    homes = [item.pos() for item in items]

    def carry(way: QPoint) -> None:
        for item, home in zip(items, homes, strict=True):
            item.setZValue(1)
            item.setPos(home + way)

    costs = [_frame(partial(carry, _way(window, n)), clock) for n in range(_FRAMES)]
    carry(QPoint())
    return costs


def _resize(widget: QWidget, width: int, height: int) -> list[float]:
    costs = []
    for n in [*range(1, 7), *range(5, -1, -1)]:
        # The server answers a resize with events of its own, which belong to the same frame.
        began = time.thread_time()
        widget.resize(width - 14 * n, height - 9 * n)
        QTest.qWait(25)
        costs.append((time.thread_time() - began) * 1000)
    return costs


def _drop(window: Window) -> float:
    """A legal move of one card in Spider, from the release to the frame that shows it."""
    board, table = window.controller.board, window.table
    grabs = (intents.Grab(spec, 1) for spec in board.specs() if spec.gives)
    source, target = next((g.pile.name, to) for g in grabs for to in intents.drops(board, g))
    start, end = (table.arrangement.card_area(each).center().toPoint() for each in (source, target))
    QTest.mousePress(table.viewport(), LEFT, PLAIN, start)
    _frame(partial(QTest.mouseMove, table.viewport(), end))
    cost = _frame(
        partial(QTest.mouseRelease, table.viewport(), LEFT, PLAIN, end), time.perf_counter
    )
    assert window.controller.session.cursor == 2
    window.controller.undo()
    return cost


def frames(window: Window) -> Iterator[Row]:
    for name, size in SIZES.items():
        # Spider with all 104 cards on the table and 13 in its first column.
        window.controller.open(_session("spider", "turn " * 5 + "t2-t1:2", rules="off", suits="4"))
        window.resize(*size)
        _bring_up(window, window)
        bare = BareScene(window)
        costs: list[list[float]] = [[], [], [], []]
        bare_elapsed: list[float] = []  # a drop may wait for the disk, so it is timed by the clock
        for _round in range(_ROUNDS):
            _bring_up(window, window)
            costs[0] += _drag(window, "t1", 0)
            _bring_up(bare, window)
            costs[1] += _bare_drag(bare, window, time.thread_time)
            bare_elapsed += _bare_drag(bare, window, time.perf_counter)
        bare.fitting = True
        for _round in range(_ROUNDS):
            for widget, found in ((window, costs[2]), (bare, costs[3])):
                _bring_up(widget, window)
                found += _resize(widget, *size)
        bare.close()
        drag, bare_drag, resize, bare_resize = map(median, costs)
        yield Row(f"Drag frame at {name} / bare scene", drag, bare_drag, "ms", 2)
        yield Row(f"Resize frame at {name} / bare scene", resize, bare_resize, "ms", 2)
    window.controller.open(_session("spider", "turn " * 5))
    drops = []
    for _round in range(3 * _ROUNDS):
        _bring_up(window, window)
        drops.append(_drop(window))
    yield Row(
        "Drop to its frame at 4K / bare drag frame", median(drops), median(bare_elapsed), "ms", 5
    )


def with_solver(window: Window) -> Iterator[Row]:
    window.resize(*SIZES["1080p"])
    game = get_game("forty-thieves")
    hard = next(deal for deal in count(1) if solve(game, game.start(deal), 3).outcome == "unknown")
    costs: dict[bool, list[float]] = {True: [], False: []}
    for busy in [True, False] * _BUSY_ROUNDS:
        window.controller.open(Session(game, hard))
        window.adviser.watch(busy)
        _bring_up(window, window)
        found = _drag(window, "t1", -1, time.perf_counter)
        assert not busy or window.adviser.verdict == "thinking"
        costs[busy] += found
    slowest = [quantiles(costs[busy], n=100)[-1] for busy in (True, False)]
    yield Row("99th-percentile drag frame, solver busy / idle", slowest[0], slowest[1], "ms", 1.25)


def long_use(window: Window) -> Iterator[Row]:
    games, readings = all_games(), []
    for number in range(100):
        window.controller.switch_to(games[number * 17 % len(games)])
        # The same ten sizes in each tenth, so that the two readings are taken alike.
        window.resize(1280 - 37 * (9 - number % 10), 900 - 23 * (9 - number % 10))
        for _deal in range(10):
            window.controller.deal()
            QTest.qWait(10)
        if number in (9, 99):
            window.controller.switch_to(games[0])
        _bring_up(window, window)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        readings.append(resident_megabytes(os.getpid()))
    what = "Memory after 1,000 deals, 100 games and 100 resizes / after a tenth"
    yield Row(what, readings[99], readings[9], "MB", 1.1)


PARTS = {"frames": frames, "busy": with_solver, "memory": long_use}

if __name__ == "__main__":
    application = QApplication([])
    table_window = make_window(LaunchRequest())
    for row in PARTS[sys.argv[1]](table_window):
        print(row, flush=True)
    table_window.close()
