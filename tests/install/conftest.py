import runpy
from pathlib import Path
from types import SimpleNamespace

import pytest

from firmware.wifi import keyfiles


@pytest.fixture(autouse=True)
def _profiles_of_its_own(tmp_path, monkeypatch):
    """No test may write into this computer's NetworkManager."""
    for name in ("IN_MEMORY", "ON_THE_CARD"):
        (folder := tmp_path / name.lower()).mkdir()
        monkeypatch.setattr(keyfiles, name, folder)


@pytest.fixture(scope="session")
def script():
    """Load a script of systemd/ by path: as a package, that name is python3-systemd's."""
    folder = Path(__file__).parents[2] / "systemd"
    return lambda name: SimpleNamespace(**runpy.run_path(str(folder / name)))
