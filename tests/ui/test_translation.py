"""Every string can be translated, and still fits when it is a third longer."""

import ast
import os
import subprocess
import sys
from pathlib import Path

from tests.ui import pseudo


def test_every_message_is_a_literal_that_xgettext_can_find():
    assert [
        place
        for place, _name, nodes in pseudo.calls()
        if not all(isinstance(node, ast.Constant) for node in nodes)
    ] == []


def test_no_string_misses_gettext_or_is_clipped(tmp_path):
    pseudo.write_catalogue(tmp_path, os.environ["LANGUAGE"])
    tour = Path(__file__).with_name("translated_tour.py")
    child = subprocess.run(
        [sys.executable, "-m", "pytest", "-q", "--tb=short", "-p", "no:cacheprovider", tour],
        env={**os.environ, "SOLITAIRE_QT_LOCALE_DIR": str(tmp_path), "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    assert child.returncode == 0, child.stdout + child.stderr
