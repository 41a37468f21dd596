"""`show`: a position, for people or as JSON."""

import argparse
import json
import textwrap

from solitaire_qt.cli.positions import named_sessions, typed_moves
from solitaire_qt.i18n import _
from solitaire_qt.model import engine
from solitaire_qt.model.board import Board
from solitaire_qt.model.cards import code
from solitaire_qt.model.moves import format_line
from solitaire_qt.model.position import Position
from solitaire_qt.model.session import Session
from solitaire_qt.model.shuffle import read_deal

_WIDTH, _MARGIN = 100, 9


def run(args: argparse.Namespace) -> int:
    if args.deal is not None:
        args.deal = str(read_deal(args.deal))  # lists and ranges are for `solve`
    (session,) = named_sessions(args)
    if args.save is not None:
        from solitaire_qt.storage.savefile import write_save

        write_save(args.save, session)
    first = session.cursor - len(typed_moves(args.moves)) if args.each else session.cursor
    for cursor in range(first, session.cursor + 1):
        position = session.position_at(cursor)
        if args.json:
            print(json.dumps(_fields(session, position)))
            continue
        if cursor > first:
            move = format_line(session.steps[cursor - 1].moves)
            print("\n" + _("After {move}:").format(move=move))
        print(_text(session, position))
    return 0


def _piles(board: Board) -> dict[str, list[str]]:
    return {spec.name: list(map(code, board.piles[spec.name])) for spec in board.specs()}


def _fields(session: Session, position: Position) -> dict[str, object]:
    game = session.game
    return {
        "game": game.plain_id,
        "deal": session.deal,
        "options": dict(position.options),
        "pass": position.passes,
        "won": engine.is_won(game, position),
        "score": engine.score(game, position),
        "piles": _piles(Board(game, position)),
        "loose": {pile.name: pile.at for pile in position.loose},
        "legal": list(map(str, engine.legal(game, position))),
    }


def _text(session: Session, position: Position) -> str:
    game = session.game
    heading = (
        _("{game} #{deal}: won, score {score}")
        if engine.is_won(game, position)
        else _("{game} #{deal}: pass {passes}, score {score}")
    ).format(
        game=game.name,
        deal=session.deal,
        passes=position.passes,
        score=engine.score(game, position),
    )
    rows = [
        (_("options"), [f"{name}={value}" for name, value in position.options]),
        *_piles(Board(game, position)).items(),
        (_("legal"), list(map(str, engine.legal(game, position)))),
    ]
    return "\n".join([heading, *(_row(label, words) for label, words in rows)])


def _row(label: str, words: list[str]) -> str:
    return textwrap.fill(
        " ".join(words) or "-",
        _WIDTH,
        initial_indent=f"{label} ".ljust(_MARGIN),
        subsequent_indent=" " * _MARGIN,
        break_on_hyphens=False,
    )
