"""The solver's own process. It takes requests on standard input (see `protocol`)."""

import os
import queue
import sys
import threading

from solitaire_qt.solver import protocol
from solitaire_qt.solver.protocol import Request, decode, encode

_PR_SET_PDEATHSIG, _SIGKILL = 1, 9
_IDLE_PRIORITY_CLASS = 0x40


def answer(request: Request) -> object:
    """Each aid is imported when it is first asked for, so that the process starts quickly."""
    game = request.game()
    match request.question:
        case protocol.Solve() as asked:
            from solitaire_qt.solver.solve import solve

            return solve(game, asked.position, asked.seconds)
        case protocol.FindHint() as asked:
            from solitaire_qt.solver.hint_list import hint_list

            return hint_list(game, asked.history, peek=asked.peek)
        case protocol.FindShortWin() as asked:
            from solitaire_qt.solver.short_wins import short_win

            return short_win(game, asked.position, asked.seconds)
        case protocol.FindPar() as asked:
            from solitaire_qt.solver.short_wins import par

            return par(game, asked.position)
        case protocol.FindTurningPoints() as asked:
            from solitaire_qt.solver.turning_points import turning_points

            return turning_points(game, asked.history, asked.moves, asked.seconds)
        case protocol.IsBlocked() as asked:
            from solitaire_qt.solver.blocked import is_blocked

            return is_blocked(game, asked.position)
        case protocol.ReviewGame() as asked:
            from solitaire_qt.solver.review import review

            return review(game, asked.history, asked.seconds)
        case protocol.FindDeal() as asked:
            from solitaire_qt.solver.deals import winnable_deal

            return winnable_deal(game, asked.options, asked.difficulty, asked.seed)
        case protocol.FindDealOfTheDay() as asked:
            from datetime import date

            from solitaire_qt.solver.deals import deal_of_the_day

            return deal_of_the_day(game, date.fromordinal(asked.ordinal))
        case protocol.JudgeDeal() as asked:
            from solitaire_qt.solver.impossible import judge_deal

            return judge_deal(game, asked.starts, asked.seconds)
        case protocol.PlayDeals() as asked:
            from solitaire_qt.solver.sampling import play_deals

            return play_deals(game, asked.deals, asked.seconds_each, asked.seconds)
    raise TypeError(f"no answer to {request.question!r}")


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
            answers.write(encode(answer(decode(jobs.get()))))
            answers.flush()


if __name__ == "__main__":
    serve()
