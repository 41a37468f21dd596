#!/usr/bin/env python3
"""Build, install and play the program as a player would. Screenshots go to build/smoke-tests/."""

import argparse
import subprocess
import sys
from pathlib import Path

sys.path.insert(1, str(Path(__file__).resolve().parent.parent))

from recipe.product import PACKAGING, ROOT, BuildError, emptied, run
from smoke_tests import on_debian, portable, under_wine, windows_tests
from smoke_tests.virtual_display import VirtualDisplay

# Each smoke test, with the arguments of the build that it needs.
SMOKE_TESTS = {
    "bundle": (portable.prove, ["--bundle-only"]),
    "linux": (on_debian.prove, []),
    "windows": (under_wine.prove, ["--wine"]),
}
TESTS = "windows-tests"


def test_under_wine(arguments: list[str]) -> int:
    try:
        return windows_tests.run(arguments)
    except (BuildError, OSError, subprocess.SubprocessError) as error:
        print(f"FAILED  {error}", file=sys.stderr)
        return 1


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "test",
        choices=[*SMOKE_TESTS, TESTS],
        help=f"{TESTS} runs the test suite under Wine instead, and takes pytest's arguments",
    )
    parser.add_argument("--built", action="store_true", help="use the last build")
    if sys.argv[1:2] == [TESTS]:
        return test_under_wine(sys.argv[2:])
    args = parser.parse_args()
    prove, build_arguments = SMOKE_TESTS[args.test]
    screenshots = emptied(ROOT / "build" / "smoke-tests" / args.test)
    try:
        if not args.built:
            run(sys.executable, PACKAGING / "build.py", *build_arguments)
        with VirtualDisplay(screenshots) as display:
            prove(display)
    except (BuildError, OSError, subprocess.SubprocessError) as error:
        print(f"FAILED  {error}\nSee {screenshots}", file=sys.stderr)
        return 1
    print(f"All holds. See {screenshots}")
    return 0


if __name__ == "__main__":
    sys.exit(main())
