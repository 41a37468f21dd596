"""The table: shows the controller's position, and hands input to the mouse and the keys."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import (
    QCoreApplication,
    QEvent,
    QPoint,
    QPointF,
    QRect,
    QRectF,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QFrame, QGraphicsScene, QGraphicsView, QWidget

from solitaire_qt.controller.controller import Cause, Change, Controller
from solitaire_qt.i18n import _
from solitaire_qt.model.cards import DOWN, Card, face_up
from solitaire_qt.model.moves import Move
from solitaire_qt.view.table.arrangement import Arrangement, Hit
from solitaire_qt.view.table.cards import CardItems
from solitaire_qt.view.table.layout import Claims, Frame, TableLayout, piles_as_they_lie
from solitaire_qt.view.table.marks import Mark, Marks
from solitaire_qt.view.table.shading import shaded_cards
from solitaire_qt.view.table.timing import PACES, deal_delays, step_delays
from solitaire_qt.view.theme.sprites import RESIZE_PAUSE_MS, SHADED, Sprites
from solitaire_qt.view.theme.theme import Theme

if TYPE_CHECKING:
    from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QResizeEvent, QWheelEvent

    from solitaire_qt.view.table.mouse import Mouse
    from solitaire_qt.view.table.selection import Selection
    from solitaire_qt.view.table.slots import Slots

_MODIFIERS = (Qt.Key.Key_Shift, Qt.Key.Key_Control, Qt.Key.Key_Alt, Qt.Key.Key_Meta)


class TableView(QGraphicsView):
    arranged = Signal()  # the cards have new places, after a move or a resize
    hovered = Signal(str)  # about the pile under the pointer
    explained = Signal(str)  # about a pile, because the player asked
    rank_typed = Signal(int)  # 0 once it is forgotten
    first_painted = Signal()  # the time for work that the first frame does not need
    rescaled = Signal()  # it has moved to a screen of another density
    touched = Signal()  # by any button or key
    key_pressed = Signal(object)  # a QKeyEvent, which whoever uses it accepts

    def __init__(self, controller: Controller, look: Theme, parent: QWidget) -> None:
        super().__init__(parent)
        self.controller = controller
        self.theme = look
        # Asked for a widget that Qt made, PySide first loads every widget class: 30 ms.
        self.setViewport(QWidget())
        scene = QGraphicsScene(self)
        scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(scene)
        self.sprites = Sprites(self)
        self.cards = CardItems(scene, self.sprites, self)
        self.slots: Slots | None = None  # see `begin_showing_slots`
        self.marks = Marks(scene)
        self._felt: QPixmap | None = None
        self._aim: str | None = None
        self._hint: Move | None = None
        self.hovering = ""  # the pile under the pointer
        self._shown = False
        self._painted_at = 0.0  # device pixels to a pixel
        self._resize_ended = QTimer(self, singleShot=True, interval=RESIZE_PAUSE_MS)
        self._resize_ended.timeout.connect(self._sharpen)

        self.setAccessibleName(_("Table"))
        # The table has its own left-handed setting.
        self.setLayoutDirection(Qt.LayoutDirection.LeftToRight)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setInteractive(False)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setOptimizationFlag(QGraphicsView.OptimizationFlag.DontSavePainterState)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.PreventContextMenu)
        self.setAcceptDrops(False)  # files dropped here are the window's business
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

        controller.changed.connect(self._position_changed)
        controller.pause_changed.connect(self._pause_changed)
        controller.preferences.changed.connect(self._preferences_changed)
        look.changed.connect(self._theme_changed)

    # The first frame needs neither of these two.

    @cached_property
    def selection(self) -> Selection:
        from solitaire_qt.view.table.selection import Selection

        selection = Selection(self.controller, self)
        selection.changed.connect(self._selection_changed)
        return selection

    @cached_property
    def mouse(self) -> Mouse:
        from solitaire_qt.view.table.mouse import Mouse

        return Mouse(self)

    @property
    def pace(self) -> float:
        """How long animations take, against normal; 0 for none."""
        return PACES[self.controller.preferences.now.animation]

    # Showing the position

    @cached_property
    def arrangement(self) -> Arrangement:
        """First made when it is wanted, which at a start is once the table has its size."""
        return self._arrange({})

    def _arrange(self, claims: Claims, last: Arrangement | None = None) -> Arrangement:
        board, deck, area = self.controller.board, self.theme.deck, self.viewport()
        mirrored = self.controller.preferences.now.left_handed and not board.game.never_mirrored
        frame = Frame(
            max(160, area.width()),
            max(120, area.height()),
            deck.aspect,
            self.devicePixelRatioF(),
            mirrored,
            deck.strip,
        )
        layout = last.layout if last else None
        piles = piles_as_they_lie(board)
        wanted = (board.game, piles, frame, claims)
        if not layout or (layout.game, layout.piles, layout.frame, layout.claims) != wanted:
            layout = TableLayout(board.game, frame, claims, piles=piles)
        return Arrangement(board, layout.making_room(board), last)

    def _show(
        self,
        claims: Claims,
        delays: Mapping[Card, float] | None = None,
        *,
        resizing: bool = False,
        dealing: bool = False,
    ) -> None:
        """Bring everything in line with the position: at once, or gliding after `delays`."""
        before = self.arrangement.layout
        self.arrangement = self._arrange(claims, self.arrangement)
        if not self._shown:
            return
        layout, rests = self.arrangement.layout, self.arrangement.rests()
        self.sprites.want(self.theme.deck, layout.pixels[0], layout.frame.ratio, resizing=resizing)
        self.cards.set_size(layout.card, layout.frame.ratio)
        self._show_slots(anew=layout.pixels != before.pixels and not resizing)
        if dealing and self.pace:
            self._gather(delays or {})
        if delays is None:
            self.cards.lay(rests)
        else:
            self.cards.send(rests, delays, self.pace)
        self._shade()
        if self.sprites.busy and not resizing:
            self.sprites.hurry(
                {rest.key for rest in rests.values() if rest.key > DOWN} | self.cards.keys_on_view()
            )
        self.hovering = ""
        self.point_out(self._hint)
        self.arranged.emit()

    def _shade(self) -> None:
        stuck = self.controller.preferences.now.shade_stuck
        self.cards.set_tint(SHADED, shaded_cards(self.arrangement.board, stuck=stuck))

    def _gather(self, delays: Mapping[Card, float]) -> None:
        """Stack the cards that are to be dealt: on the stock, or else just off the table."""
        arrangement = self.arrangement
        if stock := arrangement.board.game.stock:
            pack = arrangement.card_area(stock).topLeft()
        else:
            pack = QPointF((self.width() - arrangement.layout.card.width()) / 2, self.height() + 8)
        self.cards.lay(
            {
                card: rest._replace(pile="", corner=pack, key=DOWN) if card in delays else rest
                for card, rest in arrangement.rests().items()
            }
        )

    def _position_changed(self, change: Change) -> None:
        self.mouse.forget()
        self._hint = None
        if change.cause is Cause.DEAL:
            fresh = not self.controller.session.cursor
            self._show({}, deal_delays(self.controller.board) if fresh else None, dealing=fresh)
        else:
            stepped = change.cause is Cause.STEP and self.pace
            delays = step_delays(self.controller.game, change) if stepped else {}
            self._show(self.arrangement.layout.claims, delays)
        self.selection.cancel()

    def _pause_changed(self, paused: bool) -> None:
        self.interrupt()
        self.point_out(None)
        self.cards.set_hidden(self.cards.items if paused else ())
        self._show_slots()

    def _preferences_changed(self, names: set[str]) -> None:
        if "shade_stuck" in names:
            self._shade()
        if names & {"left_handed", "dragging"}:
            self.interrupt()
            self._show({}, {})

    def _theme_changed(self) -> None:
        self.interrupt()
        self._show({})
        self._sharpen()

    def _sharpen(self) -> None:
        """Make anew, at the present size and look, what a resize only stretches."""
        self._felt = None
        self._show_slots(anew=True)
        self.viewport().update()

    def begin_showing_slots(self) -> None:
        """The piles' outlines and marks, which the first frame goes without."""
        from solitaire_qt.view.table.slots import Slots

        self.slots = Slots(self.scene(), self.theme)
        self._show_slots()

    def _show_slots(self, *, anew: bool = False) -> None:
        if self.slots and self._shown:
            from solitaire_qt.view.table.slots import slot_marks

            if anew:
                self.slots.forget_pixmaps()
            board, layout = self.arrangement.board, self.arrangement.layout
            self.slots.show({} if self.controller.paused else slot_marks(board, layout), layout)

    def paint_changes(self) -> None:
        """Have the scene erase what has moved now, rather than from the event loop.

        A tool button repaints the window straight after its action. Any paint of the table, however
        small, overwrites Qt's note of where each item was, and the old picture would stay.
        Never call this while painting: the scene paints at once.
        """
        QCoreApplication.sendPostedEvents(self.scene(), QEvent.Type.MetaCall)

    def after_first_frame(self, work: Callable[[], None]) -> None:
        """For those who may come too late for `first_painted`."""
        if self._painted_at:
            QTimer.singleShot(0, self, work)
        else:
            self.first_painted.connect(work)

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        size, ratio = self.viewport().size(), self.devicePixelRatioF()
        if self._painted_at != ratio:
            later = self._rescale if self._painted_at else self.first_painted.emit
            QTimer.singleShot(0, self, later)
            self._painted_at = ratio
        if self._felt is None:
            self._felt = self.theme.felt.pixmap(size * ratio)
        across, down = self._felt.width() / size.width(), self._felt.height() / size.height()
        part = QRectF(
            rect.x() * across, rect.y() * down, rect.width() * across, rect.height() * down
        )
        painter.drawPixmap(QRectF(rect), self._felt, part)

    # The selected cards

    def _selection_changed(self) -> None:
        selection, arrangement = self.selection, self.arrangement
        held = (
            [face_up(card) for card in selection.held.cards(arrangement.board)]
            if selection.held
            else []
        )
        if held and not selection.selected:
            self.cards.lift(held)
        else:
            self._let_go()
        dragging = self.controller.preferences.now.dragging
        self.cards.set_inverted(held if selection.selected and not dragging else ())
        waiting = selection.held if selection.selected and dragging else None
        glowing = [arrangement.held_area(waiting)] if waiting else []
        self.marks.show(Mark.WAITING, glowing, arrangement.layout)
        self.sprites.hold(bool(self.cards.carried))
        # In Free Play every pile would light up, which tells nothing.
        targets = () if arrangement.board.free_play else selection.drops
        self.marks.show(Mark.TARGET, map(arrangement.card_area, targets), arrangement.layout)
        self._set_aim(None)
        if selection.asking:
            self.viewport().setCursor(Qt.CursorShape.WhatsThisCursor)
        else:
            self.viewport().unsetCursor()

    def _let_go(self) -> None:
        if self.cards.carried:
            self.cards.send(self.arrangement.rests(), {}, self.pace)

    def carry(self, way: QPointF, aim: str | None) -> None:
        self.cards.carry(way)
        self._set_aim(aim if aim in self.selection.drops else None)

    def _set_aim(self, aim: str | None) -> None:
        if aim != self._aim:
            self._aim = aim
            areas = [self.arrangement.card_area(aim)] if aim else []
            self.marks.show(Mark.AIM, areas, self.arrangement.layout)

    def interrupt(self) -> None:
        """Put back whatever the player holds. Every command does this first."""
        self.mouse.forget()
        self.selection.cancel()
        self._let_go()

    def point_out(self, move: Move | None) -> None:
        """Ring the cards of a move and their place, until the position changes."""
        self._hint = move
        cards, places = self.arrangement.move_areas(move) if move else ([], [])
        self.marks.show(Mark.HINT, cards, self.arrangement.layout)
        self.marks.show(Mark.HINT_TARGET, places, self.arrangement.layout)

    def hover(self, point: QPointF | None) -> None:
        from solitaire_qt.model.wording import explain_pile

        hit = self.arrangement.hit(point) if point and not self.controller.paused else None
        name = hit.pile.name if hit else ""
        if name != self.hovering:
            self.hovering = name
            self.hovered.emit(explain_pile(self.arrangement.board, hit.pile) if hit else "")

    def offer_turning(self, hit: Hit, at: QPoint) -> None:
        """Free Play's menu for a card."""
        from solitaire_qt.view.table.pile_menu import pile_menu

        if hit.place >= 0:
            pile_menu(self.controller, hit, self).popup(at)

    # Qt's events

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.setSceneRect(QRectF(self.viewport().rect()))
        resizing, self._shown = self._shown, True
        if resizing:
            self.interrupt()
        self._show({}, resizing=True)
        if resizing:
            self._resize_ended.start()

    def _rescale(self) -> None:
        self._theme_changed()
        self.rescaled.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        self.mouse.press(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.touched.emit()
        self.mouse.press(event, double=True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mouse.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.mouse.release(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def leaveEvent(self, event: QEvent) -> None:
        self.hover(None)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        # A menu, a dialog or another window takes the release with it.
        if self.mouse.busy:
            self.interrupt()
        super().focusOutEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()
        if event.key() not in _MODIFIERS:
            self.touched.emit()
            self.key_pressed.emit(event)
