"""A seeded storm of input never leaves the table different from the model."""

import random

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QApplication

from solitaire_qt.model import engine
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.model.moves import Kind
from tests.ui.player import LEFT, MIDDLE, PLAIN, RIGHT

KEYS = [
    *("Ctrl+Z", "Ctrl+Z", "Ctrl+Y", "Ctrl+U", "D", "D", "Escape", "Ctrl+C", "Ctrl+E", "Ctrl+3"),
    *("Ctrl+R", "P", "Left", "Right", "Up", "Down", "Space", "Return", "Ctrl+Shift+R"),
    *("Ctrl+A", "Ctrl+Shift+E", "Space", "S", "V"),
]
MODIFIERS = [PLAIN] * 4 + [Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier]


class Storm:
    def __init__(self, player, seed):
        self.player = player
        self.random = random.Random(seed)
        self.down = set()

    def point(self):
        table, pick = self.player.table, self.random
        if pick.random() < 0.15:
            return QPoint(pick.randrange(1, table.width()), pick.randrange(1, table.height()))
        name = pick.choice(list(table.arrangement.specs))
        return self.player.grip(name, pick.randrange(-len(table.arrangement.corners[name]), 1))

    def press_or_release(self):
        button = self.random.choice([LEFT, LEFT, LEFT, RIGHT, MIDDLE])
        act = self.player.release if button in self.down else self.player.press
        self.down ^= {button}
        act(self.point(), button, self.random.choice(MODIFIERS))

    def let_go(self):
        for button in sorted(self.down, key=lambda each: each.value):
            self.player.release(self.point(), button)
        self.down.clear()

    def move(self):
        self.player.move(self.point())

    def click(self):
        self.let_go()
        self.player.click_at(self.point())

    def double_click(self):
        self.let_go()
        self.player.double_click(self.random.choice(list(self.player.table.arrangement.specs)))

    def rapid_clicks(self):
        self.let_go()
        self.player.rapid_clicks(self.point(), self.random.randrange(2, 6))

    def click_again(self):
        """On the card that went last, wherever it is now."""
        self.let_go()
        moves = self.player.session.moves()
        if moves and moves[-1].target in self.player.table.arrangement.specs:
            self.player.click(moves[-1].target)

    def right_click(self):
        self.let_go()
        self.player.click_at(self.random.choice([self.point(), self.player.felt()]), RIGHT)

    def legal_drag(self):
        self.let_go()
        controller = self.player.controller
        legal = engine.legal(controller.game, controller.position)
        if moves := [move for move in legal if move.kind in (Kind.SHIFT, Kind.PAIR)]:
            move = self.random.choice(moves)
            self.player.drag(move.source, move.partner or move.target, -max(1, move.size))

    def key(self):
        self.player.key(self.random.choice(KEYS))

    def resize(self):
        self.player.window.resize(self.random.randrange(640, 900), self.random.randrange(480, 700))

    def lose_focus(self):
        QApplication.sendEvent(self.player.table, QFocusEvent(QEvent.Type.FocusOut))

    def blow(self):
        gusts = [
            self.press_or_release,
            self.move,
            self.click,
            self.double_click,
            self.legal_drag,
            self.key,
            self.resize,
            self.lose_focus,
            self.rapid_clicks,
            self.click_again,
            self.right_click,
        ]
        self.random.choices(gusts, [6, 4, 3, 1, 4, 5, 0.3, 0.5, 1, 2, 1.5])[0]()
        if popup := QApplication.activePopupWidget():
            self.random.choice([popup.close, *(action.trigger for action in popup.actions())])()
            popup.close()


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_the_table_ends_as_the_model_has_it(launch, game_id, long_run):
    seed = GAME_IDS.index(game_id)
    click = "foundation" if seed % 5 == 0 else "usual"
    settings = {"auto_home": seed % 2 == 0, "auto_home_where_usual": True, "click": click}
    player = launch(game_id, 1 + seed, size=(700, 520), animation="fast", **settings)
    storm = Storm(player, seed)
    for _round in range(6 if long_run else 1):
        for _gust in range(70):
            storm.blow()
        storm.let_go()
        player.key("Escape")
        player.controller.set_paused(False)
        player.assert_table_matches_model()
        session = player.session
        start = session.game.start(session.deal, session.start_options)
        assert engine.play(session.game, start, session.moves()) == session.position
