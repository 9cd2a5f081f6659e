"""spinbox.txt, as people really save it."""

import re
from pathlib import Path

import pytest

from firmware.card import wishes

TYPED = "language = de\nwifi = Müller’s Wi-Fi\npassword = é#;=: ü\\12\n"
MEANT = {"language": "de", "wifi": "Müller’s Wi-Fi", "password": "é#;=: ü\\12"}


@pytest.fixture
def read(tmp_path):
    def read(data):
        (file := tmp_path / "spinbox.txt").write_bytes(data)
        return wishes.read(file)

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_any_editor_saves_the_same_file(read, encoding, line_end):
    found = read(TYPED.replace("\n", line_end).encode(encoding))
    assert found.values == MEANT
    found.tick_off(wishes.WIFI)
    assert "12" not in found.file.read_text()
    assert wishes.read(found.file).values == {"language": "de"}


def test_any_hand_types_the_same_file(read):
    typed = (
        "  Language:Deutsch  # for Oma\n\n; a remark\nboard =\n"
        "Wi-Fi\u00a0=\u00a0“Müller’s\u00a0Wi-Fi” \nWi-Fi password\t= 'é#;=: ü\\12'"
    )
    assert read(typed.encode()).values == MEANT


def test_the_example_asks_for_nothing_until_its_lines_are_switched_on(read):
    example = (Path(__file__).parents[3] / "systemd/card/spinbox.txt").read_bytes()
    assert read(example).values == read(b"").values == {}
    switched_on = re.sub(rb"^# (\w+ = )", rb"\1", example, flags=re.M)
    assert read(switched_on).values.keys() == {*wishes.OPTIONS, *wishes.WIFI}


@pytest.mark.parametrize(
    ("data", "name", "detail"),
    [
        (TYPED.encode("cp1252"), "not-text", ""),
        (rb"{\rtf1\ansi language = de}", "not-text", ""),
        (b"#" * 20_000, "too-long", "16"),
        (b"\nlanguage de", "line", "2"),
        (b"wifi = A\nwifi = B", "line", "2"),
        (b"language = Klingon", "choice", "language = en, de, fr"),
        (b"password = long enough", "name", ""),
        (b"wifi = Home\npassword = short", "password", ""),
    ],
)
def test_a_mistake_is_named(read, data, name, detail):
    with pytest.raises(wishes.Mistake) as caught:
        read(data)
    assert caught.value.news == (name, detail)


def test_the_file_is_found_by_any_name_that_a_laptop_gives_it(tmp_path):
    names = {"spinbox.txt", "Spinbox.TXT.txt", "spinbox (1).txt", "spinbox 2.txt", "spinbox.rtf"}
    for name in {*names, "._spinbox.txt", "spinbox-note.txt", "config.txt"}:
        (tmp_path / name).touch()
    assert {path.name for path in wishes.files_on(tmp_path)} == names
