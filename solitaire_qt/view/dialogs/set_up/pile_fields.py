"""A line for each pile of a sketch, in which its cards are typed."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QFormLayout, QFrame, QLineEdit, QScrollArea, QWidget

from solitaire_qt.i18n import _, sentence
from solitaire_qt.model.cards import FACE, Pile
from solitaire_qt.model.errors import InputError
from solitaire_qt.model.setting_up.card_text import pile_text, read_cards
from solitaire_qt.model.setting_up.sketch import Sketch
from solitaire_qt.view.dialogs.message_label import plain_label
from solitaire_qt.view.labels import field_label


class PileFields(QScrollArea):
    typed = Signal(str, object)  # a pile, and its cards
    doubted = Signal()  # what is typed is not, or not yet, a card
    entered = Signal(str)

    def __init__(self) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.fields: dict[str, QLineEdit] = {}
        self.mistakes: dict[str, str] = {}  # by pile
        self._titles: dict[str, str] = {}
        self._shown: dict[str, Pile] = {}

    def show_sketch(self, sketch: Sketch) -> None:
        """What was typed stays as it is, for as long as it stands for its pile's cards."""
        game = sketch.dealt.game
        if (titles := {spec.name: spec.title for spec in game.piles}) != self._titles:
            self._make_fields(titles)
        for name, field in self.fields.items():
            pile = sketch.piles.get(name, ())
            if pile != self._shown.get(name):
                self._shown[name] = pile
                self._mark(name, "")
                if not field.isModified():
                    field.setText(
                        pile_text(tuple(c & FACE for c in pile) if name == game.stock else pile)
                    )
            field.setModified(False)

    def _make_fields(self, titles: dict[str, str]) -> None:
        body = QWidget()
        form = QFormLayout(body)
        form.setContentsMargins(0, 0, 6, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        self._titles, self._shown, self.fields, self.mistakes = titles, {}, {}, {}
        for name, title in titles.items():
            field = self.fields[name] = QLineEdit()
            field.setObjectName(name)
            field.setAccessibleName(title)
            field.textEdited.connect(partial(self._read, name))
            field.installEventFilter(self)
            label = plain_label(field_label(title))
            label.setWordWrap(False)
            label.setBuddy(field)
            form.addRow(label, field)
        self.setWidget(body)

    def _read(self, name: str, text: str) -> None:
        try:
            cards = read_cards(text)
        except InputError as error:
            self._mark(name, sentence(str(error)))
            self.fields[name].setModified(False)
            self.doubted.emit()
        else:
            self._mark(name, "")
            self.typed.emit(name, cards)
            self.fields[name].setModified(False)

    def _mark(self, name: str, mistake: str) -> None:
        self.mistakes.pop(name, None)
        if mistake:
            text = _("{page}: {mistake}").format(page=self._titles[name], mistake=mistake)
            self.mistakes[name] = text

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Enter and the arrows go from pile to pile, as in a list."""
        if event.type() == QEvent.Type.FocusIn:
            self.entered.emit(watched.objectName())
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            keys = Qt.Key
            if event.key() in (keys.Key_Return, keys.Key_Enter, keys.Key_Down, keys.Key_Up):
                names = list(self.fields)
                way = -1 if event.key() == keys.Key_Up else 1
                place = names.index(watched.objectName()) + way
                self.go_to(names[place % len(names)])
                return True
        return False

    def go_to(self, name: str) -> None:
        self.fields[name].setFocus()
        self.ensureWidgetVisible(self.fields[name])
