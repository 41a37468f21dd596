"""How the import worker and the audio worker are started.

Threads would not do: PySide keeps Python's lock while Qt reads or draws an SVG file, a hostile
drawing can crash Qt, and sound libraries write on standard error.
"""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING

from solitaire_qt.controller.processes import start_module

if TYPE_CHECKING:
    from PySide6.QtCore import QProcess

MEDIA_WORKER_FLAG = "--media-worker"  # how a bundled program, which has no Python, reaches `serve`


def start_media_worker(process: QProcess, *args: str) -> None:
    process.setStandardErrorFile(process.nullDevice())
    start_module(process, __name__, MEDIA_WORKER_FLAG, *args)


def serve(args: Sequence[str]) -> int:
    if args[0] in ("audio", "speaker"):  # the second is the first release's word
        from solitaire_qt.view.audio.audio_worker import play_requests

        return play_requests(args[1:])
    from solitaire_qt.view.theme.import_worker import serve_request

    return serve_request(args[1])


if __name__ == "__main__":
    sys.exit(serve(sys.argv[1:]))
