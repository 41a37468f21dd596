"""The scrolling grid of games."""

from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QActionGroup,
    QContextMenuEvent,
    QHideEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPalette,
    QResizeEvent,
)
from PySide6.QtWidgets import QFrame, QListView, QMenu, QWidget

from solitaire_qt.i18n import _
from solitaire_qt.view.dialogs.chooser.delegate import GameDelegate
from solitaire_qt.view.dialogs.chooser.games import Games
from solitaire_qt.view.dialogs.chooser.preview_cache import PreviewCache, PreviewFormat
from solitaire_qt.view.labels import literal
from solitaire_qt.view.theme.theme import Theme

_SCROLL_STEP = 32


class _Part(Enum):
    TILE = auto()
    STAR = auto()
    OPTION = auto()


class Grid(QListView):
    picked = Signal(QPoint)  # where on the screen the current game was clicked
    menu_wanted = Signal(QPoint)

    def __init__(self, games: Games, look: Theme, *, mirrored: bool) -> None:
        super().__init__()
        self.setViewport(QWidget())  # for speed, as in `TableView`
        self.if_empty = ""
        self.delegate = GameDelegate(games, look, self)
        self.previews = PreviewCache.of(look)
        self._games = games
        self._mirrored = mirrored
        self._compact = False
        self._pressed: tuple[QModelIndex, _Part] | None = None
        self._is_first_frame = True
        # Pictures are drawn after a frame, never during one.
        self._painted = QTimer(self, singleShot=True, interval=0)
        self._painted.timeout.connect(self._ask_for_pictures)
        self.previews.ready.connect(self._picture_ready)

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
        """Those on view first, then those a screen away: each picture loads a definition."""
        if not self.isVisible():
            return
        view = self.viewport().rect()

        def distance(row: int) -> int:
            tile = self.visualRect(self._games.index(row))
            return max(0, tile.top() - view.bottom(), view.top() - tile.bottom())

        entries = self._games.entries
        near = (row for row in range(len(entries)) if distance(row) <= view.height())
        games = [entries[row].game for row in sorted(near, key=distance)]
        self.previews.want(games, self._picture_format())

    def _picture_format(self) -> PreviewFormat:
        size = self.delegate.picture.size()
        return PreviewFormat(size, self.devicePixelRatioF(), self._mirrored, self._compact)

    def _picture_ready(self, game_id: str) -> None:
        for row, entry in enumerate(self._games.entries):
            if entry.game.id == game_id:
                self.viewport().update(self.visualRect(self._games.index(row)))

    def _under(self, event: QMouseEvent) -> tuple[QModelIndex, _Part]:
        """The game under the pointer, and the part of its tile."""
        point = event.position().toPoint()
        index = self.indexAt(point)
        tile = self.visualRect(index)
        if index.isValid():
            button = self.delegate.option_area(tile, self._games.entries[index.row()])
            # With a margin, for a miss would start the game.
            if button.isValid() and button.adjusted(-4, -3, 4, 6).contains(point):
                return index, _Part.OPTION
        return index, _Part.STAR if self.delegate.star_area(tile).contains(point) else _Part.TILE

    def _offer_values(self, index: QModelIndex) -> None:
        entry = self._games.entries[index.row()]
        option = entry.game.main_option
        assert option
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        group = QActionGroup(menu)
        for value in option.listed:
            action = group.addAction(menu.addAction(literal(option.full_title(value))))
            action.setCheckable(True)
            action.setChecked(value == entry.value)
            action.triggered.connect(partial(self._games.choose, index.row(), value))
        self.setCurrentIndex(index)
        corner = self.delegate.option_area(self.visualRect(index), entry).bottomLeft()
        menu.popup(self.viewport().mapToGlobal(corner))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        # Qt would scroll a half-hidden tile into view, from under the pointer.
        self._pressed = self._under(event) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        """A drag selects nothing."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed = self._pressed, None
        index, part = self._under(event)
        if pressed != (index, part) or not index.isValid():
            return
        if part is _Part.STAR:
            self._games.toggle_favourite(index.row())
        elif part is _Part.OPTION:
            self._offer_values(index)
        else:
            self.setCurrentIndex(index)
            self.picked.emit(event.globalPosition().toPoint())

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """A left click would start the game, so this is how the mouse picks one to edit."""
        index = self.indexAt(event.pos())
        if event.reason() is QContextMenuEvent.Reason.Mouse and index.isValid():
            self.setCurrentIndex(index)
        self.menu_wanted.emit(event.globalPos())

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._is_first_frame:  # so that no tile flashes up empty
            self._is_first_frame = False
            games = [entry.game for entry in self._games.entries]
            self.previews.read_stored(games, self._picture_format())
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

    def set_compact(self, compact: bool) -> None:
        """Call it once the games are listed, since compact tiles are sized by their number."""
        if compact or self._compact:
            self._compact = compact
            self._fit()

    def _fit(self) -> None:
        room = self.viewport().size() - QSize(1, 0)  # Qt wraps a row that fits exactly
        if self._compact:
            self.delegate.fit_all(room)
        else:
            self.delegate.fit(room.width())
        self.setGridSize(self.delegate.size)
        self.doItemsLayout()
        self.scrollTo(self.currentIndex(), QListView.ScrollHint.PositionAtCenter)

    def hideEvent(self, event: QHideEvent) -> None:
        self.previews.rest()
        super().hideEvent(event)
