"""The games' pictures, drawn a little at a time and kept for the chooser's next opening."""

import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, QSize, QTimer, Signal
from PySide6.QtGui import QPixmap

from solitaire_qt import __version__
from solitaire_qt.i18n import language
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.game import Game
from solitaire_qt.model.games import GAME_IDS
from solitaire_qt.model.moves import TURN
from solitaire_qt.model.piles import Role
from solitaire_qt.view.dialogs.chooser.catalogue import Listed, loaded
from solitaire_qt.view.dialogs.chooser.preview_files import read_preview, write_preview
from solitaire_qt.view.table.preview import LayoutPreview, sample_deal
from solitaire_qt.view.theme.theme import Theme

_SLICE_SECONDS = 0.008
_TURNS_FOR_A_ROW = 23


class PreviewFormat(NamedTuple):
    size: QSize
    ratio: float
    mirrored: bool
    on_disk: bool = False  # worth keeping for the next start


class PreviewCache(QObject):
    drawn = Signal(object)  # a Game
    ready = Signal(str)  # the id of a game whose picture has come since `want`

    def __init__(self, look: Theme) -> None:
        super().__init__(look)
        self._theme = look
        self._format: PreviewFormat | None = None
        self._pixmaps: dict[str, QPixmap] = {}
        self._sharp: set[str] = set()  # the others are stretched until they are drawn anew
        self._due: list[Listed] = []
        self._work: dict[str, Iterator[None]] = {}
        self._felt: QPixmap | None = None
        self._unwritten: dict[str, tuple[str, QPixmap]] = {}  # by game, with its stamp
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._draw_some)
        look.changed.connect(self._forget)

    @classmethod
    def of(cls, look: Theme) -> "PreviewCache":
        return look.findChild(cls) or cls(look)

    @property
    def busy(self) -> bool:
        return bool(self._due or self._unwritten)

    def pixmap(self, game: Listed) -> QPixmap | None:
        return self._pixmaps.get(game.id)

    def want(self, games: Sequence[Listed], wanted: PreviewFormat) -> None:
        """Draw these, in this order, and no others."""
        self._use_format(wanted)
        self._due = [game for game in games if game.id not in self._sharp]
        if self._due:
            self._timer.start()

    def read_stored(self, games: Sequence[Listed], wanted: PreviewFormat) -> None:
        """At once, those of these that are on disk. Draw none."""
        self._use_format(wanted)
        for game in games:
            if game.id not in self._sharp and (pixmap := self._stored(game)):
                self._keep(game, pixmap)

    def rest(self) -> None:
        self._due, self._work = [], {}

    def _use_format(self, wanted: PreviewFormat) -> None:
        if wanted != self._format:
            self._format, self._sharp, self._work, self._felt = wanted, set(), {}, None

    def _forget(self) -> None:
        self._pixmaps, self._sharp, self._work, self._felt = {}, set(), {}, None

    def _draw_some(self) -> None:
        """Files are written last, so that no picture waits for one."""
        if self._unwritten and not self._due:
            game_id, (stamp, pixmap) = self._unwritten.popitem()
            write_preview(game_id, stamp, pixmap.toImage())
        until = time.perf_counter() + _SLICE_SECONDS
        while self._due and time.perf_counter() < until:
            game = self._due[0]
            next(self._work.setdefault(game.id, self._drawing(game)), None)
        if not self.busy:
            self._timer.stop()

    def _drawing(self, wanted: Listed) -> Iterator[None]:
        assert self._format
        size, ratio, mirrored, _on_disk = self._format
        if (pixmap := self._stored(wanted)) is None:
            game = loaded(wanted)
            yield
            picture = LayoutPreview(_under_way(game), self._theme, size, ratio, mirrored=mirrored)
            yield from picture.prepare()
            self._felt = self._felt or self._theme.felt.pixmap(size * ratio)
            pixmap = picture.pixmap(self._felt)
            if stamp := self._stamp(wanted):
                self._unwritten[game.id] = stamp, pixmap
            self.drawn.emit(game)
        self._due = [each for each in self._due if each.id != wanted.id]
        del self._work[wanted.id]
        self._keep(wanted, pixmap)
        self.ready.emit(wanted.id)

    def _keep(self, game: Listed, pixmap: QPixmap) -> None:
        self._pixmaps[game.id] = pixmap
        self._sharp.add(game.id)

    def _stored(self, game: Listed) -> QPixmap | None:
        assert self._format
        stamp = self._stamp(game)
        return read_preview(game.id, stamp, self._format.ratio) if stamp else None

    def _stamp(self, game: Listed) -> str:
        """Nothing, if its picture is not kept on disk."""
        look = self._theme.bundled_look
        if not (look and self._format and self._format.on_disk and game.id in GAME_IDS):
            return ""
        return f"{__version__} {language()} {look} {self._format}"


def _under_way(game: Game) -> Board:
    """A deal with its stock turned once or, where that makes the layout, several times."""
    position, turns = game.start(sample_deal(game)), 0
    if game.turning and any(spec.flow for spec in game.piles):
        turns = _TURNS_FOR_A_ROW
    elif game.turning and (game.waste or game.named(Role.HAND)):
        turns = 1
    for _turn in range(turns):
        if not isinstance(after := engine.apply(game, position, TURN), engine.Refusal):
            position = after
    return Board(game, position)
