"""docs/api.md stays true."""

import re
import subprocess
import sys
from pathlib import Path

from solitaire_qt import api

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text("utf-8")


def test_the_worked_example_runs_without_qt(tmp_path):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    program = f"import sys\nsys.modules['PySide6'] = None\n{example}"
    child = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, capture_output=True, text=True
    )
    assert child.returncode == 0, child.stderr
    assert re.fullmatch(r"The .* needs a .*\.\n", child.stdout)
    assert api.read_save(tmp_path / "won.solitaire").won


def test_the_page_lists_every_name():
    listed = " ".join(re.findall(r"(?m)^\|([^|]*)\|", PAGE))
    assert {*re.findall(r"`(\w+)", listed), "InputError"} == set(api.__all__)
