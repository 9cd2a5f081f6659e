import tomllib
from contextlib import suppress
from dataclasses import fields, is_dataclass, replace
from operator import attrgetter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from firmware.boards import BOARDS
from firmware.config import ConfigError, Settings, describe, for_board, load, loading
from firmware.config.settings import KEYS
from firmware.config.syntax import MOST_BYTES, MOST_LEVELS, as_toml

SAMPLE = """\
board = "one-button"
[web]
allowed_hosts = ["games.lan"]
table_code = "0123"
[display]
address = 0x3D
[buttons]
main = 5
[hotspot]
name = "Café"
password = "a \\"b\\" #c d"
"""


@pytest.fixture
def read(tmp_path):
    def read(content):
        path = tmp_path / "config.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return load(path)

    return read


def test_keys_override_the_board(read):
    loaded = read('board = "waveshare-hat"\n[buttons]\nmain = 13\n[display]\nrotation = 0')
    assert (loaded.buttons.main, loaded.buttons.left) == (13, 5)
    assert (loaded.display.driver, loaded.display.rotation) == ("sh1106", 0)


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode("utf-8-sig"),
        SAMPLE.encode("utf-16"),
        SAMPLE.encode("cp1252"),
        SAMPLE.replace("\n", "\r\n"),
        SAMPLE.replace("\n", "\r"),
        SAMPLE.replace("[buttons]\nmain", "[Buttons]\nMAIN").replace("one-button", "One Button"),
        SAMPLE.replace("allowed_hosts", "allowed-hosts").replace("games", "GAMES"),
        SAMPLE.replace('"one-button"', "“one-button”"),
        SAMPLE.replace('"one-button"', "one-button  # the small one"),
        SAMPLE.replace("main = 5", "; was 17\nmain:\N{NO-BREAK SPACE}5"),
        SAMPLE.replace('"0123"', "0123"),
        f"```toml\n{SAMPLE}```\n",
    ],
    ids=range(12),
)
def test_a_file_reads_the_same_however_it_was_saved(read, saved):
    assert read(saved) == read(SAMPLE)
    strict = as_toml(saved.encode() if isinstance(saved, str) else saved)
    assert tomllib.loads(strict)["hotspot"]["name"] == "Café"
    assert read(strict) == read(SAMPLE)


def test_mending_keeps_the_comments():
    mended = as_toml("; mine\nboard = One Button ; small\n[hotspot]\nname = “A” # b\n".encode())
    assert mended == '#  mine\nboard = "One Button"  # small\n[hotspot]\nname = "A"  # b\n'


@pytest.mark.parametrize(
    ("written", "password"),
    [
        *[
            (same, same)
            for same in ("0x12345678", "1234_5678", "+12345678", "0b101010", "0o1234567")
        ],
        *[
            (same, same)
            for same in ("00000000", "secret#12", "12abc#def", "it’s “ours”", "a[[[[[[b")
        ],
        ("pass\N{NO-BREAK SPACE}word", "pass\N{NO-BREAK SPACE}word"),
        ("“it’s „ours“ now”  # the “good” one", "it’s „ours“ now"),
        ('"secret12 #34"', "secret12 #34"),
        ('"= 0x12345678 "', "= 0x12345678 "),
        ('"u§XnerX0xZnuuMP(9z€"', "u§XnerX0xZnuuMP(9z€"),
    ],
)
def test_a_password_is_taken_letter_for_letter(read, written, password):
    for board in ('"one-button"', "one-button"):  # in a valid file, and in one that is mended
        loaded = read(f"board = {board}\n[hotspot]\npassword = {written}")
        assert loaded.hotspot.password == password


@pytest.mark.parametrize("key", ["hotspot.password", "hotspot.name", "data_dir", "pad.device"])
@pytest.mark.parametrize(
    "written", ["secret12 #34", "secret12 # 34", "secret12 ;x", "secret12 #", "12345678#9"]
)
def test_unquoted_text_that_may_hold_a_comment_is_refused(read, key, written):
    with pytest.raises(
        ConfigError, match=f"{key} has no quotes, .* whole value in quotes"
    ) as error:
        read(f"{key} = {written}")
    assert written not in str(error.value)


def test_a_plain_comment_after_unquoted_text_is_dropped_with_a_warning(read, caplog):
    assert read("hotspot.password = secret12  # for guests").hotspot.password == "secret12"
    assert "hotspot.password has no quotes" in caplog.text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@given(password=st.text("abZ09§€£éüß(~ж日", min_size=8, max_size=20))
def test_no_password_is_mistaken_for_another_encoding(read, encoding, password):
    loaded = read(f'# coding: latin-1\nhotspot.password = "{password}"'.encode(encoding))
    assert loaded.hotspot.password == password


def test_a_comment_in_any_encoding_does_no_harm(read):
    assert read("# 設定、ポート\nweb.port = 1".encode("shift_jis")).web.port == 1


ROOM = MOST_BYTES - 100
OUTSIZED = {
    "file": ("#" * (MOST_BYTES + 1), "more than 64 KB"),
    "lists": ("a = " + "[" * 2000, "nested more than 100 deep"),
    "closed lists": ("a = " + "[" * (MOST_LEVELS + 1) + "]" * (MOST_LEVELS + 1), "nested more"),
    "tables": ("a = " + "{a=" * 2000, "nested more"),
    "key": ("a." * (ROOM // 2) + "a = 1", "nested more"),
    "section": ("[" + '"a".' * (ROOM // 4) + "a]", "nested more"),
    "number": ("web.port = " + "9" * 5000, "web.port must be"),
    "hex": ("web.port = 0x" + "f" * 5000, "web.port must be"),
    "number in a list": ("web.port = [" + "9" * 5000 + "]", "thousands of digits"),
    "hex in a list": ("web.port = [0x" + "f" * 5000 + "]", "thousands of digits"),
    "spaces": (" " * ROOM + "x", "line 1"),
    "spaces in a key": ("x" + " " * ROOM + "x", "line 1"),
    "spaces in a value": ("board = x" + " " * ROOM + "x", "board must be"),
    "quotes": ("board = " + '"\\' * (ROOM // 2), "line 1"),
    "curly quotes": ("board = " + "“ " * (ROOM // 5) + "x", "line 1"),
    "name": ("x" * ROOM + " = 1", "not a setting"),
}


@pytest.mark.parametrize(("content", "message"), OUTSIZED.values(), ids=OUTSIZED)
def test_an_outsized_file_gets_one_short_sentence(read, tmp_path, content, message):
    with pytest.raises(ConfigError, match=message) as error:
        read(content)
    assert len(str(error.value).replace(str(tmp_path), "")) < 250


def test_a_file_of_the_largest_size_loads(read):
    assert read("web.port = 1 #".ljust(MOST_BYTES, ".")).web.port == 1


@pytest.mark.parametrize(
    ("key", "spellings", "value"),
    [
        ("buttons.main", ["5", '"5"', "GPIO5", '"gpio 5"', '"BCM5"', '"BOARD29"', "05"], 5),
        ("buttons.undo", ['"none"', "None", "false", '""'], None),
        ("buttons.pin_factory", ['"RPi.GPIO"', "rpigpio"], "rpigpio"),
        ("display.address", ["0x3c", '"0x3C"', "0X3C", "3c", "60", "0x78"], 0x3C),
        ("display.address", ['"Auto"'], None),
        ("display.driver", ['"SH1106"', '"ｓｈ１１０６"'], "sh1106"),
        ("display.dim_after", ["90", "90.0", '"90 s"', '"1.5 min"'], 90),
        ("display.sleep_after", ["0", '"never"'], 0),
        ("web.port", ["0", '"0"'], 0),
        ("web.table_code", ["true", "True", '"yes"'], True),
        ("web.table_code", ["false", "off"], False),
        ("web.table_code", ["4711", '"4711"'], "4711"),
        ("web.allowed_hosts", ['["A.lan.", "b"]', '"a.lan, b"'], ("a.lan", "b")),
        ("web.host", ['"::1"', '"[::1]"'], "::1"),
        ("language", ["en", '"English"', "en_GB.UTF-8"], "en"),
        ("pad.device", ["AUTO", "true"], "auto"),
        ("pad.device", ["none", "false"], "none"),
        ("pad.device", ["046d:c52b", '"046d:c52b"'], "046d:c52b"),
        ("hotspot.name", ['"👨‍💻 box"'], "👨‍💻 box"),
        ("hotspot.password", ["12345678", '"12345678"'], "12345678"),
    ],
)
def test_spellings_of_a_value(read, key, spellings, value):
    for spelling in spellings:
        assert attrgetter(key)(read(f"{key} = {spelling}")) == value, spelling


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("[display]\nadress = 60", "display.adress is not a setting; did you mean display.address"),
        ("[butons]\nmain = 5", "did you mean buttons.main"),
        ("port = 80", r"port belongs under \[web\]"),
        ("[web]\nboard = 'one-button'", "board belongs at the top"),
        ("buzzer = 18", "buzzer is a section"),
        ("[lights]\ncolour = 1", "lights.colour .* the sections are web, display"),
        ("[buzzer]\nloudness = 1", "buzzer.loudness .* the keys there are pin"),
        ("web.port = 1\nweb.PORT = 2", "web.port is set twice"),
        ("[web]\nport = 1\nport = 2", r"line 3 \(port\) repeats"),
        ("[web\nport = 1", "line 1"),
        ("[web]\nport =", r"line 2 \(port\)"),
        ("board = 'hat'", "board must be auto, reference, .* not 'hat'"),
        ("web.port = 70000", "web.port must be a whole number from 0 to 65535"),
        ("web.port = true", "web.port must be"),
        ("web.table_code = 123", "web.table_code must be .* 4 to 8 digits"),
        ("web.allowed_hosts = ['a.lan:80']", "web.allowed_hosts .* without http:// or a port"),
        ("display.rotation = 90", "display.rotation must be 0 or 180"),
        ("display.bus = 1", "display.bus must be auto, i2c or spi .*display.i2c_port"),
        ("display.address = 0x27", "display.address must be"),
        ("display.address = 0x4E", "display.address must be .*, not 0x4E"),  # 78 in decimal
        ("display.address = '0x60'", "display.address must be"),
        ("web.table_code = 0x1234", "web.table_code must be"),
        ("hotspot.password = {}", "hotspot.password must be"),
        ("language = 'xx'", r'language must be "en" \(English\)'),
        ("display.dim_after = -1", "display.dim_after must be"),
        ("display.dim_after = nan", "display.dim_after must be"),
        ("buttons.main = 'none'", "buttons.main must be a GPIO pin"),
        ("buttons.main = 40", "buttons.main must be a GPIO pin up to 27"),
        ("buttons.main = 'BOARD6'", "buttons.main must be a GPIO pin"),
        ("buttons.main = 3", "buttons.main is GPIO3, which belongs to the I2C bus"),
        ("buttons.main = 27", 'buttons.main and buttons.left .*"auto".* both use GPIO27'),
        ("buzzer.pin = 17", "buttons.main .* and buzzer.pin both use GPIO17"),
        ("buttons.left = 'none'", "buttons.left and buttons.right .* come as a pair"),
        ("board = 'waveshare-hat'\nbuzzer.pin = 10", "buzzer.pin is GPIO10, .* SPI bus"),
        ("board = 'waveshare-hat'\nbuzzer.pin = 24", "buzzer.pin and display.dc_pin"),
        ("hotspot.password = 'short'", r"hotspot.password must be .* 63 characters long\.$"),
        (f"hotspot.name = '{'é' * 17}'", "hotspot.name must be .* 32 bytes"),
    ],
)
def test_a_mistake_is_named_with_its_cause(read, content, message):
    with pytest.raises(ConfigError, match=f"config.toml, .*{message}"):
        read(content)


def test_pins_of_an_unused_spi_bus_are_free(read):
    assert read("buttons.main = 10\nbuzzer.pin = 24").buzzer.pin == 24


def test_a_named_file_must_be_readable(tmp_path):
    with pytest.raises(ConfigError, match=r"absent\.toml does not exist"):
        load(tmp_path / "absent.toml")
    with pytest.raises(ConfigError, match="cannot be read"):
        load(tmp_path)


def test_the_users_file_beats_the_systems_which_beats_the_defaults(tmp_path, monkeypatch):
    monkeypatch.setattr(loading.platformdirs, "user_config_path", lambda _: tmp_path)
    monkeypatch.setattr(loading, "SYSTEM_FILE", tmp_path / "system.toml")
    assert load(None) == Settings()
    (tmp_path / "system.toml").write_text("web.port = 1")
    assert load(None).web.port == 1
    (tmp_path / "config.toml").write_text("web.port = 2")
    assert (load(None).web.port, load(None).source) == (2, tmp_path / "config.toml")


def test_the_data_folder_is_relative_to_the_file_or_to_home(read, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", "/home/pi")
    assert read("data_dir = 'games'").data_dir == tmp_path / "games"
    assert str(read("data_dir = '~/games'").data_dir) == "/home/pi/games"


@pytest.mark.parametrize("board", BOARDS)
def test_the_description_is_strict_toml_and_loads_back_equal(read, board):
    for original in (for_board(board), replace(read(SAMPLE), board=board)):
        assert tomllib.loads(describe(original))["board"] == board
        assert read(describe(original)) == original


def test_every_setting_has_a_key_and_is_in_the_manual(pytestconfig):
    keys = set()
    for name, value in vars(Settings()).items():
        keys |= {f"{name}.{f.name}" for f in fields(value)} if is_dataclass(value) else {name}
    assert keys - {"source"} == set(KEYS)
    manual = (pytestconfig.rootpath / "docs/configuration.md").read_text(encoding="utf-8")
    assert [key for key in KEYS if f"`{key}`" not in manual] == []


@settings(deadline=None, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(key=st.sampled_from(list(KEYS)), value=st.text() | st.integers() | st.floats())
def test_any_value_is_refused_in_words_or_survives_a_round_trip(read, key, value):
    loaded = None
    with suppress(ConfigError):
        loaded = read(f"{key} = {value}")
    assert loaded is None or read(describe(loaded)) == loaded
