"""Starting Qt, and putting the window together."""

import gc
import os
import sys
from collections.abc import Callable

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QLocale,
    QMessageLogContext,
    QObject,
    QTimer,
    QtMsgType,
    QTranslator,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from solitaire_qt import APP_ID, APP_NAME, __version__, system_check
from solitaire_qt.controller.controller import Controller
from solitaire_qt.controller.launch_request import LaunchRequest
from solitaire_qt.controller.preferences import Preferences
from solitaire_qt.controller.records import Store
from solitaire_qt.folders import cache_folder
from solitaire_qt.i18n import ENGLISH, language
from solitaire_qt.model.errors import Quotes
from solitaire_qt.view import platforms
from solitaire_qt.view.shell.error_reporter import ErrorReporter
from solitaire_qt.view.shell.notices import Notices
from solitaire_qt.view.shell.window import Window
from solitaire_qt.view.theme.appearance import follow_appearance
from solitaire_qt.view.theme.startup_cache import STARTUP_CACHE

_STARTUP_CACHE_OPEN_MS = 1500  # time enough to draw the cards that the first frame does not show


def make_window(request: LaunchRequest, table_first: bool = False) -> Window:
    notices = Notices()
    controller = Controller(Store(notices.tell), Preferences(notices.tell), request)
    follow_appearance(controller.preferences)
    window = Window(controller, notices, table_first)
    if request.path and request.game:
        window.files.add_own_game(request.game)
    elif request.path:
        window.files.remember(request.path)
    if written := request.position:
        QTimer.singleShot(0, window, lambda: window.files.positions.open(written))
    return window


def run(request: LaunchRequest) -> int:
    Quotes.typographic = True
    application = _start_qt()
    errors = ErrorReporter()
    STARTUP_CACHE.open(cache_folder() / "start")
    # A file is noted among the commands, and macOS can hand one over before the first frame.
    has_file = request.path or request.position or platforms.opens_files_by_event()
    window = make_window(request, not has_file)
    errors.attach(window, window.controller.store_now)
    if platforms.opens_files_by_event():
        application.installEventFilter(_FileOpening(window, window.files.open_path))
    window.table.first_painted.connect(_finish_starting)
    window.show()
    return application.exec()


def _finish_starting() -> None:
    import signal

    from solitaire_qt.view.theme.icons import app_icon

    QApplication.setWindowIcon(app_icon())
    # Every step is already stored, so Ctrl+C in a terminal may end the program on the spot.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    QTimer.singleShot(_STARTUP_CACHE_OPEN_MS, STARTUP_CACHE.close)
    gc.freeze()
    gc.enable()


def _start_qt() -> QApplication:
    said: list[str] = []

    def listen(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
        # Qt aborts when this returns from a fatal message, and says little that helps.
        said.append(message)
        if kind is QtMsgType.QtFatalMsg:
            print(f"{APP_ID}: {system_check.platform_problem(said)}", file=sys.stderr, flush=True)
            os._exit(1)

    if platforms.under_wine():
        QApplication.setDesktopSettingsAware(False)
    qInstallMessageHandler(listen)
    application = QApplication(platforms.window_arguments())
    qInstallMessageHandler(None)
    application.setApplicationName(APP_NAME)
    application.setApplicationVersion(__version__)
    application.setDesktopFileName(APP_ID)
    translate_qt(application)
    return application


def translate_qt(application: QApplication) -> None:
    """Qt's own buttons, dialogs and names of keys, and the direction in which the window reads."""
    if language() != ENGLISH:
        translator = QTranslator(application)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if translator.load(f"qtbase_{language()}", folder):
            application.installTranslator(translator)
    application.setLayoutDirection(QLocale(language()).textDirection())


class _FileOpening(QObject):
    """macOS names a double-clicked file in an event, not in the arguments."""

    def __init__(self, parent: QObject, open_path: Callable[[str], None]) -> None:
        super().__init__(parent)
        self._open_path = open_path

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._open_path(event.file())
            return True
        return False
