#!/usr/bin/env python3
"""Set up .venv if need be, then play, test or lint.

    python3 run.py [ARGUMENTS OF THE GAME]
    python3 run.py test [ARGUMENTS OF PYTEST]
    python3 run.py lint
    python3 run.py prepare

This file keeps to syntax that any Python can read, so that an old one gets a clear message.
"""

import sys

if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(
            "Solitaire Qt needs Python 3.11 or later, and this is "
            + sys.version.split()[0]
            + ". Get a newer one from your package manager or python.org."
        )
    from tools.commands import main

    sys.exit(main(sys.argv[1:]))
