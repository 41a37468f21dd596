"""What run.py does with its arguments."""

import os
import sys
from pathlib import Path

from tools.setup_env import Environment, SetupError

ROOT = Path(__file__).resolve().parent.parent
LINTERS = (
    ("ruff", "check", "."),
    ("ruff", "format", "--check", "."),
    ("mypy",),
    ("lint-imports", "--no-logo"),
)


def main(arguments: list[str]) -> int:
    environment = Environment(ROOT)
    try:
        if arguments[:1] == ["test"]:
            return test(environment, arguments[1:])
        if arguments[:1] == ["lint"]:
            return lint(environment)
        if arguments == ["prepare"]:
            return prepare(environment)
        return play(environment, arguments)
    except (SetupError, OSError) as error:
        print(f"run.py: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def play(environment: Environment, arguments: list[str]) -> int:
    environment.prepare()
    # Through python, since Windows' windowed launcher would swallow --help and error messages.
    command = [environment.program("python"), environment.program("solitaire-qt"), *arguments]
    if os.name == "posix":
        os.execv(command[0], command)
    import subprocess

    return subprocess.call(command)


def prepare(environment: Environment) -> int:
    """Two commands must not set up at once. After this, any may run side by side."""
    environment.prepare("test", "lint", "package")
    return 0


def test(environment: Environment, arguments: list[str]) -> int:
    environment.prepare("test")
    return environment.run("python", "-m", "pytest", "--numprocesses=2", *arguments)


def lint(environment: Environment) -> int:
    environment.prepare("lint")
    failed = [" ".join(linter) for linter in LINTERS if environment.run(*linter)]
    # Or the last linter's success would be the last word on an earlier one's failure.
    print(f"Lint FAILED: {'; '.join(failed)}" if failed else "Lint passed.")
    return int(bool(failed))
