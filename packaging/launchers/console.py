"""The bundled `solitaire-qt-cli`."""

import sys

from solitaire_qt.cli import main

sys.exit(main())
