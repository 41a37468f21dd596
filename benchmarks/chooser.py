"""Prints the milliseconds that a new process takes to show the chooser, and then all its pictures.

`launch.py` runs this on its screen.
"""

import time

from solitaire_qt.controller.language import choose_language


def main() -> None:
    choose_language()
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from solitaire_qt.controller.launch_request import LaunchRequest
    from solitaire_qt.view.shell.application import make_window, translate_qt

    translate_qt(application := QApplication([]))
    window = make_window(LaunchRequest())
    window.show()
    QTest.qWait(1000)
    began = time.perf_counter()
    window.commands["choose"].trigger()
    chooser = application.activeModalWidget()
    while not chooser.windowHandle().isExposed():
        application.processEvents()
    application.processEvents()
    tiles = time.perf_counter()
    while not all(chooser.grid.previews.pixmap(each.game) for each in chooser.games.entries):
        application.processEvents()
    application.processEvents()
    print((tiles - began) * 1000, (time.perf_counter() - began) * 1000)
    while chooser.grid.previews.busy:  # writing its cache
        application.processEvents()
    window.close()


main()
