"""`rules`: a game's whole definition, as a file that `--rules` reads."""

import argparse
import io
import json
import sys

from solitaire_qt.model.definitions.writing import format_definition
from solitaire_qt.model.names import find_game


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    if args.json:
        print(json.dumps(game.definition))
        return 0
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # as TOML must be, whatever the console's
    print(format_definition(game), end="")
    return 0
