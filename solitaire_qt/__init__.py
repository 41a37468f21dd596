"""Solitaire Qt: forty-three patience games for the desktop."""

__version__ = "1.0.0"
APP_NAME = "Solitaire Qt"
APP_ID = "solitaire-qt"
WORKER_FLAG = "--solver-worker"  # how a bundled program, which has no Python, starts its solver
