"""The solver's own process. It takes one job a line on standard input, and answers in kind."""

import base64
import os
import pickle
import queue
import sys
import threading
from importlib import import_module
from typing import Any

from solitaire_qt.model.games import get_game

# What a job may ask for, and the module that has it.
_FUNCTIONS = {
    "solve": "solve",
    "hint": "hints",
    "is_blocked": "blocked",
    "review": "review",
    "winnable_deal": "deals",
    "judge_deal": "impossible",
}
_PR_SET_PDEATHSIG, _SIGKILL = 1, 9
_IDLE_PRIORITY_CLASS = 0x40


def encode(message: object) -> bytes:
    return base64.b64encode(pickle.dumps(message)) + b"\n"


def decode(line: bytes) -> Any:
    return pickle.loads(base64.b64decode(line))


def _stay_in_the_background() -> None:
    import ctypes

    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        kernel.SetPriorityClass(ctypes.c_void_p(-1), _IDLE_PRIORITY_CLASS)
    else:
        os.nice(19)  # not SCHED_IDLE, under which the slowest frames took three times as long
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, _SIGKILL)


def _listen(jobs: "queue.SimpleQueue[bytes]") -> None:
    """The pipe closes when the window's process ends, however it ends."""
    with open(0, "rb", closefd=False) as requests:
        for line in requests:
            jobs.put(line)
    os._exit(0)


def serve() -> int:
    _stay_in_the_background()
    jobs: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(jobs,), daemon=True).start()
    with open(1, "wb", closefd=False) as answers:
        while True:
            name, game_id, args, keywords = decode(jobs.get())
            function = getattr(import_module(f"solitaire_qt.solver.{_FUNCTIONS[name]}"), name)
            answer = function(get_game(game_id), *args, **keywords)
            # As a plain tuple, so that the window never has to import the search.
            answers.write(encode(tuple(answer) if isinstance(answer, tuple) else answer))
            answers.flush()


if __name__ == "__main__":
    serve()
