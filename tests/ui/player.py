"""Plays the real window as a person would: through mouse and key events alone."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QMessageBox

from solitaire_qt.model import checks
from solitaire_qt.model.cards import code, face_up
from solitaire_qt.model.moves import Kind, parse_line
from solitaire_qt.model.piles import Fan
from solitaire_qt.view.platforms import own_key
from tests.arranging import arranged

LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton
MIDDLE = Qt.MouseButton.MiddleButton
PLAIN = Qt.KeyboardModifier.NoModifier


class Player:
    def __init__(self, qtbot, window):
        self.qtbot = qtbot
        self.window = window
        self.table = window.table
        self.controller = window.controller

    def arrange(self, game_id, options=None, **piles):
        self.controller.open(arranged(game_id, options, **piles))
        return self

    # Looking

    @property
    def session(self):
        return self.controller.session

    @property
    def status(self):
        return self.window.status.line.text()

    def figure(self, name):
        return self.window.status.figures[name].text()

    def pile(self, name):
        return " ".join(map(code, self.controller.board.piles[name]))

    def line(self):
        return " ".join(map(str, self.session.moves()))

    def last_step(self):
        return " ".join(map(str, self.session.steps[self.session.cursor - 1].moves))

    def banner(self):
        self.qtbot.waitUntil(lambda: self.window.end_panels.banner is not None)
        return self.window.end_panels.banner

    def grip(self, pile, place=-1):
        """A point on the part of a card that shows, or on an empty pile."""
        arrangement = self.table.arrangement
        area = arrangement.card_area(pile, place)
        fan = arrangement.layout.place(arrangement.board, arrangement.specs[pile]).fan
        across = {Fan.LEFT: 0.9, Fan.RIGHT: 0.1}.get(fan, 0.5)
        return (area.topLeft() + QPointF(area.width() * across, 1 + area.height() / 50)).toPoint()

    def settle(self):
        self.qtbot.waitUntil(lambda: not self.table.cards.moving)

    def assert_table_matches_model(self):
        """Each card has one item, in its place, the right way up, and drawn unless covered."""
        self.settle()
        board, cards = self.controller.board, self.table.cards
        assert not cards.carried
        assert sorted(cards.items) == sorted(map(face_up, self.session.pack))
        heights = []
        for spec in board.specs():
            corners = self.table.arrangement.layout.corners(board, spec)
            for place, card in enumerate(board.piles[spec.name]):
                each = cards.items[face_up(card)]
                assert each.item.pos() == corners[place], (spec.name, code(card))
                assert each.key & 127 == (64 if card & 64 else card & 63), (spec.name, code(card))
                heights.append(each.item.zValue())
                if not each.item.isVisible():
                    over = [c for c in cards.items.values() if c.item.zValue() > heights[-1]]
                    assert any(c.item.pos() == corners[place] for c in over)
        assert heights == sorted(set(heights))

    # The mouse. Events go to the native window, so that Qt routes them as it would real ones.

    def _send(self, action, point, *args, delay=-1):
        at = self.table.viewport().mapTo(self.window, point)
        action(self.window.windowHandle(), *args, at, delay)

    def press(self, point, button=LEFT, keys=PLAIN):
        self._send(QTest.mousePress, point, button, keys)

    def move(self, point):
        self._send(QTest.mouseMove, point)

    def release(self, point, button=LEFT, keys=PLAIN, delay=-1):
        self._send(QTest.mouseRelease, point, button, keys, delay=delay)

    def click(self, pile, place=-1, button=LEFT, keys=PLAIN):
        self.click_at(self.grip(pile, place), button, keys)

    def click_at(self, point, button=LEFT, keys=PLAIN):
        self._send(QTest.mouseClick, point, button, keys)

    def double_click(self, pile, place=-1):
        self._send(QTest.mouseDClick, self.grip(pile, place), LEFT, PLAIN)

    def rapid_clicks(self, point, count, button=LEFT):
        """Each within the system's time for a double click."""
        for _click in range(count):
            self._send(QTest.mousePress, point, button, PLAIN, delay=5)
            self._send(QTest.mouseRelease, point, button, PLAIN, delay=5)
        self.release(point, MIDDLE)  # an event without a delay lets Qt's clock of events jump on

    def felt(self):
        return QPoint(self.table.width() - 3, self.table.height() - 3)

    def way(self, source, target, place=-1):
        """How far a card must be carried to lie on the target's top card."""
        areas = self.table.arrangement.card_area
        return (areas(target).topLeft() - areas(source, place).topLeft()).toPoint()

    def drag(self, source, target, place=-1, button=LEFT, keys=PLAIN):
        self.drag_by(source, self.way(source, target, place), place, button, keys)

    def drag_by(self, source, way, place=-1, button=LEFT, keys=PLAIN):
        start = self.grip(source, place)
        self.press(start, button, keys)
        self.move(start + QPoint(15, 15))
        self.move(start + way)
        self.release(start + way, button, keys)

    def play(self, line, *, dragging=True):
        """Make each move of a line by hand, until the game is won."""
        for move in parse_line(line):
            if self.session.won:
                return
            before = self.session.cursor
            if move.kind in (Kind.TURN, Kind.REDEAL):
                self._turn(dragging)
            elif move.kind is Kind.FLIP:
                self.click(move.source)
            else:
                size = checks.size_of(self.controller.board, move)
                place = -1 if self.controller.game.specs[move.source].whole else -size
                self._shift(move.source, move.partner or move.target, place, dragging)
            assert self.session.cursor == before + 1, (str(move), self.status)

    def _turn(self, dragging):
        # A click on a stock that shows a king would remove it instead.
        if self.controller.game.specs["stock"].gives:
            self.key("D")
        else:
            self.click("stock")

    def _shift(self, source, target, place, dragging):
        if dragging:
            self.drag(source, target, place)
            return
        if source == "stock" and target != "discard":
            source, target = target, source
        before = self.session.cursor
        self.click(source, place)
        if self.session.cursor == before:
            self.click(target)

    # Keys and menus

    def key(self, *sequences):
        for sequence in sequences:
            combination = QKeySequence(own_key(sequence))[0]
            target = QApplication.focusWindow() or self.window.windowHandle()
            QTest.keyClick(target, combination.key(), combination.keyboardModifiers())

    def menu(self, *path):
        """Click through the menus, by their texts without `&` and `…`."""
        menu = self.window.menuBar()
        for text in path:
            action = next(
                a for a in menu.actions() if a.text().replace("&", "").rstrip("…") == text
            )
            assert action.isEnabled(), text
            QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
            popups = (m for m in self.window.findChildren(QMenu) if m.menuAction() is action)
            if menu := next(popups, None):
                self.qtbot.waitUntil(menu.isVisible)
        QApplication.processEvents()
        # Without a window manager, nothing gives the focus back when a menu closes.
        if not (QApplication.activeModalWidget() or QApplication.activePopupWidget()):
            self.window.windowHandle().requestActivate()
            QApplication.processEvents()

    def button(self, command):
        """Click a button of the toolbar."""
        QTest.mouseClick(self.window.toolbar.widgetForAction(self.window.commands[command]), LEFT)

    def dialog(self, kind):
        """The window of this class that has just opened."""

        def shown():
            return [each for each in self.window.findChildren(kind) if each.isVisible()]

        self.qtbot.waitUntil(lambda: bool(shown()))
        dialog = shown()[-1]
        dialog.activateWindow()
        self.qtbot.waitUntil(dialog.isActiveWindow)
        return dialog

    def return_to_table(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(lambda: self.window.isActiveWindow() or self.has_notice())

    def has_notice(self):
        return any(box.isVisible() for box in self.window.findChildren(QMessageBox))


def type_text(text):
    for letter in text:
        QTest.keyClick(QApplication.focusWindow(), letter)


def choose_in_menu(button, text):
    """The button's own click would wait in a nested loop until its menu closed."""
    menu = button.menu()
    menu.popup(button.mapToGlobal(button.rect().bottomLeft()))
    action = next(each for each in menu.actions() if each.text() == text)
    QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())


def press_button(box, text):
    QTest.mouseClick(next(b for b in box.buttons() if b.text().replace("&", "") == text), LEFT)
