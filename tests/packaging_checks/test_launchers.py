import subprocess
import sys

from recipe import product

from solitaire_qt import WORKER_FLAG
from solitaire_qt.solver.protocol import IsBlocked, Request, decode, encode
from tests.arranging import arranged


def test_the_console_program_serves_as_the_solver():
    session = arranged("klondike", t1="AS")
    command = [sys.executable, product.PACKAGING / "launchers" / "console.py", WORKER_FLAG]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as solver:
        solver.stdin.write(encode(Request.about(session.game, IsBlocked(session.position))))
        solver.stdin.flush()
        assert decode(solver.stdout.readline()) is False
    assert solver.returncode == 0
