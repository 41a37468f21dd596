"""`python -m solitaire_qt.cli`."""

import sys

from solitaire_qt.cli import main

if __name__ == "__main__":
    sys.exit(main())
