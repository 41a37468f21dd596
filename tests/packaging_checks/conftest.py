import sys
from pathlib import Path

# As when packaging/build.py is run.
sys.path.append(str(Path(__file__).parents[2] / "packaging"))
