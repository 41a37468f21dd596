"""The cards that the player holds, by whatever device, and what can be done with them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from solitaire_qt.controller.controller import Controller
from solitaire_qt.model import best_place, intents
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.game import Click
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.moves import Move
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Spot
from solitaire_qt.view.table.arrangement import Hit


class Selection(QObject):
    changed = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.held: Grab | None = None
        self.drops: dict[str, list[Move]] = {}  # each pile that would take them
        self.selected = False  # they lie inverted in their place, rather than being carried
        self.asking: Callable[[PileSpec], None] | None = None  # waits to be shown a pile
        self._controller = controller

    def ask_for_pile(self, question: str, answer: Callable[[PileSpec], None]) -> None:
        self.cancel()
        self.asking = answer
        self._controller.waiting.emit(question)
        self.changed.emit()

    def cancel(self) -> None:
        if self.asking:
            self._controller.told.emit("")
        if self.held or self.asking:
            self.held, self.drops, self.selected, self.asking = None, {}, False, None
            self.changed.emit()

    def pick_up(self, hit: Hit, *, select: bool, alone: bool = False) -> bool:
        board = self._controller.board
        held = intents.grab(board, hit.pile, hit.place, alone=alone)
        if isinstance(held, Refusal):
            self._controller.told.emit(held.reason)
            return False
        self.held, self.drops, self.selected = held, intents.drops(board, held), select
        self.changed.emit()
        return True

    def select_held(self) -> None:
        self.selected = True
        self.changed.emit()

    def put_down(self, target: PileSpec) -> None:
        """On its own pile, the cards are just put back."""
        assert self.held
        if target.name != self.held.pile.name:
            self._play(intents.drop(self._controller.board, self.held, target))
        self.cancel()

    def put_on_felt(self, spot: Spot) -> None:
        assert self.held
        self._play([intents.drop_on_felt(self._controller.board, self.held, spot)])
        self.cancel()

    def send(self) -> bool:
        """Make the held cards' obvious move. If they have none, say so and keep holding them."""
        assert self.held
        moves = best_place.obvious_moves(self._controller.board, self.held)
        if isinstance(moves, Refusal):
            self._controller.told.emit(moves.reason)
            return False
        self._play(moves)
        return True

    def turn_stock(self) -> None:
        self.cancel()
        if self._controller.accepts_moves:
            self._play([intents.stock_move(self._controller.board)])

    def tap(self, hit: Hit) -> bool:
        """Answer a question, turn the stock or turn a card up, if a click here means that."""
        if answer := self.asking:
            self.cancel()
            answer(hit.pile)
            return True
        board = self._controller.board
        if hit.pile.role is Role.STOCK:
            # A stock that shows its top card gives it up first, if it can go alone.
            top = Grab(hit.pile, 1)
            shown = hit.pile.gives and board.stock and not board.free_play
            moves = best_place.obvious_moves(board, top) if shown else None
            self._play(moves if isinstance(moves, list) else [intents.stock_move(board)])
            return True
        if flip := intents.flip_move(board, hit.pile, hit.place):
            self._play([flip])
        return flip is not None

    def choose(self, hit: Hit, *, alone: bool = False) -> None:
        """One click of the two that move cards without dragging."""
        if self.held and (hit.pile.name in self.drops or not self._moves_on(hit)):
            self.put_down(hit.pile)
            return
        self.cancel()
        if (alone or not self.tap(hit)) and self.pick_up(hit, select=True, alone=alone):
            self.play_at_once()

    def _moves_on(self, hit: Hit) -> bool:
        """Whether a click that does not place the selection is a fresh start, not an error."""
        assert self.held
        if hit.pile.name == self.held.pile.name:
            return False
        pairing = self._controller.game.click is Click.PAIR and bool(hit.pile.gives)
        return hit.pile.role is Role.STOCK or (
            pairing and self._controller.preferences.now.dragging
        )

    def play_at_once(self) -> bool:
        """In games where a first click needs no second, play the held card. True if it went."""
        assert self.held
        board, click = self._controller.board, self._controller.game.click
        if board.free_play:
            return False
        if click is Click.PLAY:
            went = self.send()
            self.cancel()
            return went
        if click is Click.PAIR and not intents.has_partner(board, self.held):
            moves = best_place.obvious_moves(board, self.held)
            return isinstance(moves, list) and self._play(moves)
        return False

    def _play(self, moves: list[Move] | Refusal) -> bool:
        if isinstance(moves, Refusal):
            self._controller.refuse(moves.reason)
            return False
        return self._controller.play(moves)
