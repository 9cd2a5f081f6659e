import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="session")
def script():
    """Load a script of systemd/ by path: as a package, that name is python3-systemd's."""
    folder = Path(__file__).parents[2] / "systemd"
    return lambda name: SimpleNamespace(**runpy.run_path(str(folder / name)))
