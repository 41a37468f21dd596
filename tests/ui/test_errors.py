import os
import subprocess
import sys
import threading

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication, QMessageBox

from solitaire_qt.view.shell.error_reporter import LOG_NAME, MOST_DIALOGS, ErrorReporter

pytestmark = pytest.mark.qt_no_exception_capture


@pytest.fixture
def player(launch, monkeypatch):
    for module in (sys, threading):
        monkeypatch.setattr(module, "excepthook", module.excepthook)
    player = launch("klondike", 1)
    player.reporter = ErrorReporter()
    player.reporter.attach(player.window, player.controller.store_now)
    return player


def fail(error):
    raise error


def fail_in_a_slot(error):
    # Not the static singleShot, from which PySide 6.9 carries the error into a later call.
    timer = QTimer(singleShot=True)
    timer.timeout.connect(lambda: fail(error))
    timer.start(0)
    for _round in range(3):
        QApplication.processEvents()


def boxes(player):
    return [box for box in player.window.findChildren(QMessageBox) if box.isVisible()]


def test_an_error_is_logged_and_shown_and_the_game_goes_on(player, home, launch):
    player.drag("t5", "f1")
    fail_in_a_slot(ValueError("<b>odd</b> \udcff"))
    box, log = player.dialog(QMessageBox), home / "log" / LOG_NAME
    assert box.textFormat() is Qt.TextFormat.PlainText
    assert str(log) in box.text()
    assert "Your game is stored" in box.text()
    assert "ValueError: <b>odd</b>" in box.detailedText()
    assert "ValueError: <b>odd</b>" in log.read_text()
    player.key("Esc")
    player.return_to_table()
    player.drag("t1", "t3")
    player.window.close()
    assert launch().line() == "t5-f1 t1-t3"


def test_a_repeating_error_is_logged_and_shown_once(player, home):
    fail_in_a_slot(ValueError("first"))
    player.dialog(QMessageBox)
    player.key("Return")
    for number in range(20):
        fail_in_a_slot(ValueError(number))
    assert not boxes(player)
    assert (home / "log" / LOG_NAME).read_text().count("Traceback") == 1


def test_many_errors_are_all_logged_but_few_are_shown(player, home):
    shown = 0
    for kind in (KeyError, OSError, TypeError, IndexError, NameError):
        fail_in_a_slot(kind())
        for box in boxes(player):
            shown += 1
            box.close()
    assert shown == MOST_DIALOGS
    assert (home / "log" / LOG_NAME).read_text().count("Traceback") == 5


def test_a_second_error_opens_no_dialog_over_the_first(player):
    fail_in_a_slot(KeyError())
    fail_in_a_slot(TypeError())
    assert len(boxes(player)) == 1


def test_an_error_in_a_thread_is_shown(player):
    thread = threading.Thread(target=fail, args=(KeyError("elsewhere"),))
    thread.start()
    thread.join()
    assert "elsewhere" in player.dialog(QMessageBox).detailedText()


def test_it_says_so_when_the_log_or_the_game_cannot_be_written(player, home):
    (home / "log").write_text("a file where the folder should be")
    player.reporter.attach(player.window, lambda: fail(OSError()))
    fail_in_a_slot(KeyError("kept"))
    box = player.dialog(QMessageBox)
    assert "could not be written" in box.text()
    assert "may not be stored" in box.text()
    assert "kept" in box.detailedText()


def test_a_large_log_is_set_aside(player, home):
    log = home / "log" / LOG_NAME
    log.parent.mkdir()
    log.write_text("old\n" * 200_000)
    fail_in_a_slot(KeyError("new"))
    assert "old\n" not in log.read_text()
    assert log.with_suffix(".old.log").read_text().startswith("old\n")


@pytest.mark.parametrize("step", ["make_window", "Window.show"])
def test_the_real_program_reports_a_failure_to_start(home, step):
    script = f"""
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication
from solitaire_qt import app
from solitaire_qt.view import application

def read_and_close():
    box = QApplication.activeModalWidget()
    print(box.text())
    box.close()

def broken(*arguments):
    QTimer.singleShot(0, read_and_close)
    raise KeyError("no window")

application.{step} = broken
app.main([])
"""
    environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
    done = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, env=environment, timeout=60
    )
    assert done.returncode == 1
    assert b"has to close" in done.stdout
    assert "no window" in (home / "log" / LOG_NAME).read_text()
