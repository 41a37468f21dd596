"""`solitaire-qt-cli solve`: a verdict for each position named."""

import argparse
import json
import sys

from solitaire_qt.cli.positions import deal_ranges, named_sessions
from solitaire_qt.i18n import _, paragraph
from solitaire_qt.model.moves import format_line
from solitaire_qt.model.session import Session
from solitaire_qt.solver.solve import UNKNOWN, UNWINNABLE, WINNABLE, Verdict, solve

_BAR = 30
_WORDS = {
    WINNABLE: _("{deal}: winnable ({seconds:.2f} s)"),
    UNWINNABLE: _("{deal}: unwinnable ({seconds:.2f} s)"),
    UNKNOWN: _("{deal}: unknown ({seconds:.2f} s)"),
}


class _Progress:
    """A bar on standard error, if that is a terminal and there are several deals."""

    def __init__(self, total: int) -> None:
        self.total = total
        self.wanted = total > 1 and sys.stderr.isatty()
        self.width = 0

    def show(self, done: int) -> None:
        if self.wanted:
            bar = f"[{'#' * (_BAR * done // self.total):-<{_BAR}}] {done}/{self.total}"
            self.width = len(bar)
            print(bar, end="\r", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self.width:
            print(" " * self.width, end="\r", file=sys.stderr, flush=True)
            self.width = 0


def run(args: argparse.Namespace) -> int:
    progress = _Progress(sum(map(len, deal_ranges(args.deal or "1"))))
    for done, session in enumerate(named_sessions(args)):
        progress.show(done)
        try:
            verdict = solve(session.game, session.position, args.seconds, short=args.short)
        finally:
            progress.clear()
        print((_as_json if args.json else _as_text)(session, verdict), flush=True)
    return 0


def _as_json(session: Session, verdict: Verdict) -> str:
    return json.dumps(
        {
            "deal": session.deal or None,
            "verdict": verdict.outcome,
            "moves": [str(move) for move in verdict.moves],
            "seconds": round(verdict.seconds, 3),
            **({"guess": bool(session.guessed)} if session.set_up else {}),
        }
    )


def _as_text(session: Session, verdict: Verdict) -> str:
    deal = session.title if session.set_up else _("Deal {number}").format(number=session.deal)
    text = _WORDS[verdict.outcome].format(deal=deal, seconds=verdict.seconds)
    if session.guessed:
        text = paragraph([text, _("That is a guess: the unknown cards were filled in at random.")])
    return f"{text}\n  {format_line(verdict.moves)}" if verdict.moves else text
