"""The bundled `solitaire-qt`."""

import io
import sys

from solitaire_qt import APP_NAME, WORKER_FLAG
from solitaire_qt.app import main
from solitaire_qt.view.art.helpers import HELPER_FLAG, serve

_MB_ICONERROR = 0x10


def main_without_a_console() -> int:
    """Windows gives a windowed program nowhere to print, so a refusal goes in a message box."""
    said = sys.stderr = io.StringIO()
    try:
        return main()
    except SystemExit as refusal:
        if refusal.code and said.getvalue():
            import ctypes

            ctypes.windll.user32.MessageBoxW(None, said.getvalue(), APP_NAME, _MB_ICONERROR)
        raise


if sys.argv[1:2] == [HELPER_FLAG]:
    sys.exit(serve(sys.argv[2:]))
unheard = sys.platform == "win32" and sys.stderr is None and WORKER_FLAG not in sys.argv
sys.exit(main_without_a_console() if unheard else main())
