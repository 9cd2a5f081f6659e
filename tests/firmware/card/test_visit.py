"""What becomes of the files on the card."""

import io
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from companion.i18n import translate
from firmware import __version__
from firmware.admin.card_news import CardNews
from firmware.card import copies, installer
from firmware.config import load


@pytest.mark.parametrize("name", ["spinbox-main.zip", "spinbox-main (1).zip", "Download.ZIP"])
@pytest.mark.parametrize("top", ["spinbox-main/", "", "outer/spinbox-main/"])
def test_a_zip_is_installed_once_whatever_it_is_called(card, name, top):
    card.drag(name, card.zipped(top=top))
    card.drag(f"._{name}", b"what macOS leaves")
    card.start()
    card.start()
    assert card.runs == ["install"]
    assert card.names == {f"{name}.installed", f"._{name}"}
    assert f"Spinbox {__version__} is installed." in card.note
    assert f"Spinbox {__version__} ist installiert." in card.note
    assert "hush" not in card.note


@pytest.mark.parametrize("into", [".", "spinbox-main"])
def test_so_is_a_folder_that_safari_or_windows_has_unpacked(card, into):
    for _ in range(2):
        zipfile.ZipFile(io.BytesIO(card.zipped())).extractall(card.path / into)
        card.start()
    assert card.runs == ["install", "install"]
    assert card.names - {"__MACOSX"} == {"spinbox-main.installed"}


def test_of_several_the_newest_is_installed_and_no_other_after_it(card):
    card.drag("b.zip", card.zipped("1.10.0"))
    card.drag("a.zip", card.zipped("1.9.0"))
    card.start()
    card.start()
    assert (card.runs, card.names) == (["install"], {"b.zip.installed", "a.zip.unused"})


def test_the_first_install_reboots_for_the_screen_and_an_update_does_not(card):
    installer.REBOOT_FLAG.touch()
    for _ in range(2):
        card.drag("spinbox.zip")
        card.start()
    assert (len(card.runs), card.commands) == (2, [("reboot",)])


def test_with_no_network_a_new_box_says_so_and_keeps_trying(card):
    card.drag("spinbox.zip")
    card.installer_ends_with(75, 75)
    card.start()
    assert (len(card.runs), card.screens.count("offline")) == (3, 2)
    assert card.names == {"spinbox.zip.installed"}


def test_a_first_install_that_fails_leaves_a_note_and_goes_on_at_the_next_start(card):
    card.drag("spinbox.zip")
    card.installer_ends_with(1)
    card.start()
    assert card.screens[-1] == "failed"
    assert re.search("could not be installed(.|\n)*2. Install the packages", card.note)
    assert b"\r\n" in (card.path / "spinbox-note.txt").read_bytes()
    card.start()
    assert card.names == {"spinbox.zip.installed"}


@pytest.mark.parametrize(
    ("status", "name", "words"),
    [(75, "spinbox.zip", "needs the internet"), (1, "spinbox.zip.failed", "was undone")],
)
def test_an_update_is_tried_again_only_if_it_lacked_the_internet(card, table, status, name, words):
    card.is_installed_already()
    card.drag("spinbox.zip")
    card.installer_ends_with(status)
    card.start()
    assert (card.names, card.screens) == ({name}, [])
    assert words in card.note
    (watcher := CardNews(table)).watch()
    (notice,) = table.snapshot.notices
    assert translate(notice.text, "fr") in card.note
    table.dismiss_report()
    watcher.watch()
    assert not table.snapshot.notices


def damaged(card):
    return card.zipped().replace(b"Check the system", b"Check the sistem")


@pytest.mark.parametrize(
    ("spoil", "words"),
    [
        (lambda card: card.zipped()[:-40], "not a whole copy"),
        (lambda card: b"<html>Not found</html>", "not a whole copy"),
        (lambda card: b"", "not a whole copy"),
        (damaged, "not a whole copy"),
        (lambda card: card.zipped("1.1.0"), "is older than"),
    ],
)
def test_a_broken_or_older_zip_changes_nothing(card, spoil, words):
    card.is_installed_already()
    card.drag("spinbox-main.zip", spoil(card))
    card.start()
    assert (card.runs, card.commands) == ([], [])
    assert f"spinbox-main.zip {'is ' * ('whole' in words)}{words}" in card.note


def test_a_zip_past_the_limit_is_not_unpacked(card, monkeypatch):
    monkeypatch.setattr(copies, "MOST_MB", 0)
    card.drag("spinbox.zip")
    card.start()
    assert (card.runs, card.names) == ([], {"spinbox.zip.failed"})


def test_a_foreign_zip_is_not_even_touched(card):
    with zipfile.ZipFile(card.path / "holiday.zip", "w") as archive:
        archive.writestr("holiday/setup.sh", "exit 0")
    card.start()
    assert (card.runs, card.names) == ([], {"holiday.zip"})
    assert not (card.path / "spinbox-note.txt").exists()


def test_the_wifi_is_stored_and_its_password_removed_even_if_the_install_fails(card):
    card.drag("spinbox.zip")
    card.drag("spinbox.txt", b"language = fr\nwifi = zo\xc3\xab's wi-fi\npassword = a#b;c =\\d\n")
    card.installer_ends_with(1)
    card.start()
    (profile,) = card.profiles
    assert "psk=a#b;c\\s=\\\\d" in profile
    assert "".join(f"{byte};" for byte in "Zoë’s Wi-Fi".encode()) in profile
    assert not any(b"a#b" in path.read_bytes() for path in card.path.glob("*.txt"))
    card.start()
    card.start()
    assert card.runs == ["install --language=fr"] * 2
    assert (card.profiles, card.commands) == ([profile], [])


def test_a_network_out_of_reach_is_stored_as_typed(card):
    card.is_installed_already()
    card.drag("spinbox.txt", b"wifi = Grandma")
    card.start()
    (profile,) = card.profiles
    assert "hidden=true" in profile
    assert "wifi-security" not in profile
    assert "has taken the settings" in card.note


def test_a_file_with_a_mistake_is_left_as_it_is_and_the_install_goes_on(card):
    card.drag("spinbox.zip")
    card.drag("spinbox.txt", typed := b"wifi = Home\npasword = at home 123\n")
    card.start()
    assert (card.runs, card.profiles) == (["install"], [])
    assert (card.path / "spinbox.txt").read_bytes() == typed
    assert "Line 2 must be" in card.note
    assert "at home" not in card.note


@pytest.fixture
def config(card, monkeypatch):
    card.is_installed_already()
    file = card.box / "config.toml"
    shutil.copy(Path(__file__).parents[3] / "systemd/config.toml", file)
    monkeypatch.setattr(installer, "CONFIG", file)
    return file


def test_an_installed_box_takes_another_board_with_no_zip(card, config):
    card.drag("spinbox.txt", b"Board: One Button")
    card.start()
    card.start()
    assert load(config).board == "one-button"
    assert card.commands == [("restart", "spinbox.service")]


def test_a_board_that_clashes_with_the_config_changes_nothing(card, config):
    config.write_text(before := config.read_text().replace("# pin = 18", "pin = 24"))
    card.drag("spinbox.txt", b"board = spi-oled")
    card.start()
    assert (config.read_text(), card.commands) == (before, [])
    assert "both use GPIO24" in card.note
