import io
import zipfile

import pytest

from firmware import __version__
from firmware.card import early_screen, installer, news, visit
from firmware.network.service import keyfiles

# Stands in for the installer, which tests/install/card.sh runs for real.
SETUP = """
echo "$@" >>"$BOX/runs"
printf '%s\\n' '1. Check the system' '2. Install the packages' 'Wi-Fi password: hush'
status=$(head -n 1 "$BOX/statuses") && sed -i 1d "$BOX/statuses"
[ "${status:-0}" != 0 ] || touch "$BOX/current"
exit "${status:-0}"
"""


class Card:
    """A card in a box."""

    def __init__(self, folder):
        self.box, self.path = folder, folder / "bootfs"
        self.commands, self.screens = [], []
        (self.path / "overlays").mkdir(parents=True)
        (self.path / "config.txt").write_text("dtparam=audio=on\n")
        self.installer_ends_with()

    def installer_ends_with(self, *statuses):
        (self.box / "statuses").write_text("".join(f"{status}\n" for status in statuses))

    def zipped(self, version=__version__, top="spinbox-main/"):
        files = {
            "setup.sh": SETUP,
            "systemd/spinbox.service": "[Unit]",
            "firmware/__init__.py": f'__version__ = "{version}"',
        }
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name, text in files.items():
                archive.writestr(f"__MACOSX/{top}._{name}", "resource fork")
                archive.writestr(top + name, text)
        return data.getvalue()

    def drag(self, name, data=None):
        (self.path / name).write_bytes(self.zipped() if data is None else data)

    def start(self):
        visit.Visit(self.path).run()

    def is_installed_already(self):
        (self.box / "current").touch()

    @property
    def runs(self):
        file = self.box / "runs"
        return file.read_text().splitlines() if file.exists() else []

    @property
    def note(self):
        return (self.path / news.NOTE).read_text("utf-8-sig")

    @property
    def names(self):
        return {path.name for path in self.path.iterdir()} - {"overlays", "config.txt", news.NOTE}

    @property
    def profiles(self):
        return [path.read_text() for path in (self.box / "profiles").glob("*")]


@pytest.fixture
def card(tmp_path, monkeypatch):
    card = Card(tmp_path)
    monkeypatch.setenv("BOX", str(tmp_path))
    monkeypatch.setattr(installer, "CURRENT", tmp_path / "current")
    monkeypatch.setattr(installer, "REBOOT_FLAG", tmp_path / "reboot")
    monkeypatch.setattr(installer, "systemctl", lambda *words: card.commands.append(words))
    monkeypatch.setattr(news, "FOR_THE_DAEMON", tmp_path / "news.json")
    monkeypatch.setattr(keyfiles, "ON_THE_CARD", tmp_path / "profiles")
    monkeypatch.setattr(visit, "WORK", tmp_path / "work")
    monkeypatch.setattr(visit, "RETRY_SECONDS", 0)
    monkeypatch.setattr(visit, "wait_to_be_switched_off", lambda: None)
    monkeypatch.setattr(
        visit, "nmcli", lambda *_: f"{'Zoë’s Wi-Fi'.encode().hex().upper()}:70:WPA2"
    )
    monkeypatch.setattr(early_screen, "turn_the_buses_on", lambda: None)
    monkeypatch.setattr(
        early_screen.EarlyScreen, "show", lambda _, name, done=None: card.screens.append(name)
    )
    monkeypatch.setattr("os.sync", lambda: None)
    return card
