"""The bundled `solitaire-qt-cli`, which is also the window's solver."""

import sys

from solitaire_qt import WORKER_FLAG
from solitaire_qt.cli import main

if sys.argv[1:] == [WORKER_FLAG]:
    from solitaire_qt.solver.worker import serve

    sys.exit(serve())
sys.exit(main())
