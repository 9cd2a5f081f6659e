import pytest

from firmware.network.service import keyfiles


@pytest.fixture(autouse=True)
def _profiles_of_its_own(tmp_path, monkeypatch):
    """No test may write into this computer's NetworkManager."""
    for name in ("IN_MEMORY", "ON_THE_CARD"):
        (folder := tmp_path / name.lower()).mkdir()
        monkeypatch.setattr(keyfiles, name, folder)
