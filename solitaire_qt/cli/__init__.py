"""`solitaire-qt-cli`: the games, positions, verdicts and scores, with no screen and no Qt."""

from collections.abc import Sequence


def main(argv: Sequence[str] | None = None) -> int:
    # Imported late, because the window borrows `cli.arguments` and must not pay for the rest.
    from solitaire_qt.cli.commands import run

    return run(argv)
