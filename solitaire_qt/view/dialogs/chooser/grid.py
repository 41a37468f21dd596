"""The scrolling grid of games."""

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent, QMouseEvent, QPainter, QPaintEvent, QPalette, QResizeEvent
from PySide6.QtWidgets import QFrame, QListView

from solitaire_qt.i18n import _
from solitaire_qt.model.game import Game
from solitaire_qt.view.dialogs.chooser.delegate import GameDelegate
from solitaire_qt.view.dialogs.chooser.games import Games
from solitaire_qt.view.dialogs.chooser.preview_cache import PreviewCache, PreviewFormat
from solitaire_qt.view.theme.theme import Theme

_SCROLL_STEP = 32


class Grid(QListView):
    picked = Signal(QPoint)  # where on the screen the current game was clicked

    def __init__(self, games: Games, look: Theme, *, mirrored: bool) -> None:
        super().__init__()
        self.if_empty = ""
        self.delegate = GameDelegate(games, look, self)
        self.previews = PreviewCache.of(look)
        self._games = games
        self._mirrored = mirrored
        self._pressed: tuple[QModelIndex, bool] | None = None
        # Pictures are asked for after a frame, never during one.
        self._painted = QTimer(self, singleShot=True, interval=0)
        self._painted.timeout.connect(self._ask_for_pictures)
        self.previews.drawn.connect(self._picture_drawn)

        self.setModel(games)
        self.setItemDelegate(self.delegate)
        self.setAccessibleName(_("Games"))
        self.setFlow(QListView.Flow.LeftToRight)
        self.setWrapping(True)
        self.setResizeMode(QListView.ResizeMode.Adjust)
        self.setUniformItemSizes(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setVerticalScrollMode(QListView.ScrollMode.ScrollPerPixel)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(_SCROLL_STEP)
        self.viewport().setBackgroundRole(QPalette.ColorRole.Window)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_Hover)

    def _ask_for_pictures(self) -> None:
        """Those on view first, then the others by their distance."""
        if not self.isVisible():
            return
        view = self.viewport().rect()

        def distance(row: int) -> int:
            tile = self.visualRect(self._games.index(row))
            return max(0, tile.top() - view.bottom(), view.top() - tile.bottom())

        entries = self._games.entries
        self.previews.want(
            [entries[row].game for row in sorted(range(len(entries)), key=distance)],
            PreviewFormat(self.delegate.picture.size(), self.devicePixelRatioF(), self._mirrored),
        )

    def _picture_drawn(self, game: Game) -> None:
        for row, entry in enumerate(self._games.entries):
            if entry.game is game:
                self.viewport().update(self.visualRect(self._games.index(row)))

    def _under(self, event: QMouseEvent) -> tuple[QModelIndex, bool]:
        """The game under the pointer, and whether the pointer is on its star."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        return index, self.delegate.star_area(self.visualRect(index)).contains(point)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt would scroll a half-hidden tile into view, from under the pointer.
        self._pressed = self._under(event) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag selects nothing."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        index, on_star = self._under(event)
        if pressed != (index, on_star) or not index.isValid():
            return
        if on_star:
            self._games.toggle_favourite(index.row())
        else:
            self.setCurrentIndex(index)
            self.picked.emit(event.globalPosition().toPoint())

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self._games.entries:
            with QPainter(self.viewport()) as painter:
                flags = Qt.AlignmentFlag.AlignCenter.value | Qt.TextFlag.TextWordWrap.value
                painter.drawText(self.viewport().rect(), flags, self.if_empty)
        self._painted.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self._fit()

    def _fit(self) -> None:
        self.delegate.fit(self.viewport().width() - 1)  # Qt wraps a row that fits exactly
        self.setGridSize(self.delegate.size)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def hideEvent(self, event: QHideEvent) -> None:
        self.previews.rest()
        super().hideEvent(event)
