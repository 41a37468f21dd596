"""Unpainted buttons that stand in for the piles, which a screen reader could not see."""

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPushButton

from solitaire_qt.model.narration import describe_card, describe_pile
from solitaire_qt.view.accessibility.keyboard import Keyboard
from solitaire_qt.view.table.arrangement import Hit
from solitaire_qt.view.table.table import TableView


class AccessiblePile(QPushButton):
    """For a pile or, with a `place`, for one of its covered cards."""

    focused = Signal()

    def __init__(self, table: TableView, pile: str, place: int | None) -> None:
        super().__init__(table.viewport())
        self.pile, self.place = pile, place
        self.words = ""
        self._table = table
        self.setAccessibleIdentifier(pile if place is None else f"{pile}:{place}")
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setUpdatesEnabled(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # and so it goes on to the table

    def focusInEvent(self, event: QFocusEvent) -> None:
        self.focused.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # Unlike a button's, this lets a press finish although the focus has moved on.
        self._table.focusOutEvent(event)


class AccessiblePiles(QObject):
    """One for each pile, each card that heads a run, and the card at the cursor."""

    def __init__(self, table: TableView, keyboard: Keyboard) -> None:
        super().__init__(table)
        self.buttons: dict[tuple[str, int | None], AccessiblePile] = {}
        self._table = table
        self._keyboard = keyboard
        self._cursor = keyboard.cursor

    def update(self, news: str = "") -> None:
        """Follow the table and the cursor. The `news` goes before the name at the cursor."""
        table, old = self._table, self.buttons
        wanted = [] if table.controller.paused else self._wanted()
        self.buttons = {key: old.get(key) or self._make(*key) for key in wanted}
        current = self.buttons.get(self._key(self._cursor.hit))
        # The focus first, or the button that it leaves would be read out for its change of name.
        if current:
            self._fit(current, news)
            current.show()
        self._pass_focus(current)
        for button in self.buttons.values():
            if button is not current:
                self._fit(button)
            if list(old) != wanted:
                button.raise_()  # into the order in which they are read
                button.show()
        for key in old.keys() - self.buttons.keys():
            old[key].hide()
            old[key].deleteLater()

    def cursor_has_focus(self) -> bool:
        button = self.buttons.get(self._key(self._cursor.hit))
        return button is not None and button.hasFocus()

    def _key(self, hit: Hit) -> tuple[str, int | None]:
        name = hit.pile.name
        return name, None if hit.place == self._cursor.top_of(name).place else hit.place

    def _wanted(self) -> list[tuple[str, int | None]]:
        cursor, specs = self._cursor, self._table.arrangement.specs
        hits = (
            Hit(specs[name], place)
            for name in cursor.piles()
            for place in reversed(cursor.run(specs[name]))
        )
        return list(dict.fromkeys(map(self._key, (*hits, cursor.hit))))

    def _make(self, pile: str, place: int | None) -> AccessiblePile:
        button = AccessiblePile(self._table, pile, place)
        button.focused.connect(lambda: self._follow(button))
        button.clicked.connect(lambda: self._press(button))
        return button

    def _fit(self, button: AccessiblePile, news: str = "") -> None:
        arrangement = self._table.arrangement
        board, spec = arrangement.board, arrangement.specs[button.pile]
        if button.place is None:
            words = describe_pile(board, spec)
        else:
            words = describe_card(board, spec, button.place)
        # Taking old news out of the focused name would have the rest read out again.
        if news or words != button.words or not button.hasFocus():
            button.setAccessibleName(f"{news} {words}" if news else words)
        button.words = words
        # The table is one stop for Tab.
        policies, current = Qt.FocusPolicy, self._key(self._cursor.hit) == (spec.name, button.place)
        button.setFocusPolicy(policies.StrongFocus if current else policies.ClickFocus)
        button.setGeometry(arrangement.pile_area(button.pile, button.place or 0).toRect())

    def _pass_focus(self, button: AccessiblePile | None) -> None:
        table = self._table
        if table.focusProxy() is not button:
            focused = table.window().focusWidget()
            table.setFocusProxy(button)  # type: ignore[arg-type]
            if focused is table or isinstance(focused, AccessiblePile):
                table.setFocus()

    def _follow(self, button: AccessiblePile) -> None:
        """A screen reader may move the focus by itself."""
        if button is not self._table.focusProxy():
            self._go(button)

    def _go(self, button: AccessiblePile) -> bool:
        """False if the button's card has gone since the last update."""
        if button.pile not in self._table.arrangement.specs:
            return False
        top = self._cursor.top_of(button.pile)
        if button.place is not None and button.place > top.place:
            return False
        self._cursor.go(top if button.place is None else top._replace(place=button.place))
        self._cursor.show()
        return True

    def _press(self, button: AccessiblePile) -> None:
        self._table.touched.emit()
        if not self._table.controller.paused and self._go(button) and self._keyboard.may_play():
            self._keyboard.pick_or_put()
