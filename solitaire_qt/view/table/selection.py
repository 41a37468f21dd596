"""The cards that the player holds, by whatever device, and what can be done with them."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from solitaire_qt.controller.controller import Controller
from solitaire_qt.i18n import _
from solitaire_qt.model import best_place, intents
from solitaire_qt.model.attacking import attack_moves
from solitaire_qt.model.engine import Refusal
from solitaire_qt.model.game import Click
from solitaire_qt.model.intents import Grab
from solitaire_qt.model.moves import TURN, Move
from solitaire_qt.model.piles import PileSpec, Role
from solitaire_qt.model.position import Spot
from solitaire_qt.model.reasons import Reason
from solitaire_qt.view.table.arrangement import Hit


class Selection(QObject):
    changed = Signal()
    picked_up = Signal()

    def __init__(self, controller: Controller, parent: QObject) -> None:
        super().__init__(parent)
        self.held: Grab | None = None
        self.drops: dict[str, list[Move]] = {}  # each pile that would take them
        self.selected = False  # they wait in their place, rather than being carried
        self.asking: Callable[[PileSpec], None] | None = None  # waits to be shown a pile
        self._controller = controller
        self.prompted = False  # the status bar asks for their place

    def ask_for_pile(self, question: str, answer: Callable[[PileSpec], None]) -> None:
        self.cancel()
        self.asking = answer
        self._controller.waiting.emit(question)
        self.changed.emit()

    def cancel(self) -> None:
        if self.asking or self.prompted:
            self.prompted = False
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
        if select:  # or the waste would be lit as if it were a partner of the stock's card
            self.drops = {name: moves for name, moves in self.drops.items() if moves != [TURN]}
        self.picked_up.emit()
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

    def _obvious_moves(self, held: Grab) -> list[Move] | Refusal:
        controller = self._controller
        return best_place.obvious_moves(
            controller.board,
            held,
            anywhere=not self.to_foundation_only,
            visited=best_place.visited_places(controller.session, held),
        )

    @property
    def to_foundation_only(self) -> bool:
        controller = self._controller
        return controller.preferences.clicks_to_foundation(controller.game, controller.options)

    def send(self) -> bool:
        """Make the held cards' obvious move. If they have none, say so and keep holding them."""
        assert self.held
        moves = self._obvious_moves(self.held)
        if isinstance(moves, Refusal):
            self._controller.told.emit(moves.reason)
            return False
        self._play(moves)
        return True

    def send_or_wait(self) -> None:
        """Make the obvious move. Where the place is the player's to choose, wait for it."""
        assert self.held
        moves = self._obvious_moves(self.held)
        if not isinstance(moves, Refusal):
            self._play(moves)
        elif best_place.is_choice(moves):
            self._wait(moves.reason)
        else:
            self.cancel()
            self._controller.told.emit(moves.reason)

    def click(self) -> None:
        """What a click on the held cards does, with dragging on."""
        assert self.held
        board, click = self._controller.board, self._controller.game.click
        if board.free_play:
            self.send_or_wait()
        elif click is Click.PAIR:
            if not self.play_at_once():
                self.select_held()
        elif click is Click.CHOOSE and self.drops and not self.to_foundation_only:
            self._wait(Reason("choose-place"))
        else:
            self.send_or_wait()

    def _wait(self, prompt: str) -> None:
        self._controller.waiting.emit(prompt)
        self.prompted = True
        self.select_held()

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
            self._tap_stock(hit)
            return True
        flip = intents.flip_move(board, hit.pile, hit.place)
        fetch = best_place.gap_moves if hit.place < 0 else attack_moves
        moves = [flip] if flip else fetch(board, hit.pile)
        if moves:
            self._play(moves)
        return bool(moves)

    def _tap_stock(self, hit: Hit) -> None:
        """A stock that shows its top card gives it up first, if it can go alone or in a pair."""
        board, top = self._controller.board, Grab(hit.pile, 1)
        shown = hit.pile.gives and board.stock and not board.free_play
        if shown and isinstance(moves := best_place.obvious_moves(board, top), list):
            self._play(moves)
        elif shown and intents.has_partner(board, top) and self.pick_up(hit, select=True):
            self._wait(_("Choose this card's partner, or the stock again to turn it."))
        else:
            self._play([intents.stock_move(board)])

    def choose(self, hit: Hit, *, alone: bool = False) -> None:
        """One click of the two that move cards without dragging."""
        if self.waits_on_stock(hit):
            self.turn_stock()
            return
        if self.held and (hit.pile.name in self.drops or not self._starts_afresh(hit)):
            self.put_down(hit.pile)
            return
        self.cancel()
        if (alone or not self.tap(hit)) and self.pick_up(hit, select=True, alone=alone):
            self.play_at_once()

    def waits_on_stock(self, hit: Hit) -> bool:
        """Whether the stock's card is selected and this click, its second, should turn it."""
        again = self.selected and self.held is not None and self.held.pile == hit.pile
        return again and hit.pile.role is Role.STOCK and not self._controller.free_play

    def _starts_afresh(self, hit: Hit) -> bool:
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
            moves = self._obvious_moves(self.held)
            return isinstance(moves, list) and self._play(moves)
        return False

    def _play(self, moves: list[Move] | Refusal) -> bool:
        self.prompted = False  # the move, or its refusal, takes the prompt's place
        if isinstance(moves, Refusal):
            self._controller.refuse(moves.reason)
            return False
        return self._controller.play(moves)
