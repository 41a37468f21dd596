"""The supervisor of child processes, and the solver's messages."""

import subprocess
import sys

import pytest
from PySide6.QtCore import QObject

from solitaire_qt.controller import solver_client
from solitaire_qt.controller.solver_client import Priority, SolverClient, SolverJob
from solitaire_qt.controller.supervisor import Supervisor
from solitaire_qt.solver import protocol, solve, worker
from tests.arranging import arranged

PATIENCE = 60_000


def python(process, script):
    process.start(sys.executable, ["-c", script])


@pytest.fixture
def owner(qapp):
    owner = QObject()
    yield owner
    for supervisor in owner.findChildren(Supervisor):
        supervisor.close()


def test_all_output_comes_before_the_end_and_a_stopped_process_is_not_heard(owner, qtbot):
    supervisor, heard = Supervisor(owner), []
    supervisor.received.connect(heard.append)
    supervisor.ended.connect(lambda: heard.append(b"!"))
    supervisor.start(python, "print('stale')")
    with qtbot.waitSignal(supervisor.ended, timeout=PATIENCE):
        supervisor.start(python, "print('x' * 200_000, end='')")
    assert b"".join(heard) == b"x" * 200_000 + b"!"
    assert supervisor.process is None


def test_a_solver_that_cannot_start_answers_none(owner, qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    session, answers = arranged("klondike", t1="AS"), []
    job = SolverJob(session.game, protocol.IsBlocked(session.position), answers.append)
    SolverClient(owner).ask(Priority.REQUEST, job)
    qtbot.waitUntil(lambda: answers == [None], timeout=PATIENCE)


def test_a_job_of_the_first_release_is_answered(owner, qtbot):
    session, answers = arranged("klondike", t1="AS"), []
    job = solver_client.Job("is_blocked", session.game, (session.position,), answers.append)
    SolverClient(owner).ask(solver_client.Lane.REQUEST, job)
    qtbot.waitUntil(lambda: answers == [False], timeout=PATIENCE)


def test_a_deal_is_judged_in_the_searchs_own_words():
    session = arranged("golf", rest="waste", t1="5S")
    question = protocol.JudgeDeal([session.position], 5)
    request = protocol.decode(protocol.encode(protocol.Request.about(session.game, question)))
    assert worker.answer(request) == solve.solve(session.game, session.position, 5).outcome


def test_the_protocol_loads_neither_qt_nor_the_search():
    script = "import sys, solitaire_qt.solver.protocol; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    heavy = [name for name in loaded if name.startswith(("solitaire_qt.solver.", "PySide6"))]
    assert heavy == ["solitaire_qt.solver.protocol"]
